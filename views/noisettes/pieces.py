"""The pieces in motion: squirrels that slide and nuts that drop. They need only a painter."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from funfair.models.noisettes.board import HOLES, STEPS, Cell, Position, SquirrelMove
from funfair.views.noisettes import painting
from funfair.views.noisettes.painting import CELL, cell_rect
from funfair.views.stage.particles import CONFETTI, Burst, Particles
from funfair.views.style.theme import CREAM, GOLD, look

_SLIDE_RATE = 22
_SETTLED = 0.004  # in squares: a squirrel that is this near its place is drawn there
_NUDGE = 0.09  # in squares: how far a blocked squirrel moves
_DROP_SECONDS = 0.5
_SPARKS = Burst(colors=(GOLD, CREAM), count=16, speed=260, life=0.6)


class MovingPieces:
    """Shows a position, and eases towards it from the one before.

    Attributes:
        lags: How far each squirrel is drawn from its squares.
    """

    def __init__(self) -> None:
        self.particles = Particles()
        self.position = Position()
        self.lags: dict[str, QPointF] = {}
        self._drops: dict[Cell, float] = {}  # how long each nut has left to fall

    @property
    def busy(self) -> bool:
        """Whether anything is still sliding or falling."""
        return bool(self.lags or self._drops or self.particles)

    def show_position(self, position: Position, glide: bool = True) -> None:
        """Show a position; with `glide`, as a change from the last."""
        before = self.position
        self.position = position
        if not glide or look.reduced_motion:
            self.lags.clear()
            self._drops.clear()
            return
        for squirrel in position.squirrels:
            old = before.squirrel(squirrel.color)
            if old is not None and old.head != squirrel.head:
                offset = cell_rect(*old.head).center() - cell_rect(*squirrel.head).center()
                self.lags[squirrel.color] = self.lags.get(squirrel.color, QPointF()) + offset
        self._drops = {cell: time for cell, time in self._drops.items() if cell in position.filled}
        for cell in position.filled - before.filled:
            self._drops[cell] = _DROP_SECONDS
            self.particles.burst(_SPARKS, *_centre(cell))

    def nudge(self, move: SquirrelMove) -> None:
        """Show a squirrel bumping against whatever is in its way."""
        if not look.reduced_motion:
            down, across = STEPS[move.direction]
            self.lags[move.color] = QPointF(across, down) * CELL * _NUDGE

    def celebrate(self) -> None:
        """Throw confetti from every full hole."""
        for cell in self.position.filled:
            self.particles.burst(CONFETTI, *_centre(cell))

    def animate(self, seconds: float) -> None:
        """Move the sliding squirrels and the falling nuts on by some seconds."""
        share_left = math.exp(-_SLIDE_RATE * seconds)
        self.lags = {
            color: lag * share_left
            for color, lag in self.lags.items()
            if lag.manhattanLength() * share_left > _SETTLED * CELL
        }
        self._drops = {cell: time - seconds for cell, time in self._drops.items() if time > seconds}
        self.particles.advance(seconds)

    def paint(self, painter: QPainter, selected: str | None = None) -> None:
        """Paint all but the board and the particles, with one squirrel picked out."""
        position = self.position
        for cell in position.filled:
            painting.paint_sunk_nut(painter, cell)
        if position.flower is not None:
            painting.paint_flower(painter, position.flower)
        selected_last = sorted(position.squirrels, key=lambda squirrel: squirrel.color == selected)
        for squirrel in selected_last:
            painter.save()
            painter.translate(self.lags.get(squirrel.color, QPointF()))
            painting.paint_squirrel(painter, squirrel, squirrel.color == selected)
            painter.restore()
        for cell in HOLES:
            if position.squirrel_at(cell):
                painting.paint_hole_mark(painter, cell, cell in position.filled)
        for cell, seconds_left in self._drops.items():  # each nut hops, and shrinks into its hole
            share = seconds_left / _DROP_SECONDS
            hop = QPointF(0, -CELL * share * (1 - share) * 1.6)
            size = CELL * 0.55 * share**0.4
            painting.paint_nut(painter, cell_rect(*cell).center() + hop, size)


def _centre(cell: Cell) -> tuple[float, float]:
    centre = cell_rect(*cell).center()
    return centre.x(), centre.y()
