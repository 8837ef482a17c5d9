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

_MAX_YOUNG_OBJECTS = 5000
# A full collection walks every object, so the longer one takes, the later the next is due.
_WAIT_FOR_EACH_SECOND_SPENT = 50
_YOUNG_GENERATIONS = 1  # to `gc.collect`, this means generations 0 and 1


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the collector, whose passes make reading a big file disproportionately slow."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def starting_up() -> Iterator[None]:
    """Wrap the building of the window. Its objects last, so they are never searched for garbage."""
    gc.disable()
    yield
    gc.freeze()


class GcGuard:
    """Replaces automatic collection. No timer is needed, since only events make garbage."""

    def __init__(self) -> None:
        from PySide6.QtCore import QAbstractEventDispatcher  # the command line has no Qt

        self._full_collection_due = 0.0
        gc.disable()
        QAbstractEventDispatcher.instance().awake.connect(self.collect_if_due)

    def collect_if_due(self) -> None:
        """Collect the young objects if there are many, and now and then all of them."""
        young_objects = gc.get_count()[0]
        if young_objects < _MAX_YOUNG_OBJECTS:
            return
        began = monotonic()
        if began < self._full_collection_due:
            gc.collect(_YOUNG_GENERATIONS)
        else:
            gc.collect()
            _give_back_free_memory()
            seconds_spent = monotonic() - began
            self._full_collection_due = began + seconds_spent * _WAIT_FOR_EACH_SECOND_SPENT


def _give_back_free_memory() -> None:
    """Have glibc return what workers have freed: it would keep each thread's peak for good."""
    if sys.platform == "linux":
        import ctypes  # start-up doesn't need it

        malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)
        if malloc_trim is not None:  # only glibc has it
            malloc_trim(0)


@cache
def gc_guard() -> GcGuard:
    """Return the one guard, which is at work from the first call on. Qt must be running."""
    return GcGuard()
