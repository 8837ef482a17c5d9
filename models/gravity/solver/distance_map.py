"""A map of how far each place is from the orb, by way of switches and teleporters.

It errs only towards hope: a cell is closed only if no part of it could ever hold the ball's centre.
So if the map has no way, there is none.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Iterator

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, ticks_left
from funfair.models.gravity.physics.obstacle import Body
from funfair.models.gravity.physics.shapes import GRAZE, Shape
from funfair.models.gravity.world import World

_MOST_CELLS = 40_000
_MOST_LINKS = 5
_TIGHT_COST = 8
_DANGER_COST = 3
_DANGER_RANGE = 24


class DistanceMap:
    """Distances to the orb on a grid: one sheet for each set of links that are on."""

    def __init__(
        self, level: GravityLevel, check_cancelled: Callable[[], None] = lambda: None
    ) -> None:
        width, height = level.size
        self._check_cancelled = check_cancelled
        self._radius = level.start.r
        self._step = max(self._radius / 2, math.sqrt(width * height / _MOST_CELLS))
        self._slack = self._step / math.sqrt(2) + 2 * GRAZE
        # A border of closed cells saves checking for the edge.
        self._columns, self._rows = int(width / self._step) + 3, int(height / self._step) + 3
        inner = [math.inf, *[1.0] * (self._columns - 2), math.inf]
        edge = [math.inf] * self._columns
        self._costs = [*edge, *inner * (self._rows - 2), *edge]
        self._goals: list[int] = []
        self._switches: dict[str, list[int]] = defaultdict(list)
        self._doors: dict[str, list[int]] = defaultdict(list)
        self._arrivals: dict[int, list[int]] = defaultdict(list)
        self._sheets: dict[frozenset[str], list[float]] = {}
        self._close_edges(width, height)
        for body in level.grid.bodies:
            check_cancelled()
            self._draw(body, level)
        # With very many links the sheets would be too many, so the last ones count as always on.
        self._links = list(self._doors)[:_MOST_LINKS]

    def links_on(self, world: World) -> frozenset[str]:
        """Return the links that matter and are on."""
        return frozenset(link for link in self._links if ticks_left(world, link))

    def distance(self, x: float, y: float, links: frozenset[str] = frozenset()) -> float:
        """Return roughly how far the ball has to go from a place; infinity if there is no way."""
        cell = self._cell(x, y)
        return self._sheet(links)[cell] if cell is not None else math.inf

    def _cell(self, x: float, y: float) -> int | None:
        column, row = int(x // self._step) + 1, int(y // self._step) + 1
        inside = 0 <= column < self._columns and 0 <= row < self._rows
        return row * self._columns + column if inside else None

    def _close_edges(self, width: int, height: int) -> None:
        for cell in range(len(self._costs)):
            row, column = divmod(cell, self._columns)
            x, y = (column - 0.5) * self._step, (row - 0.5) * self._step
            if min(x, y, width - x, height - y) < self._radius - self._slack:
                self._costs[cell] = math.inf

    def _around(self, shape: Shape, reach: float) -> Iterator[tuple[int, float]]:
        """Yield the cells where the ball would be within reach of a shape, with the gap left."""
        box, step, reach = shape.bounds(), self._step, reach + self._radius

        def span(low: float, high: float, count: int) -> range:
            return range(
                max(int((low - reach) // step), 1), min(int((high + reach) // step) + 3, count - 1)
            )

        for row in span(box.top, box.bottom, self._rows):
            self._check_cancelled()
            for column in span(box.left, box.right, self._columns):
                gap = shape.distance((column - 0.5) * step, (row - 0.5) * step)[0]
                if gap < reach:
                    yield row * self._columns + column, gap - self._radius

    def _draw(self, body: Body, level: GravityLevel) -> None:
        obstacle = body.obstacle
        if body.spins or obstacle.IS_ZONE:
            return
        destination = obstacle.leads_to(level)
        arrival = self._cell(*destination) if destination else None
        for shape in body.at(0):
            for cell, gap in self._around(shape, _DANGER_RANGE if obstacle.DEADLY else self._slack):
                if isinstance(obstacle, Orb):
                    self._goals.append(cell)
                elif obstacle.opens is not None:
                    self._switches[obstacle.opens].append(cell)
                elif arrival is not None:
                    self._arrivals[arrival].append(cell)
                elif obstacle.opened_by is not None and gap < -self._slack:
                    self._doors[obstacle.opened_by].append(cell)
                elif obstacle.PERMANENT:
                    cost = _TIGHT_COST if gap < 0 else _DANGER_COST if obstacle.DEADLY else 1
                    self._costs[cell] = max(
                        self._costs[cell], math.inf if gap < -self._slack else cost
                    )

    def _sheet(self, links: frozenset[str]) -> list[float]:
        if links not in self._sheets:
            costs = list(self._costs)
            sources = [(0.0, cell) for cell in self._goals]
            for link in self._links:
                if link not in links:
                    for cell in self._doors[link]:
                        costs[cell] = math.inf
                    after = self._sheet(links | {link})
                    sources += [(after[cell], cell) for cell in self._switches[link]]
            self._check_cancelled()
            self._sheets[links] = self._spread(costs, sources)
        return self._sheets[links]

    def _spread(self, costs: list[float], sources: list[tuple[float, int]]) -> list[float]:
        """Dijkstra's algorithm, outwards from where the ball wants to be."""
        columns, step = self._columns, self._step
        moves = [
            (down * columns + across, step * math.sqrt(abs(down) + abs(across)))
            for down in (-1, 0, 1)
            for across in (-1, 0, 1)
            if down or across
        ]
        distances = [math.inf] * len(costs)
        queue = [(distance, cell) for distance, cell in sources if costs[cell] < math.inf]
        heapq.heapify(queue)
        while queue:
            distance, cell = heapq.heappop(queue)
            if distance >= distances[cell]:
                continue
            distances[cell] = distance
            for offset, length in moves:
                further = distance + length * costs[cell + offset]
                if further < distances[cell + offset]:
                    heapq.heappush(queue, (further, cell + offset))
            for entrance in self._arrivals.get(cell, ()):
                if costs[entrance] < math.inf:
                    heapq.heappush(queue, (distance + step, entrance))
        return distances
