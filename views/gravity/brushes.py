"""The pens and patterns that Gravity Ball's drawings share."""

import math

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPaintEngine, QPainter, QPen, QTransform

from funfair.views.style import art

NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush

_LARGEST_PATTERN = 512
_LARGEST_IMAGE = QSize(2048, 2048)
_SMALLEST_CELL = QSizeF(0.01, 0.01)  # an obstacle may have no size, but a pattern must


def tinted(color: str, opacity: float) -> QColor:
    """Return a colour that lets some of the background through."""
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


def pen(color: str | QColor, width: float, dotted: bool = False) -> QPen:
    """Return a round pen."""
    result = QPen(QColor(color), width)
    result.setCapStyle(Qt.PenCapStyle.RoundCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dotted:
        result.setDashPattern([0.1, 2.4])
    return result


def device_scale(painter: QPainter) -> float:
    """Return how many device pixels the painter gives to one of its own."""
    return math.sqrt(abs(painter.deviceTransform().determinant()))


def centred(width: float, height: float) -> QRectF:
    """Return a rectangle round the origin."""
    return QRectF(-width / 2, -height / 2, width, height)


def draw_patterned(
    painter: QPainter, area: QRectF, name: str, cell: QRectF, radius: float = 0
) -> None:
    """Draw a rectangle with the painter's pen, and filled with copies of a picture."""
    if painter.paintEngine().type() is QPaintEngine.Type.SVG:
        # Qt 6.8 leaves such a brush out of an SVG, with no warning.
        painter.drawImage(area, _patterned_image(area, name, cell, radius))
        painter.setBrush(NO_BRUSH)
    else:
        painter.setBrush(_pattern(painter, name, cell))
    painter.drawRoundedRect(area, radius, radius)


def _patterned_image(area: QRectF, name: str, cell: QRectF, radius: float) -> QImage:
    size = area.size().toSize().boundedTo(_LARGEST_IMAGE).expandedTo(QSize(1, 1))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    if min(area.width(), area.height()) >= _SMALLEST_CELL.width():
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(NO_PEN)
            painter.scale(size.width() / area.width(), size.height() / area.height())
            painter.translate(-area.topLeft())
            draw_patterned(painter, area, name, cell, radius)
    return image


def _pattern(painter: QPainter, name: str, cell: QRectF) -> QBrush:
    """Return a brush that repeats a picture, with one copy of it filling `cell`."""
    scale = device_scale(painter)
    width = min(max(round(cell.width() * scale), 1), _LARGEST_PATTERN)
    height = min(max(round(cell.height() * scale), 1), _LARGEST_PATTERN)
    brush = QBrush(art.picture(f"gravity/{name}", width, height))
    across = cell.width() / width
    down = cell.height() / height
    brush.setTransform(QTransform(across, 0, 0, down, cell.x(), cell.y()))
    return brush


def whole_cell(area: QRectF, width: float, height: float) -> QRectF:
    """Return a cell of about this size that goes into an area a whole number of times."""
    across = max(round(area.width() / width), 1)
    down = max(round(area.height() / height), 1)
    cell = QRectF(area.x(), area.y(), area.width() / across, area.height() / down)
    cell.setSize(cell.size().expandedTo(_SMALLEST_CELL))
    return cell
