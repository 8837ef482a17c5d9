"""A computer player. It gives the inputs that a person would, from what the screen shows."""

from collections.abc import Iterator
from functools import partial

from funfair.models.crab.controls import HEADINGS, walk_to
from funfair.models.crab.forecast import FORECAST_STEPS, Forecast, forecast_walk
from funfair.models.crab.game import CrabGame
from funfair.models.crab.ground import distance
from funfair.models.crab.rules import (
    BITE_DISTANCE,
    CRAB_RADIUS,
    CRAB_SPEED,
    TICKS_PER_SECOND,
    TIRED_BELOW,
)
from funfair.models.crab.worms import Worm, WormPhase
from funfair.models.geometry import Point
from funfair.models.realtime.game import NO_INPUT, Status

_REPLAN_TICKS = 12  # about a person's reaction time
WAYPOINT_REACH = 4
"""A crab that is nearer than this to a waypoint has reached it."""

# Choosing a worm. Every distance, and every cost below, is in pixels.
_WORMS_TRIED = 3
_HIDDEN_WORM_COST = 220  # how much farther the bot will go for a worm that shows

# A route is safe if the otter stays this far away. The longer the bot goes without a worm, the more
# of that clearance it gives up: this is its risk allowance.
_SAFE_CLEARANCE_HIDDEN = 100
_SAFE_CLEARANCE_EXPOSED = 200
_RISK_ALLOWANCE_PER_SECOND = 8
_MOST_RISK_ALLOWANCE = 120

# Listing the escape routes.
_COVERS_TRIED = 3
_ROCKS_TRIED = 7
_GAP_BEHIND_ROCK = 10
_DASH_LENGTH = 320

# Comparing the escape routes.
_AMPLE_CLEARANCE = 180
_HIDDEN_BONUS = 150
_EXPOSED_STEP_COST = 10
_CAUGHT_STEP_COST = 200
_WALK_COST = 0.15
_TIRED_WALK_COST = 0.3


class WalkingBot:
    """A bot that chooses a route a few times a second, and walks to its waypoints in turn."""

    def __init__(self, delay: int = 0) -> None:
        """Make a bot that first waits for some ticks."""
        self._route: list[Point] = []
        self._ticks_to_replan = delay

    def control(self, game: CrabGame) -> str:
        """Return the input for the next tick."""
        if game.interlude or game.status is not Status.PLAYING:
            self._route = []
            self._ticks_to_replan = 0
            return NO_INPUT
        if self._ticks_to_replan <= 0:
            self._route = self._choose_route(game)
            self._ticks_to_replan = _REPLAN_TICKS
        self._ticks_to_replan -= 1
        while self._route and distance(game.crab.place, self._route[0]) < WAYPOINT_REACH:
            del self._route[0]
        return walk_to(self._route[0]) if self._route else NO_INPUT

    def _choose_route(self, game: CrabGame) -> list[Point]:
        """Return the waypoints of the route to walk next; none, to stand still."""
        raise NotImplementedError


class CarefulBot(WalkingBot):
    """Goes for a worm when that looks safe, hides when it does not, and spares its energy."""

    def __init__(self, delay: int = 0) -> None:
        super().__init__(delay)
        self._worms_left = 0
        self._last_meal_tick = 0

    def _choose_route(self, game: CrabGame) -> list[Point]:
        if game.worms_left != self._worms_left or not game.level_ticks:
            self._worms_left = game.worms_left
            self._last_meal_tick = game.level_ticks
        # The bot takes more risk as time passes, so that an otter which lingers can't stall it.
        seconds_since_meal = (game.level_ticks - self._last_meal_tick) / TICKS_PER_SECOND
        risk_allowance = min(_MOST_RISK_ALLOWANCE, seconds_since_meal * _RISK_ALLOWANCE_PER_SECOND)
        for worm in best_worms(game):
            route = route_to_worm(game, worm)
            if _is_safe(forecast_walk(game, route), risk_allowance):
                return route
        waiting = forecast_walk(game, [])
        if not waiting.exposed_steps and waiting.least_clearance > _AMPLE_CLEARANCE:
            return []
        routes = [self._route, [], *escape_routes(game)]
        return max(routes, key=lambda route: _utility(forecast_walk(game, route), game.energy))


