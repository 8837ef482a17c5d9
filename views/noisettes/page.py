"""The pages of Cache Noisettes: to play on, and to watch on."""

from attrs import evolve
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QMenu

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.board import CELLS, SIDE, Position
from funfair.views.noisettes.button_grid import QButtonGrid
from funfair.views.noisettes.narration import describe_key
from funfair.views.noisettes.painting import SCENE, cell_rect, paint_position
from funfair.views.noisettes.scene import BoardScene
from funfair.views.noisettes.side_by_side import SideBySidePage, SideBySideStage
from funfair.views.noisettes.wording import describe_cell, way_names
from funfair.views.stage.cards import Card
from funfair.views.widgets.controls import STRETCH, ArrowPad, Button, Stat, column, label, row, well
from funfair.views.widgets.tally import Tally, TallyToken

_MESSAGE_LINES = 3


def paint_thumbnail(position: Position, painter: QPainter, area: QRectF) -> None:
    """Paint a position into a square."""
    painter.translate(area.topLeft())
    painter.scale(area.width() / SCENE, area.height() / SCENE)
    paint_position(painter, position)


class BoardStage(SideBySideStage):
    """The board's scene, with the grid of buttons lying exactly over its squares."""

    def __init__(self) -> None:
        super().__init__()
        self.board = BoardScene()
        self.grid = QButtonGrid(SIDE, SIDE, self.viewport())
        self.grid.stackUnder(self.prompt)
        self.show_scene(self.board)

    def show_position(self, position: Position, glide: bool = True) -> None:
        """Draw a position, and name its squares."""
        self.board.show_position(position, glide)
        for cell in CELLS:
            self.grid.button(*cell).setAccessibleName(describe_cell(position, cell))

    def lead_focus(self, position: Position) -> None:
        """Move the focus from a square to where the selected squirrel is about to be shown.

        A screen reader would otherwise read out the new name of the square that it leaves.
        """
        squirrel = position.squirrel(self.board.selected_piece)
        if squirrel is not None and self.grid.button(*self.grid.current).hasFocus():
            name = describe_cell(position, squirrel.head)
            self.grid.button(*squirrel.head).setAccessibleName(name)
            self.grid.focus_cell(*squirrel.head)

    def take_focus(self) -> None:
        """Give the keyboard to the card if there is one, and otherwise to a square."""
        if self.cards.card is None:
            self.grid.focus_cell(*self.grid.current)
        else:
            super().take_focus()

    def place_board(self) -> None:
        """Lay the grid over the board, too."""
        super().place_board()
        squares = cell_rect(0, 0).united(cell_rect(SIDE - 1, SIDE - 1))
        self.grid.setGeometry(self.viewportTransform().mapRect(squares).toRect())


class BoardPage(SideBySidePage):
    """The board, with a message and Undo: what playing and making a puzzle share."""

    stage: BoardStage

    def __init__(self) -> None:
        super().__init__(BoardStage())
        self.stage.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.message = label(wrap=True, centred=True)
        self.message.setMinimumHeight(_MESSAGE_LINES * (self.fontMetrics().height() + 2))
        self.undo = Button(tr("Undo"), "undo", role="icon")
        self.redo = Button(tr("Redo"), "redo", role="icon")


class PuzzlePage(BoardPage):
    """The board, and beside it the score, the arrows and the help."""

    def __init__(self) -> None:
        super().__init__()
        self.name = label(role="heading", centred=True)
        self.name.setMinimumWidth(1)
        self.stage.setAccessibleDescription(describe_key())
        self.moves = Stat(tr("Moves"))
        self.fewest = Stat(tr("Fewest"))
        self.time = Stat(tr("Time"))
        self.arrows = ArrowPad(
            {way: tr("Slide {}").format(name) for way, name in way_names().items()}
        )
        self.restart = Button(tr("Restart"), "restart", role="icon")
        self.pause = Button(tr("Pause"), "pause", role="icon")
        self.more = Button(tr("More"), "more", role="icon")
        menu = QMenu(self.more)
        self.copy = menu.addAction(tr("Copy the puzzle's code"))
        self.paste = menu.addAction(tr("Paste a code"))
        self.edit = menu.addAction(tr("Edit this puzzle"))
        self.warn = menu.addAction(tr("Warn of dead ends at once"))
        self.warn.setCheckable(True)
        self.more.drop_down(menu)
        self.hint = Button(tr("Hint"), "hint")
        self.solution = Button(tr("Show solution"))
        self.today = Button(tr("Today"), "calendar")
        self.levels = Button(tr("Levels"), "levels")
        self.nuts = Tally(tr("Nuts in holes"), 44)
        self.lay_out(
            tr("Cache Noisettes"),
            self.name,
            well(row(self.moves, self.fewest, self.time)),
            well(self.nuts, self.message),
            well(self.arrows),
            column(
                row(self.undo, self.redo, self.restart, self.pause, self.more, spacing=4),
                row(self.hint, self.solution, spacing=4),
                row(self.today, self.levels, spacing=4),
                spacing=4,
            ),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a cramped page, drop the pictures of the nuts: the message counts them too."""
        super().resizeEvent(event)
        self.nuts.setVisible(not self.is_cramped)

    def show_nuts(self, position: Position) -> None:
        """Show how many of the nuts are in holes."""
        nuts = len(position.squirrels)
        in_holes = len([squirrel for squirrel in position.squirrels if not squirrel.has_nut])
        self.nuts.show_tokens(
            [TallyToken("noisettes/nut", index < in_holes) for index in range(nuts)]
        )


class _ReplayStage(SideBySideStage):
    """A replay's panel has no controls, so every card can take its place."""

    def show_card(self, card: Card | None) -> None:
        super().show_card(None if card is None else evolve(card, beside=True, place=1, dim=False))


class ReplayPage(SideBySidePage):
    """The board as a replay plays on it."""

    def __init__(self) -> None:
        super().__init__(_ReplayStage())
        self.name = label(role="heading", centred=True, wrap=True)
        self.name.setMinimumWidth(1)
        self.moves = Stat(tr("Moves"))
        self.lay_out(tr("Cache Noisettes"), self.name, self.moves, STRETCH)
