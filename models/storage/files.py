"""Writes files so that a failure or a crash leaves the old one whole."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES, EINVAL, ENOENT
from pathlib import Path
from typing import BinaryIO

from funfair.models.i18n.translation import tr, translatable

_SCRATCH_NAME = ".funfair-{}.part"
_SCRATCH_ID_BYTES = 6
_LOCK_SUFFIX = ".lock"
_CLAIMED = b"in use"
# The system words its errors in English unless it has the user's language. The commonest
# are listed here so that they are translated: see `reason`.
_SYSTEM_ERRORS = (
    translatable("Permission denied"),
    translatable("No such file or directory"),
    translatable("No space left on device"),
    translatable("Read-only file system"),
    translatable("File name too long"),
)


def _check_replaceable(path: Path) -> None:
    """Raise `OSError` unless a new file may take this place."""
    if not Path(os.path.realpath(path)).parent.is_dir():
        raise FileNotFoundError(ENOENT, tr("its folder doesn't exist"))
    if path.exists() and not path.is_file():
        raise OSError(EINVAL, tr("it is not an ordinary file"))  # such as a pipe, or /dev/null
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(EACCES, tr("the file is read-only"))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch file to write, which takes the place of `path` if nothing is raised."""
    _check_replaceable(path)
    target = Path(os.path.realpath(path))  # write through a link, and don't replace the link
    remove_leftovers(target.parent)
    with _scratch_file(target.parent) as scratch:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        with suppress(OSError):
            shutil.copymode(target, scratch)
        scratch.replace(target)


@contextmanager
def _scratch_file(folder: Path) -> Iterator[Path]:
    """Yield an empty file, with a locked one beside it to show that its writer is alive.

    The scratch file itself is never locked. On an SMB share a lock is mandatory, and would shut
    out the writer, which opens the file by its name.
    """
    scratch = folder / _SCRATCH_NAME.format(os.urandom(_SCRATCH_ID_BYTES).hex())
    lock = scratch.with_suffix(_LOCK_SUFFIX)
    try:
        with lock.open("xb") as held:
            with suppress(OSError):  # a network drive may have no locks
                _lock_file(held)
            held.write(_CLAIMED)
            held.flush()
            scratch.touch(exist_ok=False)
            yield scratch
    finally:
        for leftover in (scratch, lock):
            with suppress(OSError):
                leftover.unlink()


def remove_leftovers(folder: Path) -> None:
    """Delete the scratch files and locks of writers that were killed before they cleaned up."""
    any_id = "[0-9a-f]" * (2 * _SCRATCH_ID_BYTES)
    scratch_pattern = Path(_SCRATCH_NAME.format(any_id))
    with suppress(OSError):
        for lock in folder.glob(scratch_pattern.with_suffix(_LOCK_SUFFIX).name):
            with suppress(OSError):
                if lock.stat().st_size > 0:  # an empty lock file is about to be locked
                    with lock.open("rb+") as file:
                        _lock_file(file)  # raises if the writer is alive
                    lock.unlink()
        for scratch in folder.glob(scratch_pattern.name):
            with suppress(OSError):
                if not scratch.with_suffix(_LOCK_SUFFIX).exists():
                    scratch.unlink()


def _lock_file(file: BinaryIO) -> None:
    """Lock a file until it is closed, or its process dies. Raises `OSError` if it is locked."""
    if sys.platform != "win32":  # there, no file that is open can be deleted
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's contents, wholly or not at all. Raises `OSError`."""
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def reason(error: Exception) -> str:
    """Return the cause of a failure in a few words, without Python's error number."""
    system_message = getattr(error, "strerror", None)
    return tr(system_message) if system_message else str(error)
