"""Turns a win into good play: quick, with few changes of key, few knocks and room to spare."""

import math
from collections.abc import Callable, Iterator
from itertools import islice

from attrs import evolve, frozen

from funfair.models.geometry import Point
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.solver.prices import Prices
from funfair.models.gravity.solver.search import SHORTEST_HOLD, Run, Searcher, Tactic
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import Inputs

GOOD_PLAY = Prices(second=130, key=80, knock=150, shave=1200, haste=0.8)
USUAL_EFFORT = 80

_TACTICS = (
    Tactic(beat=24, beats=6, boredom=20),
    Tactic(beat=30, beats=6, place=96, speed_band=300, boredom=150),
)
_EFFORT_ON_A_TRACK = 2
_STRETCH = 2 * SHORTEST_HOLD
_NUDGES = (0, -4, 4, -10, 10, -20, 20)

_Held = list[tuple[str, int]]
"""Controls, each with its ticks."""


def tidy(
    level: GravityLevel,
    win: Inputs,
    check_cancelled: Callable[[], None] = lambda: None,
    effort: int = USUAL_EFFORT,
    prices: Prices = GOOD_PLAY,
) -> Inputs:
    """Return the cheapest win found, going on from `effort` runs in each of a few searches."""
    searcher = Searcher(level, check_cancelled)
    trimmer = _Trimmer(searcher, prices)
    rough = trimmer.priced(win)
    best = _cheapest(searcher, rough, effort, prices)
    if best is rough:  # a false short cut may have lured the searches away
        searcher.distances.keep_to(_track(rough))
        best = _cheapest(searcher, rough, effort * _EFFORT_ON_A_TRACK, prices)
    return trimmer.with_fewer_keys(best.inputs())


def _cheapest(searcher: Searcher, best: Run, effort: int, prices: Prices) -> Run:
    for tactic in _TACTICS:
        search = searcher.search(evolve(tactic, prices=prices), best.cost)
        for cheaper in filter(None, islice(search, effort)):
            best = cheaper
    return best


def _track(run: Run | None) -> Iterator[Point]:
    while run is not None:
        yield run.world.x, run.world.y
        run = run.before


@frozen
class _Trimmer:
    _searcher: Searcher
    _prices: Prices

    def priced(self, win: Inputs) -> Run:
        run = self._played(Run(World(self._searcher.level)), list(win.runs), math.inf)
        assert run is not None
        return run

    def with_fewer_keys(self, win: Inputs) -> Inputs:
        """Try to do without each key in turn, from the last."""
        best = self.priced(win)
        for kept in reversed(range(len(win.runs) - 1)):
            held = list(best.inputs().runs)
            shared = _run_at(best, sum(ticks for _, ticks in held[:kept]))
            for variant in _without_second(held[kept:]):
                best = self._played(shared, variant, best.cost) or best
        return best.inputs()

    def _played(self, run: Run, held: _Held, dearest: float) -> Run | None:
        """Return the win that some keys lead to from a run, unless it costs too much or is none."""
        for control, ticks in held:
            for left in range(ticks, 0, -_STRETCH):
                after = self._searcher.extended(run, control, min(left, _STRETCH), self._prices)
                if after is None or after.cost >= dearest:
                    return None
                run = after
                if run.world.status is Status.WON:
                    return run
        return None


def _without_second(held: _Held) -> Iterator[_Held]:
    """Yield the keys with the second one's time shared out between its neighbours."""
    if len(held) < 2:
        return
    (first, first_ticks), (_, spare), *rest = held
    if not rest:
        yield [(first, first_ticks + 2 * spare)]
        return
    (third, third_ticks), *later = rest
    late = held[-1][0], _STRETCH  # it may arrive a little later
    for share in (0, spare // 2, spare):
        for nudge in _NUDGES:
            if (ticks := first_ticks + share + nudge) >= SHORTEST_HOLD:
                yield [(first, ticks), (third, third_ticks + spare - share), *later, late]


def _run_at(run: Run, tick: int) -> Run:
    while run.world.tick > tick and run.before is not None:
        run = run.before
    return run