def distance_to_worm(game: CrabGame, worm: Worm) -> float:
    """Return how far the crab is from a worm."""
    return distance(game.crab.place, (worm.x, worm.y))


def route_to_worm(game: CrabGame, worm: Worm) -> list[Point]:
    """Return the waypoints of a walk to a worm; none, if the worm is in reach."""
    if distance_to_worm(game, worm) < BITE_DISTANCE:
        return []
    return game.level.crab_ground.route(game.crab.place, (worm.x, worm.y))


def best_worms(game: CrabGame) -> list[Worm]:
    """Return the few worms that are most worth a walk, the best first."""
    uneaten = [worm for worm in game.worms if worm.phase is not WormPhase.EATEN]
    return sorted(uneaten, key=partial(_worm_cost, game))[:_WORMS_TRIED]


def _worm_cost(game: CrabGame, worm: Worm) -> float:
    """Return the distance to a worm, plus a cost if the worm won't be up when the crab arrives."""
    gap = distance_to_worm(game, worm)
    if worm.phase is WormPhase.TELL:
        return gap
    if worm.phase is WormPhase.UP:
        seconds_left = (1 - worm.share) * game.level.worm_time
        if gap - BITE_DISTANCE < seconds_left * CRAB_SPEED:
            return gap
    if game.is_flooded((worm.x, worm.y)):
        return gap + 2 * _HIDDEN_WORM_COST
    return gap + _HIDDEN_WORM_COST


def _is_safe(forecast: Forecast, risk_allowance: float) -> bool:
    if forecast.ends_hidden:
        return forecast.least_clearance > _SAFE_CLEARANCE_HIDDEN - risk_allowance / 3
    return forecast.least_clearance > _SAFE_CLEARANCE_EXPOSED - risk_allowance


def escape_routes(game: CrabGame) -> Iterator[list[Point]]:
    """Yield routes to cover, to the far sides of the nearest rocks, and in every direction."""
    crab = game.crab.place
    ground = game.level.crab_ground
    distance_from_crab = partial(distance, crab)
    otter = min((otter.place for otter in game.otters), key=distance_from_crab)
    covers = [(cover.x, cover.y) for cover in (*game.level.seaweed, *game.level.shells)]
    for cover in sorted(covers, key=distance_from_crab)[:_COVERS_TRIED]:
        yield ground.route(crab, cover)
    rocks = sorted(game.level.rocks, key=lambda rock: distance_from_crab((rock.x, rock.y)))
    for rock in rocks[:_ROCKS_TRIED]:
        # The hiding place is on the line from the otter through the rock, just beyond the rock.
        beyond = (rock.r + CRAB_RADIUS + _GAP_BEHIND_ROCK) / distance(otter, (rock.x, rock.y))
        x = rock.x + (rock.x - otter[0]) * beyond
        y = rock.y + (rock.y - otter[1]) * beyond
        if ground.fits(x, y):
            yield ground.route(crab, (x, y))
    for across, down in HEADINGS.values():
        yield [(crab[0] + across * _DASH_LENGTH, crab[1] + down * _DASH_LENGTH)]


def _utility(forecast: Forecast, energy: float) -> float:
    """Return how good an escape route is: the higher, the better."""
    walk_cost = _TIRED_WALK_COST if energy < 2 * TIRED_BELOW else _WALK_COST
    hidden_bonus = _HIDDEN_BONUS if forecast.ends_hidden else 0
    return (
        min(forecast.least_clearance, _AMPLE_CLEARANCE)
        + min(forecast.final_clearance, _AMPLE_CLEARANCE) / 2
        + hidden_bonus
        - forecast.exposed_steps * _EXPOSED_STEP_COST
        - (FORECAST_STEPS - forecast.steps_survived) * _CAUGHT_STEP_COST
        - forecast.walked * walk_cost
    )
