"""Ways round the rocks, found on a lattice of points."""

from collections.abc import Sequence

from funfair.models.crab.lattice import Lattice
from funfair.models.crab.sight import is_clear
from funfair.models.geometry import Box, Point
from funfair.models.level.items import RoundItem

# A gap is sure to be found if it is more than the spacing wider than the body and the margins.
_LATTICE = Lattice(spacing=8)
_MARGIN = 0.5  # more than a rock can bulge between two neighbouring points
_POINTS_PER_CORNER = 3

_FINE_SPACING = 2
_FINE_SLACK = 1.42  # no place is further than this from a point of the fine lattice


class Routes:
    """The ways that one size of body can take."""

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
        near = _LATTICE.come_near(0 if entry is None else self._region(entry), goals, within)
        doubtful = [goal for goal, is_near in zip(goals, near, strict=True) if not is_near]
        if not doubtful:
            return set()
        fine = Lattice(_FINE_SPACING)
        slack = _FINE_SLACK
        box = self._bounds
        bounds = Box(box.left - slack, box.top - slack, box.right + slack, box.bottom + slack)
        region = fine.region(
            fine.index(start), fine.free(self._rocks, self._radius - slack, bounds)
        )
        near = fine.come_near(region, doubtful, within + slack)
        return {goal for goal, is_near in zip(doubtful, near, strict=True) if not is_near}

    def find(self, start: Point, goal: Point) -> list[Point]:
        """Return the corners of a short way to a goal, or to as near it as the body can get."""
        entry = self._entry(start)
        if entry is None:
            return []
        region = self._region(entry)
        ends = 1 << _LATTICE.index(goal)
        waves = 0
        while not ends & region:
            waves += 1
            ends = _LATTICE.spread(ends, _LATTICE.everywhere, waves % 2 == 0)
        reached = [ends & region]
        while not reached[-1] & 1 << entry:
            # Diagonal steps in every other wave make the waves nearly round.
            reached.append(_LATTICE.spread(reached[-1], region, len(reached) % 2 == 0))
        trail = [entry]
        for wave in reversed(reached[:-1]):
            here = trail[-1]
            if not wave >> here & 1:
                trail.append(
                    next(here + step for step in _LATTICE.neighbours if wave >> here + step & 1)
                )
        return self._straightened(start, [*trail[:-1:_POINTS_PER_CORNER], trail[-1]])

    def _straightened(self, start: Point, trail: list[int]) -> list[Point]:
        corners = [start, _LATTICE.place(trail[0])]
        for point in map(_LATTICE.place, trail[1:]):
            if is_clear(corners[-2], point, self._rocks, self._radius):
                corners.pop()
            corners.append(point)
        return corners[1:]

    def _entry(self, place: Point) -> int | None:
        """Return a point of the lattice to which the body can step straight from a place."""
        nearest = _LATTICE.index(place)
        for index in (nearest + step for step in (0, *_LATTICE.neighbours)):
            if (
                index >= 0
                and self._free >> index & 1
                and is_clear(place, _LATTICE.place(index), self._rocks, self._radius - _MARGIN)
            ):
                return index
        return None

    def _region(self, index: int) -> int:
        """Return all the points that are joined to one."""
        for known in self._regions:
            if known >> index & 1:
                return known
        region = _LATTICE.region(index, self._free)
        self._regions.append(region)
        return region
