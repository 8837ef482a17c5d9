"""How far each place is from the orb, by way of switches and teleporters."""

import heapq
import math
from collections.abc import Callable, Iterable

from funfair.models.geometry import Point
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import ticks_left
from funfair.models.gravity.solver.cell_map import CellMap
from funfair.models.gravity.world import World

# The best order of n links takes 2ⁿ tables to find. With more to go, the nearest switch is next.
_MOST_LINKS_PLANNED = 2


class DistanceMap:
    """A table of distances for each set of links that are on, made when it is first asked for."""

    def __init__(
        self, level: GravityLevel, check_cancelled: Callable[[], None] = lambda: None
    ) -> None:
        self._cells = CellMap(level, check_cancelled)
        self._check_cancelled = check_cancelled
        self._start = level.start
        self._links = [link for link in self._cells.doors if link in self._cells.switches]
        self._distance_per_switch = float(sum(level.size))
        self._tables: dict[frozenset[str], list[float]] = {}

    def keep_to(self, track: Iterable[Point]) -> None:
        """From now on, count only the paths that stay near a track."""
        self._cells.keep_to(track)
        self._tables.clear()

    def is_sealed(self) -> bool:
        """Return whether there is no way from the start to the orb."""
        if len(self._links) > _MOST_LINKS_PLANNED:
            return self._cells.is_sealed()
        return self.distance(self._start.x, self._start.y) == math.inf

    def links_on(self, world: World) -> frozenset[str]:
        """Return the links that open a door and are on."""
        return frozenset([link for link in self._links if ticks_left(world, link)])

    def distance(self, x: float, y: float, links: frozenset[str] = frozenset()) -> float:
        """Return roughly how far the ball has to go from a place; infinity if there is no way."""
        return self._table(links)[self._cells.cell_at(x, y)]

    def _table(self, links: frozenset[str]) -> list[float]:
        if links not in self._tables:
            # The ball may head for the orb, or for a switch and then on from there.
            sources = [(0.0, cell) for cell in self._cells.goals]
            links_off = [link for link in self._links if link not in links]
            for link in links_off:
                cells = self._cells.switches[link]
                if len(links_off) > _MOST_LINKS_PLANNED:
                    estimate = len(links_off) * self._distance_per_switch
                    sources += [(estimate, cell) for cell in cells]
                else:
                    after = self._table(links | {link})
                    sources += [(after[cell], cell) for cell in cells]
            self._check_cancelled()
            self._tables[links] = self._dijkstra(self._cells.costs_with(links), sources)
        return self._tables[links]

    def _dijkstra(self, costs: list[float], sources: list[tuple[float, int]]) -> list[float]:
        """Return each cell's distance, spreading outwards from sources that each have one."""
        moves = self._cells.moves
        entrances = self._cells.entrances
        distances = [math.inf] * len(costs)
        queue = [(distance, cell) for distance, cell in sources if costs[cell] < math.inf]
        for distance, cell in queue:
            distances[cell] = min(distances[cell], distance)
        heapq.heapify(queue)
        while queue:
            distance, cell = heapq.heappop(queue)
            if distance > distances[cell]:
                continue
            steps = moves
            if cell in entrances:
                teleports = [(entrance - cell, self._cells.side) for entrance in entrances[cell]]
                steps = moves + teleports
            for offset, length in steps:
                neighbour = cell + offset
                new_distance = distance + length * costs[neighbour]
                if new_distance < distances[neighbour]:
                    distances[neighbour] = new_distance
                    heapq.heappush(queue, (new_distance, neighbour))
        return distances
