"""Runs slow work away from the GUI thread."""

import atexit
import threading
from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from funfair.controllers.services.gc_policy import gc_guard
from funfair.models.progress import Progress

_SECONDS_BETWEEN_REPORTS = 0.02
# Work may hang, as on reading a pipe, and must not keep the program from ending.
_SECONDS_TO_STOP_AT_EXIT = 1


class CancelledError(Exception):
    """Raised inside work that is no longer wanted."""


class _WorkThread(threading.Thread):
    """The thread of one piece of work, which stops at its next report once it is cancelled."""

    def __init__(self, run: Callable[[], None], cancelled: threading.Event) -> None:
        super().__init__(target=run, daemon=True)
        self.cancelled = cancelled


@atexit.register
def _stop_all_work() -> None:
    """End the work threads before Qt ends: one that is still calling it would crash the program.

    Exit functions run last to first, and PySide's own was registered when it was imported.
    """
    threads = [thread for thread in threading.enumerate() if isinstance(thread, _WorkThread)]
    for thread in threads:
        thread.cancelled.set()
    deadline = monotonic() + _SECONDS_TO_STOP_AT_EXIT
    for thread in threads:
        thread.join(deadline - monotonic())


class _Courier(QObject):
    """Carries calls from any thread to the GUI thread.

    A `Worker` can't carry its own: it goes with its window, and a thread crashes if it emits a
    signal of an object that is being destroyed.
    """

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._make_call, Qt.ConnectionType.QueuedConnection)

    def _make_call(self, call: Callable[[], object]) -> None:
        call()


@cache
def _courier() -> _Courier:
    """Return the one courier, which outlives every window. Call it first in the GUI thread."""
    return _Courier()


class Worker(QObject):
    """Does one piece of work at a time; starting another cancels the last.

    Attributes:
        progressed: Emitted in the GUI thread with the share that is done.
    """

    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc_guard()  # before there is any thread to collect on
        self._cancelled: threading.Event | None = None
        self._thread: threading.Thread | None = None
        self._courier = _courier()

    @property
    def busy(self) -> bool:
        """Whether a result is still awaited."""
        return self._cancelled is not None

    def start(
        self,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        expected: tuple[type[Exception], ...] = (),
    ) -> None:
        """Do the work, then call `done` in the GUI thread with its result or expected error."""
        self.cancel()
        cancelled = self._cancelled = threading.Event()
        next_report = 0.0

        def deliver(call: Callable[[], object]) -> None:
            if not cancelled.is_set():
                self._courier.sent.emit(lambda: self._receive(cancelled, call))

        def progress(share: float) -> None:
            nonlocal next_report
            if cancelled.is_set():
                raise CancelledError
            if monotonic() >= next_report:
                next_report = monotonic() + _SECONDS_BETWEEN_REPORTS
                deliver(lambda: self.progressed.emit(share))

        def run() -> None:
            try:
                outcome = work(progress)
                failed = False
            except CancelledError:
                return
            except Exception as error:
                outcome = error
                failed = not isinstance(error, expected)
            deliver(lambda: self._finish(done, outcome, failed))

        self._thread = _WorkThread(run, cancelled)
        self._thread.start()

    def cancel(self, wait: bool = False) -> None:
        """Drop the work's result; with `wait`, return only once it has tidied up."""
        if self._cancelled is not None:
            self._cancelled.set()
            self._cancelled = None
        if wait and self._thread is not None:
            self._thread.join()

    def _receive(self, cancelled: threading.Event, call: Callable[[], object]) -> None:
        if isValid(self) and not cancelled.is_set():
            call()

    def _finish(self, done: Callable[[Any], object], outcome: Any, failed: bool) -> None:
        self._cancelled = None
        if failed:
            raise outcome  # here, where the window's handler of the unexpected will see it
        done(outcome)
