"""Paints a dashed line as SVG does."""

import math

from PySide6.QtGui import QPainter, QPainterPathStroker, QPen, QTransform

from funfair.models.animation.values.pens import Pen
from funfair.models.animation.values.tracing import Stretch
from funfair.views.animation.drawing.paths import path_of

# Qt leaves out a dash of no length, which round ends should make a dot. This is in pen widths.
_SHORTEST_DASH = 1e-3
# Qt straightens curves as it dashes them, so they are dashed this much larger than they are seen.
_FINER = 8
_MOST_ENLARGED = 1e4


def stroke_dashed(painter: QPainter, stretch: Stretch, pen: Pen, solid: QPen) -> None:
    """Stroke a stretch with a pen's dashes, and the brush, ends and corners of its `solid` twin.

    A stroker makes the dashes, since a `QPen` thinner than a pixel measures its own in pixels.
    """
    zoom = math.sqrt(abs(painter.transform().determinant()))
    enlarged = min(zoom * _FINER, _MOST_ENLARGED)
    if not enlarged:
        return
    stroker = QPainterPathStroker(solid)
    stroker.setWidth(pen.width * enlarged)
    stroker.setDashPattern(_pattern_in_widths(pen))
    stroker.setDashOffset((pen.dash_offset + stretch.distance) % sum(pen.dash) / pen.width)
    large = QTransform.fromScale(enlarged, enlarged).map(path_of([stretch.subpath]))
    dashes = QTransform.fromScale(1 / enlarged, 1 / enlarged).map(stroker.createStroke(large))
    painter.fillPath(dashes, solid.brush())


def _pattern_in_widths(pen: Pen) -> list[float]:
    """Return a pen's dashes as Qt takes them. What a dot is lengthened by comes out of its gap."""
    pattern = []
    for dash, gap in zip(pen.dash[::2], pen.dash[1::2], strict=True):
        inked = max(dash / pen.width, _SHORTEST_DASH)
        pattern += [inked, max((dash + gap) / pen.width - inked, 0)]
    return pattern
