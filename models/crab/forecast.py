"""A player's guess at what the otter will do, made only from what the screen shows."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from funfair.models.crab.game import CrabGame
from funfair.models.crab.ground import distance
from funfair.models.crab.otter import Mood, OtterState
from funfair.models.crab.rules import (
    CATCH_DISTANCE,
    OTTER_ACCELERATION,
    SEARCH_SPEED,
    TICKS_PER_SECOND,
    WANDER_SPEED,
    crab_speed,
)
from funfair.models.geometry import Point

BEAT = 0.2
"""The seconds between the moments that a forecast looks at."""
BEATS = 12
_SEARCH_BEATS = 8
_AIR_TO_TRUST = 0.1
_AS_GOOD_AS_A_SHELL = 170


@frozen
class Forecast:
    """How a walk would turn out.

    Attributes:
        closest: The least distance from the otter on the way.
        final: The distance at the end.
        exposed: The beats spent in its sight.
        hidden: Whether the walk ends out of its sight.
        beats: How long the crab lasts; `BEATS` if it isn't caught.
        walked: The pixels covered.
    """

    closest: float
    final: float
    exposed: int
    hidden: bool
    beats: int
    walked: float


def foresee(game: CrabGame, corners: Sequence[Point]) -> Forecast:
    """Return how it would go if the crab walked through some corners and waited at the last."""
    walk = list(_walk(game, corners))
    each = [_against(game, otter, walk) for otter in game.otters]
    return Forecast(
        closest=min(it.closest for it in each),
        final=min(it.final for it in each),
        exposed=max(it.exposed for it in each),
        hidden=all(it.hidden for it in each),
        beats=min(it.beats for it in each),
        walked=min(it.walked for it in each),
    )


def _against(game: CrabGame, seen: OtterState, walk: Sequence[Point]) -> Forecast:
    ground = game.level.otter_ground
    shells = [shell for shell in game.shells if shell.share_left > _AIR_TO_TRUST]
    otter = seen.place
    crab = game.crab.place
    goal = game.crab.place
    speed = max(SEARCH_SPEED, distance(otter, (seen.last_x, seen.last_y)) * TICKS_PER_SECOND)
    interest = 0 if seen.mood is Mood.WANDERING else _SEARCH_BEATS
    heading = seen.facing if seen.mood is Mood.WANDERING else (0.0, 0.0)
    closest = float("inf")
    exposed = 0
    walked = 0.0
    in_sight = game.sees_crab
    for beat, place in enumerate(walk):
        walked = walked + distance(crab, place)
        crab = place
        was_in_sight = in_sight
        in_sight = game.is_seen(otter, crab)
        if in_sight or was_in_sight:
            goal = crab
            interest = _SEARCH_BEATS
            heading = (0.0, 0.0)
            speed = min(seen.top_speed, speed + OTTER_ACCELERATION * BEAT)
            exposed += 1
        else:
            speed = SEARCH_SPEED
            interest = interest - 1
        if interest > 0:
            otter = ground.towards(otter, goal, speed * BEAT * game.otter_pace(otter))
        else:
            otter = ground.push(otter, heading, WANDER_SPEED * BEAT * game.otter_pace(otter))
        gap = distance(otter, crab)
        if any(shell.shelters(crab) for shell in shells):
            gap = max(gap, _AS_GOOD_AS_A_SHELL)
        closest = min(closest, gap)
        if gap < CATCH_DISTANCE:
            return Forecast(closest, gap, exposed, False, beat, walked)
    return Forecast(closest, gap, exposed, not in_sight, BEATS, walked)


def _walk(game: CrabGame, corners: Sequence[Point]) -> Iterator[Point]:
    """Yield where the crab is at each beat."""
    ground = game.level.crab_ground
    place = game.crab.place
    ahead = list(corners)
    stride = crab_speed(game.energy) * BEAT
    for _ in range(BEATS):
        left = stride
        while ahead and (gap := distance(place, ahead[0])) <= left and ground.fits(*ahead[0]):
            place = ahead.pop(0)
            left = left - gap
        if ahead:
            place = ground.towards(place, ahead[0], left)
        yield place
