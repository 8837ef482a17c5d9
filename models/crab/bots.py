"""Players made of code. They give a player's inputs, and know only what the screen shows."""

from collections.abc import Iterator
from functools import partial

from funfair.models.crab.controls import HEADINGS, walk_to
from funfair.models.crab.forecast import BEATS, Forecast, foresee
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

_THINK_TICKS = 12  # about a person's reaction time
_AT_CORNER = 4


# What the careful bot weighs, all in pixels.
_UNSEEN_DETOUR = 220  # how much farther it will go for a worm that shows
_WORMS_TRIED = 3
_SAFE_HIDDEN = 100
_SAFE_EXPOSED = 200
_BOLDNESS_PER_SECOND = 8
_MOST_BOLDNESS = 120
_ROCKS_TRIED = 7
_COVERS_TRIED = 3
_ELBOW_ROOM = 10
_DASH = 320
_FAR_ENOUGH = 180
_COVER_WORTH = 150
_EXPOSED_BEAT_COST = 10
_LOST_BEAT_COST = 200
_WALK_COST = 0.15
_TIRED_WALK_COST = 0.3


class WalkingBot:
    """Chooses a way a few times a second, and points at its corners in turn."""

    def __init__(self, delay: int = 0) -> None:
        """Make a bot that first waits for some ticks."""
        self._corners: list[Point] = []
        self._ticks_to_think = delay

    def control(self, game: CrabGame) -> str:
        """Return the input for the next tick."""
        if game.interlude or game.status is not Status.PLAYING:
            self._corners = []
            self._ticks_to_think = 0
            return NO_INPUT
        if self._ticks_to_think <= 0:
            self._corners = self._choose_route(game)
            self._ticks_to_think = _THINK_TICKS
        self._ticks_to_think -= 1
        while self._corners and distance(game.crab.place, self._corners[0]) < _AT_CORNER:
            del self._corners[0]
        return walk_to(self._corners[0]) if self._corners else NO_INPUT

    def _choose_route(self, game: CrabGame) -> list[Point]:
        """Return the corners of the route to walk next; none, to stand still."""
        raise NotImplementedError


class CarefulBot(WalkingBot):
    """Goes for a worm when that looks safe, hides when it does not, and spares its energy."""

    def __init__(self, delay: int = 0) -> None:
        super().__init__(delay)
        self._worms_left = 0
        self._last_meal = 0

    def _choose_route(self, game: CrabGame) -> list[Point]:
        if game.worms_left != self._worms_left or not game.level_ticks:
            self._worms_left = game.worms_left
            self._last_meal = game.level_ticks
        # Hunger makes it bolder, so that an otter which hangs about can't stall the game.
        hunger = (game.level_ticks - self._last_meal) / TICKS_PER_SECOND
        boldness = min(_MOST_BOLDNESS, hunger * _BOLDNESS_PER_SECOND)
        for worm in menu(game):
            way = way_to_worm(game, worm)
            if _is_safe(foresee(game, way), boldness):
                return way
        waiting = foresee(game, [])
        if not waiting.exposed and waiting.closest > _FAR_ENOUGH:
            return []
        ways = [self._corners, [], *escapes(game)]
        return max(ways, key=lambda way: _worth(foresee(game, way), game.energy))


def distance_to_worm(game: CrabGame, worm: Worm) -> float:
    """Return how far the crab is from a worm."""
    return distance(game.crab.place, (worm.x, worm.y))


def way_to_worm(game: CrabGame, worm: Worm) -> list[Point]:
    """Return the corners of a walk to a worm; none, if it is in reach."""
    if distance_to_worm(game, worm) < BITE_DISTANCE:
        return []
    return game.level.crab_ground.way(game.crab.place, (worm.x, worm.y))


def menu(game: CrabGame) -> list[Worm]:
    """Return the worms most worth a walk. One that will be gone by then is as good as down."""

    def cost(worm: Worm) -> float:
        gap = distance_to_worm(game, worm)
        is_in_time = worm.phase is WormPhase.TELL or (
            worm.phase is WormPhase.UP
            and gap - BITE_DISTANCE < (1 - worm.share) * game.level.worm_time * CRAB_SPEED
        )
        return gap + _UNSEEN_DETOUR * (not is_in_time) * (1 + game.is_flooded((worm.x, worm.y)))

    left = [worm for worm in game.worms if worm.phase is not WormPhase.EATEN]
    return sorted(left, key=cost)[:_WORMS_TRIED]


def _is_safe(forecast: Forecast, boldness: float) -> bool:
    if forecast.hidden:
        return forecast.closest > _SAFE_HIDDEN - boldness / 3
    return forecast.closest > _SAFE_EXPOSED - boldness


def escapes(game: CrabGame) -> Iterator[list[Point]]:
    """Yield ways to cover, to the far sides of the nearest rocks, and dashes in every direction."""
    crab = game.crab.place
    ground = game.level.crab_ground
    otter = min((otter.place for otter in game.otters), key=partial(distance, crab))
    covers = [(cover.x, cover.y) for cover in (*game.level.seaweed, *game.level.shells)]
    for spot in sorted(covers, key=partial(distance, crab))[:_COVERS_TRIED]:
        yield ground.way(crab, spot)
    rocks = sorted(game.level.rocks, key=lambda rock: distance(crab, (rock.x, rock.y)))
    for rock in rocks[:_ROCKS_TRIED]:
        beyond = (rock.r + CRAB_RADIUS + _ELBOW_ROOM) / distance(otter, (rock.x, rock.y))
        spot = rock.x + (rock.x - otter[0]) * beyond, rock.y + (rock.y - otter[1]) * beyond
        if ground.fits(*spot):
            yield ground.way(crab, spot)
    for across, down in HEADINGS.values():
        yield [(crab[0] + across * _DASH, crab[1] + down * _DASH)]


def _worth(forecast: Forecast, energy: float) -> float:
    walk_cost = _TIRED_WALK_COST if energy < 2 * TIRED_BELOW else _WALK_COST
    return (
        min(forecast.closest, _FAR_ENOUGH)
        + min(forecast.final, _FAR_ENOUGH) / 2
        + forecast.hidden * _COVER_WORTH
        - forecast.exposed * _EXPOSED_BEAT_COST
        - (BEATS - forecast.beats) * _LOST_BEAT_COST
        - forecast.walked * walk_cost
    )
