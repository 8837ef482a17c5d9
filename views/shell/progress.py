"""The Progress view: a board of figures for each game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame, QGridLayout, QLabel, QScrollArea, QWidget

from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import tr
from funfair.models.players.player import Player
from funfair.models.storage.records import SummaryLine
from funfair.views.input.announcements import announce
from funfair.views.players.portrait import portrait_pixmap
from funfair.views.style.lettering import Title
from funfair.views.style.theme import font
from funfair.views.widgets.controls import (
    STRETCH,
    Button,
    column,
    holder,
    label,
    row,
    set_role,
    set_tip,
)
from funfair.views.widgets.summary import SLOWER_MARK, wide_board

Summaries = Sequence[tuple[TabInfo, Sequence[SummaryLine]]]
"""Each game, with its figures."""

_WIDTH = 900
_HEIGHT = 720
_SHARE_OF_SCREEN = 0.9
_AROUND_THE_BOARDS = 64
_COLUMNS = 2
_GAP = 14
_PORTRAIT = 48
_WIDEST_NAME = 440


def fitted_name(name: str, size: int = 22, width: int = _WIDEST_NAME) -> str:
    """Return a name that fits a width in bold. It keeps its end, where namesakes differ."""
    metrics = QFontMetrics(font(size, bold=True))
    return metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, width)


def portrait_label(picture: str, side: int, parent: QWidget) -> QLabel:
    """Return a player's picture, to stand beside their name."""
    portrait = QLabel(parent)
    portrait.setPixmap(portrait_pixmap(picture, side, parent.devicePixelRatio()))
    portrait.setFixedSize(side, side)
    return portrait


class BoardsDialog(QDialog):
    """A dialog with a board for each game, and a message. A subclass lays them out."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.message = label(wrap=True)
        self.message.setMinimumWidth(1)  # a long file name must not widen the dialog
        self.footnote = label(f"{SLOWER_MARK} " + tr("Played at a slower speed"), "muted")
        self.boards = QScrollArea()
        self.boards.setWidgetResizable(True)
        self.boards.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._room = self.screen().availableSize() * _SHARE_OF_SCREEN
        self.resize(min(_WIDTH, self._room.width()), min(_HEIGHT, self._room.height()))

    def show_summaries(self, summaries: Summaries) -> None:
        """Show a board for each game."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(_GAP)
        for index, (spec, figures) in enumerate(summaries):
            grid_row, grid_column = divmod(index, _COLUMNS)
            grid.addWidget(wide_board(spec, figures), grid_row, grid_column)
            grid.setColumnStretch(grid_column, 1)
        contents = holder(grid)
        contents.setObjectName("contents")
        self.boards.setWidget(contents)
        needed = contents.minimumSizeHint().width() + _AROUND_THE_BOARDS  # in a wordy language
        self.resize(min(max(self.width(), needed), self._room.width()), self.height())
        has_slower = any(figure.slower for _, figures in summaries for figure in figures)
        self.footnote.setVisible(has_slower)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Scroll the boards with the arrows, whichever button has the focus."""
        self.boards.keyPressEvent(event)
        if event.key() == Qt.Key.Key_Escape:
            self.reject()

    def tell(self, text: str, went_well: bool) -> None:
        """Say how an export, an import or a reset went."""
        set_role(self.message, "good" if went_well else "warning")
        self.message.setText(text)
        announce(self, text)


class UndoStrip(QFrame):
    """Says what can be undone, with a button that undoes it and one that makes it final."""

    def __init__(self, undo: Button, settle: Button) -> None:
        super().__init__()
        set_role(self, "panel")
        self.undo = undo
        self.settle = settle
        self.text = label(wrap=True)
        self.text.setMinimumWidth(1)
        layout = row(self.text, undo, settle)
        layout.setContentsMargins(_GAP, 6, 6, 6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def offer(self, text: str) -> None:
        """Show the strip with some words, or hide it if there are none."""
        self.text.setText(text)
        self.setVisible(bool(text))


class ProgressDialog(BoardsDialog):
    """Every game's figures, and the buttons that export, import and reset them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Progress"))
        self.portrait = QLabel()
        self.owner = label(role="figure", wrap=True)
        self.owner.setMinimumWidth(1)
        self.last_reset = UndoStrip(
            Button(tr("Undo Reset"), "undo"), Button(tr("Delete for good…"), "delete")
        )
        self.last_import = UndoStrip(Button(tr("Undo import"), "undo"), Button(tr("Keep them")))
        self.play_as = Button(tr("Play as them"), "players")
        self.play_as.hide()
        self.export = Button(tr("Export…"), "share")
        self.import_button = Button(tr("Import…"), "open")
        self.reset = Button(tr("Reset…"), "delete")
        self.close_button = Button(tr("Close"), on_click=self.accept, role="primary")
        self._header = row(Title(tr("Progress"), 42), self.portrait, self.owner, spacing=_GAP)
        outcome = row(self.message, self.play_as)
        outcome.setStretch(0, 1)
        buttons = row(
            self.export, self.import_button, self.reset, STRETCH, self.footnote, self.close_button
        )
        parts = self._header, self.boards, self.last_reset, self.last_import, outcome, buttons
        self.setLayout(column(*parts, spacing=10, margin=20))
        self.close_button.setFocus()

    def show_owner(self, player: Player | None) -> None:
        """Say whose progress this is. Someone who plays alone needn't be told."""
        self.portrait.setVisible(player is not None)
        self.owner.setVisible(player is not None)
        if player is not None:
            self.portrait.setPixmap(
                portrait_pixmap(player.picture, _PORTRAIT, self.devicePixelRatio())
            )
            self.owner.setText(fitted_name(player.shown_name))
            self.owner.setAccessibleName(player.shown_name)
            set_tip(self.owner, player.shown_name)
            self._header.setStretchFactor(self.owner, 1)

    def tell(self, text: str, went_well: bool) -> None:
        """Say how something went, in place of any offer that came with the last message."""
        super().tell(text, went_well)
        self.play_as.hide()
