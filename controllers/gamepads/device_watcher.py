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
        devices_changed: Emitted when any device, which may not be a pad, is plugged in or out.
    """

    devices_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if sys.platform == "win32":
            self.listener = _BroadcastListener()
            self.listener.heard.connect(self.devices_changed)
            self.listener.create()
            self.destroyed.connect(self.listener.deleteLater)
        if LINUX_DEVICES.is_dir():
            folder_watcher = QFileSystemWatcher([str(LINUX_DEVICES)], self)
            folder_watcher.directoryChanged.connect(self.devices_changed)
