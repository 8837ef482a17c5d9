"""The progress bar of the commands that take a while."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from funfair.app.output import print_diagnostic
from funfair.models.progress import Progress

_BAR_WIDTH = 30


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Yield a function that draws a share from 0 to 1 on standard error, if that is a terminal."""
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    shown = ""

    def show(share: float) -> None:
        nonlocal shown
        share = min(share, 1)  # a search may overrun its time a little
        filled = "#" * int(share * _BAR_WIDTH)
        percent = int(share * 100)
        bar = f"{label} [{filled.ljust(_BAR_WIDTH)}] {percent:3}%"
        if on_terminal and bar != shown:
            shown = bar
            print_diagnostic(f"\r{bar}", end="")

    try:
        yield show
    finally:
        if shown:
            print_diagnostic("")
