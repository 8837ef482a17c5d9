"""Finds a win quickly, by a best-first search over short walks in the real game.

A walk that goes badly is taken back. So, unlike a bot, the search knows the future: it shows that a
beach can be won, but not how hard that is.
"""

import heapq
from collections.abc import Iterator
from itertools import chain, count

from attrs import frozen

from funfair.models.crab.bots import (
    WAYPOINT_REACH,
    best_worms,
    distance_to_worm,
    escape_routes,
    route_to_worm,
)
from funfair.models.crab.controls import walk_to
from funfair.models.crab.game import CrabGame
from funfair.models.crab.ground import distance
from funfair.models.crab.otter import Mood
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import LIVES, ticks_in
from funfair.models.crab.worms import WormPhase
from funfair.models.geometry import Point
from funfair.models.progress import Progress
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.inputs import Inputs

PLAYERS_PACE = 2
"""A guess at how much longer a good player takes, not knowing where the otter will go."""

# Long enough to reach a worm, or to shake off an otter: short walks are mostly spent dithering.
_WALK_TICKS = ticks_in(4)
# The costs that rank a node, all in pixels.
_WORM_LEFT_COST = 500
_REVISIT_PENALTY = 200
_SAFE_DISTANCE = 150  # a chasing otter costs nothing beyond this


@frozen
class _GameNode:
    """A state of the game, the controls that led to it, and the routes not yet tried from it."""

    game: CrabGame
    controls: tuple[str, ...]
    untried_routes: Iterator[list[Point]]


def quick_win(start: CrabReplay, most_walks: int, progress: Progress) -> CrabReplay | None:
    """Return a win with no life lost, or None if so many short walks find none.

    The search goes on from any inputs that the start already has.
    """
    tie_breakers = count()
    first = start.play()
    if first.status is not Status.PLAYING or first.lives < LIVES:
        return None
    queue = [(_heuristic(first), next(tie_breakers), _node(first, tuple(start.inputs)))]
    for walks in range(most_walks):
        progress(walks / most_walks)
        if not queue:
            break
        priority, _, node = heapq.heappop(queue)
        route = next(node.untried_routes, None)
        if route is None:
            continue
        heapq.heappush(queue, (priority + _REVISIT_PENALTY, next(tie_breakers), node))
        game = node.game.copy()
        controls = (*node.controls, *_walk(game, route))
        if game.status is Status.WON:
            return start.finished(Inputs.of((control, 1) for control in controls), game)
        if game.lives == LIVES:
            heapq.heappush(queue, (_heuristic(game), next(tie_breakers), _node(game, controls)))
    return None


def _node(game: CrabGame, controls: tuple[str, ...]) -> _GameNode:
    """Return a node that tries the worms first: a walk that is caught ends soon, so is cheap."""
    to_worms = (route_to_worm(game, worm) for worm in best_worms(game))
    return _GameNode(game, controls, chain(to_worms, escape_routes(game)))


def _walk(game: CrabGame, route: list[Point]) -> list[str]:
    """Play a short walk, stopping at a worm eaten or a life lost, and return its controls."""
    worms_before = game.worms_left
    controls = []
    for _ in range(_WALK_TICKS):
        while route and distance(game.crab.place, route[0]) < WAYPOINT_REACH:
            del route[0]
        control = walk_to(route[0]) if route else NO_INPUT
        events = game.step(control)
        controls.append(control)
        if events and (game.lives < LIVES or game.worms_left < worms_before):
            break
    return controls


def _danger(game: CrabGame) -> float:
    """Return how far inside the safe distance the nearest chasing otter is."""
    chasers = [otter for otter in game.otters if otter.mood is Mood.CHASING]
    if not chasers:
        return 0
    gap = min(distance(game.crab.place, otter.place) for otter in chasers)
    return max(_SAFE_DISTANCE - gap, 0)


def _heuristic(game: CrabGame) -> float:
    """Return a guess at how far a game is from a win: the lower, the nearer."""
    uneaten = [worm for worm in game.worms if worm.phase is not WormPhase.EATEN]
    nearest = min(distance_to_worm(game, worm) for worm in uneaten)
    return len(uneaten) * _WORM_LEFT_COST + nearest / 2 + 2 * _danger(game)
