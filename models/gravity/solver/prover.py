"""Searches for keys that win a level, with the real physics and at a pace that hands can keep."""

import math
import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import count

from attrs import Factory, frozen

from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.physics.obstacle import TICKS_PER_SECOND
from funfair.models.gravity.solver.distance_map import DistanceMap
from funfair.models.gravity.world import World
from funfair.models.level.deadline import Deadline, OutOfTimeError
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import Inputs

MOST_CHANGES_A_SECOND = 10
SHORTEST_HOLD = TICKS_PER_SECOND // MOST_CHANGES_A_SECOND

# Each try: how many runs are kept at each step, for how many ticks a key is held, and what sheer
# speed is worth, since some walls and winds yield only to a run-up that first leads away.
_TRIES = (
    *((10, 24, 0.0), (12, 36, 60.0), (24, 18, 0.0), (30, 48, 20.0), (60, 18, 0.0)),
    *((60, 24, 40.0), (100, 30, 0.0), (160, SHORTEST_HOLD, 5.0)),
)
# A try ends after this long without getting any nearer.
_PATIENCE = 10 * TICKS_PER_SECOND
_LOOK_AHEAD = (0.15, 0.3)
_PLACE_GRAIN, _SPEED_GRAIN, _TIME_GRAIN = 14, 45, 60
_CROWD_GRAIN = 48
_CROWD_PENALTY = 14
_STALE_PENALTY = 0.6
_CAUTION_PENALTY = 4


class SealedError(Exception):
    """No keys can win: the orb is sealed off."""


@frozen
class Caution:
    """How carefully to play: a speed to stay under if possible, and room to leave round danger."""

    speed: float = math.inf
    room: float = 0


@frozen
class _Run:
    world: World
    control: str = ""
    before: "_Run | None" = None

    def inputs(self) -> Inputs:
        runs, run = [], self
        while run.before is not None:
            runs.append((run.control, run.world.tick - run.before.world.tick))
            run = run.before
        return Inputs.of(reversed(runs))


def prove(
    level: GravityLevel,
    seconds: float = 60,
    progress: Callable[[float], None] = lambda share: None,
    caution: Caution = Caution(),
    clock: Callable[[], float] = time.monotonic,
) -> Inputs | None:
    """Return keys that win without dying, or None if none are found in time.

    The clock decides only when to give up, never which keys are found.

    Raises:
        SealedError: There is no way from the start to the orb.
    """
    check_time = Deadline(seconds, progress, clock).check
    with suppress(OutOfTimeError):
        distance_map = DistanceMap(level, check_time)
        if distance_map.distance(level.start.x, level.start.y) == math.inf:
            raise SealedError
        for attempt in count():
            width, hold, zeal = _TRIES[attempt % len(_TRIES)]
            search = _Beam(distance_map, caution, width << (attempt // len(_TRIES)), hold, zeal)
            if inputs := search.run(World(level), check_time):
                return inputs
    return None


@frozen
class _Beam:
    """Beam search. It repeats no state, and tires of a place, so it works round dead ends."""

    _distance_map: DistanceMap
    _caution: Caution
    _width: int
    _hold: int
    _zeal: float
    _seen: set[Hashable] = Factory(set)
    _visits: Counter[Hashable] = Factory(Counter)

    def run(self, start: World, check_cancelled: Callable[[], None]) -> Inputs | None:
        runs = [_Run(start)]
        record, record_tick = math.inf, 0
        while runs and runs[0].world.tick - record_tick < _PATIENCE:
            nearest = min(self._distance(run.world) for run in runs)
            if nearest < record - _PLACE_GRAIN:
                record, record_tick = nearest, runs[0].world.tick
            children = []
            for run in runs:
                for control in CONTROLS:
                    if (world := self._held(run.world, control, check_cancelled)) is not None:
                        children.append(_Run(world, control, run))
            if winners := [run for run in children if run.world.status is Status.WON]:
                return min(winners, key=lambda run: run.world.tick).inputs()
            runs = self._best(children)
        return None

    def _distance(self, world: World) -> float:
        return self._distance_map.distance(world.x, world.y, self._distance_map.links_on(world))

    def _held(
        self, start: World, control: str, check_cancelled: Callable[[], None]
    ) -> World | None:
        world = start.copy()
        for _ in range(self._hold):
            check_cancelled()
            world.step(control)
        return None if world.deaths else world

    def _best(self, runs: list[_Run]) -> list[_Run]:
        """Keep the most promising runs, but not all from one place."""
        scored = sorted(((self._score(run.world), n) for n, run in enumerate(runs)))
        crowds: Counter[Hashable] = Counter()
        fresh: dict[Hashable, tuple[float, int, Hashable]] = {}
        for score, number in scored:
            world = runs[number].world
            done = _accomplished(world, self._distance_map)
            state = _state(world, done)
            if state not in self._seen and state not in fresh:
                place = world.x // _CROWD_GRAIN, world.y // _CROWD_GRAIN, done
                staleness = self._visits[place] * _STALE_PENALTY * _CROWD_GRAIN / self._width
                fresh[state] = score + staleness + crowds[place] * _CROWD_PENALTY, number, place
                crowds[place] += 1
        kept = sorted(fresh, key=lambda state: fresh[state][:2])[: self._width]
        self._seen.update(kept)
        self._visits.update(fresh[state][2] for state in kept)
        return [runs[fresh[state][1]] for state in kept]

    def _score(self, world: World) -> float:
        """Return how far it has to go, counting where it is heading; lower is better."""
        links = self._distance_map.links_on(world)
        here = self._distance_map.distance(world.x, world.y, links)
        speed = math.sqrt(world.vx * world.vx + world.vy * world.vy)
        # Roots, so that speed is gathered along both axes rather than all along a wall.
        run_up = math.sqrt(abs(world.vx)) + math.sqrt(abs(world.vy))
        score = here - run_up * self._zeal + max(speed - self._caution.speed, 0) * _CAUTION_PENALTY
        for seconds in _LOOK_AHEAD:
            x, y = world.x + world.vx * seconds, world.y + world.vy * seconds
            gain = here - self._distance_map.distance(x, y, links)
            # A gain that is too good lies beyond a wall.
            if not abs(gain) < 2 * speed * seconds:
                break
            score -= gain / len(_LOOK_AHEAD)
        if self._caution.room:
            score += max(self._caution.room - danger_gap(world), 0) * 2 * _CAUTION_PENALTY
        return score


def danger_gap(world: World) -> float:
    """Return the room between the ball and the nearest deadly thing close by."""
    reach = _CROWD_GRAIN
    gaps = (
        shape.distance(world.x, world.y)[0] - world.radius
        for body in world.grid.near(world.x - reach, world.y - reach, 2 * reach, 2 * reach)
        if body.obstacle.DEADLY
        for shape in body.obstacle.shapes_in(world, body)
    )
    return min(gaps, default=math.inf)


def _accomplished(world: World, distance_map: DistanceMap) -> Hashable:
    """Return what has been broken and what is switched on."""
    return distance_map.links_on(world), tuple(
        name for name, value in world.memory.items() if value is True
    )


def _state(world: World, done: Hashable) -> Hashable:
    """Return a world coarsely enough that near twins count as one."""
    moves = world.grid.has_spinners or world.grid.roamers
    return (
        world.x // _PLACE_GRAIN,
        world.y // _PLACE_GRAIN,
        round(world.vx / _SPEED_GRAIN),
        round(world.vy / _SPEED_GRAIN),
        world.phase // _TIME_GRAIN if moves else 0,
        done,
    )
