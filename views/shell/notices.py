"""Notices: a line or two that float beside the menus for a while, and cover no control."""

from collections.abc import Hashable

from attrs import frozen
from PySide6.QtCore import QEvent, QRect, QTimer, Signal
from PySide6.QtWidgets import QFrame, QMainWindow, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.input.announcements import announce
from funfair.views.shell.covering import details_of, hides_any, seen_areas
from funfair.views.widgets.controls import Button, label, row, set_role

_MARGIN = 2
_MIN_HEIGHT = 36
_GAP_AFTER_MENUS = 16
_BELOW_THE_HANDLE = 64
_STEP = 24
_WIDTH_OVER_PAGE = 500  # it fits between a sandbox's palette and its properties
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

    def __init__(self, window: QMainWindow, way_out: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._way_out = way_out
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
        """Float beside the menus or, while full screen hides them, where no control is."""
        if not self._notices:
            return
        if self._window.menuBar().isHidden():
            self._place_over_page()
        else:
            self._place_beside_menus()
        self.raise_()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:  # the buttons may have grown, for a finger
            QTimer.singleShot(0, self, self.place)
        super().changeEvent(event)

    def _place_beside_menus(self) -> None:
        menus = self._window.menuBar()
        left = menus.actionGeometry(menus.actions()[-1]).right()
        if not self._way_out.isHidden():
            left = self._way_out.geometry().right()
        right = self._window.width() - _MARGIN
        self._fit(right - left - _GAP_AFTER_MENUS)
        self.move(right - self.width(), _MARGIN)

    def _place_over_page(self) -> None:
        self._fit(_WIDTH_OVER_PAGE)
        spare = self._window.width() - self.width()
        lefts = sorted(range(0, spare, _STEP), key=lambda left: abs(left - spare / 2))
        places = [
            QRect(x, y, self.width(), self.height())
            for y in range(_BELOW_THE_HANDLE, self._window.height() // 2, _STEP)
            for x in lefts
        ]
        page = self._window.centralWidget()
        assert page is not None
        details = seen_areas(details_of(page))
        clear_places = (place for place in places if not hides_any(place, details))
        self.setGeometry(next(clear_places, places[0]))

    def _fit(self, room: int) -> None:
        """Be no wider than the words need, and wrap them if they need more than `room`."""
        self.message.setWordWrap(False)
        self.message.setMinimumWidth(1)  # a long path must not widen the bar
        width = min(self.sizeHint().width(), room)
        self.message.setWordWrap(width == room)
        button_height = self.close_button.sizeHint().height() + 2 * self.frameWidth()
        self.resize(width, max(self.heightForWidth(width), button_height, _MIN_HEIGHT))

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
        if notice.text:
            set_role(self, "good notice" if notice.good else "notice")
        self.place()  # first, or it could appear under the pointer, and never expire
        self.setVisible(bool(notice.text))
        self.timer.stop()
        if notice.text and not notice.lasting:
            self.timer.start(_MIN_MILLISECONDS + _MILLISECONDS_PER_LETTER * len(notice.text))
