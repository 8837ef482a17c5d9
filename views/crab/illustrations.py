"""The moving pictures of Crab's How to Play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from funfair.models.crab.demonstrations import DEMONSTRATIONS, ENERGY
from funfair.views.crab import energy_bar
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.rules.picture import Illustration
from funfair.views.style.theme import DARK

_BAR = QRectF(20, 8, 230, energy_bar.HEIGHT)
_BAR_SCALE = 2  # since the picture is drawn at about half size


class _EnergyRenderer(CrabRenderer):
    """Adds the bar of energy, which in a game is beside the beach."""

    def paint_moving(self, painter: QPainter) -> None:
        super().paint_moving(painter)
        painter.save()
        painter.translate(ENERGY.view.left, ENERGY.view.top)
        painter.scale(_BAR_SCALE, _BAR_SCALE)
        energy_bar.paint_energy(painter, _BAR, int(self.game.energy), DARK)
        painter.restore()


ILLUSTRATIONS = [
    Illustration(shown, _EnergyRenderer if shown is ENERGY else CrabRenderer)
    for shown in DEMONSTRATIONS
]
