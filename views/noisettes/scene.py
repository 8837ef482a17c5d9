"""The board on a stage, with marks for where a squirrel can go."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from funfair.models.noisettes.board import (
    STEPS,
    WAYS,
    Position,
    Squirrel,
    SquirrelMove,
)
from funfair.views.noisettes import painting
from funfair.views.noisettes.painting import CELL, SCENE, cell_rect
from funfair.views.noisettes.pieces import MovingPieces
from funfair.views.stage.stage import Layer, StageScene
from funfair.views.style import art
from funfair.views.style.theme import CREAM, GOLD, INK, RED, faded, round_pen

_ARROW_RADIUS = 15
_HINT_ARROW_RADIUS = 27


class BoardScene(StageScene):
    """The board, its moving pieces, and the marks over them.

    Attributes:
        selected_piece: The colour of the selected squirrel; in the editor, it may be the flower.
        hint: A move to point out.
        culprit: In the editor, the piece that is in a wrong place.
        shows_ways: Whether the selected squirrel shows where it can go.
    """

    def __init__(self) -> None:
        super().__init__(0, 0, SCENE, SCENE)
        self.pieces = MovingPieces()
        self.selected_piece: str | None = None
        self.hint: SquirrelMove | None = None
        self.culprit: str | None = None
        self.shows_ways = True
        self.addItem(Layer(self.sceneRect(), painting.paint_board, still=True))
        self.addItem(Layer(self.sceneRect(), self._paint_pieces))
        self.addItem(Layer(self.sceneRect(), self.pieces.particles.paint))

    @property
    def position(self) -> Position:
        """The position that is shown."""
        return self.pieces.position

    def show_position(self, position: Position, glide: bool = True) -> None:
        """Show a position; with `glide`, as a change from the last."""
        self.pieces.show_position(position, glide)
        self.update_whole()

    def animate(self, seconds: float) -> None:
        """Move the sliding squirrels and the falling nuts on by some seconds."""
        self.pieces.animate(seconds)
        self.update_whole()

    def _paint_pieces(self, painter: QPainter) -> None:
        self.pieces.paint(painter, self.selected_piece)
        self._paint_marks(painter)

    def _paint_marks(self, painter: QPainter) -> None:
        position = self.position
        if culprit := position.squirrel(self.culprit):
            painter.setPen(round_pen(RED, 5, dotted=True))
            painter.setBrush(faded(RED, 0.25))
            for cell in culprit.cells:
                painter.drawRoundedRect(cell_rect(*cell).adjusted(6, 6, -6, -6), 16, 16)
        if not self.shows_ways or position.won:
            return
        for move in position.legal_moves():
            squirrel = position.squirrel(move.color)
            if squirrel and (move.color == self.selected_piece or move == self.hint):
                self._paint_arrow(painter, squirrel, move.direction, move == self.hint)

    def _paint_arrow(self, painter: QPainter, squirrel: Squirrel, way: str, hint: bool) -> None:
        down, across = STEPS[way]
        front = max(squirrel.cells, key=lambda cell: cell[0] * down + cell[1] * across)
        radius = _HINT_ARROW_RADIUS if hint else _ARROW_RADIUS
        place = cell_rect(*front).center() + QPointF(across, down) * (CELL / 2 + radius / 2)
        place += self.pieces.lags.get(squirrel.color, QPointF())
        painter.setPen(round_pen(INK, 2.5))
        painter.setBrush(QColor(GOLD if hint else CREAM))
        painter.drawEllipse(place, radius, radius)
        art.draw_centred(painter, f"icons/{WAYS[way]}", place.x(), place.y(), radius * 1.5, INK)
