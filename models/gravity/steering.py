"""Turns held directions, or held pointers, into Gravity Ball's controls."""

from collections.abc import Callable, Collection

from funfair.models.geometry import Point
from funfair.models.gravity.controls import control_for, control_toward
from funfair.models.gravity.rockers import RockerFingers
from funfair.models.gravity.world import World
from funfair.models.realtime.actions import ActionEvent
from funfair.models.realtime.game import NO_INPUT
from funfair.models.realtime.pointers import HeldPointers


class GravitySteering:
    """Gravity pulls the ball towards the newest pointer that is down. Keys win over it.

    Attributes:
        rockers: The same fingers, as two players' controls.
    """

    def __init__(self, to_world: Callable[[Point], Point]) -> None:
        """Take what turns a place on the stage into one in the world, as the camera then is."""
        self.rockers = RockerFingers()
        self._to_world = to_world
        self._pointers = HeldPointers()
        self._last = NO_INPUT

    def follow(self, event: ActionEvent) -> None:
        """Hear of a pointer going down, moving or being let go."""
        self._pointers.follow(event)
        self.rockers.follow(event)

    def let_go(self) -> None:
        """Forget every pointer."""
        self._pointers.clear()
        self.rockers.clear()

    def control(self, world: World, held: Collection[ActionEvent], together: bool) -> str:
        """Return the control for the next tick. Of two players, each has keys and a rocker."""
        pointer = self._pointers.newest
        if together:
            self._last = control_for({*held, *self.rockers.held()}, together)
        elif held or pointer is None:
            self._last = control_for(held, together)
        else:
            x, y = self._to_world(pointer)
            self._last = control_toward(x - world.x, y - world.y, self._last)
        return self._last
