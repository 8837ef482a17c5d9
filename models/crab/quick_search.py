"""Finds a win quickly, by trying a walk in the real game and taking it back if it goes badly.

Unlike a bot it knows the future, so it shows that a beach can be won but not how hard that is.
"""

import heapq
from collections.abc import Iterator
from itertools import chain, count

from attrs import frozen

from funfair.models.crab.bots import escapes, menu, way_to_worm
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
_AT_CORNER = 4
# What counts against a game, all in pixels.
_A_WORM = 500
_A_RETRY = 200
_BREATHING_ROOM = 150


@frozen
class _Moment:
    game: CrabGame
    controls: tuple[str, ...]
    ways: Iterator[list[Point]]


def quick_win(start: CrabReplay, most_walks: int, progress: Progress) -> CrabReplay | None:
    """Return a win with no life lost, or None if so many short walks find none.

    The search goes on from any inputs that the start already has.
    """
    tickets = count()
    first = start.play()
    if first.status is not Status.PLAYING or first.lives < LIVES:
        return None
    queue = [(_score(first), next(tickets), _moment(first, tuple(start.inputs)))]
    for walks in range(most_walks):
        progress(walks / most_walks)
        if not queue:
            break
        score, _, moment = heapq.heappop(queue)
        if (way := next(moment.ways, None)) is None:
            continue
        heapq.heappush(queue, (score + _A_RETRY, next(tickets), moment))
        game = moment.game.copy()
        controls = (*moment.controls, *_walk(game, way))
        if game.status is Status.WON:
            return start.finished(Inputs.of((control, 1) for control in controls), game)
        if game.lives == LIVES:
            heapq.heappush(queue, (_score(game), next(tickets), _moment(game, controls)))
    return None


def _moment(game: CrabGame, controls: tuple[str, ...]) -> _Moment:
    """Try the worms first: a walk that is caught ends soon, and so costs little."""
    to_worms = (way_to_worm(game, worm) for worm in menu(game))
    return _Moment(game, controls, chain(to_worms, escapes(game)))


def _walk(game: CrabGame, corners: list[Point]) -> Iterator[str]:
    worms = game.worms_left
    for _ in range(_WALK_TICKS):
        while corners and distance(game.crab.place, corners[0]) < _AT_CORNER:
            del corners[0]
        control = walk_to(corners[0]) if corners else NO_INPUT
        events = game.step(control)
        yield control
        if events and (game.lives < LIVES or game.worms_left < worms):
            return


def _danger(game: CrabGame) -> float:
    chasers = (otter for otter in game.otters if otter.mood is Mood.CHASING)
    gap = min((distance(game.crab.place, it.place) for it in chasers), default=_BREATHING_ROOM)
    return max(_BREATHING_ROOM - gap, 0)


def _score(game: CrabGame) -> float:
    left = [(worm.x, worm.y) for worm in game.worms if worm.phase is not WormPhase.EATEN]
    nearest = min(distance(game.crab.place, place) for place in left)
    return len(left) * _A_WORM + nearest / 2 + 2 * _danger(game)
