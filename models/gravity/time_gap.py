"""How far ahead one ball is of another, in time."""

import math
from collections import deque
from collections.abc import Iterator

from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status

_TICKS_BETWEEN_SAMPLES = 6
_SAMPLES_KEPT = 400  # twenty seconds
_MOST_DISTANCE_FROM_TRACK = 120  # a ball that is further from the other's track went another way
# Of two places that are about as near, the later is meant: a ball may pass one spot twice.
_AGE_PENALTY_PER_TICK = 0.01

_PathSamples = deque[tuple[int, float, float]]
"""Samples of a ball's path: the tick, `x` and `y`."""


class TimeGap:
    """Finds how long ago one ball passed the place where the other is now.

    Attributes:
        lead: By how many ticks the player leads, or None while the two go different ways.
    """

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Begin a race."""
        self.lead: int | None = 0
        self._my_track: _PathSamples = deque(maxlen=_SAMPLES_KEPT)
        self._their_track: _PathSamples = deque(maxlen=_SAMPLES_KEPT)

    def follow(self, mine: World, theirs: World) -> None:
        """Update `lead` after a tick."""
        now = mine.tick
        if now % _TICKS_BETWEEN_SAMPLES != 0:
            return
        self._my_track.append((now, mine.x, mine.y))
        self._their_track.append((theirs.tick, theirs.x, theirs.y))
        matches = []  # each is a distance, and the lead that it would mean
        for distance, age in _distances_and_ages(self._their_track, mine, now):
            matches.append((distance, -age))
        for distance, age in _distances_and_ages(self._my_track, theirs, now):
            matches.append((distance, age))
        distance, lead = min(matches)
        self.lead = lead if distance < _MOST_DISTANCE_FROM_TRACK else None
        if theirs.status is Status.WON:  # the rival can't be caught now
            self.lead = min(self.lead or 0, theirs.tick - now)


def _distances_and_ages(track: _PathSamples, ball: World, now: int) -> Iterator[tuple[float, int]]:
    """Yield each sample's distance from a ball, with the age penalty, and its age in ticks."""
    for tick, x, y in track:
        age = now - tick
        yield math.hypot(x - ball.x, y - ball.y) + age * _AGE_PENALTY_PER_TICK, age
