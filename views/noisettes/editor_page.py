"""The page on which Cache Noisettes' puzzles are made."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.arranging import FLOWER
from funfair.views.noisettes.page import BoardPage
from funfair.views.noisettes.piece_button import PieceButton
from funfair.views.noisettes.wording import color_names
from funfair.views.widgets.controls import STRETCH, Button, column, label, row


class EditorPage(BoardPage):
    """The board, and beside it the pieces and the solver's verdict."""

    def __init__(self) -> None:
        super().__init__()
        self.stage.board.shows_ways = False
        self.stage.grid.walk_modifier = Qt.KeyboardModifier.NoModifier
        self.name = QLineEdit()
        self.name.setPlaceholderText(tr("Name your puzzle"))
        self.name.setAccessibleName(tr("The puzzle's name"))
        names = {**color_names(), FLOWER: tr("flower")}
        self.pieces = {
            piece: PieceButton(piece, name.capitalize()) for piece, name in names.items()
        }
        self.turn = Button(tr("Turn (T)"), "turn", role="icon")
        self.remove = Button(tr("Remove (Delete)"), "delete", role="icon")
        self.code = label(role="muted", centred=True)
        self.save = Button(tr("Save"), "save")
        self.play = Button(tr("Play"), "play", role="primary")
        self.back = Button(tr("Back to the puzzles"), "left")
        instructions = tr("Choose a piece, then a square. Drag to move; press again to turn.")
        self.lay_out(
            tr("Make a puzzle"),
            self.name,
            label(instructions, "muted", wrap=True, centred=True),
            row(*self.pieces.values(), spacing=4),
            row(self.turn, self.remove, self.undo, self.redo, spacing=4),
            column(STRETCH, self.message, self.code, STRETCH, spacing=0),
            column(row(self.save, self.play, spacing=4), self.back, spacing=4),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a short page leave out the code, which Copy still gives."""
        super().resizeEvent(event)
        self.code.setVisible(not self.is_short)
