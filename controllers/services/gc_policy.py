"""When Python's garbage is collected: in the window, only between events, on the GUI thread.

Left to itself, the cycle collector runs wherever anything is allocated, and destroys dead Qt
objects there. On a worker thread that crashes the app. Inside one of Qt's own destructors, which
may call into Python with a lock held, it waits for ever for that same lock.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from time import monotonic

_MOST_YOUNG_OBJECTS = 5000
# A full collection walks every object, so the longer one takes, the rarer the next.
_WAIT_FOR_EACH_SECOND_SPENT = 50


@contextmanager
def collector_paused() -> Iterator[None]:
    """Read a file without the collector, which would make the time grow faster than the file."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def starting_up() -> Iterator[None]:
    """Build the window: all that this makes is kept, so it is never searched for garbage."""
    gc.disable()
    yield
    gc.freeze()


class GcGuard:
    """Stands in for automatic collection. It needs no timer: garbage is made only by events."""

    def __init__(self) -> None:
        from PySide6.QtCore import QAbstractEventDispatcher  # the command line has no Qt

        self._next_full = 0.0
        gc.disable()
        QAbstractEventDispatcher.instance().awake.connect(self.collect_if_due)

    def collect_if_due(self) -> None:
        """Collect the young objects if there are many, and now and then all of them."""
        if gc.get_count()[0] < _MOST_YOUNG_OBJECTS:
            return
        began = monotonic()
        if began < self._next_full:
            gc.collect(1)
        else:
            gc.collect()
            _give_back_free_memory()
            self._next_full = began + (monotonic() - began) * _WAIT_FOR_EACH_SECOND_SPENT


def _give_back_free_memory() -> None:
    """Have glibc return what workers have freed: it would keep each thread's peak for good."""
    if sys.platform == "linux":
        import ctypes  # start-up doesn't need it

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


@cache
def gc_guard() -> GcGuard:
    """Return the one guard, which is at work from the first call on. Qt must be running."""
    return GcGuard()
