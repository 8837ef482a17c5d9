"""A level made ready for the physics: its bodies, filed in a uniform grid."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from math import floor

from funfair.models.geometry import Box
from funfair.models.gravity.physics import costs
from funfair.models.gravity.physics.obstacle import (
    Body,
    Contact,
    Obstacle,
    WorldState,
)
from funfair.models.gravity.physics.poses import PoseCache
from funfair.models.gravity.physics.shapes import CollisionShape

_CELL = 64
_COLUMNS = 1024
_MOST_CELLS_PER_BODY = 1024
_SLACK = 1
_MOST_PATHS_KEPT = 50_000
_MOST_BODIES_KEPT = 1_000_000  # counted once for each path that they are near

_BodiesByCell = dict[int, list[Body]]
_PathEnds = tuple[int, int, int, int]
"""The column and row in which a path starts, and those in which it ends."""
BodyShape = tuple[Body, CollisionShape]
"""One shape of one body. Shapes compare by value, since a pose may be worked out afresh."""


class CollisionGrid:
    """A level's bodies by cell, so that a step's cost doesn't grow with the level's size.

    Attributes:
        bodies: A body for each obstacle, in file order.
        roamers: The bodies that move about, and so may be in any cell.
        has_zones: Whether `zones_at` can ever find anything.
        has_spinners: Whether `near` can ever find anything that spins.
    """

    def __init__(
        self,
        obstacles: Sequence[Obstacle],
        edges: Iterable[Obstacle],
        size: tuple[int, int],
        radius: float,
    ) -> None:
        poses = PoseCache()
        self.bodies = [
            Body(obstacle, index, radius, poses) for index, obstacle in enumerate(obstacles)
        ]
        self.roamers = [body for body in self.bodies if body.obstacle.ROAMS]
        self.has_zones = any(obstacle.IS_ZONE for obstacle in obstacles)
        self.has_spinners = any(body.spins for body in self.bodies)
        self._size = size
        walls = [Body(wall, -1, radius, poses) for wall in edges]
        fixed = [body for body in (*self.bodies, *walls) if not body.obstacle.ROAMS]
        zones = [body for body in fixed if body.obstacle.IS_ZONE]
        others = [body for body in fixed if not body.obstacle.IS_ZONE]
        self._zones, self._huge_zones = self._sort_into_cells(zones, _SLACK)
        self._grid, huge = self._sort_into_cells(others, radius + _SLACK)
        self._everywhere = huge + self.roamers
        self._barriers: dict[tuple[float, float], list[Body]] = {}
        self._by_ends: dict[_PathEnds, list[Body]] = {}
        self._bodies_kept = 0

    def zones_at(self, world: WorldState) -> tuple[Body, ...]:
        """Return the zones that hold the ball."""
        x = world.x
        y = world.y
        cell = floor(y / _CELL) * _COLUMNS + floor(x / _CELL)
        near = self._zones.get(cell, []) + self._huge_zones
        if not near:
            return ()
        zones = tuple([body for body in near if body.first_shapes[0].holds(x, y)])
        if world.meter is not None:
            pairs = len(zones) * len(zones)  # each zone is looked for among the others
            world.meter.spend(len(near) * costs.ZONE_NEARBY + len(zones) * costs.ZONE_FELT + pairs)
        return zones

    def near(self, x: float, y: float, dx: float = 0, dy: float = 0) -> Sequence[Body]:
        """Return the bodies that a ball might meet on a straight path."""
        # With floats, `floor` and a division take half the time of `//`.
        ends = floor(x / _CELL), floor(y / _CELL), floor((x + dx) / _CELL), floor((y + dy) / _CELL)
        bodies = self._by_ends.get(ends)
        if bodies is None:
            if len(self._by_ends) > _MOST_PATHS_KEPT or self._bodies_kept > _MOST_BODIES_KEPT:
                self._by_ends = {}
                self._bodies_kept = 0
            bodies = self._bodies_between(*ends)
            self._by_ends[ends] = bodies
            self._bodies_kept += len(bodies)
        return bodies

    def around(self, x: float, y: float, reach: float) -> Sequence[Body]:
        """Return the bodies that a ball might meet within some distance of a place."""
        return self.near(x - reach, y - reach, 2 * reach, 2 * reach)

    def zones_around(self, x: float, y: float, reach: float) -> list[Body]:
        """Return the zones that might lie within some distance of a place."""
        rows, columns = self._span(Box(x, y, x, y), reach)
        zones = list(self._huge_zones)
        for row in rows:
            for column in columns:
                zones += self._zones.get(row * _COLUMNS + column, ())
        return list(dict.fromkeys(zones))

    def barriers_near(self, x: float, y: float) -> list[Body]:
        """Return the bodies near a place that are in the ball's way as the level begins."""
        cell = x // _CELL, y // _CELL
        if cell not in self._barriers:  # every teleporter asks, and they may stand in a crowd
            self._barriers[cell] = [body for body in self.near(x, y) if body.obstacle.bars_at_first]
        return self._barriers[cell]

    def first_contact(
        self, world: WorldState, dx: float, dy: float, passed: Collection[BodyShape] = ()
    ) -> Contact | None:
        """Return the first thing that the ball meets on a straight path, if anything."""
        x = world.x
        y = world.y
        left = x if dx > 0 else x + dx
        right = x + dx if dx > 0 else x
        top = y if dy > 0 else y + dy
        bottom = y + dy if dy > 0 else y
        first = None
        sweeps = 0
        changing_bodies = 0
        bodies = self.near(x, y, dx, dy)
        for body in bodies:
            if right < body.left or left > body.right or bottom < body.top or top > body.bottom:
                continue
            shapes = body.lasting_shapes
            if not shapes:
                shapes = body.obstacle.shapes_in(world, body)
                changing_bodies += 1
            for shape in shapes:
                sweeps += 1
                touch = shape.sweep(x, y, dx, dy, world.radius)
                if not touch or (body, shape) in passed:
                    continue
                if first is None or touch[0] < first.time:
                    first = Contact(body, shape, *touch)
        if bodies and world.meter is not None:
            world.meter.spend(
                len(bodies) * costs.BODY_NEARBY
                + changing_bodies * costs.CHANGING_BODY
                + sweeps * (costs.SWEEP + len(passed))
                + (0 if first is None else costs.CONTACT)
            )
        return first

    def _bodies_between(self, column: int, row: int, end_column: int, end_row: int) -> list[Body]:
        """Return the bodies of some cells. Their order settles ties, so it is part of the rules."""
        if (column, row) == (end_column, end_row):
            return self._grid.get(row * _COLUMNS + column, []) + self._everywhere
        bodies = list(self._everywhere)
        for passed_row in range(min(row, end_row), max(row, end_row) + 1):
            for passed_column in range(min(column, end_column), max(column, end_column) + 1):
                bodies += self._grid.get(passed_row * _COLUMNS + passed_column, ())
        return list(dict.fromkeys(bodies))

    def _sort_into_cells(
        self, bodies: Iterable[Body], margin: float
    ) -> tuple[_BodiesByCell, list[Body]]:
        """Return the bodies by cell, and a list of those that cover too many cells for that."""
        grid: _BodiesByCell = defaultdict(list)
        huge = []
        for body in bodies:
            spans = [self._span(area, margin) for area in body.areas()]
            if any(len(rows) * len(columns) > _MOST_CELLS_PER_BODY for rows, columns in spans):
                huge.append(body)
                continue
            cells: set[int] = set()
            for rows, columns in spans:
                cells.update([row * _COLUMNS + column for row in rows for column in columns])
            for cell in cells:
                grid[cell].append(body)
        return dict(grid), huge

    def _span(self, area: Box, margin: float) -> tuple[range, range]:
        """Return the rows and the columns that an area and its margin cover."""

        def cells(low: float, high: float, side: int) -> range:
            first = floor(max(low - margin, 0) / _CELL)
            return range(first, floor(min(high + margin, side) / _CELL) + 1)

        width, height = self._size
        return cells(area.top, area.bottom, height), cells(area.left, area.right, width)
