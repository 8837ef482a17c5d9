"""The runs that a search has yet to go on from, filed by where they have got to."""

import heapq
from collections.abc import Hashable
from itertools import count
from typing import Generic, TypeVar

from attrs import Factory, define

RunT = TypeVar("RunT")


@define
class _Place(Generic[RunT]):
    waiting: list[tuple[float, int, RunT]] = Factory(list)
    tries: int = 0
    ticket: int = -1


class Frontier(Generic[RunT]):
    """Gives out the run with the lowest score, but tires of a place each time that it is tried.

    So a promising way that leads nowhere is given up by degrees, and the search spills outwards
    until it finds the detour.
    """

    def __init__(self, boredom: float) -> None:
        """Start empty. A place's runs count as worse by `boredom` times its tries squared."""
        self._boredom = boredom
        self._places: dict[Hashable, _Place[RunT]] = {}
        self._queue: list[tuple[float, int, _Place[RunT]]] = []
        self._tickets = count()

    def add(self, run: RunT, score: float, where: Hashable) -> None:
        """File a run. Of equal scores, the earlier comes out first."""
        place = self._places.get(where) or self._places.setdefault(where, _Place())
        heapq.heappush(place.waiting, (score, next(self._tickets), run))
        if place.waiting[0][2] is run:
            self._requeue(place)

    def take(self) -> RunT | None:
        """Return the run to try next, or None if there is none left."""
        while self._queue:
            _, ticket, place = heapq.heappop(self._queue)
            if ticket == place.ticket:  # otherwise it has been queued again since
                run = heapq.heappop(place.waiting)[2]
                place.tries += 1
                if place.waiting:
                    self._requeue(place)
                return run
        return None

    def _requeue(self, place: _Place[RunT]) -> None:
        place.ticket = next(self._tickets)
        score = place.waiting[0][0] + self._boredom * place.tries * place.tries
        heapq.heappush(self._queue, (score, place.ticket, place))
