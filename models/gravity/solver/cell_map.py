"""A level as a grid of cells, each with what it costs to cross and what it does.

The map is optimistic: a cell is closed only if no part of it could ever hold the ball's centre.
So if the map has no path, the level has none.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from funfair.models.geometry import Point
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb
from funfair.models.gravity.physics.obstacle import Body
from funfair.models.gravity.physics.shapes import GRAZE, CollisionShape

_MOST_CELLS = 40_000
_TIGHT_COST = 8
_DANGER_COST = 3
_DANGER_RANGE = 24
_TRACK_REACH = 110


class CellMap:
    """Cells are numbered row by row. A border of closed ones saves checking for the edge.

    Attributes:
        side: The side of a cell, in pixels.
        costs: The cost of crossing each cell: 1 in open air, and infinity if the cell is closed.
        goals: The cells in which the ball would touch the orb.
        switches: For each link, the cells in which the ball would turn it on.
        doors: For each link, the cells that are closed until it is on.
        entrances: For each cell that a teleporter leads to, the cells that lead there.
        moves: The steps to a cell's neighbours: what is added to its number, and how far that is.
    """

    def __init__(self, level: GravityLevel, check_cancelled: Callable[[], None]) -> None:
        width, height = level.size
        self._check_cancelled = check_cancelled
        self._start = level.start
        self.side = max(level.start.r / 2, math.sqrt(width * height / _MOST_CELLS))
        self._slack = self.side / math.sqrt(2) + 2 * GRAZE
        open_columns = self._open_cells(width)
        open_rows = self._open_cells(height)
        self._columns = len(open_columns)
        self._rows = len(open_rows)
        self.costs = [
            1.0 if is_row_open and is_column_open else math.inf
            for is_row_open in open_rows
            for is_column_open in open_columns
        ]
        self.goals: list[int] = []
        self.switches: dict[str, set[int]] = defaultdict(set)
        self.doors: dict[str, set[int]] = defaultdict(set)
        self.entrances: dict[int, list[int]] = defaultdict(list)
        self.moves = [
            (rows * self._columns + columns, self.side * math.sqrt(abs(rows) + abs(columns)))
            for rows in (-1, 0, 1)
            for columns in (-1, 0, 1)
            if rows or columns
        ]
        for body in level.grid.bodies:
            check_cancelled()
            self._add_body(body, level)

    def cell_at(self, x: float, y: float) -> int:
        """Return the cell that holds a place; for one outside the world, a closed cell."""
        column = int(x // self.side) + 1
        row = int(y // self.side) + 1
        is_inside = 0 <= column < self._columns and 0 <= row < self._rows
        return row * self._columns + column if is_inside else 0

    def keep_to(self, track: Iterable[Point]) -> None:
        """Close every cell that is not near a track."""
        reach = math.ceil(_TRACK_REACH / self.side)
        aside = range(-reach, reach + 1)
        offsets = [rows * self._columns + columns for rows in aside for columns in aside]
        near = {self.cell_at(*place) + offset for place in track for offset in offsets}
        self.costs = [cost if cell in near else math.inf for cell, cost in enumerate(self.costs)]

    def is_sealed(self) -> bool:
        """Return whether the orb is out of reach, even with every switch on that is in reach."""
        links_on: set[str] = set()
        while True:
            reached = self._reachable_cells(links_on)
            if not reached.isdisjoint(self.goals):
                return False
            pressed = {link for link, cells in self.switches.items() if cells & reached}
            if pressed <= links_on:
                return True
            links_on |= pressed

    def costs_with(self, links_on: set[str] | frozenset[str]) -> list[float]:
        """Return the costs with the doors of every other link closed."""
        costs = list(self.costs)
        for link in self.doors.keys() - links_on:
            for cell in self.doors[link]:
                costs[cell] = math.inf
        return costs

    def _reachable_cells(self, links_on: set[str]) -> set[int]:
        """Return the cells that a flood fill from the start reaches, with some links on."""
        self._check_cancelled()
        unreached = {cell for cell, cost in enumerate(self.costs_with(links_on)) if cost < math.inf}
        reached: set[int] = set()
        wave = {self.cell_at(self._start.x, self._start.y)} & unreached
        while wave:
            reached |= wave
            unreached -= wave
            arrivals = {
                cell for cell, sources in self.entrances.items() if not wave.isdisjoint(sources)
            }
            neighbours = {cell + offset for cell in wave for offset, _ in self.moves}
            wave = (neighbours | arrivals) & unreached
        return reached

    def _open_cells(self, length: int) -> list[bool]:
        """Return which cells along one side of the world are clear of its edges."""
        middles = [(number - 0.5) * self.side for number in range(int(length / self.side) + 3)]
        clear = [min(middle, length - middle) >= self._start.r - self._slack for middle in middles]
        return [False, *clear[1:-1], False]

    def _cells_around(self, shape: CollisionShape, reach: float) -> Iterator[tuple[int, float]]:
        """Yield the cells where the ball would be within reach of a shape, with the gap left."""
        box = shape.bounds()
        side = self.side
        reach = reach + self._start.r

        def span(low: float, high: float, count: int) -> range:
            first = max(int((low - reach) // side), 1)
            end = min(int((high + reach) // side) + 3, count - 1)
            return range(first, end)

        columns = span(box.left, box.right, self._columns)
        for row in span(box.top, box.bottom, self._rows):
            self._check_cancelled()
            column = columns.start
            while column < columns.stop:
                gap = shape.distance((column - 0.5) * side, (row - 0.5) * side)[0]
                if gap < reach:
                    yield row * self._columns + column, gap - self._start.r
                    column += 1
                else:  # most of the box round a slanting wall is far from it
                    column += max(int((gap - reach) / side), 1)

    def _add_body(self, body: Body, level: GravityLevel) -> None:
        obstacle = body.obstacle
        if body.spins or obstacle.IS_ZONE:
            return
        destination = obstacle.leads_to(level)
        reach = _DANGER_RANGE if obstacle.DEADLY else self._slack
        for shape in body.at(0):
            for cell, gap in self._cells_around(shape, reach):
                if obstacle.PERMANENT:
                    cost: float = 1
                    if gap < -self._slack:
                        cost = math.inf
                    elif gap < 0:
                        cost = _TIGHT_COST
                    elif obstacle.DEADLY:
                        cost = _DANGER_COST
                    self.costs[cell] = max(self.costs[cell], cost)
                elif isinstance(obstacle, Orb):
                    self.goals.append(cell)
                elif obstacle.opens is not None:
                    self.switches[obstacle.opens].add(cell)
                elif destination is not None:
                    self.entrances[self.cell_at(*destination)].append(cell)
                elif obstacle.opened_by is not None and gap < -self._slack:
                    self.doors[obstacle.opened_by].add(cell)
