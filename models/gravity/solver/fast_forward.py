"""Holds a key for many ticks, looking for collisions only where there could be any."""

import math
from collections.abc import Callable

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.physics.obstacle import TICK, Body
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status

_CELL = 12
_MOST_CLEARANCE = 96
_MARGIN = _CELL / math.sqrt(2) + 1


class FastForward:
    """Gives exactly the world that stepping does, several times faster in open air."""

    def __init__(self, level: GravityLevel, check_cancelled: Callable[[], None]) -> None:
        self._level = level
        self._check_cancelled = check_cancelled
        self._clearances: dict[tuple[float, float], float] = {}

    def held(self, start: World, control: str, ticks: int) -> World | None:
        """Return a copy of a world after so many ticks, or at its win; None if the ball died.

        The copy's `events` are those of all the ticks.
        """
        world = start.copy()
        end = start.tick + ticks
        playing = Status.PLAYING  # looked up once, for speed
        events = []
        while world.tick < end and world.status is playing:
            self._check_cancelled()
            events += world.step(control)
            if world.deaths:
                return None
            is_in_free_flight = not (world.zones or world.grip or world.grid.roamers)
            if is_in_free_flight and world.status is playing:
                world.coast(min(self._clear_ticks(world), end - world.tick))
        world.events = events
        return world

    def _clear_ticks(self, world: World) -> int:
        """Return for how many ticks the ball can neither touch anything nor reach its top speed."""
        cell = world.x // _CELL, world.y // _CELL
        clearance = self._clearances.get(cell)
        if clearance is None:
            column, row = cell
            clearance = self._clearance((column + 0.5) * _CELL, (row + 0.5) * _CELL)
            self._clearances[cell] = clearance
        if clearance <= 0:
            return 0
        speed_squared = world.vx * world.vx + world.vy * world.vy
        fastest = math.sqrt(speed_squared + 2 * self._level.gravity * clearance) + 1
        if fastest >= self._level.max_speed:
            return 0
        # The time to cover the clearance, at the mean of the present speed and the fastest.
        return int(2 * clearance / (math.sqrt(speed_squared) + fastest) / TICK)

    def _clearance(self, x: float, y: float) -> float:
        """Return how far the ball can go from anywhere in the cell round a place."""
        grid = self._level.grid
        radius = self._level.start.r
        gaps = [_gap(body, x, y) - radius for body in grid.around(x, y, _MOST_CLEARANCE)]
        gaps += [_gap(body, x, y) for body in grid.zones_around(x, y, _MOST_CLEARANCE)]
        return min([_MOST_CLEARANCE, *gaps]) - _MARGIN


def _gap(body: Body, x: float, y: float) -> float:
    if body.spins:
        frame = body.obstacle.frame()
        across = x - frame.x
        down = y - frame.y
        return math.sqrt(across * across + down * down) - body.reach() - _MARGIN
    return min((shape.distance(x, y)[0] for shape in body.at(0)), default=math.inf)
