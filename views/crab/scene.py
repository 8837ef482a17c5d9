"""Puts the beach on a stage."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.game import Event
from funfair.views.crab.beach import Beach
from funfair.views.crab.painting import AREA
from funfair.views.scene import GameScene


class CrabScene(GameScene):
    """A `Beach` in two layers, the still one cached.

    Attributes:
        target: Where the player has sent the crab, to be marked on the sand.
    """

    def __init__(self) -> None:
        super().__init__(AREA.width(), AREA.height())
        self.target: QPointF | None = None
        self._beach: Beach | None = None
        self._level: CrabLevel | None = None
        self._ground = self.add_layer(self._paint_still, still=True)
        self.add_layer(self._paint_moving)

    @property
    def busy(self) -> bool:
        """Whether something would still move if the game stood still."""
        return self._beach is not None and self._beach.busy

    def show_game(self, game: CrabGame) -> None:
        """Show a game, from now on."""
        self._beach = Beach(game)
        self.target = None
        self._follow_level()
        self.update()

    def react(self, events: Iterable[Event]) -> None:
        """Show what happened in a tick."""
        if self._beach:
            self._beach.react(events)
            self._follow_level()

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass on the beach, and draw the next picture."""
        if self._beach:
            self._beach.animate(seconds, blend)
            self._follow_level()
        super().animate(seconds, blend)

    def _follow_level(self) -> None:
        if self._beach and self._beach.game.level is not self._level:
            self._level = self._beach.game.level
            self._ground.update()

    def _paint_still(self, painter: QPainter) -> None:
        if self._beach:
            self._beach.paint_still(painter)

    def _paint_moving(self, painter: QPainter) -> None:
        if self._beach:
            self._beach.target = self.target
            self._beach.paint_moving(painter)
