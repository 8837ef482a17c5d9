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
    """End the work threads before Qt ends, or a thread still calling Qt would crash the program.

    Exit functions run last to first, and PySide's own was registered when it was imported.
    """
    threads = [thread for thread in threading.enumerate() if isinstance(thread, _WorkThread)]
    for thread in threads:
        thread.cancelled.set()
    deadline = monotonic() + _SECONDS_TO_STOP_AT_EXIT
    for thread in threads:
        thread.join(deadline - monotonic())


class _GuiThreadCaller(QObject):
    """Makes calls in the GUI thread on behalf of other threads.

    A `Worker` can't use a signal of its own for this. It is destroyed with its window, and a thread
    crashes if it emits a signal of an object that is being destroyed.
    """

    call_requested = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.call_requested.connect(self._make_call, Qt.ConnectionType.QueuedConnection)

    def _make_call(self, call: Callable[[], object]) -> None:
        call()


@cache
def _gui_thread_caller() -> _GuiThreadCaller:
    """Return the one caller, which outlives every window. Ask first from the GUI thread."""
    return _GuiThreadCaller()


class Worker(QObject):
    """Does one piece of work at a time; starting another cancels the last.

    Attributes:
        progressed: Emitted in the GUI thread with the share that is done.
    """

    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc_guard()  # so that garbage is never collected on a work thread
        self._cancelled: threading.Event | None = None
        self._thread: threading.Thread | None = None
        self._caller = _gui_thread_caller()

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
        cancelled = threading.Event()
        self._cancelled = cancelled
        next_report_time = 0.0

        def call_in_gui_thread(call: Callable[[], object]) -> None:
            if not cancelled.is_set():
                self._caller.call_requested.emit(lambda: self._call_if_wanted(cancelled, call))

        def progress(share: float) -> None:
            nonlocal next_report_time
            if cancelled.is_set():
                raise CancelledError
            if monotonic() >= next_report_time:
                next_report_time = monotonic() + _SECONDS_BETWEEN_REPORTS
                call_in_gui_thread(lambda: self.progressed.emit(share))

        def run() -> None:
            try:
                outcome = work(progress)
                is_unexpected = False
            except CancelledError:
                return
            except Exception as error:
                outcome = error
                is_unexpected = not isinstance(error, expected)
            call_in_gui_thread(lambda: self._finish(done, outcome, is_unexpected))

        self._thread = _WorkThread(run, cancelled)
        self._thread.start()

    def cancel(self, wait: bool = False) -> None:
        """Drop the work's result. With `wait`, return only once its thread has ended."""
        if self._cancelled is not None:
            self._cancelled.set()
            self._cancelled = None
        if wait and self._thread is not None:
            self._thread.join()

    def _call_if_wanted(self, cancelled: threading.Event, call: Callable[[], object]) -> None:
        if isValid(self) and not cancelled.is_set():
            call()

    def _finish(self, done: Callable[[Any], object], outcome: Any, is_unexpected: bool) -> None:
        self._cancelled = None
        if is_unexpected:
            raise outcome  # here, where the window's handler of unexpected errors sees it
        done(outcome)
