"""Gets a new window onto the screen before the slow work of filling it begins."""

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QWidget

# A window on another desktop, or on a screen that is off, may not be painted for a long time.
_LONGEST_WAIT_MILLISECONDS = 300
_WITHOUT_INPUT = QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents


class _LoopUntilPainted(QEventLoop):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.quit()
        return False


def wait_for_first_paint(window: QWidget) -> None:
    """Return once a window that has just been shown is on the screen.

    Keys, clicks and the close button stay in Qt's queue, for the page that is built next.
    """
    loop = _LoopUntilPainted()
    window.installEventFilter(loop)
    QTimer.singleShot(_LONGEST_WAIT_MILLISECONDS, loop, loop.quit)
    loop.exec(_WITHOUT_INPUT)
    window.removeEventFilter(loop)
    loop.processEvents(_WITHOUT_INPUT)  # this turn sends the picture to the display
