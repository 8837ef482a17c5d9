"""Writes files so that a failure or a crash leaves the old one whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch file to write, which takes the place of `path` if nothing is raised."""
    target = Path(os.path.realpath(path))  # through a link, not over it
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(EACCES, "the file is read-only")
    scratch = target.with_name(f".funfair-{os.urandom(6).hex()}.part")
    scratch.touch(exist_ok=False)
    try:
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, scratch)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's contents, wholly or not at all. Raises `OSError`."""
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def reason(error: Exception) -> str:
    """Return the cause of a failure in a few words, without Python's error number."""
    return getattr(error, "strerror", None) or str(error)
