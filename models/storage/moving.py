"""Takes a user's data out of an old folder, so that being killed at any point loses nothing.

1. The data is gathered into `moving`, inside the old folder. Windows refuses to rename what is
   open, and from then on no older Funfair can change what is about to be copied.
2. It is copied to its new place, in a way that can be done twice.
3. `moving` is renamed `before-move`, and stays as a backup.

If a step fails, the data is put back. If the program is killed, the next one carries on.
"""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from fnmatch import fnmatch
from pathlib import Path

from funfair.models.storage.own_levels import unused_path

LOCK_NAME = "moving.lock"

_MOVING = "moving"
_BACKUP = "before-move"
# Anything else stays: the log, and the program itself if it was unpacked in this folder.
_DATA_PATTERNS = (
    "levels",
    "packs",
    "recovery",
    "players",
    "player.json",
    "preferences.ini",
    "progress*.sqlite3",
)


def is_data(name: str) -> bool:
    """Return whether a name in Funfair's folder is that of some of the user's data."""
    return any(fnmatch(name, pattern) for pattern in _DATA_PATTERNS)


def has_data_to_move(old: Path, new: Path) -> bool:
    """Return whether the old folder holds data, or a move that is not finished."""
    try:
        names = [path.name for path in old.iterdir()]
    except OSError:
        return False
    if not any(is_data(name) or name in (_MOVING, LOCK_NAME) for name in names):
        return False
    return os.path.realpath(old) != os.path.realpath(new)  # one may be a link to the other


def move_data(old: Path, copy_from: Callable[[Path], None]) -> None:
    """Hand a folder's data to `copy_from`, and then retire it. The caller holds the lock.

    Raises:
        OSError: The data could not be moved, and is back in the old folder.
    """
    moving = old / _MOVING
    # There is a second round if an older Funfair has written here since a move was cut short.
    while moving.exists() or _data_in(old):
        try:
            moving.mkdir(exist_ok=True)
            _gather(old, moving)
            copy_from(moving)
            moving.rename(unused_path(old / _BACKUP))
        except OSError:
            _put_back(moving, old)
            raise


def settle_store(path: Path) -> None:
    """Have SQLite undo any write that was cut short, so that the file needs no journal.

    Raises:
        OSError: The store is in use, or can't be opened.
    """
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE")
            database.execute("ROLLBACK")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY:
            raise OSError(f"{path.name}: {error}") from error
    except sqlite3.DatabaseError:
        pass  # a damaged store is moved as it is


def _data_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if is_data(path.name))


def _gather(old: Path, moving: Path) -> None:
    for path in _data_in(old):
        if not os.path.lexists(moving / path.name):
            if path.suffix == ".sqlite3":
                settle_store(path)
            path.rename(moving / path.name)


def _put_back(moving: Path, old: Path) -> None:
    """Undo `_gather`. Whatever can't go back waits in `moving` for the next try."""
    with suppress(OSError):
        for path in _data_in(moving):
            if not os.path.lexists(old / path.name):
                with suppress(OSError):
                    path.rename(old / path.name)
        moving.rmdir()
