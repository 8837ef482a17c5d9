"""Hears from the system that a device has come or gone, so that no timer has to ask."""

import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtGui import QWindow

LINUX_DEVICES = Path("/dev/input")
WM_DEVICECHANGE = 0x0219


class _BroadcastListener(QWindow):
    """A window that is never shown. Windows tells every top-level window of a new device."""

    heard = Signal()

    def nativeEvent(self, kind: Any, message: Any) -> object:
        from ctypes.wintypes import MSG

        if MSG.from_address(int(message)).message == WM_DEVICECHANGE:
            self.heard.emit()
        return False, 0


class DeviceWatcher(QObject):
    """Watches Linux's folder of devices, or hears Windows' broadcast. macOS offers neither.

    Attributes:
        disturbed: Emitted when some device, perhaps no pad, has been plugged in or out.
    """

    disturbed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if sys.platform == "win32":
            self.listener = _BroadcastListener()
            self.listener.heard.connect(self.disturbed)
            self.listener.create()
            self.destroyed.connect(self.listener.deleteLater)
        if LINUX_DEVICES.is_dir():
            QFileSystemWatcher([str(LINUX_DEVICES)], self).directoryChanged.connect(self.disturbed)
