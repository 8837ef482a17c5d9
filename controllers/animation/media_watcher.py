"""Notices that a picture or a sound which the film names has changed on disk."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.file_watcher import FileWatcher


class _Stamp(NamedTuple):
    """The facts about a file that change when it is written or replaced."""

    inode: int
    size: int
    modified: int


class MediaWatcher(QObject):
    """Watches some pictures and sounds, which need not exist yet.

    Attributes:
        changed: Emitted when a file has been written, replaced, made or deleted.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamps: dict[Path, _Stamp | None] = {}
        self._watcher = FileWatcher(self)
        self._watcher.disturbed.connect(self._compare_stamps)

    def watch(self, paths: Iterable[Path]) -> None:
        """Watch these files in place of any others."""
        known = self._stamps
        self._stamps = {path: known[path] if path in known else _stamp_of(path) for path in paths}
        if self._stamps.keys() != known.keys():
            self._watcher.watch_all(self._stamps)

    def _compare_stamps(self) -> None:
        stamps = {path: _stamp_of(path) for path in self._stamps}
        if stamps != self._stamps:
            self._stamps = stamps
            self.changed.emit()


def _stamp_of(path: Path) -> _Stamp | None:
    """Return a file's stamp, or None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)
