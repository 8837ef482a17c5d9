"""Keeps a copy of unsaved work, so that a crash loses no more than a moment of it."""

import json
import os
from contextlib import suppress
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QLockFile

from funfair.models.files import write_atomically
from funfair.models.text.decoding import TextFile, TextStyle

RECOVERY_VERSION = 1


@frozen
class Unsaved:
    """Work in progress, and the file that it belongs to."""

    file: TextFile
    path: Path | None


class Recovery:
    """One editor's copy. A lock shows that its window is alive; a copy without one is an orphan."""

    def __init__(self, data_folder: Path, kind: str) -> None:
        self._folder = data_folder / "recovery"
        self._kind = kind
        self._path = self._folder / f"{kind}-{os.urandom(6).hex()}.json"
        self._lock: QLockFile | None = None

    def keep(self, unsaved: Unsaved) -> None:
        """Replace the copy. Raises `OSError`."""
        self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or _take_lock(self._path)
        style = unsaved.file.style
        record = {
            "version": RECOVERY_VERSION,
            "path": unsaved.path and str(unsaved.path),
            "style": [style.encoding, style.mark.hex(), style.line_end],
            "text": unsaved.file.text,
        }
        write_atomically(self._path, json.dumps(record).encode())

    def discard(self) -> None:
        """Remove the copy: the work is saved, or the user let it go."""
        if self._lock is not None:
            with suppress(OSError):
                self._path.unlink()
            self._lock.unlock()
            self._lock = None

    def has_copies(self) -> bool:
        """Return whether there may be anything to recover."""
        return any(self._folder.glob(f"{self._kind}-*.json"))

    def adopt_orphan(self) -> Unsaved | None:
        """Take over the copy of a window that died, if there is one."""
        for path in sorted(self._folder.glob(f"{self._kind}-*.json")):
            if (lock := _take_lock(path)) is None:
                continue
            if (unsaved := _read(path)) is not None:
                self.discard()
                self._path, self._lock = path, lock
                return unsaved
            lock.unlock()
        return None


def _take_lock(path: Path) -> QLockFile | None:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
    return lock if lock.tryLock(0) else None


def _read(path: Path) -> Unsaved | None:
    """Return a copy's work. One that is damaged, or from a later release, is left where it is."""
    try:
        record = json.loads(path.read_bytes())
        if record["version"] > RECOVERY_VERSION:
            return None
        encoding, mark, line_end = record["style"]
        file = TextFile(str(record["text"]), TextStyle(encoding, bytes.fromhex(mark), line_end))
        return Unsaved(file, Path(record["path"]) if record["path"] else None)
    except (OSError, ValueError, KeyError, TypeError):
        return None
