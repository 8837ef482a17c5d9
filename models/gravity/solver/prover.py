"""Finds keys that win a level, as soon as it can. They may wander: `tidy` makes them good play."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, cycle, islice

from attrs import evolve

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.solver.cost_weights import CostWeights
from funfair.models.gravity.solver.search import SHORTEST_HOLD, Searcher, SearchNode, SearchSettings
from funfair.models.level.deadline import Deadline, OutOfTimeError
from funfair.models.level.proof import NoProofError
from funfair.models.progress import Progress
from funfair.models.realtime.inputs import Inputs

# This search explores widely, and wins most levels.
_WIDE_SEARCH = SearchSettings(hold_ticks=36, region_size=96, revisit_penalty=1000)
# This one presses on towards the orb, gathering speed.
_FAST_SEARCH = SearchSettings(
    hold_ticks=24,
    resolution=14,
    revisit_penalty=30,
    lookahead_seconds=(0.3,),
    speed_reward=10,
    weights=CostWeights(second=18, key_change=5),
)
# This one threads the narrow places.
_FINE_SEARCH = SearchSettings(
    hold_ticks=SHORTEST_HOLD, resolution=8, region_size=48, speed_band=150, revisit_penalty=100
)
# The searches take turns, each expanding so many nodes.
_TURNS = ((_WIDE_SEARCH, 150), (_FAST_SEARCH, 60), (_FINE_SEARCH, 60))
# A search restarts after so many nodes, which bounds its memory.
_EXPANSIONS_PER_RESTART = 10_000
_HOLD_VARIATIONS = 12


class SealedError(NoProofError):
    """No keys can win: the orb is sealed off."""


def prove(
    level: GravityLevel,
    seconds: float = 60,
    progress: Progress = lambda share: None,
    clock: Callable[[], float] = time.monotonic,
) -> Inputs | None:
    """Return keys that win without dying, or None if none are found in time.

    The clock decides only when to give up, never which keys are found.

    Raises:
        SealedError: There is no way from the start to the orb.
    """
    with suppress(OutOfTimeError):
        searcher = Searcher(level, Deadline(seconds, progress, clock).check)
        if searcher.distances.is_sealed():
            raise SealedError
        searches = [
            (_search_with_restarts(searcher, settings), expansions)
            for settings, expansions in _TURNS
        ]
        for search, expansions in cycle(searches):
            for win in islice(search, expansions):
                if win is not None:
                    return win.inputs()
    return None


def _search_with_restarts(
    searcher: Searcher, settings: SearchSettings
) -> Iterator[SearchNode | None]:
    """Search for ever. Each restart has another hold and a finer resolution, to go new ways."""
    for restarts in count():
        varied = evolve(
            settings,
            hold_ticks=settings.hold_ticks + restarts % _HOLD_VARIATIONS,
            resolution=settings.resolution / (1 + restarts / 2),
        )
        yield from islice(searcher.search(varied), _EXPANSIONS_PER_RESTART)
