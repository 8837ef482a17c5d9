"""Describes motion that, from some frame on, only repeats."""

import math
from collections.abc import Iterable
from typing import NamedTuple


class Cycle(NamedTuple):
    """From frame `start` on, the same happens every `period` frames. At rest, the period is 1."""

    start: float
    period: int

    def later(self, frames: int) -> "Cycle":
        """Return the same cycle after a delay."""
        return Cycle(self.start + frames, self.period)


def joint_cycle(cycles: Iterable[Cycle]) -> Cycle:
    """Return when several cycles have all begun, and the period that they share."""
    start = -math.inf
    period = 1
    for cycle in cycles:
        start = max(start, cycle.start)
        period = math.lcm(period, cycle.period)
    return Cycle(start, period)
