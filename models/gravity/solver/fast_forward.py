"""Holds a key for many ticks, looking for collisions only where there could be any.

Round the middle of each small cell is a clearing: a circle in which the ball can touch nothing.
Inside a clearing the ball coasts, which is much quicker than a full step.
"""

import math
from collections.abc import Callable

from attrs import frozen

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.physics.obstacle import TICK, Body
from funfair.models.gravity.physics.shapes import CollisionShape
from funfair.models.gravity.physics.spinning import POSE_MARGIN
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status

_CELL = 12
_MOST_RADIUS = 96
_MARGIN = 0.5  # far more than any rounding error
_TICKS_AMONG_MOVERS = 8  # a longer coast would have to allow more room for their motion
_TICKS_BETWEEN_TRIES = 2  # a ball that can't coast now seldom can in the next tick
_PLAYING = Status.PLAYING  # looked up once, for speed


@frozen
class _Clearing:
    """A circle in which the ball's centre is clear of every fixed obstacle and every zone's edge.

    Attributes:
        zones: The zones that hold the circle. Each is steady, or the radius is 0.
        movers: The bodies that spin or roam and may enter the circle, each with the most pixels
            by which it nears the circle's middle in a tick.
    """

    x: float
    y: float
    radius: float
    zones: tuple[Body, ...]
    movers: list[tuple[Body, float]]


class FastForward:
    """Gives exactly the world that stepping does, several times faster in open air."""

    def __init__(self, level: GravityLevel, check_cancelled: Callable[[], None]) -> None:
        self._level = level
        self._check_cancelled = check_cancelled
        self._clearings: dict[tuple[int, int], _Clearing] = {}

    def held(self, start: World, control: str, ticks: int) -> World | None:
        """Return a copy of a world after so many ticks, or at its win; None if the ball died.

        The copy's `events` are those of all the ticks.
        """
        world = start.copy()
        end = start.tick + ticks
        events = []
        next_coast = start.tick
        while world.tick < end and world.status is _PLAYING:
            self._check_cancelled()
            if world.tick >= next_coast and not world.grip and world.control == control:
                if self._coast(world, end - world.tick):
                    continue
                next_coast = world.tick + _TICKS_BETWEEN_TRIES
            events += world.step(control)
            if world.deaths:
                return None
        world.events = events
        return world

    def _coast(self, world: World, ticks: int) -> bool:
        """Coast through the clearing that the ball is in, and return whether it got anywhere."""
        cell = math.floor(world.x / _CELL), math.floor(world.y / _CELL)
        clearing = self._clearings.get(cell)
        if clearing is None:
            column, row = cell
            clearing = self._clearing_round((column + 0.5) * _CELL, (row + 0.5) * _CELL)
            self._clearings[cell] = clearing
        radius = clearing.radius
        if radius <= 0 or clearing.zones != world.zones:
            return False
        if clearing.movers:
            ticks = min(ticks, _TICKS_AMONG_MOVERS)
            radius = _radius_among_movers(clearing, world, ticks)
        across = world.x - clearing.x
        down = world.y - clearing.y
        if math.sqrt(across * across + down * down) >= radius:
            return False
        return world.coast(ticks, clearing.x, clearing.y, radius)

    def _clearing_round(self, x: float, y: float) -> _Clearing:
        grid = self._level.grid
        ball_radius = self._level.start.r
        radius: float = _MOST_RADIUS
        zones = []
        for body in grid.zones_around(x, y, _MOST_RADIUS):
            gap = _gap(body.first_shapes, x, y)
            radius = min(radius, abs(gap))
            if gap <= 0:
                zones.append(body)
                if not body.obstacle.IS_STEADY:
                    return _Clearing(x, y, 0, (), [])
        movers = []
        for body in grid.around(x, y, _MOST_RADIUS):
            if body.obstacle.ROAMS:
                movers.append((body, body.obstacle.roaming_speed * TICK))
            elif not body.spins:
                radius = min(radius, _gap(body.first_shapes, x, y) - ball_radius)
            elif (gap := _gap_to_box(body, x, y)) > _MOST_RADIUS / 2:
                radius = min(radius, gap)
            else:
                # As the body sees it, the middle goes round it at this speed.
                across, down = body.velocity_at(x, y)
                movers.append((body, math.sqrt(across * across + down * down) * TICK))
        return _Clearing(x, y, radius - _MARGIN, tuple(zones), movers)


def _radius_among_movers(clearing: _Clearing, world: World, ticks: int) -> float:
    """Return how much of a clearing's radius no mover can enter in the next so many ticks."""
    radius = clearing.radius
    for body, pixels_a_tick in clearing.movers:
        shapes = body.at(world.phase) if body.spins else body.obstacle.shapes_in(world, body)
        gap = _gap(shapes, clearing.x, clearing.y) - world.radius
        radius = min(radius, gap - pixels_a_tick * ticks - POSE_MARGIN)
    return radius


def _gap(shapes: tuple[CollisionShape, ...], x: float, y: float) -> float:
    """Return how far a place is outside some shapes; negative inside."""
    least = math.inf
    for shape in shapes:
        gap, _, _ = shape.distance(x, y)
        if gap < least:
            least = gap
    return least


def _gap_to_box(body: Body, x: float, y: float) -> float:
    """Return at least how far a place is from the box in which the ball could touch a body."""
    return max(body.left - x, x - body.right, body.top - y, y - body.bottom)
