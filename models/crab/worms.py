"""A worm, which comes up and goes down until it is eaten."""

from enum import StrEnum

from funfair.models.crab.rules import STIRRING_SECONDS, ticks_in
from funfair.models.realtime.chance import SeededRandom


class WormPhase(StrEnum):
    """What a worm is doing. In `TELL` the sand stirs, just before it comes up."""

    DOWN = "down"
    TELL = "tell"
    UP = "up"
    EATEN = "eaten"


class Worm:
    """The worm of one burrow."""

    def __init__(
        self, x: float, y: float, seconds_up: float, mean_seconds_down: float, chance: SeededRandom
    ) -> None:
        self.x = x
        self.y = y
        self._seconds_up = seconds_up
        self._mean_seconds_down = mean_seconds_down
        self._chance = chance
        self._phase_ticks = 0
        self._ticks_left = 0
        self._begin(WormPhase.DOWN, mean_seconds_down * chance.share())

    @property
    def share(self) -> float:
        """How far the worm is through its phase, from 0 to 1."""
        return 1 - self._ticks_left / self._phase_ticks

    def step(self) -> bool:
        """Advance one tick, and return whether the worm has just come up."""
        if self._ticks_left > 1:
            self._ticks_left -= 1
        elif self.phase is WormPhase.DOWN:
            self._begin(WormPhase.TELL, STIRRING_SECONDS)
        elif self.phase is WormPhase.TELL:
            self._begin(WormPhase.UP, self._seconds_up)
            return True
        elif self.phase is WormPhase.UP:
            self._begin(WormPhase.DOWN, self._mean_seconds_down * (0.5 + self._chance.share()))
        else:
            self._ticks_left = 0
        return False

    def stay_down(self) -> None:
        """Keep the worm under the sand while the tide is in. It stirs once the tide has gone."""
        if self.phase is not WormPhase.EATEN:
            self._begin(WormPhase.DOWN, 0)

    def eat(self) -> None:
        """Take the worm out of the level."""
        self._begin(WormPhase.EATEN, STIRRING_SECONDS)

    def _begin(self, phase: WormPhase, seconds: float) -> None:
        self.phase = phase
        self._phase_ticks = ticks_in(seconds)
        self._ticks_left = self._phase_ticks
