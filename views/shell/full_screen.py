"""In full screen the menus and tabs keep out of sight, behind a handle at the top edge."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QMenu

from funfair.models.i18n.translation import tr
from funfair.views.shell.covering import details_of, hides_any, seen_areas
from funfair.views.shell.header import HeaderTabs
from funfair.views.style import art
from funfair.views.style.theme import FINGER_WIDTH, GOLD, faded, look, round_pen
from funfair.views.touch.touch_filter import touch_filter
from funfair.views.widgets.controls import Button
from funfair.views.widgets.painted_button import PaintedButton

_EDGE = 4  # the bars come out when the pointer is this near the top
_SLACK = 40  # and go when it is this far below them
_GAP = 16
_SETTLING_MILLISECONDS = 100  # time for a page to lay itself out, after input has changed it
_ENDS_OF_INPUT = (QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease)


class _Handle(PaintedButton):
    """A small tab that hangs from the top edge. It is a finger high, though it looks less."""

    HEIGHT = FINGER_WIDTH

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(tr("Show the menus"))
        self.setParent(window)
        self.setFixedSize(QSize(80, self.HEIGHT))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        painter.setBrush(faded(look.theme.header, 1 if self.isDown() else 0.8))
        painter.setPen(round_pen(QColor(GOLD if self.hasFocus() else look.theme.on_header), 1.5))
        painter.drawRoundedRect(QRectF(12, -12, area.width() - 24, 32), 10, 10)
        art.draw_centred(painter, "icons/down", area.center().x(), 9, 16, look.theme.on_header)


class FullScreenBars(QObject):
    """Hides and shows a window's menu bar and tab bar.

    Attributes:
        handle: Shows the bars, for a finger, which can't point at the edge.
        leave: Leaves full screen. It is shown with the bars.
        placed: Emitted when those two have been put in place, for a notice to do the same.
    """

    placed = Signal()

    def __init__(self, window: QMainWindow, tabs: HeaderTabs) -> None:
        super().__init__(window)
        self._window = window
        self._tabs = tabs
        self.handle = _Handle(window)
        self.handle.clicked.connect(lambda: self._show(True))
        self.handle.hide()
        self.leave = Button(tr("Leave full screen"), "fit", role="primary")
        self.leave.setParent(window)
        self.leave.hide()
        for menu in window.menuBar().actions():
            window.addAction(menu)  # or its shortcuts would go with the bar
        for popup in window.menuBar().findChildren(QMenu):
            popup.aboutToHide.connect(lambda: QTimer.singleShot(0, self, self._hide_unless_in_use))
        touch_filter().lifted.connect(self._hide_if_left)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self.make_room)
        touch_filter().lifted.connect(self.make_room_soon)

    def follow_window(self) -> None:
        """Hide or show the bars, now that the window's state has changed."""
        is_full = self._window.isFullScreen()
        handle = self._window.windowHandle()
        self._show(not is_full)
        if handle is None:
            return
        if is_full:
            handle.installEventFilter(self)
        else:
            handle.removeEventFilter(self)

    def place(self) -> None:
        """Put the handle at the middle of the top edge, and the way out after the menus."""
        self.handle.move((self._window.width() - self.handle.width()) // 2, 0)
        self.handle.raise_()
        if not self.leave.isHidden():
            self._place_way_out()
        self.placed.emit()

    def make_room(self) -> None:
        """Give the handle a strip of its own above the page, if it would hide a control."""
        has_strip = not self.handle.isHidden() and self._would_hide_a_control()
        self._window.setContentsMargins(0, self.handle.height() if has_strip else 0, 0, 0)
        self.place()

    def make_room_soon(self) -> None:
        """In full screen, `make_room` once the page has laid itself out."""
        if self._window.isFullScreen():
            self._settling.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ENDS_OF_INPUT:
            self.make_room_soon()
        if isinstance(event, QMouseEvent) and QApplication.activePopupWidget() is None:
            if event.position().y() <= _EDGE and not event.buttons():
                self._show(True)
            else:
                self._hide_if_left(event.globalPosition())
        return False

    def _would_hide_a_control(self) -> bool:
        """Return whether the handle would hide a control, if the page reached the top edge."""
        area = self.handle.geometry().translated(0, self._tabs.y())
        details = details_of(self._tabs)
        controls = [detail for detail in details if not isinstance(detail, QLabel)]
        return hides_any(area, seen_areas(controls))

    def _place_way_out(self) -> None:
        menus = self._window.menuBar()
        left = menus.actionGeometry(menus.actions()[-1]).right() + _GAP
        self.leave.setGeometry(left, 0, self.leave.sizeHint().width(), menus.sizeHint().height())
        self.leave.raise_()

    def _bars_height(self) -> int:
        return self._window.menuBar().sizeHint().height() + self._tabs.tabBar().sizeHint().height()

    def _hide_if_left(self, on_screen: QPointF) -> None:
        """Hide the bars once the pointer or a finger is at work well below them."""
        if self._window.isFullScreen() and QApplication.activePopupWidget() is None:
            y = self._window.mapFromGlobal(on_screen).y()
            if y > self._bars_height() + _SLACK:
                self._show(False)

    def _hide_unless_in_use(self) -> None:
        """Hide the bars after a menu closes: a gamepad has no pointer to move away from them."""
        is_in_use = QApplication.activePopupWidget() or self._window.menuBar().underMouse()
        if self._window.isFullScreen() and not is_in_use:
            self._show(False)

    def _show(self, is_shown: bool) -> None:
        is_full = self._window.isFullScreen()
        self._window.menuBar().setVisible(is_shown)
        self._tabs.show_header(is_shown)
        self.handle.setVisible(is_full and not is_shown)
        self.leave.setVisible(is_full and is_shown)
        if is_shown:
            self._window.setContentsMargins(0, 0, 0, 0)
        self.place()
        self.make_room_soon()
