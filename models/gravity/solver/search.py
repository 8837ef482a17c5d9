"""A best-first search over held keys, with the real physics and at a pace that hands can keep."""

import math
from collections.abc import Callable, Hashable, Iterator

from attrs import define, frozen

from funfair.models.geometry import clamp
from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import ticks_left
from funfair.models.gravity.physics.obstacle import TICK, TICKS_PER_SECOND
from funfair.models.gravity.solver.distance_map import DistanceMap
from funfair.models.gravity.solver.fast_forward import FastForward
from funfair.models.gravity.solver.frontier import Frontier
from funfair.models.gravity.solver.prices import Prices
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import Inputs

MOST_CHANGES_A_SECOND = 10
SHORTEST_HOLD = TICKS_PER_SECOND // MOST_CHANGES_A_SECOND

_USUAL_GRAVITY = 400
_MOST_SLOWING = 4
_TIME_GRAIN = TICKS_PER_SECOND // 2


@frozen(kw_only=True)
class Tactic:
    """One way to search. Times are for the usual gravity, and stretch when it is weaker.

    Attributes:
        beat: The ticks after which a key may be changed.
        beats: For how many of them each key is tried at one go.
        grain: Runs that end nearer than this, in pixels, and are otherwise alike, count as one.
        place: The side of the squares that the search tires of, in pixels.
        speed_band: Runs in one square count as in another place if their speeds differ so much.
        boredom: How soon it tires; see `Frontier`.
        foresight: The seconds ahead at which it asks where a run is heading.
        zeal: What sheer speed is worth: some walls and winds yield only to a run-up.
        prices: What counts against a run on its way.
    """

    beat: int
    beats: int = 3
    grain: float = 24
    place: float = 64
    speed_band: float = math.inf
    boredom: float
    foresight: tuple[float, ...] = (0.2, 0.4, 0.6)
    zeal: float = 0
    prices: Prices = Prices()


@define
class Run:
    """A world, and how it came about: the control that was held since the run before."""

    world: World
    control: str = ""
    before: "Run | None" = None
    cost: float = 0

    def inputs(self) -> Inputs:
        """Return the keys that lead here from the start."""
        held = []
        run = self
        while run.before is not None:
            held.append((run.control, run.world.tick - run.before.world.tick))
            run = run.before
        return Inputs.of(reversed(held))


class Searcher:
    """What the searches of one level share. They are the same on every machine."""

    def __init__(self, level: GravityLevel, check_cancelled: Callable[[], None]) -> None:
        self.level = level
        self.distances = DistanceMap(level, check_cancelled)
        self._fast_forward = FastForward(level, check_cancelled)
        slowing = math.sqrt(_USUAL_GRAVITY / (level.gravity or _USUAL_GRAVITY))
        self._slowing = clamp(slowing, 1 / _MOST_SLOWING, _MOST_SLOWING)
        self._has_moving_parts = level.grid.has_spinners or bool(level.grid.roamers)

    def search(self, tactic: Tactic, dearest: float = math.inf) -> Iterator[Run | None]:
        """Go on from one run after another, yielding None for each, and each win that is found.

        Every win is cheaper than the one before, and than `dearest`.
        """
        beat = max(round(tactic.beat * self._slowing), SHORTEST_HOLD)
        speed_grain = max(self.level.gravity * beat * TICK / 2, 1)
        frontier = Frontier[Run](tactic.boredom)
        cheapest: dict[Hashable, float] = {}
        start: Run | None = Run(World(self.level))
        while start is not None:
            for control in CONTROLS:
                for run in self._holding(start, control, beat, tactic):
                    if run.cost >= dearest:
                        break
                    if run.world.status is Status.WON:
                        dearest = run.cost
                        yield run
                        break
                    done = _accomplished(run.world)
                    state = self._state(run.world, tactic.grain, speed_grain), done
                    if run.cost < cheapest.get(state, math.inf):
                        cheapest[state] = run.cost
                        distance, promise = self._prospects(run.world, tactic)
                        if run.cost + distance * tactic.prices.least_a_pixel < dearest:
                            frontier.add(run, run.cost + promise, (_place(run.world, tactic), done))
            yield None
            start = frontier.take()

    def extended(self, run: Run, control: str, ticks: int, prices: Prices) -> Run | None:
        """Return a run with a key held a little longer, or None if the ball dies of it."""
        world = self._fast_forward.held(run.world, control, ticks)
        if world is None:
            return None
        cost = prices.of(run.world, world, is_new_key=control != run.control)
        return Run(world, control, run, run.cost + cost)

    def _holding(self, run: Run, control: str, beat: int, tactic: Tactic) -> Iterator[Run]:
        """Yield the run after each beat of holding a key, for as long as the ball lives."""
        for _ in range(tactic.beats):
            longer = self.extended(run, control, beat, tactic.prices)
            if longer is None:
                return
            yield (run := longer)

    def _state(self, world: World, grain: float, speed_grain: float) -> Hashable:
        """Return a world coarsely enough that near twins count as one."""
        timers = [ticks_left(world, link) for link in world.memory if isinstance(link, str)]
        return (
            world.x // grain,
            world.y // grain,
            round(world.vx / speed_grain),
            round(world.vy / speed_grain),
            world.phase // _TIME_GRAIN if self._has_moving_parts else 0,
            *[left // _TIME_GRAIN for left in timers if 0 < left < math.inf],
        )

    def _prospects(self, world: World, tactic: Tactic) -> tuple[float, float]:
        """Return how far it has to go: from where it is, and counting where it is heading."""
        links = self.distances.links_on(world)
        here = score = self.distances.distance(world.x, world.y, links)
        speed = math.sqrt(world.vx * world.vx + world.vy * world.vy)
        for usual_seconds in tactic.foresight:
            seconds = usual_seconds * self._slowing
            x = world.x + world.vx * seconds
            y = world.y + world.vy * seconds
            gain = here - self.distances.distance(x, y, links)
            if not abs(gain) < 2 * speed * seconds:  # a gain that is too good lies beyond a wall
                break
            score -= gain / len(tactic.foresight)
        # Roots, so that speed is gathered along both axes rather than all along a wall.
        return here, score - tactic.zeal * (math.sqrt(abs(world.vx)) + math.sqrt(abs(world.vy)))


def _accomplished(world: World) -> Hashable:
    """Return what has been broken and what is switched on."""
    return frozenset(
        name
        for name, value in world.memory.items()
        if value is True or (isinstance(name, str) and ticks_left(world, name))
    )


def _place(world: World, tactic: Tactic) -> Hashable:
    side = tactic.place
    band = tactic.speed_band
    return world.x // side, world.y // side, round(world.vx / band), round(world.vy / band)
