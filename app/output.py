"""Writes to the terminal. A reader that has gone, such as `head`, stops no work."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason
from funfair.models.text.problems import Problem, ReadError


def print_result(text: str, end: str = "\n") -> None:
    """Write to standard output. Raises `OSError` on failure, unless the reader has gone."""
    with suppress(BrokenPipeError):
        _write(sys.stdout, text + end)


def print_diagnostic(text: str, end: str = "\n") -> None:
    """Write to standard error. If that fails, there is nowhere left to say so."""
    with suppress(OSError):
        _write(sys.stderr, text + end)


def print_warnings(name: str, warnings: Iterable[Problem]) -> None:
    """Say which lines of a file were skipped."""
    for warning in warnings:
        print_diagnostic(warning.describe(name))


def print_error(name: str, error: ReadError) -> None:
    """Say why a file can't be used."""
    print_warnings(name, error.warnings)
    print_diagnostic(error.describe(name))


def print_not_written(path: Path, error: Exception) -> None:
    """Say why a file could not be written."""
    print_error(str(path), ReadError(tr("not written: {}").format(reason(error))))


def print_failure(cause: object) -> None:
    """Say why a command could not do its work."""
    print_diagnostic("funfair: " + tr("error: {}").format(cause))


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python would try again as it exits, complain, and change the exit status.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
