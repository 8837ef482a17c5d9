"""Ways round the rocks, found on a lattice of points.

A set of lattice points is the bits of one integer, row after row. A whole wave of a search is
then a few shifts, whatever the number of rocks.
"""

from collections.abc import Sequence
from math import ceil, floor, sqrt

from funfair.models.crab.rules import WORLD
from funfair.models.crab.sight import is_clear
from funfair.models.geometry import Box, Point, clamp
from funfair.models.level.items import RoundItem

SPACING = 8
"""A gap is sure to be found if it is more than this much wider than the body, and the margins."""

_MARGIN = 0.5  # more than a rock can bulge between two neighbouring points
_STRIDE = int(WORLD.right) // SPACING + 2  # the spare column keeps a shift from wrapping round
_ROWS = int(WORLD.bottom) // SPACING + 1
_EVERYWHERE = sum(((1 << _STRIDE - 1) - 1) << row * _STRIDE for row in range(_ROWS))
_NEIGHBOURS = (1, -1, _STRIDE, -_STRIDE, _STRIDE + 1, _STRIDE - 1, 1 - _STRIDE, -1 - _STRIDE)
_POINTS_PER_CORNER = 3


class Routes:
    """The ways that one size of body can take."""

    def __init__(self, rocks: Sequence[RoundItem], radius: float, bounds: Box) -> None:
        self._rocks = rocks
        self._radius = radius
        blocked = [0] * _ROWS
        for rock in rocks:
            _paint(blocked, rock.x, rock.y, rock.r + radius + _MARGIN)
        first, last = ceil(bounds.left / SPACING), floor(bounds.right / SPACING)
        columns = (2 << last) - (1 << first)
        rows = range(ceil(bounds.top / SPACING), floor(bounds.bottom / SPACING) + 1)
        self._free = sum((columns & ~blocked[row]) << row * _STRIDE for row in rows)
        self._regions: list[int] = []

    def reachable(self, start: Point, goals: Sequence[Point], within: float) -> list[bool]:
        """Return, for each goal, whether the body can get within a distance of it."""
        entry = self._entry(start)
        region = 0 if entry is None else self._region(entry)
        rows = [region >> row * _STRIDE & (1 << _STRIDE) - 1 for row in range(_ROWS)]
        answers = []
        for x, y in goals:
            disc = [0] * _ROWS
            _paint(disc, x, y, within)
            answers.append(any(map(int.__and__, disc, rows)))
        return answers

    def find(self, start: Point, goal: Point) -> list[Point]:
        """Return the corners of a short way to a goal, or to as near it as the body can get."""
        entry = self._entry(start)
        if entry is None:
            return []
        region, ends, waves = self._region(entry), 1 << _index(goal), 0
        while not ends & region:
            waves += 1
            ends = _spread(ends, _EVERYWHERE, waves % 2 == 0)
        reached = [ends & region]
        while not reached[-1] & 1 << entry:
            # Diagonal steps in every other wave make the waves nearly round.
            reached.append(_spread(reached[-1], region, len(reached) % 2 == 0))
        trail = [entry]
        for wave in reversed(reached[:-1]):
            here = trail[-1]
            if not wave >> here & 1:
                trail.append(next(here + step for step in _NEIGHBOURS if wave >> here + step & 1))
        return self._straightened(start, [*trail[:-1:_POINTS_PER_CORNER], trail[-1]])

    def _straightened(self, start: Point, trail: list[int]) -> list[Point]:
        corners = [start, _point(trail[0])]
        for point in map(_point, trail[1:]):
            if is_clear(corners[-2], point, self._rocks, self._radius):
                corners.pop()
            corners.append(point)
        return corners[1:]

    def _entry(self, place: Point) -> int | None:
        """Return a point of the lattice to which the body can step straight from a place."""
        nearest = _index(place)
        for index in (nearest + step for step in (0, *_NEIGHBOURS)):
            if (
                index >= 0
                and self._free >> index & 1
                and is_clear(place, _point(index), self._rocks, self._radius - _MARGIN)
            ):
                return index
        return None

    def _region(self, index: int) -> int:
        """Return all the points that are joined to one."""
        region = 1 << index
        for known in self._regions:
            if known & region:
                return known
        while (wider := _spread(region, self._free, True)) != region:
            region = wider
        self._regions.append(region)
        return region


def _spread(points: int, free: int, diagonally: bool) -> int:
    """Return the points and their free neighbours. A diagonal step is two straight ones."""
    wider = (points | points << 1 | points >> 1) & free
    source = wider if diagonally else points
    return (wider | source << _STRIDE | source >> _STRIDE) & free


def _paint(rows: list[int], x: float, y: float, radius: float) -> None:
    """Set the bits of the points in a disc."""
    top, bottom = ceil((y - radius) / SPACING), floor((y + radius) / SPACING)
    for row in range(max(0, top), min(_ROWS, bottom + 1)):
        down = row * SPACING - y
        half = sqrt(abs(radius * radius - down * down))
        first, last = ceil((x - half) / SPACING), floor((x + half) / SPACING)
        first, last = first if first > 0 else 0, last if last < _STRIDE else _STRIDE
        if first <= last:
            rows[row] |= (2 << last) - (1 << first)


def _index(place: Point) -> int:
    x, y = clamp(place[0], 0, WORLD.right), clamp(place[1], 0, WORLD.bottom)
    return round(y / SPACING) * _STRIDE + round(x / SPACING)


def _point(index: int) -> Point:
    row, column = divmod(index, _STRIDE)
    return column * SPACING, row * SPACING
