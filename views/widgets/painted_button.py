"""A button that paints the whole of itself, at any size."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from funfair.views.style.theme import SMOOTH, font
from funfair.views.widgets.controls import Button

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_PIXELS = 12


class PaintedButton(Button):
    """A subclass paints in units of its own, in which the button is `HEIGHT` high."""

    HEIGHT = 40

    def __init__(self, name: str = "") -> None:
        """`name` is what a screen reader says, and the tooltip."""
        super().__init__(name, icon_only=True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Paint the button into an area, and show whether it has the focus."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / self.HEIGHT
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(scale, scale)
            painter.setPen(Qt.PenStyle.NoPen)
            self.paint(painter, QRectF(0, 0, self.width() / scale, self.HEIGHT))


def draw_line(
    painter: QPainter, text: str, area: QRectF, color: str, pixels: int, bold: bool = True
) -> None:
    """Draw one line of plain text. If it is too long it is made smaller, and then cut short."""
    for size in range(pixels, min(_SMALLEST_PIXELS, pixels) - 1, -1):
        painter.setFont(font(size, bold))
        if painter.fontMetrics().horizontalAdvance(text) <= area.width():
            break
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.setPen(QColor(color))
    painter.drawText(area, LEFT | Qt.TextFlag.TextDontClip, shown)
    painter.setPen(Qt.PenStyle.NoPen)
