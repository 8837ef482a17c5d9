"""Turns a win into good play: quick, with few changes of key, few bounces and room to spare."""

import math
from collections.abc import Callable, Iterator
from itertools import islice

from attrs import evolve, frozen

from funfair.models.geometry import Point
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.solver.cost_weights import CostWeights
from funfair.models.gravity.solver.search import SHORTEST_HOLD, Searcher, SearchNode, SearchSettings
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import Inputs

GOOD_PLAY = CostWeights(second=130, key_change=80, bounce=150, near_miss=1200, speeding=0.8)
USUAL_EFFORT = 80

# With a wider margin runs are no tidier, and take longer to find.
_HOLD_MARGIN = 150
_SEARCHES = (
    SearchSettings(
        hold_ticks=24, holds_per_expansion=6, hold_margin=_HOLD_MARGIN, revisit_penalty=20
    ),
    SearchSettings(
        hold_ticks=30,
        holds_per_expansion=6,
        hold_margin=_HOLD_MARGIN,
        region_size=96,
        speed_band=300,
        revisit_penalty=150,
    ),
)
_EFFORT_FACTOR_ON_A_TRACK = 2
_STRETCH_TICKS = 2 * SHORTEST_HOLD  # a long hold is costed in stretches of this length
_NUDGE_TICKS = (0, -4, 4, -10, 10, -20, 20)

_Holds = list[tuple[str, int]]
"""Controls, each with the ticks for which it is held."""


def tidy(
    level: GravityLevel,
    win: Inputs,
    check_cancelled: Callable[[], None] = lambda: None,
    effort: int = USUAL_EFFORT,
    weights: CostWeights = GOOD_PLAY,
) -> Inputs:
    """Return the cheapest win found by a few searches, each of which expands `effort` nodes."""
    searcher = Searcher(level, check_cancelled)
    key_remover = _KeyRemover(searcher, weights)
    rough = key_remover.node_of(win)
    best = _cheapest_win(searcher, rough, effort, weights)
    if best is rough:  # a false short cut may have lured the searches away
        searcher.distances.keep_to(_track(rough))
        best = _cheapest_win(searcher, rough, effort * _EFFORT_FACTOR_ON_A_TRACK, weights)
    return key_remover.with_fewer_keys(best.inputs())


def _cheapest_win(
    searcher: Searcher, best: SearchNode, effort: int, weights: CostWeights
) -> SearchNode:
    """Return a win that costs less than the best so far, or else that same win."""
    for settings in _SEARCHES:
        search = searcher.search(evolve(settings, weights=weights), cost_bound=best.cost)
        for win in islice(search, effort):
            if win is not None:
                best = win
    return best


def _track(node: SearchNode | None) -> Iterator[Point]:
    """Yield the ball's place at a node, and at each of its ancestors."""
    while node is not None:
        yield node.world.x, node.world.y
        node = node.parent


@frozen
class _KeyRemover:
    """A local search, which takes keys out of a win while that lowers its cost."""

    _searcher: Searcher
    _weights: CostWeights

    def node_of(self, win: Inputs) -> SearchNode:
        """Play a win from the start, and return its last node, which has its cost."""
        node = self._win_from(self._searcher.root, list(win.runs), cost_bound=math.inf)
        assert node is not None
        return node

    def with_fewer_keys(self, win: Inputs) -> Inputs:
        """Try to do without each key in turn, from the last."""
        best = self.node_of(win)
        for holds_kept in reversed(range(len(win.runs) - 1)):
            holds = list(best.inputs().runs)
            ticks_kept = sum(ticks for _, ticks in holds[:holds_kept])
            branch = _ancestor_at(best, ticks_kept)
            for variant in _variants_without_second(holds[holds_kept:]):
                cheaper = self._win_from(branch, variant, cost_bound=best.cost)
                if cheaper is not None:
                    best = cheaper
        return best.inputs()

    def _win_from(self, node: SearchNode, holds: _Holds, cost_bound: float) -> SearchNode | None:
        """Play on from a node. Return the win, or None if there is none within the cost bound."""
        for control, ticks in holds:
            for ticks_left in range(ticks, 0, -_STRETCH_TICKS):
                stretch = min(ticks_left, _STRETCH_TICKS)
                child = self._searcher.child(node, control, stretch, self._weights)
                if child is None or child.cost >= cost_bound:
                    return None
                node = child
                if node.world.status is Status.WON:
                    return node
        return None


def _variants_without_second(holds: _Holds) -> Iterator[_Holds]:
    """Yield the holds with the second one's time shared out between its neighbours."""
    if len(holds) < 2:
        return
    first_control, first_ticks = holds[0]
    _, spare_ticks = holds[1]
    if len(holds) == 2:
        yield [(first_control, first_ticks + 2 * spare_ticks)]
        return
    third_control, third_ticks = holds[2]
    last_control, _ = holds[-1]
    overtime = last_control, _STRETCH_TICKS  # the ball may arrive a little later
    for ticks_to_first in (0, spare_ticks // 2, spare_ticks):
        third = third_control, third_ticks + spare_ticks - ticks_to_first
        for nudge in _NUDGE_TICKS:
            ticks = first_ticks + ticks_to_first + nudge
            if ticks >= SHORTEST_HOLD:
                yield [(first_control, ticks), third, *holds[3:], overtime]


def _ancestor_at(node: SearchNode, tick: int) -> SearchNode:
    """Return the latest node on the way to a node that is no later than a tick."""
    while node.world.tick > tick and node.parent is not None:
        node = node.parent
    return node
