"""The ghost: another run from the same start, played again in step with the current one."""

from collections.abc import Iterator
from itertools import islice
from typing import Generic

from funfair.models.realtime.replay import GameT, Replay


class Ghost(Generic[GameT]):
    """Plays a rival's run in a second game.

    Attributes:
        world: That game, or None while there is no run to race.
        name: The rival's name; empty for the player's own run.
    """

    def __init__(self) -> None:
        self.race(None)

    def race(self, run: Replay[GameT] | None, tick: int = 0, name: str = "") -> None:
        """Start to follow a run, from a tick. None removes the ghost."""
        self.world: GameT | None = run.start() if run else None
        self.name = name
        self._inputs: Iterator[str] = iter(run.inputs if run else ())
        self._tick = 0
        self.follow(tick)

    def follow(self, tick: int) -> None:
        """Go on to a tick, or to the end of the run."""
        if self.world is not None:
            for control in islice(self._inputs, tick - self._tick):
                self.world.step(control)
        self._tick = tick
