"""Turns clicks, drags and keys on the board into selections and moves."""

from PySide6.QtCore import QObject, Qt, Signal

from funfair.controllers.services.keys import KeyMap
from funfair.models.noisettes.board import STEPS, Cell, SquirrelMove
from funfair.views.input.keyboard import Keystroke
from funfair.views.noisettes.page import PuzzlePage


class BoardInput(QObject):
    """The player's input.

    Attributes:
        moved: Emitted with each move that the player tries, legal or not.
        touched: Emitted before any other signal, whenever the player does anything to the board.
        grabbed: Emitted when the pointer takes hold of a squirrel, and `let_go` when it is done.
    """

    moved = Signal(object)
    touched = Signal()
    grabbed = Signal()
    let_go = Signal()

    def __init__(self, parent: QObject, page: PuzzlePage, keys: KeyMap) -> None:
        super().__init__(parent)
        self._stage = page.stage
        self._board = page.stage.board
        self._keys = keys
        self._held_part: int | None = None
        grid = page.stage.grid
        grid.grabbed.connect(self._grab)
        grid.dragged.connect(self._drag)
        grid.released.connect(self.let_go)
        grid.activated.connect(self._activate)
        page.stage.key_pressed.connect(self._key_pressed)
        page.arrows.pressed.connect(self._slide)

    def select(self, color: str | None) -> None:
        """Select a squirrel, and put the focus on its head, where a screen reader will follow."""
        position = self._board.position
        squirrel = position.squirrel(color) or position.squirrels[0]
        self._board.selected = squirrel.color
        self._board.update()
        if self._stage.isVisible() and self._stage.cards.card is None:
            self._stage.grid.focus_cell(*squirrel.head)

    def _slide(self, direction: str) -> None:
        if self._board.selected and self._stage.cards.card is None:
            self.touched.emit()
            self.moved.emit(SquirrelMove(self._board.selected, direction))

    def _grab(self, row: int, column: int) -> None:
        cell = row, column
        self.touched.emit()
        squirrel = self._board.position.squirrel_at(cell)
        self._held_part = squirrel.cells.index(cell) if squirrel else None
        if squirrel:
            self.select(squirrel.color)
            self.grabbed.emit()
        elif way := self._way_onto(cell):
            self._slide(way)

    def _way_onto(self, cell: Cell) -> str | None:
        """Return the one legal move that would put the selected squirrel on an empty square."""
        position = self._board.position
        squirrel = position.squirrel(self._board.selected)
        ways = [
            move.direction
            for move in position.legal_moves()
            if squirrel
            and move.color == squirrel.color
            and cell in squirrel.stepped(move.direction).cells
        ]
        return ways[0] if len(ways) == 1 else None

    def _drag(self, row: int, column: int) -> None:
        while self._held_part is not None and (
            way := self._way_towards(self._held_part, row, column)
        ):
            before = self._board.position
            self._slide(way)
            if self._board.position == before:
                return

    def _way_towards(self, part: int, row: int, column: int) -> str | None:
        position = self._board.position
        squirrel = position.squirrel(self._board.selected)
        if squirrel is None or part >= len(squirrel.cells):
            return None
        here = squirrel.cells[part]
        gains = {
            way: down * (row - here[0]) + across * (column - here[1])
            for way, (down, across) in STEPS.items()
            if position.after(SquirrelMove(squirrel.color, way))
        }
        return max((way for way in gains if gains[way] > 0), key=gains.__getitem__, default=None)

    def _activate(self, row: int, column: int) -> None:
        if self._stage.cards.card is not None:
            return
        self.touched.emit()
        position = self._board.position
        colors = [each.color for each in position.squirrels]
        under = position.squirrel_at((row, column))
        if under and under.color != self._board.selected:
            self.select(under.color)
        elif self._board.selected in colors:
            self.select(colors[(colors.index(self._board.selected) + 1) % len(colors)])

    def _key_pressed(self, stroke: Keystroke) -> None:
        key = stroke.key
        squirrels = self._board.position.squirrels
        if direction := self._keys.direction(stroke):
            self._slide(direction)
        elif 0 <= key - Qt.Key.Key_1 < len(squirrels):
            self.touched.emit()
            self.select(squirrels[key - Qt.Key.Key_1].color)
