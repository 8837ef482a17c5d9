"""A search's frontier: the nodes that it has yet to expand, grouped by region."""

import heapq
import math
from collections.abc import Hashable
from itertools import count
from typing import Generic, TypeVar

from attrs import Factory, define

NodeT = TypeVar("NodeT")


@define
class _FrontierRegion(Generic[NodeT]):
    """The nodes that wait in one region.

    Attributes:
        nodes: A heap of each node's priority, its serial number and the node.
        visits: How many nodes have been taken from the region.
        serial_number: The number of the region's latest entry in the frontier's queue.
    """

    nodes: list[tuple[float, int, NodeT]] = Factory(list)
    visits: int = 0
    serial_number: int = -1


class Frontier(Generic[NodeT]):
    """A priority queue, lowest first, with a penalty on regions that have often been visited.

    So a promising way that leads nowhere is given up by degrees, and the search spills outwards
    until it finds the detour.
    """

    def __init__(self, revisit_penalty: float) -> None:
        """Start empty. A region's priorities rise by `revisit_penalty` times its visits squared."""
        self._revisit_penalty = revisit_penalty
        self._regions: dict[Hashable, _FrontierRegion[NodeT]] = {}
        self._queue: list[tuple[float, int, _FrontierRegion[NodeT]]] = []
        self._serial_numbers = count()

    def add(self, node: NodeT, priority: float, region_key: Hashable) -> None:
        """Add a node. Of equal priorities, the earlier comes out first."""
        region = self._regions.get(region_key)
        if region is None:
            region = _FrontierRegion()
            self._regions[region_key] = region
        heapq.heappush(region.nodes, (priority, next(self._serial_numbers), node))
        _, _, best_node = region.nodes[0]
        if best_node is node:
            self._requeue(region)

    def least_priority(self) -> float:
        """Return the next node's priority, with its penalty; infinity if there is no node."""
        while self._queue:
            priority, serial_number, region = self._queue[0]
            if serial_number == region.serial_number:
                return priority
            heapq.heappop(self._queue)  # a stale entry: the region has been queued again since
        return math.inf

    def take(self) -> NodeT | None:
        """Remove and return the node to expand next, or None if there is none left."""
        if self.least_priority() == math.inf:
            return None
        _, _, region = heapq.heappop(self._queue)
        _, _, node = heapq.heappop(region.nodes)
        region.visits += 1
        if region.nodes:
            self._requeue(region)
        return node

    def _requeue(self, region: _FrontierRegion[NodeT]) -> None:
        region.serial_number = next(self._serial_numbers)
        best_priority, _, _ = region.nodes[0]
        penalty = self._revisit_penalty * region.visits * region.visits
        heapq.heappush(self._queue, (best_priority + penalty, region.serial_number, region))
