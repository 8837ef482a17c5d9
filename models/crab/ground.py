"""Movement on the sand: where a round body fits, and how it slides along rocks."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import sqrt

from funfair.models.crab.routes import Routes
from funfair.models.crab.rules import SAND, WORLD
from funfair.models.crab.sight import is_clear
from funfair.models.geometry import Box, Point, clamp
from funfair.models.level.items import RoundItem
from funfair.models.unchanging import Unchanging

_BUCKET = 64  # the side of the squares by which rocks are looked up


def distance(first: Point, second: Point) -> float:
    """Return how far apart two points are."""
    across = second[0] - first[0]
    down = second[1] - first[1]
    return sqrt(across * across + down * down)


class Ground(Unchanging):
    """The places open to the centre of a round body."""

    def __init__(self, rocks: Sequence[RoundItem], radius: float) -> None:
        self.rocks = rocks
        self.radius = radius
        self.bounds = Box(
            SAND.left + radius, SAND.top + radius, SAND.right - radius, SAND.bottom - radius
        )

    @cached_property
    def routes(self) -> Routes:
        """The route finder for this size of body."""
        return Routes(self.rocks, self.radius, self.bounds)

    def rock_at(self, x: float, y: float) -> RoundItem | None:
        """Return a rock that the body would overlap at a place on the sand."""
        for rock in self._buckets.get((int(x) // _BUCKET, int(y) // _BUCKET), ()):
            across = x - rock.x
            down = y - rock.y
            reach = rock.r + self.radius
            if across * across + down * down < reach * reach:
                return rock
        return None

    def fits(self, x: float, y: float) -> bool:
        """Return whether the body is wholly on the sand there, and in no rock."""
        bounds = self.bounds
        is_on_sand = bounds.left <= x <= bounds.right and bounds.top <= y <= bounds.bottom
        return is_on_sand and self.rock_at(x, y) is None

    def push(self, start: Point, heading: Point, length: float) -> Point:
        """Return where a step along a unit vector ends. At a rock, the body slides along it."""
        end = self._along(start, heading, length)
        rock = self.rock_at(*end)
        if rock is None:
            return end
        tangent, share = _tangent(start, heading, rock)
        end = self._along(start, tangent, length * share)
        return start if self.rock_at(*end) else end

    def towards(self, start: Point, goal: Point, length: float) -> Point:
        """Return where a step towards a goal ends. The body goes round a rock at full speed."""
        goal = self._on_sand(*goal)
        gap = distance(start, goal)
        if not gap:
            return start
        heading = (goal[0] - start[0]) / gap, (goal[1] - start[1]) / gap
        end = goal if gap <= length else self._along(start, heading, length)
        rock = self.rock_at(*end)
        if rock is None:
            return end
        tangent, _ = _tangent(start, heading, rock)
        end = self._along(start, tangent, min(length, gap))
        # A goal in the rock can't be stood on: stop beside it, rather than shuffle to and fro.
        is_futile = self.rock_at(*goal) is not None and distance(end, goal) >= gap
        return start if is_futile or self.rock_at(*end) else end

    def route(self, start: Point, goal: Point) -> list[Point]:
        """Return the waypoints of a walk to a goal: straight, unless rocks are in the way."""
        if is_clear(start, goal, self.rocks, self.radius):
            return [goal]
        return self.routes.find(start, goal) or [goal]

    def _along(self, start: Point, heading: Point, length: float) -> Point:
        return self._on_sand(start[0] + heading[0] * length, start[1] + heading[1] * length)

    def _on_sand(self, x: float, y: float) -> Point:
        bounds = self.bounds
        return clamp(x, bounds.left, bounds.right), clamp(y, bounds.top, bounds.bottom)

    @cached_property
    def _buckets(self) -> dict[tuple[int, int], list[RoundItem]]:
        buckets = defaultdict(list)
        for rock in self.rocks:
            reach = rock.r + self.radius
            for column in _buckets_over(rock.x, reach, WORLD.right):
                for row in _buckets_over(rock.y, reach, WORLD.bottom):
                    buckets[column, row].append(rock)
        return buckets


def _buckets_over(centre: float, reach: float, limit: float) -> range:
    low = max(0, centre - reach)
    high = min(limit, centre + reach)
    return range(int(low) // _BUCKET, int(high) // _BUCKET + 1)


def _tangent(place: Point, heading: Point, rock: RoundItem) -> tuple[Point, float]:
    """Return the unit tangent of a rock that is nearer a heading, and their dot product."""
    gap = distance(place, (rock.x, rock.y)) or 1
    across = (rock.y - place[1]) / gap
    down = (place[0] - rock.x) / gap
    share = across * heading[0] + down * heading[1]
    if share >= 0:
        return (across, down), share
    return (-across, -down), -share


class Animal:
    """An animal on the sand.

    Attributes:
        last_x: Where the animal was a tick ago, with `last_y`.
        facing: The direction in which it looks, as a unit vector.
        walked: The pixels that it has covered in all.
    """

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y
        self.last_x = x
        self.last_y = y
        self.facing: Point = (0.0, 1.0)
        self.walked = 0.0

    @property
    def place(self) -> Point:
        """The animal's centre."""
        return self.x, self.y

    def move_to(self, place: Point) -> float:
        """End this tick at a place, which may be where it stands; return the length of the step."""
        length = distance(self.place, place)
        self.face(place)
        self.last_x = self.x
        self.last_y = self.y
        self.x, self.y = place
        self.walked += length
        return length

    def face(self, place: Point) -> None:
        """Turn towards a place."""
        if gap := distance(self.place, place):
            self.facing = (place[0] - self.x) / gap, (place[1] - self.y) / gap
