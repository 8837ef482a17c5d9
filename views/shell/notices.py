"""Notices: a line or two that float beside the menus for a while, and cover no game."""

from collections.abc import Hashable

from attrs import frozen
from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtWidgets import QFrame, QMainWindow

from funfair.models.i18n.translation import tr
from funfair.views.input.announcements import announce
from funfair.views.widgets.controls import Button, label, row, set_role

_MARGIN = 2
_MIN_HEIGHT = 36
_GAP_AFTER_MENUS = 16
_HANDLE_REACH = 100  # in full screen, the way out is in the middle
_MIN_MILLISECONDS = 4000
_MILLISECONDS_PER_LETTER = 70


@frozen
class Notice:
    """Something to tell the user.

    Attributes:
        text: Plain text.
        tab: The name of the tab that the notice is about, if another tab may be showing.
        lasting: Whether the notice is about the whole app, and stays until it is dismissed.
        good: Whether the notice says that all went well.
    """

    text: str
    tab: str = ""
    lasting: bool = False
    good: bool = False


class NoticeBar(QFrame):
    """Shows the newest notice until it has had time to be read; older ones wait their turn.

    Attributes:
        tab_wanted: Emitted with the name of the tab that a notice is about, to go there.
    """

    tab_wanted = Signal(str)

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._notices: dict[Hashable, Notice] = {}
        self._current_tab = ""
        self.message = label()
        self.show_button = Button(tr("Show"), on_click=self._go_to_tab)
        self.close_button = Button(tr("Dismiss"), "close", self._dismiss, role="icon")
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._expire)
        layout = row(self.message, self.show_button, self.close_button)
        layout.setContentsMargins(14, 0, 4, 0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setMinimumHeight(_MIN_HEIGHT)
        set_role(self, "notice")
        self.hide()

    def tell(self, notice: Notice, topic: Hashable = None) -> None:
        """Show a notice, in place of any on the same topic. Empty text withdraws that one."""
        withdrawn = self._notices.pop(topic, None)
        if notice.text:
            self._notices[topic] = notice
            announce(self._window, notice.text)
        if notice.text or withdrawn is not None:
            self._show_newest()

    def change_tab(self, name: str) -> None:
        """Note the new tab. Keep only lasting notices, and those not about the tab just left."""
        self._notices = {
            topic: notice
            for topic, notice in self._notices.items()
            if notice.lasting or self._is_about_another_tab(notice)
        }
        self._current_tab = name
        self._show_newest()

    def place(self) -> None:
        """Float at the top right, no wider than the words need."""
        if self.isHidden():
            return
        menus = self._window.menuBar()
        right = self._window.width() - _MARGIN
        last_menu = menus.actionGeometry(menus.actions()[-1])
        left = last_menu.right()
        if self._window.isFullScreen():
            left = self._window.width() // 2 + _HANDLE_REACH
        room = right - left - _GAP_AFTER_MENUS
        self.message.setWordWrap(False)
        self.message.setMinimumWidth(1)  # a long path must not widen the bar
        width = min(self.sizeHint().width(), room)
        self.message.setWordWrap(width == room)
        button_height = self.close_button.sizeHint().height() + 2 * self.frameWidth()
        height = max(self.heightForWidth(width), button_height, _MIN_HEIGHT)
        self.setGeometry(right - width, _MARGIN, width, height)
        self.raise_()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the buttons may have grown, for a finger
            QTimer.singleShot(0, self, self.place)
        super().changeEvent(event)

    def _is_about_another_tab(self, notice: Notice) -> bool:
        return notice.tab not in ("", self._current_tab)

    def _newest(self) -> Notice:
        """Return the latest notice, or an empty one if there is none."""
        notices = list(self._notices.values())
        return notices[-1] if notices else Notice("")

    def _go_to_tab(self) -> None:
        self.tab_wanted.emit(self._newest().tab)

    def _expire(self) -> None:
        if self.underMouse() or not self.isActiveWindow():
            self.timer.start()  # the user is reading the notice, or can't have seen it
        else:
            self._dismiss()

    def _dismiss(self) -> None:
        self._notices.popitem()
        self._show_newest()

    def _show_newest(self) -> None:
        notice = self._newest()
        self.message.setText(notice.text)
        self.show_button.setVisible(self._is_about_another_tab(notice))
        self.setVisible(bool(notice.text))
        if notice.text:
            set_role(self, "good notice" if notice.good else "notice")
        self.place()
        self.timer.stop()
        if notice.text and not notice.lasting:
            self.timer.start(_MIN_MILLISECONDS + _MILLISECONDS_PER_LETTER * len(notice.text))
