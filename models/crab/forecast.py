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

FORECAST_STEPS = 12
_STEP_SECONDS = 0.2
_SEARCH_STEPS = 8  # for how long an otter is expected to look for a crab that it has lost
_LEAST_SHELL_AIR = 0.1  # a shell with a smaller share of its air left is not counted on
_SHELL_CLEARANCE = 170  # being under a shell counts as being this far from the otter


@frozen
class Forecast:
    """How a walk would turn out, over `FORECAST_STEPS` steps of time.

    Attributes:
        least_clearance: The least distance from the otter on the way.
        final_clearance: The distance from the otter at the end.
        exposed_steps: The steps spent in the otter's sight.
        ends_hidden: Whether the walk ends out of the otter's sight.
        steps_survived: How long the crab lasts; `FORECAST_STEPS` if it isn't caught.
        walked: The pixels covered.
    """

    least_clearance: float
    final_clearance: float
    exposed_steps: int
    ends_hidden: bool
    steps_survived: int
    walked: float


def forecast_walk(game: CrabGame, route: Sequence[Point]) -> Forecast:
    """Return what would happen if the crab walked a route and waited at its end.

    With two otters, each figure is the worse of the two.
    """
    places = list(_crab_places(game, route))
    forecasts = [_forecast_against(game, otter, places) for otter in game.otters]
    return Forecast(
        least_clearance=min(forecast.least_clearance for forecast in forecasts),
        final_clearance=min(forecast.final_clearance for forecast in forecasts),
        exposed_steps=max(forecast.exposed_steps for forecast in forecasts),
        ends_hidden=all(forecast.ends_hidden for forecast in forecasts),
        steps_survived=min(forecast.steps_survived for forecast in forecasts),
        walked=min(forecast.walked for forecast in forecasts),
    )


def _forecast_against(
    game: CrabGame, otter_now: OtterState, crab_places: Sequence[Point]
) -> Forecast:
    """Simulate one otter roughly, while the crab goes through some places."""
    ground = game.level.otter_ground
    shells = [shell for shell in game.shells if shell.share_left > _LEAST_SHELL_AIR]
    otter = otter_now.place
    crab = game.crab.place
    goal = game.crab.place
    last_stride = distance(otter, (otter_now.last_x, otter_now.last_y))
    speed = max(SEARCH_SPEED, last_stride * TICKS_PER_SECOND)
    if otter_now.mood is Mood.WANDERING:
        search_steps_left = 0
        heading = otter_now.facing
    else:
        search_steps_left = _SEARCH_STEPS
        heading = (0.0, 0.0)
    least_clearance = float("inf")
    exposed_steps = 0
    walked = 0.0
    in_sight = game.sees_crab
    for step, place in enumerate(crab_places):
        walked += distance(crab, place)
        crab = place
        was_in_sight = in_sight
        in_sight = game.is_seen(otter, crab)
        if in_sight or was_in_sight:
            goal = crab
            search_steps_left = _SEARCH_STEPS
            heading = (0.0, 0.0)
            speed = min(otter_now.top_speed, speed + OTTER_ACCELERATION * _STEP_SECONDS)
            exposed_steps += 1
        else:
            speed = SEARCH_SPEED
            search_steps_left -= 1
        pace = game.otter_pace(otter)
        if search_steps_left > 0:
            otter = ground.towards(otter, goal, speed * _STEP_SECONDS * pace)
        else:
            otter = ground.push(otter, heading, WANDER_SPEED * _STEP_SECONDS * pace)
        gap = distance(otter, crab)
        if any(shell.shelters(crab) for shell in shells):
            gap = max(gap, _SHELL_CLEARANCE)
        least_clearance = min(least_clearance, gap)
        if gap < CATCH_DISTANCE:
            return Forecast(
                least_clearance,
                gap,
                exposed_steps,
                ends_hidden=False,
                steps_survived=step,
                walked=walked,
            )
    return Forecast(
        least_clearance,
        gap,
        exposed_steps,
        ends_hidden=not in_sight,
        steps_survived=FORECAST_STEPS,
        walked=walked,
    )


def _crab_places(game: CrabGame, route: Sequence[Point]) -> Iterator[Point]:
    """Yield where the crab is at each step."""
    ground = game.level.crab_ground
    place = game.crab.place
    ahead = list(route)
    stride = crab_speed(game.energy) * _STEP_SECONDS
    for _ in range(FORECAST_STEPS):
        left = stride
        while ahead:
            gap = distance(place, ahead[0])
            if gap > left or not ground.fits(*ahead[0]):
                break
            place = ahead.pop(0)
            left -= gap
        if ahead:
            place = ground.towards(place, ahead[0], left)
        yield place
