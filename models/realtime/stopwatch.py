"""The time of a run, as every screen, file name and command gives it, and as medals judge it."""

from funfair.models.i18n.translation import clock_time


def hundredths(ticks: float, ticks_per_second: int) -> int:
    """Return the whole hundredths of a second in some ticks. A stopwatch never rounds up."""
    return int(ticks * 100 // ticks_per_second)


def stopwatch_time(ticks: float, ticks_per_second: int) -> str:
    """Write the length of a run, such as `1:05.25`."""
    return clock_time(hundredths(ticks, ticks_per_second) / 100, 2)
