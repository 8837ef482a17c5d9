"""A best-first search over held keys, with the real physics and at a pace that hands can keep.

A node is a world part of the way through a run. Expanding it holds each control in turn. A node's
priority is its cost so far (`cost_weights.py`) plus a heuristic, which is mostly the distance to
the orb (`distance_map.py`).
"""

import math
from collections.abc import Callable, Hashable, Iterator

from attrs import define, frozen

from funfair.models.geometry import clamp
from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import ticks_left
from funfair.models.gravity.physics.obstacle import TICK, TICKS_PER_SECOND
from funfair.models.gravity.solver.cost_weights import CostWeights
from funfair.models.gravity.solver.distance_map import DistanceMap
from funfair.models.gravity.solver.fast_forward import FastForward
from funfair.models.gravity.solver.frontier import Frontier
from funfair.models.gravity.solver.hold_queue import HoldQueue
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import Inputs

MOST_CHANGES_A_SECOND = 10
SHORTEST_HOLD = TICKS_PER_SECOND // MOST_CHANGES_A_SECOND

_USUAL_GRAVITY = 400
_MOST_TIME_SCALE = 4
_TIME_RESOLUTION = TICKS_PER_SECOND // 2
_MOST_CHILDREN_KEPT = 10_000


@frozen(kw_only=True)
class SearchSettings:
    """The parameters of one search. Times are for the usual gravity, and stretch if it is weaker.

    Attributes:
        hold_ticks: The ticks after which a key may be changed.
        holds_per_expansion: For how many such holds in a row each key is tried from a node.
        hold_margin: How far behind the best node a key is still held on; see `HoldQueue`.
        resolution: Nodes nearer than this, in pixels, and otherwise alike, count as one state.
        region_size: The side of the squares whose visits the `Frontier` counts, in pixels.
        speed_band: Nodes in one square are in different regions if their speeds differ so much.
        revisit_penalty: How soon the search leaves a region that it keeps visiting; see `Frontier`.
        lookahead_seconds: The times ahead at which the heuristic samples where the ball is heading.
        speed_reward: The heuristic's weight on speed: some walls and winds yield only to a run-up.
        weights: The weights of the cost so far.
    """

    hold_ticks: int
    holds_per_expansion: int = 3
    hold_margin: float = math.inf
    resolution: float = 24
    region_size: float = 64
    speed_band: float = math.inf
    revisit_penalty: float
    lookahead_seconds: tuple[float, ...] = (0.2, 0.4, 0.6)
    speed_reward: float = 0
    weights: CostWeights = CostWeights()


@define(eq=False)
class SearchNode:
    """A world, the control that was held since the parent node, and the cost from the start."""

    world: World
    control: str = ""
    parent: "SearchNode | None" = None
    cost: float = 0

    def inputs(self) -> Inputs:
        """Return the keys that lead here from the start."""
        held = []
        node = self
        while node.parent is not None:
            held.append((node.control, node.world.tick - node.parent.world.tick))
            node = node.parent
        return Inputs.of(reversed(held))


