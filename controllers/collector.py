"""Keeps Python's cycle collector on the GUI thread.

It runs on whichever thread happens to allocate. On a worker it would destroy dead Qt objects while
the GUI thread is still using what they belong to, and crash the app.
"""

import gc
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from PySide6.QtCore import QObject, Qt, Signal

_MOST_YOUNG_OBJECTS = 100_000


class Collector(QObject):
    """Starts threads, and turns automatic collection off for as long as any is alive."""

    _ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._alive = 0
        self._thresholds = gc.get_threshold()
        self._ended.connect(self._bury, Qt.ConnectionType.QueuedConnection)

    def start_thread(self, work: Callable[[], None]) -> threading.Thread:
        """Do some work on a new thread."""

        def run() -> None:
            try:
                work()
            finally:
                with suppress(RuntimeError):  # Python may be exiting
                    self._ended.emit(thread)

        self._alive += 1
        gc.set_threshold(0)
        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        return thread

    def tidy(self) -> None:
        """Collect here and now if much has piled up, so that long work can't hoard memory."""
        if gc.isenabled() and gc.get_count()[0] > _MOST_YOUNG_OBJECTS:
            gc.collect(0)

    def _bury(self, thread: threading.Thread) -> None:
        thread.join()  # even its last few steps could set a collection off
        self._alive -= 1
        if not self._alive:
            gc.set_threshold(*self._thresholds)


@cache
def collector() -> Collector:
    """Return the one collector. Call this only on the GUI thread."""
    return Collector()
