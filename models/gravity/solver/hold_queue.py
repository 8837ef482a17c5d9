"""The held keys that a search has yet to play on. In search terms, this is partial expansion."""

import heapq
import math
from collections.abc import Iterator
from itertools import count
from typing import Generic, TypeVar

NodeT = TypeVar("NodeT")


class HoldQueue(Generic[NodeT]):
    """Each hold yields a node at a time, and waits while its last is far behind the frontier.

    Most keys lead the wrong way, and playing them is most of a search's work. A waiting hold goes
    on once the frontier has nothing much better to offer.
    """

    def __init__(self, margin: float) -> None:
        """Start empty. With an infinite margin, each hold is played to its end, in turn."""
        self._margin = margin
        self._queue: list[tuple[float, int, Iterator[NodeT]]] = []
        self._serial_numbers = count()
        self._last: tuple[int, Iterator[NodeT]] = -1, iter(())

    def add(self, hold: Iterator[NodeT]) -> None:
        """Add a hold, whose first node is due at once."""
        heapq.heappush(self._queue, (-math.inf, next(self._serial_numbers), hold))

    def next_node(self, frontier_priority: float) -> NodeT | None:
        """Take out a hold that is due and return its next node, or None if no hold is due."""
        while self._queue:
            due_at, serial_number, hold = self._queue[0]
            if due_at > frontier_priority:
                break
            heapq.heappop(self._queue)
            node = next(hold, None)
            if node is not None:
                self._last = serial_number, hold
                return node
        return None

    def keep_last(self, priority: float) -> None:
        """Put back the hold that gave the last node, which had this priority."""
        serial_number, hold = self._last
        due_at = -math.inf if self._margin == math.inf else priority - self._margin
        heapq.heappush(self._queue, (due_at, serial_number, hold))
