"""A list of what is wrong with a file."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from funfair.models.i18n.translation import tr, tr_n
from funfair.views.input.announcements import announce
from funfair.views.style import art
from funfair.views.style.theme import look

_MOST_ROWS_SHOWN = 3
_MOST_LINES = 6
_MOST_LINES_WHEN_SHORT = 3
_TYPING_PAUSE_MILLISECONDS = 1000


class ProblemList(QListWidget):
    """Shows problems, and hides itself when there are none. Each new one is announced once.

    Attributes:
        chosen: Emitted with the row that the user clicked or pressed Enter on.
        typing_pause: Started at each keystroke, it holds announcements back until the typing stops.
    """

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._most_lines = _MOST_LINES
        self._messages: list[str] = []
        self.typing_pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self.typing_pause.timeout.connect(self._announce_change)
        self.setAccessibleName(tr("Problems"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)
        self.hide()

    def show_messages(self, messages: Sequence[str]) -> None:
        """Replace the list."""
        self.clear()
        self.setVisible(bool(messages))
        if messages:
            icon = _warning_icon()
            for message in messages:
                self.addItem(QListWidgetItem(icon, message))
            self._fit_height()
        if not self.typing_pause.isActive():
            self._announce_change()

    def set_short(self, is_short: bool) -> None:
        """Take less height, on a page that has little."""
        self._most_lines = _MOST_LINES_WHEN_SHORT if is_short else _MOST_LINES
        self._fit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.count() and event.size().width() != event.oldSize().width():
            self._fit_height()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.count():
            for row in range(self.count()):
                self.item(row).setIcon(_warning_icon())
            self._fit_height()

    def _announce_change(self) -> None:
        messages = [self.item(row).text() for row in range(self.count())]
        known = set(self._messages)
        self._messages = messages
        new = [message for message in messages if message not in known]
        if new:
            count = tr_n("{} problem", "{} problems", len(messages)).format(len(messages))
            announce(self, tr("{}: {}").format(count, new[0]))
        elif known and not messages:
            announce(self.parentWidget() or self, tr("No problems are left."))

    def _fit_height(self) -> None:
        """Make room for as many whole messages as fit, as they wrap at this width."""
        self.doItemsLayout()
        most = self._most_lines * self.fontMetrics().lineSpacing()
        rows = range(min(self.count(), _MOST_ROWS_SHOWN))
        bottoms = accumulate(self.visualItemRect(self.item(row)).height() for row in rows)
        height = max((bottom for bottom in bottoms if bottom <= most), default=most)
        self.setFixedHeight(look.target_size(height) + 2 * self.frameWidth())

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self.row(item))


def _warning_icon() -> QIcon:
    return art.icon("icons/warning", look.theme.warning)
