"""The time that a search may take."""

from collections.abc import Callable

from funfair.models.progress import Progress

_SECONDS_BETWEEN_REPORTS = 0.05


class OutOfTimeError(Exception):
    """A search has used all of its time."""


class Deadline:
    """A time limit for a search.

    A search must check it at every tick, since one tick may take milliseconds. That is cheap.
    """

    def __init__(self, seconds: float, progress: Progress, clock: Callable[[], float]) -> None:
        """Start timing. `progress` is given the share of the time used, and may raise to cancel."""
        self._seconds = seconds
        self._progress = progress
        self._clock = clock
        self._began = clock()
        self._next_report = 0.0

    def check(self) -> None:
        """Raise `OutOfTimeError` if the time is up."""
        spent = self._clock() - self._began
        if spent >= self._seconds:
            raise OutOfTimeError
        if spent >= self._next_report:
            self._next_report = spent + _SECONDS_BETWEEN_REPORTS
            self._progress(spent / self._seconds)
