"""A shell in play, which shelters the crab for a while and then needs airing."""

from funfair.models.crab.ground import distance
from funfair.models.crab.rules import SHELTER_REACH, SHELTER_SECONDS, ticks_in
from funfair.models.geometry import Point

_FULL = ticks_in(SHELTER_SECONDS)
_RECOVERY = 0.5


class ShellState:
    """Its air is used up while the crab is under it, and comes back half as fast."""

    def __init__(self, x: float, y: float) -> None:
        self.place = x, y
        self._air: float = _FULL

    @property
    def share_left(self) -> float:
        """How much of its air is left, from 0 to 1."""
        return self._air / _FULL

    def shelters(self, crab: Point) -> bool:
        """Return whether a crab at a place is safe under it."""
        return self._air > 0 and distance(crab, self.place) <= SHELTER_REACH

    def step(self, crab: Point) -> None:
        """Advance one tick."""
        is_in_use = distance(crab, self.place) <= SHELTER_REACH
        self._air = max(self._air - 1, 0) if is_in_use else min(self._air + _RECOVERY, _FULL)
