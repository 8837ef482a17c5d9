"""The name tag over a rival's ghost."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from funfair.views.style.theme import CREAM, INK, faded, font

GHOST_OPACITY = 0.42


def paint_name_tag(painter: QPainter, name: str, x: float, bottom: float, pixels: int = 13) -> None:
    """Paint a name on a small dark label, centred above a point."""
    if not name:
        return
    letters = font(pixels)
    width = QFontMetricsF(letters).horizontalAdvance(name) + pixels
    height = pixels * 1.5
    tag = QRectF(x - width / 2, bottom - height, width, height)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(INK, 0.7))
    painter.drawRoundedRect(tag, height / 2, height / 2)
    painter.setFont(letters)
    painter.setPen(QColor(CREAM))
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, name)
    painter.restore()