class Searcher:
    """Runs searches of one level, which share its maps. They are the same on every machine.

    Attributes:
        root: The node at which the level begins.
    """

    def __init__(self, level: GravityLevel, check_cancelled: Callable[[], None]) -> None:
        self.level = level
        self.distances = DistanceMap(level, check_cancelled)
        self.root = SearchNode(World(level))
        self._children: dict[tuple[SearchNode, str, int, CostWeights], SearchNode | None] = {}
        self._check_cancelled = check_cancelled
        self._fast_forward = FastForward(level, check_cancelled)
        time_scale = math.sqrt(_USUAL_GRAVITY / (level.gravity or _USUAL_GRAVITY))
        self._time_scale = clamp(time_scale, 1 / _MOST_TIME_SCALE, _MOST_TIME_SCALE)
        self._has_moving_parts = level.grid.has_spinners or bool(level.grid.roamers)

    def search(
        self, settings: SearchSettings, cost_bound: float = math.inf
    ) -> Iterator[SearchNode | None]:
        """Expand one node after another. Yield each win that is found, and None after each node.

        Every win costs less than the one before, and than `cost_bound`.
        """
        hold_ticks = max(round(settings.hold_ticks * self._time_scale), SHORTEST_HOLD)
        speed_resolution = max(self.level.gravity * hold_ticks * TICK / 2, 1)
        frontier = Frontier[SearchNode](settings.revisit_penalty)
        least_costs: dict[Hashable, float] = {}
        holds = HoldQueue[SearchNode](settings.hold_margin)
        parent: SearchNode | None = self.root
        while parent is not None:
            for control in CONTROLS:
                holds.add(self._successors(parent, control, hold_ticks, settings))
            while (node := holds.next_node(frontier.least_priority())) is not None:
                if node.cost >= cost_bound:
                    continue
                if node.world.status is Status.WON:
                    cost_bound = node.cost
                    yield node
                    continue
                changes = _level_changes(node.world)
                state = self._state(node.world, settings.resolution, speed_resolution), changes
                distance, heuristic = self._distance_and_heuristic(node.world, settings)
                least_total = node.cost + distance * settings.weights.least_per_pixel
                if node.cost < least_costs.get(state, math.inf):
                    least_costs[state] = node.cost
                    if least_total < cost_bound:
                        region = _region(node.world, settings), changes
                        frontier.add(node, node.cost + heuristic, region)
                # A place that is off the map says nothing of where the hold leads.
                if least_total < cost_bound or distance == math.inf:
                    holds.keep_last(node.cost + heuristic)
            yield None
            parent = frontier.take()

    def child(
        self, parent: SearchNode, control: str, ticks: int, weights: CostWeights
    ) -> SearchNode | None:
        """Return the node that holding a key leads to, or None if the ball dies.

        Recent children are kept, since searches and variants of a run often play the same keys.
        """
        key = parent, control, ticks, weights
        if key in self._children:
            self._check_cancelled()  # a search that restarts may meet no new child at all
            return self._children[key]
        if len(self._children) >= _MOST_CHILDREN_KEPT:
            self._children.clear()
        child = self._new_child(parent, control, ticks, weights)
        self._children[key] = child
        return child

    def _new_child(
        self, parent: SearchNode, control: str, ticks: int, weights: CostWeights
    ) -> SearchNode | None:
        world = self._fast_forward.held(parent.world, control, ticks)
        if world is None:
            return None
        cost = weights.cost_between(parent.world, world, is_new_key=control != parent.control)
        return SearchNode(world, control, parent, parent.cost + cost)

    def _successors(
        self, node: SearchNode, control: str, hold_ticks: int, settings: SearchSettings
    ) -> Iterator[SearchNode]:
        """Yield the node after each further hold of one key, for as long as the ball lives."""
        for _ in range(settings.holds_per_expansion):
            child = self.child(node, control, hold_ticks, settings.weights)
            if child is None:
                return
            yield child
            node = child

    def _state(self, world: World, resolution: float, speed_resolution: float) -> Hashable:
        """Return a world rounded so coarsely that near duplicates are equal."""
        timers = [ticks_left(world, link) for link in world.memory if isinstance(link, str)]
        return (
            world.x // resolution,
            world.y // resolution,
            round(world.vx / speed_resolution),
            round(world.vy / speed_resolution),
            world.phase // _TIME_RESOLUTION if self._has_moving_parts else 0,
            *[ticks // _TIME_RESOLUTION for ticks in timers if 0 < ticks < math.inf],
        )

    def _distance_and_heuristic(
        self, world: World, settings: SearchSettings
    ) -> tuple[float, float]:
        """Return the distance to the orb, and that distance less credit for the ball's velocity."""
        links = self.distances.links_on(world)
        distance = self.distances.distance(world.x, world.y, links)
        heuristic = distance
        speed = math.sqrt(world.vx * world.vx + world.vy * world.vy)
        for usual_seconds in settings.lookahead_seconds:
            seconds = usual_seconds * self._time_scale
            x = world.x + world.vx * seconds
            y = world.y + world.vy * seconds
            gain = distance - self.distances.distance(x, y, links)
            # A gain that is too great, or not a number, means that the place is beyond a wall.
            if not abs(gain) < 2 * speed * seconds:
                break
            heuristic -= gain / len(settings.lookahead_seconds)
        # Square roots, so that speed is gathered along both axes rather than all along a wall.
        heuristic -= settings.speed_reward * (math.sqrt(abs(world.vx)) + math.sqrt(abs(world.vy)))
        return distance, heuristic


def _level_changes(world: World) -> Hashable:
    """Return the walls that are broken, and the links that are switched on."""
    changes = []
    for name, value in world.memory.items():
        is_broken_wall = value is True
        is_link_on = isinstance(name, str) and ticks_left(world, name) > 0
        if is_broken_wall or is_link_on:
            changes.append(name)
    return frozenset(changes)


def _region(world: World, settings: SearchSettings) -> Hashable:
    """Return the square that the ball is in, and the band of its velocity."""
    side = settings.region_size
    band = settings.speed_band
    return world.x // side, world.y // side, round(world.vx / band), round(world.vy / band)
