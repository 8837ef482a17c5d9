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
from funfair.models.gravity.solver.prices import danger_gap
from funfair.models.gravity.world import World
from funfair.models.realtime.chance import SeededRandom
from funfair.models.realtime.game import NO_INPUT, Status
from funfair.models.realtime.inputs import Inputs

SLIP_TICKS = TICKS_PER_SECOND * 50 // 1000
TRIALS = 10

# Decisions are far enough apart that two slips can't bring them within a tenth of a second.
_BEAT = 4 * SLIP_TICKS
MOST_SLIP_TICKS = _BEAT // 2
"""With larger slips, one change of key could overtake the next."""

_FORESIGHT = 2 * _BEAT
_SPEED_WEIGHT = 0.45
_ROOM = 12
_ROOM_WEIGHT = 4
_PATIENCE = 2


@frozen
class PlayerTrials:
    """How the unsteady player got on: the keys of each trial that it won."""

    wins: tuple[Inputs, ...]

    @property
    def typical_win(self) -> Inputs:
        """Its median win."""
        return sorted(self.wins, key=lambda win: win.ticks)[(len(self.wins) - 1) // 2]

    @property
    def typical_seconds(self) -> float:
        """The time of its median win."""
        return self.typical_win.ticks / TICKS_PER_SECOND


def run_trials(
    level: GravityLevel,
    route: Inputs,
    check_cancelled: Callable[[], None] = lambda: None,
    *,
    trials: int = TRIALS,
    slip_ticks: int = SLIP_TICKS,
) -> PlayerTrials:
    """Let the unsteady player follow a winning route, several times.

    Raises:
        ValueError: The slip is negative, or more than `MOST_SLIP_TICKS`.
    """
    if not 0 <= slip_ticks <= MOST_SLIP_TICKS:
        raise ValueError(f"a slip is from 0 to {MOST_SLIP_TICKS} ticks, not {slip_ticks}")
    player = _ModelPlayer(level, route, check_cancelled)
    ends = (player.play(SeededRandom(seed), slip_ticks) for seed in range(trials))
    return PlayerTrials(tuple(win for win in ends if win is not None))


class _ModelPlayer:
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
        self._last = len(self._controls) - 1

    def play(self, chance: SeededRandom, slip_ticks: int) -> Inputs | None:
        """Return the keys as they really fell, if they won without a death."""
        world = World(self._level)
        held = NO_INPUT
        along = 0
        runs: list[tuple[str, int]] = []
        while world.tick < (self._last + TICKS_PER_SECOND) * _PATIENCE:
            # It means to change keys in the middle of the next tenth of a second. Its very first
            # key starts the clock, so that one can't be late.
            lead = slip_ticks if world.tick else 0
            meant = world.copy()
            for _ in range(lead):
                self._step(meant, held)
            along = self._nearest(meant, along)
            choice = min(CONTROLS, key=lambda control: self._regret(meant, control, along))
            delay = chance.whole(0, 2 * lead)
            rest = _BEAT - delay if world.tick else _BEAT - slip_ticks
            for control, ticks in ((held, delay), (choice, rest)):
                before = world.tick
                for _ in range(ticks):
                    self._step(world, control)
                runs.append((control, world.tick - before))
            if world.deaths or world.status is Status.WON:
                return None if world.deaths else Inputs.of(runs)
            held = choice
            along = along + _BEAT
        return None

    def _step(self, world: World, control: str) -> None:
        self._check_cancelled()
        world.step(control)

    def _nearest(self, world: World, expected: int) -> int:
        """Return how far along the route the ball is. It may be behind, but it doesn't go back."""
        ticks = range(
            min(max(expected - _BEAT, 0), self._last), min(expected + _BEAT, self._last) + 1
        )
        return min(ticks, key=lambda tick: self._error(world, tick) + abs(tick - expected) / 2)

    def _error(self, world: World, tick: int) -> float:
        x, y, vx, vy = self._path[min(tick, self._last + 1)]
        off_course = (world.vx - vx) * _SPEED_WEIGHT, (world.vy - vy) * _SPEED_WEIGHT
        across = world.x - x + off_course[0]
        down = world.y - y + off_course[1]
        return math.sqrt(across * across + down * down) + math.dist((world.x, world.y), (x, y)) / 2

    def _regret(self, start: World, control: str, along: int) -> float:
        """Imagine holding a control for a beat, and then going on as the route does."""
        world = start.copy()
        regret = 0.0
        for tick in range(_FORESIGHT):
            self._step(
                world, control if tick < _BEAT else self._controls[min(along + tick, self._last)]
            )
            if world.deaths:
                return 1e9 - tick
            if world.status is Status.WON:
                return tick - _FORESIGHT
            if tick % SLIP_TICKS == 0:
                regret = max(regret, (_ROOM - danger_gap(world)) * _ROOM_WEIGHT)
        return regret + self._error(world, along + _FORESIGHT)
