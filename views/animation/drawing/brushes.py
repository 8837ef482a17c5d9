"""Turns an animation's paints into Qt's brushes and pens."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPen,
    QRadialGradient,
    QTransform,
)

from funfair.models.animation.values.colors import BLACK, Rgba
from funfair.models.animation.values.gradients import Gradient, LinearGradient, RadialGradient
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.values.pens import Pen

NO_PEN = QPen(Qt.PenStyle.NoPen)
NO_BRUSH = QBrush(Qt.BrushStyle.NoBrush)

_CAPS = {
    "butt": Qt.PenCapStyle.FlatCap,
    "round": Qt.PenCapStyle.RoundCap,
    "square": Qt.PenCapStyle.SquareCap,
}
_JOINS = {
    "miter": Qt.PenJoinStyle.SvgMiterJoin,
    "round": Qt.PenJoinStyle.RoundJoin,
    "bevel": Qt.PenJoinStyle.BevelJoin,
}
# Qt keeps one colour for each offset, so the two sides of a sharp edge are set this far apart.
_SHARP_EDGE = 1e-6
_LEAST_SIDE = 1e-3


@lru_cache(maxsize=16384)
def plain_brush(color: Rgba) -> QBrush:
    """Return a brush of one colour."""
    return QBrush(QColor(*color))


@lru_cache(maxsize=16384)
def plain_pen(color: Rgba, pen: Pen) -> QPen:
    """Return a pen of one colour, without its dashes."""
    plain = QPen(
        plain_brush(color), pen.width, Qt.PenStyle.SolidLine, _CAPS[pen.cap], _JOINS[pen.join]
    )
    plain.setMiterLimit(pen.miter_limit)
    return plain


def brush_of(paint: Paint, box: QRectF) -> QBrush:
    """Return a brush. A gradient is laid over the box."""
    if not isinstance(paint, Gradient):
        return plain_brush(paint)
    width = max(box.width(), _LEAST_SIDE)
    height = max(box.height(), _LEAST_SIDE)
    brush = QBrush(_gradient_brush(paint, width, height))
    brush.setTransform(brush.transform() * QTransform.fromTranslate(box.left(), box.top()))
    return brush


def pen_of(paint: Paint, pen: Pen, box: QRectF) -> QPen:
    """Return a pen, without its dashes. A gradient is laid over the box and its border."""
    if not isinstance(paint, Gradient):
        return plain_pen(paint, pen)
    rim = pen.width / 2
    shaded = QPen(plain_pen(BLACK, pen))
    shaded.setBrush(brush_of(paint, box.adjusted(-rim, -rim, rim, rim)))
    return shaded


@lru_cache(maxsize=1024)
def _gradient_brush(paint: Gradient, width: float, height: float) -> QBrush:
    gradient: QGradient
    placed = QTransform()
    if isinstance(paint, RadialGradient):
        (x, y), (radius_x, radius_y) = paint.ellipse(width, height)
        focus = QPointF(*paint.focus_in_circle(width, height))
        gradient = QRadialGradient(QPointF(0, 0), 1, focus)
        placed.translate(x, y).rotate(paint.angle)
        placed.scale(max(radius_x, _LEAST_SIDE), max(radius_y, _LEAST_SIDE))
    else:
        assert isinstance(paint, LinearGradient)
        start, end = paint.line(width, height)
        gradient = QLinearGradient(QPointF(*start), QPointF(*end))
    room = 1 - _SHARP_EDGE * len(paint.stops)
    for number, (offset, color) in enumerate(paint.stops):
        gradient.setColorAt(offset * room + number * _SHARP_EDGE, QColor(*color))
    brush = QBrush(gradient)
    brush.setTransform(placed)
    return brush
