"""Takes the touch events of every window, and gives them to the `Hand`."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer, Signal
from PySide6.QtGui import QInputDevice, QPointerEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

if TYPE_CHECKING:
    from funfair.views.touch.hand import Hand


class TouchFilter(QObject):
    """Filters windows, and not the application, where each widget's events would cost a call.

    Attributes:
        has_been_touched: Whether a finger has been used since Funfair started.
        first_touched: Emitted once, when the first finger has gone.
        lifted: Emitted when no finger is left, with where on the screen the last one was.
    """

    first_touched = Signal()
    lifted = Signal(QPointF)

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self.has_been_touched = False
        self._hand: Hand | None = None
        application.focusChanged.connect(self._watch_front)
        application.focusWindowChanged.connect(self._watch_front)

    def watch(self, window: QWidget) -> None:
        """Follow the fingers on a window that has been shown. Its dialogs and menus are found."""
        handle = window.windowHandle()
        if handle is not None:
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._hand is not None and event.type() == QEvent.Type.WindowBlocked:
            self._hand.cancel_all()  # a dialog has opened, and Qt won't say when they lift
        if not isinstance(event, QPointerEvent) or not isinstance(watched, QWindow):
            return False
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        event.accept()  # and so drop, too, the mouse events that Windows makes of a touch
        window = QWidget.find(watched.winId())
        if isinstance(event, QTouchEvent) and window is not None:
            self._take(event, window)
        return True

    def _take(self, event: QTouchEvent, window: QWidget) -> None:
        if self._hand is None:
            from funfair.views.touch.hand import Hand  # start-up doesn't need it

            self._hand = Hand(self)
        is_last_finger = event.type() == QEvent.Type.TouchEnd
        places = [point.globalPosition() for point in event.points()]
        self._hand.take(event, window)
        self._watch_front()
        if is_last_finger and places:
            self.lifted.emit(places[-1])
        if is_last_finger and not self.has_been_touched:
            self.has_been_touched = True
            QTimer.singleShot(0, self, self.first_touched.emit)

    def _watch_front(self) -> None:
        for window in (QApplication.activePopupWidget(), QApplication.activeWindow()):
            if window is not None:
                self.watch(window)


def touch_filter() -> TouchFilter:
    """Return the application's one filter."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return _filter_of(application)


@cache
def _filter_of(application: QApplication) -> TouchFilter:
    """Make the filter once. To find it as a child would have PySide load many unused classes."""
    return TouchFilter(application)
