"""The page on which Cache Noisettes' puzzles are made."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.arranging import FLOWER
from funfair.views.noisettes.page import BoardPage
from funfair.views.noisettes.piece_button import PieceButton
from funfair.views.noisettes.wording import color_names
from funfair.views.widgets.controls import STRETCH, Button, column, label, row

_PALETTE_COLUMNS = 3
_PIECE_HEIGHT = 96
_SHORT_PIECE_HEIGHT = 76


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
        self._palette = QGridLayout()
        self._palette.setSpacing(4)
        self._lay_out_palette()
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
            self._palette,
            row(self.turn, self.remove, self.undo, self.redo, spacing=4),
            column(STRETCH, self.message, self.code, STRETCH, spacing=0),
            column(row(self.save, self.play, spacing=4), self.back, spacing=4),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a short page leave out the code, which Copy still gives."""
        super().resizeEvent(event)
        self.code.setVisible(not self.is_short)
        self._lay_out_palette()

    def _lay_out_palette(self) -> None:
        """Put the pieces in one row on a short page, and otherwise, larger, in two."""
        columns = len(self.pieces) if self.is_short else _PALETTE_COLUMNS
        for index, button in enumerate(self.pieces.values()):
            button.setFixedHeight(_SHORT_PIECE_HEIGHT if self.is_short else _PIECE_HEIGHT)
            self._palette.removeWidget(button)
            self._palette.addWidget(button, *divmod(index, columns))
