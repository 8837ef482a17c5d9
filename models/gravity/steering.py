"""Turns held directions, or a held pointer, into Gravity Ball's controls."""

from collections.abc import Callable, Collection

from funfair.models.geometry import Point
from funfair.models.gravity.controls import control_for, control_toward
from funfair.models.gravity.world import World
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.game import NO_INPUT


class GravitySteering:
    """Gravity pulls the ball towards a pointer for as long as that is down. Keys win over it."""

    def __init__(self, to_world: Callable[[Point], Point]) -> None:
        """Take what turns a place on the stage into one in the world, as the camera then is."""
        self._to_world = to_world
        self._pointer: Point | None = None
        self._last = NO_INPUT

    def follow(self, event: ActionEvent) -> None:
        """Hear of the pointer going down, moving or being let go."""
        if event.action is Action.POINT or (event.action is Action.DRAG and self._pointer):
            self._pointer = event.place
        elif event.action is Action.LET_GO:
            self.let_go()

    def let_go(self) -> None:
        """Forget the pointer."""
        self._pointer = None

    def control(self, world: World, held: Collection[ActionEvent], together: bool) -> str:
        """Return the control for the next tick. Two players have no pointer to share."""
        if held or together or self._pointer is None:
            self._last = control_for(held, together)
        else:
            x, y = self._to_world(self._pointer)
            self._last = control_toward(x - world.x, y - world.y, self._last)
        return self._last
