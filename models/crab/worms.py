"""A worm, which comes up and goes down until it is eaten."""

from enum import StrEnum

from funfair.models.crab.rules import TELL_SECONDS, ticks_in
from funfair.models.realtime.chance import SeededRandom


class WormPhase(StrEnum):
    """What a worm is doing. In `TELL` the sand stirs, just before it comes up."""

    DOWN = "down"
    TELL = "tell"
    UP = "up"
    EATEN = "eaten"


class Worm:
    """The worm of one burrow."""

    def __init__(self, x: float, y: float, up: float, wait: float, chance: SeededRandom) -> None:
        """Make a worm that stays `up` for some seconds, and waits `wait` on average between."""
        self.x = x
        self.y = y
        self._up = up
        self._wait = wait
        self._chance = chance
        self._ticks = self._ticks_left = 0
        self._begin(WormPhase.DOWN, wait * chance.share())

    @property
    def share(self) -> float:
        """How far it is through its phase, from 0 to 1."""
        return 1 - self._ticks_left / self._ticks

    def step(self) -> bool:
        """Advance one tick, and return whether it has just come up."""
        if self._ticks_left > 1:
            self._ticks_left -= 1
        elif self.phase is WormPhase.DOWN:
            self._begin(WormPhase.TELL, TELL_SECONDS)
        elif self.phase is WormPhase.TELL:
            self._begin(WormPhase.UP, self._up)
            return True
        elif self.phase is WormPhase.UP:
            self._begin(WormPhase.DOWN, self._wait * (0.5 + self._chance.share()))
        else:
            self._ticks_left = 0
        return False

    def stay_down(self) -> None:
        """Keep under the sand while the tide is in. It stirs as soon as that has gone."""
        if self.phase is not WormPhase.EATEN:
            self._begin(WormPhase.DOWN, 0)

    def eat(self) -> None:
        """Take it out of the level."""
        self._begin(WormPhase.EATEN, TELL_SECONDS)

    def _begin(self, phase: WormPhase, seconds: float) -> None:
        self.phase = phase
        self._ticks = self._ticks_left = ticks_in(seconds)
