"""Lets a gamepad open a menu or a list on Wayland.

A compositor hands the keyboard and the pointer to a popup only in answer to a key, a click or a
touch of its own. It knows nothing of gamepads, so it would close the popup at once.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget


class _GrabRemover(QObject):
    """Makes each popup that is shown a tooltip to the compositor, which asks for no input.

    To Qt's widgets it is still a popup, so keys and clicks work it as usual.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Show or not isinstance(watched, QWidget):
            return False
        if watched.windowType() == Qt.WindowType.Popup:
            watched.windowHandle().setFlags(watched.windowFlags() | Qt.WindowType.ToolTip)
            _GrabRestorer(watched)
        return False


class _GrabRestorer(QObject):
    """Makes a popup an ordinary one again when it closes."""

    def __init__(self, popup: QWidget) -> None:
        super().__init__(popup)
        popup.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and isinstance(watched, QWidget):
            watched.windowHandle().setFlags(watched.windowFlags())
            watched.removeEventFilter(self)
            self.deleteLater()
        return False


@contextmanager
def popups_without_grabs() -> Iterator[None]:
    """Let any popup that opens meanwhile stay open, though no key, click or touch asked for it."""
    application = QApplication.instance()
    if application is None or not QApplication.platformName().startswith("wayland"):
        yield
        return
    remover = _GrabRemover()
    application.installEventFilter(remover)
    try:
        yield
    finally:
        application.removeEventFilter(remover)
