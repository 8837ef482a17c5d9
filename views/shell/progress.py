"""The Progress view: a board of figures for each game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QScrollArea, QWidget

from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import tr
from funfair.models.storage.records import SummaryLine
from funfair.views.style.lettering import Title
from funfair.views.widgets.controls import STRETCH, Button, column, holder, label, row, set_role
from funfair.views.widgets.summary import SLOWER_MARK, wide_board

_WIDTH = 900
_HEIGHT = 630
_SHARE_OF_SCREEN = 0.9
_AROUND_THE_BOARDS = 64
_COLUMNS = 2
_GAP = 14


class ProgressDialog(QDialog):
    """Every game's figures, and the buttons that export, import and reset them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Progress"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.export = Button(tr("Export…"), "share")
        self.import_button = Button(tr("Import…"), "open")
        self.reset = Button(tr("Reset…"), "delete")
        close = Button(tr("Close"), on_click=self.accept, role="primary")
        self.message = label(wrap=True)
        self.message.setMinimumWidth(1)  # a long file name must not widen the dialog
        self.footnote = label(f"{SLOWER_MARK} " + tr("Played at a slower speed"), "muted")
        self._area = QScrollArea()
        self._area.setWidgetResizable(True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        buttons = row(self.export, self.import_button, self.reset, STRETCH, self.footnote, close)
        parts = Title(tr("Progress"), 42), self._area, self.message, buttons
        self.setLayout(column(*parts, spacing=10, margin=20))
        self._room = self.screen().availableSize() * _SHARE_OF_SCREEN
        self.resize(min(_WIDTH, self._room.width()), min(_HEIGHT, self._room.height()))
        close.setFocus()

    def show_summaries(self, summaries: Sequence[tuple[TabInfo, Sequence[SummaryLine]]]) -> None:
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
        self._area.setWidget(contents)
        needed = contents.minimumSizeHint().width() + _AROUND_THE_BOARDS  # in a wordy language
        self.resize(min(max(self.width(), needed), self._room.width()), self.height())
        has_slower = any(figure.slower for _, figures in summaries for figure in figures)
        self.footnote.setVisible(has_slower)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Scroll the boards with the arrows, whichever button has the focus."""
        self._area.keyPressEvent(event)
        if event.key() == Qt.Key.Key_Escape:
            self.reject()

    def tell(self, text: str, went_well: bool) -> None:
        """Say how an export, an import or a reset went."""
        set_role(self.message, "good" if went_well else "warning")
        self.message.setText(text)
