"""How far ahead one ball is of another, in time."""

import math
from collections import deque

from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status

_TICKS_BETWEEN_LOOKS = 6
_LOOKS_KEPT = 400  # twenty seconds
_SAME_WAY = 120
# Of two places that are about as near, the later is meant: a ball may pass one spot twice.
_PIXELS_A_TICK = 0.01


class TimeGap:
    """Times each ball against the other's track, as a marshal at a checkpoint would.

    Attributes:
        lead: By how many ticks the player leads, or None while the two go different ways.
    """

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Begin a race."""
        self.lead: int | None = 0
        self._mine: deque[tuple[int, float, float]] = deque(maxlen=_LOOKS_KEPT)
        self._theirs: deque[tuple[int, float, float]] = deque(maxlen=_LOOKS_KEPT)

    def follow(self, mine: World, theirs: World) -> None:
        """Hear of a tick."""
        now = mine.tick
        if now % _TICKS_BETWEEN_LOOKS:
            return
        self._mine.append((now, mine.x, mine.y))
        self._theirs.append((theirs.tick, theirs.x, theirs.y))
        matches = [
            (
                math.hypot(x - ball.x, y - ball.y) + (now - then) * _PIXELS_A_TICK,
                sign * (now - then),
            )
            for track, ball, sign in ((self._theirs, mine, -1), (self._mine, theirs, 1))
            for then, x, y in track
        ]
        distance, lead = min(matches)
        self.lead = lead if distance < _SAME_WAY else None
        if theirs.status is Status.WON:  # it can't be caught now
            self.lead = min(self.lead or 0, theirs.tick - now)
