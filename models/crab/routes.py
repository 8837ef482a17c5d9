"""Routes round the rocks, found by a breadth-first search on a lattice of points."""

from collections.abc import Sequence

from funfair.models.crab.lattice import Lattice
from funfair.models.crab.sight import is_clear
from funfair.models.geometry import Box, Point
from funfair.models.level.items import RoundItem

# A gap is sure to be found if it is more than the spacing wider than the body and the margins.
_LATTICE = Lattice(spacing=8)
_MARGIN = 0.5  # more than a rock can bulge between two neighbouring points
_POINTS_PER_WAYPOINT = 3

_FINE_SPACING = 2
_FINE_SLACK = 1.42  # no place is further than this from a point of the fine lattice


class Routes:
    """Finds routes for one size of body."""

    def __init__(self, rocks: Sequence[RoundItem], radius: float, bounds: Box) -> None:
        self._rocks = rocks
        self._radius = radius
        self._bounds = bounds
        self._free = _LATTICE.free(rocks, radius + _MARGIN, bounds)
        self._regions: list[int] = []

    def cut_off(self, start: Point, goals: Sequence[Point], within: float) -> set[Point]:
        """Return the goals that the body surely can't get within a distance of.

        The usual lattice misses tight gaps, so what it can't reach is tried again on a fine one
        with a slightly smaller body, which can only err the other way.
        """
        entry = self._entry(start)
        reachable = 0 if entry is None else self._region(entry)
        near = _LATTICE.come_near(reachable, goals, within)
        doubtful = [goal for goal, is_near in zip(goals, near, strict=True) if not is_near]
        if not doubtful:
            return set()
        fine = Lattice(_FINE_SPACING)
        slack = _FINE_SLACK
        box = self._bounds
        bounds = Box(box.left - slack, box.top - slack, box.right + slack, box.bottom + slack)
        free = fine.free(self._rocks, self._radius - slack, bounds)
        region = fine.region(fine.index(start), free)
        near = fine.come_near(region, doubtful, within + slack)
        return {goal for goal, is_near in zip(doubtful, near, strict=True) if not is_near}

    def find(self, start: Point, goal: Point) -> list[Point]:
        """Return the waypoints of a short route to a goal, or as near it as the body can get."""
        entry = self._entry(start)
        if entry is None:
            return []
        region = self._region(entry)
        ends = _nearest_points(region, _LATTICE.index(goal))
        trail = _trail_through(_waves(ends, entry, region), entry)
        thinned_trail = [*trail[:-1:_POINTS_PER_WAYPOINT], trail[-1]]
        return self._straightened(start, thinned_trail)

    def _straightened(self, start: Point, trail: list[int]) -> list[Point]:
        """Return a trail's places, without those that a straight walk can cut out."""
        waypoints = [start, _LATTICE.place(trail[0])]
        for index in trail[1:]:
            point = _LATTICE.place(index)
            if is_clear(waypoints[-2], point, self._rocks, self._radius):
                waypoints.pop()
            waypoints.append(point)
        return waypoints[1:]

    def _entry(self, place: Point) -> int | None:
        """Return a point of the lattice to which the body can step straight from a place."""
        nearest = _LATTICE.index(place)
        for offset in (0, *_LATTICE.neighbours):
            index = nearest + offset
            if (
                index >= 0
                and (self._free >> index) & 1
                and is_clear(place, _LATTICE.place(index), self._rocks, self._radius - _MARGIN)
            ):
                return index
        return None

    def _region(self, index: int) -> int:
        """Return all the free points that are connected to a point."""
        for known in self._regions:
            if (known >> index) & 1:
                return known
        region = _LATTICE.region(index, self._free)
        self._regions.append(region)
        return region


def _nearest_points(region: int, goal: int) -> int:
    """Return the points of a region that are nearest to a point, which may lie outside it."""
    around_goal = 1 << goal
    waves = 0
    while not around_goal & region:
        waves += 1
        around_goal = _LATTICE.spread(around_goal, _LATTICE.everywhere, diagonally=waves % 2 == 0)
    return around_goal & region


def _waves(ends: int, entry: int, region: int) -> list[int]:
    """Return the points within 0, 1, 2... steps of the ends, up to the wave that has the entry."""
    waves = [ends]
    entry_bit = 1 << entry
    while not waves[-1] & entry_bit:
        # Diagonal steps in every other wave make the waves nearly round.
        waves.append(_LATTICE.spread(waves[-1], region, diagonally=len(waves) % 2 == 0))
    return waves


def _trail_through(waves: list[int], entry: int) -> list[int]:
    """Return the points that lead from the entry, through each wave in turn, to the first wave."""
    trail = [entry]
    for wave in reversed(waves[:-1]):
        here = trail[-1]
        if (wave >> here) & 1:
            continue
        neighbours = (here + offset for offset in _LATTICE.neighbours)
        trail.append(next(index for index in neighbours if (wave >> index) & 1))
    return trail
