"""Keeps a copy of unsaved work, so that a crash loses no more than a moment of it."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QLockFile

from funfair.models.players.roster import RECOVERY_FOLDER
from funfair.models.storage.files import write_atomically
from funfair.models.text.decoding import TextFile
from funfair.models.text.text_style import TextStyle

RECOVERY_VERSION = 1

_ASIDE_SUFFIX = ".files"


@frozen
class UnsavedWork:
    """Work in progress, and the file that it belongs to.

    Attributes:
        base: A digest of the text that the file held before these edits, if that is known.
        last_good_text: The work before the latest typing, if that may have made it unreadable.
        name: What the work is called, for want of a file.
        sources: The files that the work was imported from, which no save may replace.
    """

    file: TextFile
    path: Path | None
    base: str = ""
    last_good_text: str = ""
    name: str = ""
    sources: tuple[Path, ...] = ()


class RecoveryCopy:
    """The recovery copy of one editor's work.

    A lock shows that a copy's window is alive. A copy without a lock is an orphan, left by a crash.
    Files that the work needs, and has no folder for, are kept aside in a folder beside the copy.
    """

    def __init__(self, player_folder: Path, kind: str) -> None:
        self._folder = player_folder / RECOVERY_FOLDER
        self._kind = kind
        self._path = self._folder / f"{kind}-{os.urandom(6).hex()}.json"
        self._lock: QLockFile | None = None

    def folder_aside(self) -> Path | None:
        """Return the folder of the files that are kept aside, if there is one."""
        folder = self._path.with_suffix(_ASIDE_SUFFIX)
        return folder if os.access(folder, os.F_OK) else None

    def make_folder_aside(self) -> Path:
        """Return the folder for files that are kept aside, making it first. Raises `OSError`."""
        self._claim()
        folder = self._path.with_suffix(_ASIDE_SUFFIX)
        folder.mkdir(exist_ok=True)
        return folder

    def keep(self, unsaved: UnsavedWork) -> None:
        """Replace the copy. Raises `OSError`."""
        self._claim()
        style = unsaved.file.style
        record = {
            "version": RECOVERY_VERSION,
            "path": None if unsaved.path is None else str(unsaved.path),
            "style": [style.encoding, style.mark.hex(), style.line_end],
            "text": unsaved.file.text,
            "base": unsaved.base,
            "last_good_text": unsaved.last_good_text,
            "name": unsaved.name,
            "sources": [str(source) for source in unsaved.sources],
        }
        write_atomically(self._path, json.dumps(record).encode())

    def discard(self) -> None:
        """Remove the copy: the work is saved, or the user let it go."""
        if self._lock is not None:
            with suppress(OSError):
                self._path.unlink()
            if self.folder_aside() is None:
                self._lock.unlock()
                self._lock = None

    def discard_all(self) -> None:
        """Remove the copy and the files that were kept aside, which Undo can no longer want."""
        if folder := self.folder_aside():
            shutil.rmtree(folder, ignore_errors=True)
        self.discard()

    def count_orphans(self) -> int:
        """Return how many copies were left by windows that died."""
        return sum(1 for _ in self._orphans())

    def adopt_orphan(self) -> UnsavedWork | None:
        """Take over the copy of a window that died, if there is one."""
        self._remove_unwanted_folders()
        for path, lock, unsaved in self._orphans():
            self.discard_all()
            self._path = path
            self._lock = lock
            return unsaved
        return None

    def _claim(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if self._lock is None:
            self._lock = take_lock(self._path)

    def _remove_unwanted_folders(self) -> None:
        """Remove the files that were kept aside by windows that died with nothing unsaved."""
        for folder in self._folder.glob(f"{self._kind}-*{_ASIDE_SUFFIX}"):
            if lock := take_lock(folder):
                if not folder.with_suffix(".json").exists():
                    shutil.rmtree(folder, ignore_errors=True)
                lock.unlock()

    def _orphans(self) -> Iterator[tuple[Path, QLockFile, UnsavedWork]]:
        """Yield each orphan with its lock, which is released unless the caller stops there."""
        for path in sorted(self._folder.glob(f"{self._kind}-*.json")):
            if lock := take_lock(path):
                if unsaved := _read(path):  # a copy that can't be read is left where it is
                    yield path, lock, unsaved
                lock.unlock()


def take_lock(path: Path) -> QLockFile | None:
    """Lock the `.lock` file of a path, unless a window that is alive holds it."""
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
    return lock if lock.tryLock(0) else None


def _read(path: Path) -> UnsavedWork | None:
    """Return a copy's work, or None if the copy is damaged or from a later release."""
    try:
        record = json.loads(path.read_bytes())
        if record["version"] > RECOVERY_VERSION:
            return None
        encoding, mark, line_end = record["style"]
        file = TextFile(str(record["text"]), TextStyle(encoding, bytes.fromhex(mark), line_end))
        path_of_work = Path(record["path"]) if record["path"] else None
        return UnsavedWork(
            file,
            path_of_work,
            base=str(record.get("base", "")),
            last_good_text=str(record.get("last_good_text", "")),
            name=str(record.get("name", "")),
            sources=tuple(Path(source) for source in record.get("sources", ())),
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None
