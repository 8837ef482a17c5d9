"""Turns held directions, or a pointer that holds or taps, into Crab's controls."""

from collections.abc import Collection

from funfair.models.crab.controls import walk_to
from funfair.models.crab.game import CrabGame
from funfair.models.crab.ground import distance
from funfair.models.crab.rules import CRAB_RADIUS, SAND
from funfair.models.geometry import Point, clamp
from funfair.models.realtime.actions import Action, ActionEvent, combine
from funfair.models.realtime.game import NO_INPUT
from funfair.models.realtime.pointers import HeldPointers

_WAYPOINT_REACH = 4
_REPLAN_TICKS = 4


class Steering:
    """Steers the crab. Directions override the pointer, which sends it round any rocks in its way.

    Attributes:
        target: Where the crab has been sent, until it gets there.
    """

    def __init__(self) -> None:
        self.target: Point | None = None
        self._pointers = HeldPointers()
        self._route: list[Point] = []

    def follow(self, event: ActionEvent) -> None:
        """Send the crab after the newest pointer that is down, and on to where the last lifts."""
        self._pointers.follow(event)
        if event.action in (Action.POINT, Action.LET_GO):
            self._route = []
        place = self._pointers.newest
        if place is not None:
            self.target = (
                clamp(place[0], SAND.left + CRAB_RADIUS, SAND.right - CRAB_RADIUS),
                clamp(place[1], SAND.top + CRAB_RADIUS, SAND.bottom - CRAB_RADIUS),
            )

    def forget(self) -> None:
        """Drop the target."""
        self.target = None
        self._pointers.clear()

    def control(self, game: CrabGame, held: Collection[ActionEvent]) -> str:
        """Return the control for the next tick."""
        if held:
            self.forget()
        if self.target is None:
            return combine(held)
        crab = game.crab.place
        is_held = self._pointers.newest is not None
        if not self._route or (is_held and game.tick % _REPLAN_TICKS == 0):
            self._route = game.level.crab_ground.route(crab, self.target)
        while self._route and distance(crab, self._route[0]) < _WAYPOINT_REACH:
            del self._route[0]
        if not self._route:
            if not is_held:
                self.target = None
            return NO_INPUT
        return walk_to(self._route[0])
