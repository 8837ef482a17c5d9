"""Medal times from a model of a player, whose every key change is up to 50 ms early or late.

The player knows a winning route and watches the ball, correcting as it goes, as a person does.
Without watching, any error in the timing would grow for the rest of the run.
"""

import math
from collections.abc import Callable

from attrs import frozen

from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.physics.obstacle import TICKS_PER_SECOND
from funfair.models.gravity.solver.cost_weights import danger_gap
from funfair.models.gravity.world import World
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.inputs import Inputs

SLIP_TICKS = TICKS_PER_SECOND * 50 // 1000
TRIALS = 10

# Decisions are far enough apart that two slips can't bring them within a tenth of a second.
_DECISION_TICKS = 4 * SLIP_TICKS
MOST_SLIP_TICKS = _DECISION_TICKS // 2
"""With larger slips, one change of key could overtake the next."""

_LOOKAHEAD_TICKS = 2 * _DECISION_TICKS
_SPEED_WEIGHT = 0.45
_SAFE_GAP = 12
_DANGER_WEIGHT = 4
_DEATH_COST = 1e9
_TIME_LIMIT_FACTOR = 2  # a trial is given up after this many times the route's length


@frozen
class PlayerTrials:
    """The results of the model player: the keys of each trial that it won."""

    wins: tuple[Inputs, ...]

    @property
    def typical_win(self) -> Inputs:
        """The median win."""
        return sorted(self.wins, key=lambda win: win.ticks)[(len(self.wins) - 1) // 2]

    @property
    def typical_seconds(self) -> float:
        """The time of the median win."""
        return self.typical_win.ticks / TICKS_PER_SECOND


def run_trials(
    level: GravityLevel,
    route: Inputs,
    check_cancelled: Callable[[], None] = lambda: None,
    *,
    trials: int = TRIALS,
    slip_ticks: int = SLIP_TICKS,
) -> PlayerTrials:
    """Let the model player follow a winning route, several times.

    Raises:
        ValueError: The slip is negative, or more than `MOST_SLIP_TICKS`.
    """
    if not 0 <= slip_ticks <= MOST_SLIP_TICKS:
        raise ValueError(f"a slip is from 0 to {MOST_SLIP_TICKS} ticks, not {slip_ticks}")
    player = _ModelPlayer(level, route, check_cancelled)
    results = [player.play(SeededRandom(seed), slip_ticks) for seed in range(trials)]
    return PlayerTrials(tuple(win for win in results if win is not None))


class _ModelPlayer:
    """Follows a route by looking ahead: at each decision, it takes the control that costs least."""

    def __init__(
        self, level: GravityLevel, route: Inputs, check_cancelled: Callable[[], None]
    ) -> None:
        self._level = level
        self._check_cancelled = check_cancelled
        self._controls = list(route)
        world = World(level)
        self._path = [(world.x, world.y, world.vx, world.vy)]
        for control in self._controls:
            self._step(world, control)
            self._path.append((world.x, world.y, world.vx, world.vy))
        self._last_tick = len(self._controls) - 1

    def play(self, chance: SeededRandom, slip_ticks: int) -> Inputs | None:
        """Play one trial. Return the keys, with their slips, if they won without a death."""
        world = World(self._level)
        held = NO_INPUT
        route_tick = 0
        runs: list[tuple[str, int]] = []
        while world.tick < (self._last_tick + TICKS_PER_SECOND) * _TIME_LIMIT_FACTOR:
            # The player means to change keys in the middle of the next tenth of a second. The very
            # first key starts the clock, so that one can't be late.
            lead = slip_ticks if world.tick else 0
            predicted = world.copy()
            for _ in range(lead):
                self._step(predicted, held)
            route_tick = self._nearest_route_tick(predicted, route_tick)
            choice = min(
                CONTROLS, key=lambda control: self._cost_of(predicted, control, route_tick)
            )
            delay = chance.whole(0, 2 * lead)
            rest = _DECISION_TICKS - delay if world.tick else _DECISION_TICKS - slip_ticks
            for control, ticks in ((held, delay), (choice, rest)):
                before = world.tick
                for _ in range(ticks):
                    self._step(world, control)
                runs.append((control, world.tick - before))
            if world.deaths:
                return None
            if world.status is Status.WON:
                return Inputs.of(runs)
            held = choice
            route_tick += _DECISION_TICKS
        return None

    def _step(self, world: World, control: str) -> None:
        self._check_cancelled()
        world.step(control)

    def _nearest_route_tick(self, world: World, expected: int) -> int:
        """Return the tick of the route that best matches the ball, near the expected tick."""
        earliest = min(max(expected - _DECISION_TICKS, 0), self._last_tick)
        latest = min(expected + _DECISION_TICKS, self._last_tick)

        def mismatch(tick: int) -> float:
            return self._tracking_error(world, tick) + abs(tick - expected) / 2

        return min(range(earliest, latest + 1), key=mismatch)

    def _tracking_error(self, world: World, tick: int) -> float:
        """Return how far the ball is from the route at a tick: now, and where it is heading."""
        x, y, vx, vy = self._path[min(tick, self._last_tick + 1)]
        across = world.x - x + (world.vx - vx) * _SPEED_WEIGHT
        down = world.y - y + (world.vy - vy) * _SPEED_WEIGHT
        return math.sqrt(across * across + down * down) + math.dist((world.x, world.y), (x, y)) / 2

    def _cost_of(self, start: World, control: str, route_tick: int) -> float:
        """Return the cost of holding a control until the next decision, then the route's keys."""
        world = start.copy()
        danger_cost = 0.0
        for tick in range(_LOOKAHEAD_TICKS):
            if tick < _DECISION_TICKS:
                self._step(world, control)
            else:
                self._step(world, self._controls[min(route_tick + tick, self._last_tick)])
            if world.deaths:
                return _DEATH_COST - tick
            if world.status is Status.WON:
                return tick - _LOOKAHEAD_TICKS
            if tick % SLIP_TICKS == 0:
                danger_cost = max(danger_cost, (_SAFE_GAP - danger_gap(world)) * _DANGER_WEIGHT)
        return danger_cost + self._tracking_error(world, route_tick + _LOOKAHEAD_TICKS)
