"""A level made ready for the physics: its bodies, filed in a uniform grid."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from funfair.models.geometry import Box
from funfair.models.gravity.physics.obstacle import (
    Body,
    Contact,
    Obstacle,
    WorldState,
)
from funfair.models.gravity.physics.shapes import Shape

_CELL = 64
_COLUMNS = 1024
_MOST_CELLS_A_BODY = 1024
_SLACK = 1

_Grid = dict[int, list[Body]]


class CollisionGrid:
    """A step looks only at the cells that the ball passes, so its cost ignores the level's size.

    Attributes:
        bodies: One for each obstacle, in file order.
        roamers: Those that may be anywhere.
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
        self.bodies = [Body(obstacle, index, radius) for index, obstacle in enumerate(obstacles)]
        self.roamers = [body for body in self.bodies if body.obstacle.ROAMS]
        self.has_zones = any(obstacle.IS_ZONE for obstacle in obstacles)
        self.has_spinners = any(body.spins for body in self.bodies)
        self._size = size
        walls = [Body(wall, -1, radius) for wall in edges]
        fixed = [body for body in (*self.bodies, *walls) if not body.obstacle.ROAMS]
        zones = [body for body in fixed if body.obstacle.IS_ZONE]
        others = [body for body in fixed if not body.obstacle.IS_ZONE]
        self._zones, self._huge_zones = self._file(zones, _SLACK)
        self._grid, huge = self._file(others, radius + _SLACK)
        self._everywhere = huge + self.roamers
        self._bars: dict[tuple[float, float], list[Body]] = {}

    def zones_at(self, x: float, y: float) -> tuple[Body, ...]:
        """Return the zones that hold a place."""
        near = self._zones.get(int(y // _CELL) * _COLUMNS + int(x // _CELL), []) + self._huge_zones
        return tuple(body for body in near if body.at(0)[0].distance(x, y)[0] <= 0)

    def near(self, x: float, y: float, dx: float = 0, dy: float = 0) -> Collection[Body]:
        """Return the bodies that a ball might meet on a straight path."""
        left, right = int(x // _CELL), int((x + dx) // _CELL)
        top, bottom = int(y // _CELL), int((y + dy) // _CELL)
        if left == right and top == bottom:
            found = self._grid.get(top * _COLUMNS + left, [])
            return found + self._everywhere if self._everywhere else found
        # A dict rather than a set: the order must be the same in every run.
        bodies = dict.fromkeys(self._everywhere)
        if left > right:
            left, right = right, left
        for row in range(top, bottom + 1) if top < bottom else range(bottom, top + 1):
            for cell in range(row * _COLUMNS + left, row * _COLUMNS + right + 1):
                for body in self._grid.get(cell, ()):
                    bodies[body] = None
        return bodies

    def bars_near(self, x: float, y: float) -> list[Body]:
        """Return the bodies near a place that are in the ball's way as the level begins."""
        cell = x // _CELL, y // _CELL
        if cell not in self._bars:  # every teleporter asks, and they may stand in a crowd
            self._bars[cell] = [body for body in self.near(x, y) if body.obstacle.bars_at_first]
        return self._bars[cell]

    def first_contact(
        self, world: WorldState, dx: float, dy: float, passed: Collection[Shape] = ()
    ) -> Contact | None:
        """Return the first thing that the ball meets on a straight path, if anything."""
        x, y, radius = world.x, world.y, world.radius
        first = None
        for body in self.near(x, y, dx, dy):
            for shape in body.obstacle.shapes_in(world, body):
                touch = shape.sweep(x, y, dx, dy, radius)
                if touch and (first is None or touch[0] < first.time) and shape not in passed:
                    first = Contact(body, shape, *touch)
        return first

    def _file(self, bodies: Iterable[Body], margin: float) -> tuple[_Grid, list[Body]]:
        """Return the bodies by cell, and apart from them those too large to be worth filing."""
        grid: _Grid = defaultdict(list)
        huge = []
        for body in bodies:
            spans = [self._span(area, margin) for area in body.areas()]
            if any(len(rows) * len(columns) > _MOST_CELLS_A_BODY for rows, columns in spans):
                huge.append(body)
                continue
            cells = {
                row * _COLUMNS + at for rows, columns in spans for row in rows for at in columns
            }
            for cell in cells:
                grid[cell].append(body)
        return dict(grid), huge

    def _span(self, area: Box, margin: float) -> tuple[range, range]:
        def cells(low: float, high: float, side: int) -> range:
            first = math.floor(max(low - margin, 0) / _CELL)
            return range(first, math.floor(min(high + margin, side) / _CELL) + 1)

        width, height = self._size
        return cells(area.top, area.bottom, height), cells(area.left, area.right, width)
