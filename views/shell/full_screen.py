"""In full screen the menus and tabs keep out of sight, until the pointer goes to the top edge."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from funfair.views.shell.header import HeaderTabs

_EDGE = 4  # the bars come out when the pointer is this near the top
_SLACK = 40  # and go when it is this far below them


class FullScreenBars(QObject):
    """Hides and shows a window's menu bar and tab bar."""

    def __init__(self, window: QMainWindow, tabs: HeaderTabs) -> None:
        super().__init__(window)
        self._window = window
        self._tabs = tabs
        for menu in window.menuBar().actions():
            window.addAction(menu)  # or its shortcuts would go with the bar
        for popup in window.menuBar().findChildren(QMenu):
            popup.aboutToHide.connect(lambda: QTimer.singleShot(0, self, self._hide_unless_in_use))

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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and QApplication.activePopupWidget() is None:
            height = self._window.menuBar().height() + self._tabs.tabBar().height()
            if event.position().y() <= _EDGE and not event.buttons():
                self._show(True)
            elif event.position().y() > height + _SLACK:
                self._show(False)
        return False

    def _hide_unless_in_use(self) -> None:
        """Hide the bars after a menu closes: a gamepad has no pointer to move away from them."""
        is_in_use = QApplication.activePopupWidget() or self._window.menuBar().underMouse()
        if self._window.isFullScreen() and not is_in_use:
            self._show(False)

    def _show(self, is_shown: bool) -> None:
        self._window.menuBar().setVisible(is_shown)
        self._tabs.show_header(is_shown)
