"""The callback through which slow work reports its progress."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""A callback that takes the share of the work done, from 0 to 1. It may raise, to cancel."""


def part_of(progress: Progress, index: int, parts: int) -> Progress:
    """Return the callback for one of several equal parts of some work."""
    return lambda share: progress((index + share) / parts)
