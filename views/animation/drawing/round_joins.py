"""The round corners of a line with butt ends.

Qt rounds the inside of a joint too, at times with a whole disc, which sticks out of any end that
is nearby. So such a line is stroked with bevelled joints, and its corners are rounded here.
"""

import cmath
import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from funfair.models.animation.values.outlines import Curve, Outline, Subpath
from funfair.models.animation.values.pens import Pen
from funfair.models.animation.values.tracing import InkedStretch

# At a joint that bends by fewer degrees than this, a bevel looks round.
_LEAST_BEND = 5


def needs_own_joins(pen: Pen) -> bool:
    """Return whether a pen has round corners, and no cap that would cover Qt's discs."""
    return pen.join == "round" and pen.cap == "butt"


def round_joins(stretch: InkedStretch, pen: Pen) -> QPainterPath:
    """Return a sector of a circle for each corner that is inked."""
    curves = [curve for curve in stretch.subpath.curves if len(set(curve)) > 1]
    bends = [_bend(before, after) for before, after in pairwise(curves)]
    sectors = QPainterPath()
    if all(abs(bend) < _LEAST_BEND for bend in bends):
        return sectors
    lengths = Outline(tuple(Subpath((curve,)) for curve in curves)).lengths
    distance = stretch.distance
    for curve, length, bend in zip(curves, lengths, bends, strict=False):
        distance += length
        if abs(bend) >= _LEAST_BEND and pen.inks_through(distance):
            _add_sector(sectors, curve, bend, pen.width / 2)
    return sectors


def _add_sector(path: QPainterPath, curve: Curve, bend: float, radius: float) -> None:
    """Add the outside of the corner at a curve's end. It winds the way that Qt's strokes do."""
    corner = QPointF(curve[-1].real, curve[-1].imag)
    circle = QRectF(corner - QPointF(radius, radius), corner + QPointF(radius, radius))
    heading = math.degrees(cmath.phase(_direction_at_end(curve)))
    first_angle = heading - 90 if bend > 0 else heading + 90 + bend
    path.moveTo(corner)
    path.arcTo(circle, -first_angle, -abs(bend))  # Qt's angles go anticlockwise
    path.closeSubpath()


def _bend(before: Curve, after: Curve) -> float:
    """Return by how many degrees a line turns clockwise from one curve to the next."""
    start, first, second, end = after
    leaving = -_direction_at_end((end, second, first, start))
    return math.degrees(cmath.phase(leaving / _direction_at_end(before)))


def _direction_at_end(curve: Curve) -> complex:
    end = curve[-1]
    return next(end - point for point in reversed(curve) if point != end)
