"""The bar that shows the crab's energy, with a mark where he tires."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from funfair.models.crab.rules import MAX_ENERGY, TIRED_BELOW
from funfair.models.i18n.translation import tr
from funfair.views.style.theme import SMOOTH, Theme, look, round_pen

HEIGHT = 24


def energy_caption(energy: int) -> str:
    """Return the words over the bar."""
    return (tr("Energy {}: tired") if energy < TIRED_BELOW else tr("Energy {}")).format(energy)


def paint_energy(painter: QPainter, area: QRectF, energy: int, theme: Theme) -> None:
    """Paint the bar in a theme's colours."""
    bar = area.adjusted(0, 4, 0, -4)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.line))
    painter.drawRoundedRect(bar, 7, 7)
    bar.setWidth(area.width() * energy / MAX_ENERGY)
    painter.setBrush(QColor(theme.accent if energy < TIRED_BELOW else theme.good))
    painter.drawRoundedRect(bar, 7, 7)
    threshold = round(area.left() + area.width() * TIRED_BELOW / MAX_ENERGY)
    painter.setPen(round_pen(theme.text, 2))
    painter.drawLine(QLineF(threshold, area.top() + 1, threshold, area.bottom() - 1))


class EnergyBar(QWidget):
    """The bar on the score board."""

    def __init__(self) -> None:
        super().__init__()
        self.value = 0
        self.setAccessibleName(tr("Energy"))
        self.setFixedHeight(HEIGHT)

    def show_value(self, value: int) -> None:
        """Change the bar, and what a screen reader says of it."""
        if value != self.value:
            self.value = value
            self.setAccessibleDescription(tr("{} of {}").format(value, round(MAX_ENERGY)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            paint_energy(painter, QRectF(self.rect()), self.value, look.theme)
