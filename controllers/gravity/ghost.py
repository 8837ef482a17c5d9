"""The ghost: a best run, played again in step with the current one."""

from collections.abc import Iterator

from funfair.models.gravity.replay import GravityReplay
from funfair.models.realtime.game import NO_INPUT
from funfair.views.gravity.scene import GravityScene


class Ghost:
    """Steps a second world, which the scene draws."""

    def __init__(self, scene: GravityScene) -> None:
        self._scene = scene
        self._inputs: Iterator[str] = iter(())

    def race(self, run: GravityReplay | None, tick: int = 0) -> None:
        """Show a run as it was at a tick; None sends the ghost away."""
        self._scene.ghost = run.start() if run else None
        self._inputs = iter(run.inputs if run else ())
        for _ in range(tick):
            self.step()
        self._scene.update()

    def step(self) -> None:
        """Go on by a tick."""
        if self._scene.ghost is not None:
            self._scene.ghost.step(next(self._inputs, NO_INPUT))
