"""Notices that a file may have changed, however another program saves it."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

_SETTLE_MILLISECONDS = 150


class FileWatcher(QObject):
    """Watches some paths, which need not exist.

    Attributes:
        disturbed: Emitted once things have settled after any change to a file or beside it.
    """

    disturbed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._paths: tuple[Path, ...] = ()
        self._watcher: QFileSystemWatcher | None = None
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._timer.timeout.connect(self._settled)

    def watch(self, path: Path | None) -> None:
        """Watch a file in place of any other, or with None nothing."""
        self.watch_all([] if path is None else [path])

    def watch_all(self, paths: Iterable[Path]) -> None:
        """Watch some files in place of any others."""
        self._paths = tuple(paths)
        if self._watcher is None:
            if not self._paths:
                return
            self._watcher = QFileSystemWatcher(self)
            self._watcher.fileChanged.connect(lambda: self._timer.start())
            self._watcher.directoryChanged.connect(lambda: self._timer.start())
        wanted: set[str] = set()
        for path in self._paths:
            wanted |= _places_of(path)
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for place in watched - wanted:
            self._watcher.removePath(place)
        for place in wanted - watched:
            self._watcher.addPath(place)

    def renew(self) -> None:
        """Stop watching, and start again. On Windows a deleted folder lingers while watched."""
        paths = self._paths
        self.watch(None)
        self.watch_all(paths)

    def _settled(self) -> None:
        if QApplication.activeModalWidget():
            self._timer.start()  # the work must not change under a question about it
        elif self._paths:
            self.renew()
            self.disturbed.emit()


def _places_of(path: Path) -> set[str]:
    """Return what to watch. A save may replace the file, which only its folder's watch survives."""
    places = set()
    for file in (path, Path(os.path.realpath(path))):  # a link's target has a folder of its own
        for place in (file, _nearest_existing_folder(file)):
            if os.access(place, os.R_OK):
                places.add(str(place))
    return places


def _nearest_existing_folder(file: Path) -> Path:
    for folder in file.parents:
        if os.access(folder, os.F_OK):
            return folder
    return file
