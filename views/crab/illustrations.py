"""The moving pictures of Crab's How to Play."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from funfair.models.crab.demonstrations import DEMONSTRATIONS, ENERGY
from funfair.models.crab.rules import MAX_ENERGY, TIRED_BELOW
from funfair.views.crab.features import paint_bar
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.rules.picture import Illustration
from funfair.views.style.theme import INK, RED, TEAL, round_pen

_ENERGY_BAR = QRectF(ENERGY.view.left + 40, ENERGY.view.top + 30, 460, 22)


class _EnergyRenderer(CrabRenderer):
    """Adds the bar of energy, which in a game is beside the beach."""

    def paint_moving(self, painter: QPainter) -> None:
        super().paint_moving(painter)
        energy = self.game.energy
        painter.setPen(Qt.PenStyle.NoPen)
        paint_bar(painter, _ENERGY_BAR, energy / MAX_ENERGY, RED if energy < TIRED_BELOW else TEAL)
        mark = round(_ENERGY_BAR.left() + _ENERGY_BAR.width() * TIRED_BELOW / MAX_ENERGY)
        painter.setPen(round_pen(INK, 4))
        painter.drawLine(mark, round(_ENERGY_BAR.top()), mark, round(_ENERGY_BAR.bottom()))


ILLUSTRATIONS = [
    Illustration(shown, _EnergyRenderer if shown is ENERGY else CrabRenderer)
    for shown in DEMONSTRATIONS
]
