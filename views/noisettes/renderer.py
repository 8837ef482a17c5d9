"""Paints a replay of Cache Noisettes as it plays."""

from collections.abc import Iterable

from PySide6.QtGui import QPainter

from funfair.models.noisettes.replay import PuzzleGame
from funfair.models.realtime.game import Event
from funfair.views.noisettes.painting import paint_board
from funfair.views.noisettes.pieces import MovingPieces
from funfair.views.stage.renderer import GameRenderer


class PuzzleRenderer(GameRenderer):
    """The board, and the pieces as they follow a game."""

    def __init__(self, game: PuzzleGame) -> None:
        super().__init__()
        self._game = game
        self._pieces = MovingPieces()
        self._pieces.show_position(game.position, glide=False)

    @property
    def busy(self) -> bool:
        return self._pieces.busy

    @property
    def scenery(self) -> object:
        return self._game.level

    def react(self, events: Iterable[Event]) -> None:
        self._pieces.show_position(self._game.position)

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        self._pieces.animate(seconds)

    def paint_still(self, painter: QPainter) -> None:
        paint_board(painter)

    def paint_moving(self, painter: QPainter) -> None:
        self._pieces.paint(painter)
        self._pieces.particles.paint(painter)
