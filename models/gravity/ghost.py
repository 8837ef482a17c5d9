"""The ghost: another run at the level, played again in step with the current one."""

from collections.abc import Iterator

from funfair.models.gravity.replay import GravityReplay
from funfair.models.gravity.world import World
from funfair.models.realtime.game import NO_INPUT


class Ghost:
    """Steps a second world, which is None while there is no run to race."""

    def __init__(self) -> None:
        self.world: World | None = None
        self._inputs: Iterator[str] = iter(())

    def race(self, run: GravityReplay | None, tick: int = 0) -> None:
        """Take up a run as it was at a tick; None sends the ghost away."""
        self.world = run.start() if run else None
        self._inputs = iter(run.inputs if run else ())
        for _ in range(tick):
            self.step()

    def step(self) -> None:
        """Go on by a tick."""
        if self.world is not None:
            self.world.step(next(self._inputs, NO_INPUT))
