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

from funfair.models.animation.values.colors import Rgba
from funfair.models.animation.values.gradients import Gradient, LinearGradient, RadialGradient
from funfair.models.animation.values.paints import Paint

NO_PEN = QPen(Qt.PenStyle.NoPen)
NO_BRUSH = QBrush(Qt.BrushStyle.NoBrush)

# Qt keeps one colour for each offset, so the two sides of a sharp edge are set this far apart.
_SHARP_EDGE = 1e-6
_LEAST_SIDE = 1e-3


@lru_cache(maxsize=16384)
def plain_brush(color: Rgba) -> QBrush:
    """Return a brush of one colour."""
    return QBrush(QColor(*color))


@lru_cache(maxsize=16384)
def plain_pen(color: Rgba, width: float, join: Qt.PenJoinStyle) -> QPen:
    """Return a pen of one colour."""
    return QPen(plain_brush(color), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, join)


def brush_of(paint: Paint, box: QRectF) -> QBrush:
    """Return a brush. A gradient is laid over the box."""
    if not isinstance(paint, Gradient):
        return plain_brush(paint)
    width = max(box.width(), _LEAST_SIDE)
    height = max(box.height(), _LEAST_SIDE)
    brush = QBrush(_gradient_brush(paint, width, height))
    brush.setTransform(brush.transform() * QTransform.fromTranslate(box.left(), box.top()))
    return brush


def pen_of(paint: Paint, width: float, join: Qt.PenJoinStyle, box: QRectF) -> QPen:
    """Return a pen. A gradient is laid over the box and its border."""
    if not isinstance(paint, Gradient):
        return plain_pen(paint, width, join)
    brush = brush_of(paint, box.adjusted(-width / 2, -width / 2, width / 2, width / 2))
    return QPen(brush, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, join)


@lru_cache(maxsize=1024)
def _gradient_brush(paint: Gradient, width: float, height: float) -> QBrush:
    gradient: QGradient
    placed = QTransform()
    if isinstance(paint, RadialGradient):
        (x, y), (radius_x, radius_y) = paint.ellipse(width, height)
        gradient = QRadialGradient(0, 0, 1)
        placed.translate(x, y).scale(max(radius_x, _LEAST_SIDE), max(radius_y, _LEAST_SIDE))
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
