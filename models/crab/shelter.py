"""A shell in play, which shelters the crab for a while until its air runs out."""

from funfair.models.crab.ground import distance
from funfair.models.crab.rules import SHELTER_REACH, SHELTER_SECONDS, ticks_in
from funfair.models.geometry import Point

_FULL_AIR = ticks_in(SHELTER_SECONDS)
_AIR_REGAINED_PER_TICK = 0.5


class ShellState:
    """A shell's air, which is used up while the crab is under it, and comes back half as fast."""

    def __init__(self, x: float, y: float) -> None:
        self.place = x, y
        self._air: float = _FULL_AIR

    @property
    def share_left(self) -> float:
        """How much of the air is left, from 0 to 1."""
        return self._air / _FULL_AIR

    def shelters(self, crab: Point) -> bool:
        """Return whether a crab at a place is safe under the shell."""
        return self._air > 0 and distance(crab, self.place) <= SHELTER_REACH

    def step(self, crab: Point) -> None:
        """Advance one tick."""
        if distance(crab, self.place) <= SHELTER_REACH:
            self._air = max(self._air - 1, 0)
        else:
            self._air = min(self._air + _AIR_REGAINED_PER_TICK, _FULL_AIR)
