"""In full screen the menus and tabs keep out of sight, behind a handle at the top edge."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from funfair.models.i18n.translation import tr
from funfair.views.shell.header import HeaderTabs
from funfair.views.style import art
from funfair.views.style.theme import FINGER_WIDTH, GOLD, faded, look, round_pen
from funfair.views.touch.touch_filter import touch_filter
from funfair.views.widgets.controls import Button
from funfair.views.widgets.painted_button import PaintedButton

_EDGE = 4  # the bars come out when the pointer is this near the top
_SLACK = 40  # and go when it is this far below them
_GAP = 6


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
    """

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
        """Put the handle at the middle of the top edge, and the way out below the bars."""
        middle = self._window.width() // 2
        self.handle.move(middle - self.handle.width() // 2, 0)
        self.handle.raise_()
        if not self.leave.isHidden():
            self.leave.adjustSize()
            self.leave.move(middle - self.leave.width() // 2, self._bars_height() + _GAP)
            self.leave.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and QApplication.activePopupWidget() is None:
            if event.position().y() <= _EDGE and not event.buttons():
                self._show(True)
            else:
                self._hide_if_left(event.globalPosition())
        return False

    def _bars_height(self) -> int:
        return self._window.menuBar().sizeHint().height() + self._tabs.tabBar().sizeHint().height()

    def _hide_if_left(self, on_screen: QPointF) -> None:
        """Hide the bars once the pointer or a finger is at work well below them."""
        if self._window.isFullScreen() and QApplication.activePopupWidget() is None:
            y = self._window.mapFromGlobal(on_screen).y()
            if y > self._bars_height() + _GAP + self.leave.height() + _SLACK:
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
        self.place()
