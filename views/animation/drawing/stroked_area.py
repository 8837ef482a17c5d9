"""The area that a pen inks, with dashes as SVG has them."""

import math
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QTransform

from funfair.models.animation.values.colors import BLACK
from funfair.models.animation.values.pens import Pen
from funfair.models.animation.values.tracing import InkedStretch
from funfair.views.animation.drawing.brushes import plain_pen
from funfair.views.animation.drawing.paths import path_of
from funfair.views.animation.drawing.round_joins import needs_own_joins, round_joins

# Qt leaves out a dash of no length, which round ends should make a dot. This is in pen widths.
_SHORTEST_DASH = 1e-3
# Qt straightens curves as it dashes them, so they are dashed this much larger than they are seen.
_FINER = 8
_MOST_ENLARGED = 1e4
# A thinner pen, in pixels, leaves no mark, and Qt could take forever over dashes in its widths.
_THINNEST = 1e-9


def stroked_area(stretches: Iterable[InkedStretch], pen: Pen, seen_by: QTransform) -> QPainterPath:
    """Return the area that a pen inks, fine enough to be seen under a transform.

    A stroker makes the dashes, since a `QPen` thinner than a pixel measures its own in pixels.
    """
    zoom = math.sqrt(abs(seen_by.determinant()))
    if pen.width * zoom < _THINNEST:
        return QPainterPath()
    enlarged = min(zoom * _FINER, _MOST_ENLARGED) or 1
    stroker = QPainterPathStroker(plain_pen(BLACK, pen))
    stroker.setWidth(pen.width * enlarged)
    if pen.dash:
        stroker.setDashPattern(_pattern_in_widths(pen))
    usual_join = stroker.joinStyle()
    enlarge = QTransform.fromScale(enlarged, enlarged)
    area = QPainterPath()
    area.setFillRule(Qt.FillRule.WindingFill)
    for stretch in stretches:
        if pen.dash:
            stroker.setDashOffset((pen.dash_offset + stretch.distance) % sum(pen.dash) / pen.width)
        has_ends = bool(pen.dash) or not stretch.subpath.is_closed
        has_own_joins = has_ends and needs_own_joins(pen)
        stroker.setJoinStyle(Qt.PenJoinStyle.BevelJoin if has_own_joins else usual_join)
        area.addPath(stroker.createStroke(enlarge.map(path_of([stretch.subpath]))))
        if has_own_joins:
            area.addPath(enlarge.map(round_joins(stretch, pen)))
    return QTransform.fromScale(1 / enlarged, 1 / enlarged).map(area)


def _pattern_in_widths(pen: Pen) -> list[float]:
    """Return a pen's dashes as Qt takes them. What a dot is lengthened by comes out of its gap."""
    pattern = []
    for dash, gap in zip(pen.dash[::2], pen.dash[1::2], strict=True):
        inked = max(dash / pen.width, _SHORTEST_DASH)
        pattern += [inked, max((dash + gap) / pen.width - inked, 0)]
    return pattern
