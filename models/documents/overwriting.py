"""Finds what an output would overwrite. Every command and dialog asks here before it writes."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from funfair.models.documents.document import DocumentReader
from funfair.models.documents.formats import ROLE_KEYS, role_line
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError


def is_one_of(output: Path, inputs: Iterable[Path]) -> bool:
    """Return whether an output's path leads to one of its inputs, by whatever link or spelling."""
    target = _real_path(output)
    for path in inputs:
        with suppress(OSError, ValueError):  # the file is missing, or its name is impossible
            real = _real_path(path)
            if target == real or target.samefile(real):
                return True
    return False


def role_of(output: Path, read: DocumentReader) -> str | None:
    """Return the role of an existing file, such as `level`, even if the file has faults.

    Code that writes another kind of file asks this first, as the user may have swapped two names.
    """
    path = _real_path(output)
    try:
        if not path.is_file():
            return None
        file = read_text_file(path)
        if line := role_line(file.text):
            return ROLE_KEYS[line.name]
        return read(file, path).format.role
    except (ReadError, OSError):
        return None


def _real_path(path: Path) -> Path:
    """Return where a write goes: `missing/../a.png` is no file, and yet it replaces `a.png`."""
    return Path(os.path.realpath(path))
