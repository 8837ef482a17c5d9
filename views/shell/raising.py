"""Brings a window to the front, which on Wayland only the compositor can do."""

import os

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QWidget

ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"
"""The environment variable in which a Wayland desktop gives a program leave to come forward."""

_PATIENCE_MILLISECONDS = 400


def come_forward(window: QWidget, token: str = "") -> None:
    """Bring a window out from behind others, with the token of the launch that asks for it."""
    if token:
        os.environ[ACTIVATION_TOKEN] = token  # Qt looks for it there
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    os.environ.pop(ACTIVATION_TOKEN, None)  # a token works once
    if QApplication.platformName().startswith("wayland"):
        QTimer.singleShot(_PATIENCE_MILLISECONDS, window, lambda: _show_afresh(window))


def _show_afresh(window: QWidget) -> None:
    """Show a window anew if it is still behind, as it is where no token is given or taken."""
    is_behind = QApplication.applicationState() != Qt.ApplicationState.ApplicationActive
    if is_behind and window.isVisible() and QApplication.activeModalWidget() is None:
        window.hide()
        window.show()


def end_launch_feedback() -> None:
    """Stop an X11 desktop's busy pointer, in a launch that has handed its file to another window.

    Qt tells the desktop that a launch is over only when it shows a window.
    """
    if QApplication.platformName() == "xcb":
        speck = QWindow()
        speck.setFlags(Qt.WindowType.ToolTip)
        speck.setGeometry(-1, -1, 1, 1)
        speck.setVisible(True)
        QApplication.sync()
