"""Finds keys that win a level, as soon as it can. They may wander: `tidy` makes them good play."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, count, cycle, islice

from attrs import evolve

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.solver.prices import Prices
from funfair.models.gravity.solver.search import SHORTEST_HOLD, Run, Searcher, Tactic
from funfair.models.level.deadline import Deadline, OutOfTimeError
from funfair.models.level.proof import NoProofError
from funfair.models.progress import Progress
from funfair.models.realtime.inputs import Inputs

# They take turns, each going on from so many runs. The first roams widely, and wins most levels;
# the second presses on, gathering speed; the third threads the narrow places.
_TURNS = (
    (Tactic(beat=36, place=96, boredom=1000), 150),
    (
        Tactic(
            beat=24,
            grain=14,
            boredom=30,
            foresight=(0.3,),
            zeal=10,
            prices=Prices(second=18, key=5),
        ),
        60,
    ),
    (Tactic(beat=SHORTEST_HOLD, grain=8, place=48, speed_band=150, boredom=100), 60),
)
# A search starts afresh after so many runs, which bounds its memory.
_MOST_RUNS = 10_000
_BEAT_CHANGES = 12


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
        searches = [(_again_and_again(searcher, tactic), runs) for tactic, runs in _TURNS]
        turns = (islice(search, runs) for search, runs in cycle(searches))
        return next(filter(None, chain.from_iterable(turns))).inputs()
    return None


def _again_and_again(searcher: Searcher, tactic: Tactic) -> Iterator[Run | None]:
    """Search for ever. Each new start has another beat and a finer grain, so it goes new ways."""
    for attempt in count():
        beat = tactic.beat + attempt % _BEAT_CHANGES
        grain = tactic.grain / (1 + attempt / 2)
        yield from islice(searcher.search(evolve(tactic, beat=beat, grain=grain)), _MOST_RUNS)
