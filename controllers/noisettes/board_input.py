"""Turns clicks, drags and keys on the board into selections and moves."""

from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.player_input import PlayerInput
from funfair.controllers.services.controls import Controls
from funfair.controllers.services.shell import AppShell
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.steering import direction_onto, direction_towards
from funfair.models.realtime.actions import DIRECTIONS, Action, ActionEvent
from funfair.views.noisettes.page import PuzzlePage


class BoardInput(QObject):
    """Holds the selection, and the squirrel that is being dragged.

    Attributes:
        moved: Emitted with each move that the player tries, legal or not.
        chosen: Emitted with the colour of each squirrel that the player selects.
        touched: Emitted before any other signal, whenever the player does anything to the board.
        grabbed: Emitted when the pointer takes hold of a squirrel.
        let_go: Emitted when the pointer is released.
    """

    moved = Signal(object)
    chosen = Signal(str)
    touched = Signal()
    grabbed = Signal()
    let_go = Signal()

    def __init__(
        self, parent: QObject, page: PuzzlePage, controls: Controls, shell: AppShell
    ) -> None:
        super().__init__(parent)
        self.input = PlayerInput(page.stage, controls, shell, page.arrows, pad_back=Action.UNDO)
        self._stage = page.stage
        self._board = page.stage.board
        self._held_color: str | None = None
        self._held_part = 0
        grid = page.stage.grid
        grid.grabbed.connect(self._grab)
        grid.dragged.connect(self._drag)
        grid.released.connect(self.let_go)
        grid.activated.connect(self._activate)
        self.input.acted.connect(self._act)

    @property
    def selected(self) -> str | None:
        """The colour of the selected squirrel."""
        return self._board.selected_piece

    @selected.setter
    def selected(self, color: str | None) -> None:
        """Select a squirrel, without moving the focus."""
        self._board.selected_piece = color

    def select(self, color: str | None) -> None:
        """Select a squirrel, and put the focus on its head, where a screen reader will follow."""
        position = self._board.position
        squirrel = position.squirrel(color) or position.squirrels[0]
        self.selected = squirrel.color
        self._board.update()
        if self._stage.isVisible() and self._stage.cards.card is None:
            self._stage.grid.focus_cell(*squirrel.head)

    def _choose(self, color: str) -> None:
        self.select(color)
        self.chosen.emit(color)

    def _slide(self, direction: str) -> None:
        if self.selected and self._stage.cards.card is None:
            self.touched.emit()
            self.moved.emit(SquirrelMove(self.selected, direction))

    def _grab(self, row: int, column: int) -> None:
        cell = (row, column)
        position = self._board.position
        self.touched.emit()
        pressed = position.squirrel_at(cell)
        selected = position.squirrel(self.selected)
        self._held_color = pressed.color if pressed else None
        if pressed:
            self._held_part = pressed.cells.index(cell)
            self._choose(pressed.color)
            self.grabbed.emit()
        elif selected and (direction := direction_onto(position, selected, cell)):
            self._slide(direction)

    def _drag(self, row: int, column: int) -> None:
        """Slide the held squirrel towards a square, a step at a time, until it stops moving."""
        before = None
        while self._held_color == self.selected and self._board.position != before:
            before = self._board.position
            squirrel = before.squirrel(self.selected)
            if squirrel and self._held_part < len(squirrel.cells):
                held = squirrel.cells[self._held_part]
                if direction := direction_towards(before, squirrel, held, (row, column)):
                    self._slide(direction)

    def _activate(self, row: int, column: int) -> None:
        """Select the squirrel on a square; if there is no other there, select the next one."""
        if self._stage.cards.card is not None:
            return
        self.touched.emit()
        position = self._board.position
        colors = [squirrel.color for squirrel in position.squirrels]
        pressed = position.squirrel_at((row, column))
        if pressed and pressed.color != self.selected:
            self._choose(pressed.color)
        elif self.selected in colors:
            next_index = (colors.index(self.selected) + 1) % len(colors)
            self._choose(colors[next_index])

    def _act(self, event: ActionEvent) -> None:
        squirrels = self._board.position.squirrels
        if event.action in DIRECTIONS:
            self._slide(event.action.value)
        elif event.action is Action.CONFIRM:
            self._activate(*self._stage.grid.current)
        elif event.action is Action.CHOOSE and event.index < len(squirrels):
            self.touched.emit()
            self._choose(squirrels[event.index].color)
