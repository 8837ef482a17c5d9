"""Says when nobody is watching, so that whatever moves without being asked to can rest."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from funfair.views.touch.touch_filter import touch_filter

IDLE_MILLISECONDS = 60_000

_VIEW_CHANGES = {
    QEvent.Type.Show,
    QEvent.Type.Hide,
    QEvent.Type.WindowActivate,
    QEvent.Type.WindowDeactivate,
}
# Releases, and not presses: a press on Play must not find that it has woken the film already.
_INPUTS = {
    QEvent.Type.KeyRelease,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
}


class OtherInput(QObject):
    """Reports the input that a window's event filter doesn't see: gamepads and fingers."""

    noticed = Signal()

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        touch_filter().lifted.connect(self.noticed)


def other_input() -> OtherInput:
    """Return the application's one `OtherInput`."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return _other_input_of(application)


@cache
def _other_input_of(application: QApplication) -> OtherInput:
    """Make it once. To find it as a child would have PySide load many unused classes."""
    return OtherInput(application)


class IdleWatch(QObject):
    """Tells whether a widget is idle: out of view, in an inactive window, or long without input.

    It sees events only between `start` and `stop`, and the window's only while the widget is in
    view. So a game that is being played pays nothing for it.

    Attributes:
        is_idle: Whether the widget should rest. It is False while the watch is stopped.
        changed: Emitted when an event or the lack of one changes that; not by `start` or `stop`.
    """

    changed = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.is_idle = False
        self._widget = widget
        self._window: QWindow | None = None  # while its input is followed
        self._countdown = QTimer(self, singleShot=True)
        self._countdown.timeout.connect(self._report)
        other_input().noticed.connect(self._note_input)

    def start(self) -> None:
        """Watch, and count the time without input from now."""
        self._widget.installEventFilter(self)
        self._follow_view()
        self.is_idle = not self._countdown.isActive()

    def stop(self) -> None:
        """Watch no longer."""
        self._widget.removeEventFilter(self)
        self._leave_window()
        self.is_idle = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUTS:
            self._note_input()
        elif event.type() in _VIEW_CHANGES and isinstance(watched, QWidget):
            self._follow_view()
            self._report()
        return False

    def _follow_view(self) -> None:
        """Follow the window's input if the widget can be seen, and otherwise leave it."""
        self._leave_window()
        if not isValid(self._widget):  # a widget is hidden as it is destroyed
            return
        window = self._widget.window()
        if self._widget.isVisible() and window.isActiveWindow() and not window.isMinimized():
            self._window = window.windowHandle()
            self._window.installEventFilter(self)
            self._countdown.start(IDLE_MILLISECONDS)

    def _leave_window(self) -> None:
        self._countdown.stop()
        if self._window is not None and isValid(self._window):
            self._window.removeEventFilter(self)
        self._window = None

    def _note_input(self) -> None:
        if self._window is None:
            return
        self._countdown.start(IDLE_MILLISECONDS)
        if self.is_idle:
            QTimer.singleShot(0, self, self._wake)  # once the input has had its own effect

    def _wake(self) -> None:
        if self.is_idle:  # or that input has stopped the watch
            self._report()

    def _report(self) -> None:
        is_idle = not self._countdown.isActive()
        if is_idle != self.is_idle:
            self.is_idle = is_idle
            self.changed.emit()
