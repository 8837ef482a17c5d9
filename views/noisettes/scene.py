"""The board in motion: squirrels that slide, nuts that drop, and where a squirrel can go."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from funfair.models.noisettes.board import (
    HOLES,
    STEPS,
    WAYS,
    Cell,
    Position,
    Squirrel,
    SquirrelMove,
)
from funfair.views.noisettes import painting
from funfair.views.noisettes.painting import CELL, SCENE, cell_rect
from funfair.views.stage.particles import CONFETTI, Burst, Particles
from funfair.views.stage.stage import Layer
from funfair.views.style import art
from funfair.views.style.theme import CREAM, GOLD, INK, RED, faded, look, round_pen

_SLIDE_RATE = 22
_SETTLED = 0.004
_NUDGE = 0.09
_DROP_SECONDS = 0.5
_SPARKS = Burst(colors=(GOLD, CREAM), count=16, speed=260, life=0.6)
_ARROW, _HINT_ARROW = 15, 27


class BoardScene(QGraphicsScene):
    """Shows a position, and eases towards it from the one before.

    Attributes:
        selected: Returns the colour of the selected squirrel, which a controller holds.
        hint: A move to point out.
        culprit: In the editor, the piece that is in a wrong place.
        shows_ways: Whether the selected squirrel shows where it can go.
    """

    def __init__(self) -> None:
        super().__init__(0, 0, SCENE, SCENE)
        self.particles = Particles()
        self.position = Position()
        self.selected: Callable[[], str | None] = lambda: None
        self.hint: SquirrelMove | None = None
        self.culprit: str | None = None
        self.shows_ways = True
        # How far each squirrel is drawn from its squares, and how long each nut has left to fall.
        self._lags: dict[str, QPointF] = {}
        self._drops: dict[Cell, float] = {}
        self.addItem(Layer(self.sceneRect(), painting.paint_board, still=True))
        self.addItem(Layer(self.sceneRect(), self._paint_pieces))
        self.addItem(Layer(self.sceneRect(), self.particles.paint))

    @property
    def busy(self) -> bool:
        """Whether anything is still sliding or falling."""
        return bool(self._lags or self._drops or self.particles)

    def show_position(self, position: Position, glide: bool = True) -> None:
        """Show a position; with `glide`, as a change from the last."""
        before, self.position = self.position, position
        if not glide or look.reduced_motion:
            self._lags.clear()
            self._drops.clear()
        else:
            for squirrel in position.squirrels:
                if (old := before.squirrel(squirrel.color)) and old.head != squirrel.head:
                    way = cell_rect(*old.head).center() - cell_rect(*squirrel.head).center()
                    self._lags[squirrel.color] = self._lags.get(squirrel.color, QPointF()) + way
            self._drops = {
                cell: left for cell, left in self._drops.items() if cell in position.filled
            }
            for cell in position.filled - before.filled:
                self._drops[cell] = _DROP_SECONDS
                self.particles.burst(_SPARKS, *_centre(cell))
        self.update()

    def nudge(self, move: SquirrelMove) -> None:
        """Show a squirrel bumping against whatever is in its way."""
        if not look.reduced_motion:
            down, across = STEPS[move.direction]
            self._lags[move.color] = QPointF(across, down) * CELL * _NUDGE

    def celebrate(self) -> None:
        """Throw confetti from every full hole."""
        for cell in self.position.filled:
            self.particles.burst(CONFETTI, *_centre(cell))

    def animate(self, seconds: float) -> None:
        """Slide and drop."""
        left = math.exp(-_SLIDE_RATE * seconds)
        self._lags = {
            color: lag * left
            for color, lag in self._lags.items()
            if lag.manhattanLength() * left > _SETTLED * CELL
        }
        self._drops = {cell: time - seconds for cell, time in self._drops.items() if time > seconds}
        self.particles.advance(seconds)
        self.update()

    def _paint_pieces(self, painter: QPainter) -> None:
        position, selected = self.position, self.selected()
        for cell in position.filled:
            painting.paint_sunk_nut(painter, cell)
        if position.flower is not None:
            painting.paint_flower(painter, position.flower)
        for squirrel in sorted(position.squirrels, key=lambda each: each.color == selected):
            painter.save()
            painter.translate(self._lags.get(squirrel.color, QPointF()))
            painting.paint_squirrel(painter, squirrel, squirrel.color == selected)
            painter.restore()
        for cell in HOLES:
            if position.squirrel_at(cell):
                painting.paint_hole_mark(painter, cell, cell in position.filled)
        for cell, left in self._drops.items():
            share = left / _DROP_SECONDS
            hop = QPointF(0, -CELL * share * (1 - share) * 1.6)
            painting.paint_nut(painter, cell_rect(*cell).center() + hop, CELL * 0.55 * share**0.4)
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
            if squirrel and (move.color == self.selected() or move == self.hint):
                self._paint_arrow(painter, squirrel, move.direction, move == self.hint)

    def _paint_arrow(self, painter: QPainter, squirrel: Squirrel, way: str, hint: bool) -> None:
        down, across = STEPS[way]
        front = max(squirrel.cells, key=lambda cell: cell[0] * down + cell[1] * across)
        radius = _HINT_ARROW if hint else _ARROW
        place = cell_rect(*front).center() + QPointF(across, down) * (CELL / 2 + radius / 2)
        place += self._lags.get(squirrel.color, QPointF())
        painter.setPen(round_pen(INK, 2.5))
        painter.setBrush(QColor(GOLD if hint else CREAM))
        painter.drawEllipse(place, radius, radius)
        art.draw_centred(painter, f"icons/{WAYS[way]}", place.x(), place.y(), radius * 1.5, INK)


def _centre(cell: Cell) -> tuple[float, float]:
    centre = cell_rect(*cell).center()
    return centre.x(), centre.y()
