"""Puts the beach on a stage."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.views.crab.painting import AREA
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.stage.renderer import RendererScene


class CrabScene(RendererScene[CrabRenderer]):
    """A `CrabRenderer` in two layers, the still one cached.

    Attributes:
        target: Where the player has sent the crab, to be marked on the sand.
    """

    def __init__(self) -> None:
        super().__init__(AREA.width(), AREA.height())
        self.target: QPointF | None = None
        self._level: CrabLevel | None = None
        self._ground = self.add_layer(self._paint_still, still=True)
        self.add_layer(self._paint_moving)

    def show_game(self, game: CrabGame) -> None:
        """Show a game, from now on."""
        self.renderer = CrabRenderer(game)
        self.target = None
        self._follow_level()
        self.update()

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass on the beach, and draw the next picture."""
        super().animate(seconds, blend)
        self._follow_level()

    def _follow_level(self) -> None:
        if self.renderer and self.renderer.game.level is not self._level:
            self._level = self.renderer.game.level
            self._ground.update()

    def _paint_still(self, painter: QPainter) -> None:
        if self.renderer:
            self.renderer.paint_still(painter)

    def _paint_moving(self, painter: QPainter) -> None:
        if self.renderer:
            self.renderer.target = self.target
            self.renderer.paint_moving(painter)
