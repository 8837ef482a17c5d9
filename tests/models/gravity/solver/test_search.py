import math
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch, Teleporter, Tracker
from funfair.models.gravity.obstacles.solids import Pinwheel, Wall
from funfair.models.gravity.obstacles.zones import Sludge, Wind
from funfair.models.gravity.replay import recorded
from funfair.models.gravity.solver.fast_forward import FastForward
from funfair.models.gravity.solver.frontier import Frontier
from funfair.models.gravity.solver.hold_queue import HoldQueue
from funfair.models.gravity.solver.prover import SealedError, prove
from funfair.models.gravity.solver.search import SHORTEST_HOLD
from funfair.models.gravity.solver.tidy import tidy
from funfair.models.gravity.world import World
from funfair.models.realtime.inputs import Inputs

HARD = Path(__file__).resolve().parents[3] / "benchmarks" / "hard_levels" / "tuning"
HEADERS = ({}, {"drag": 0.7}, {"max_speed": 150}, {"gravity": 0}, {"gravity": 30_000})


def state(world):
    assert not vars(world), "`copy` copies only the slots"
    return {name: getattr(world, name) for name in world.__slots__ if name != "events"}


@pytest.mark.parametrize("index", range(24))
def test_fast_forward_is_stepping_to_the_last_bit(index):
    level = evolve(shipped_levels()[index], **HEADERS[index % len(HEADERS)])
    assert_fast_forward_is_stepping(level, Random(index))


@pytest.mark.parametrize("seed", range(20))
def test_fast_forward_is_stepping_among_winds_spinners_and_trackers(seed):
    random = Random(seed)

    def place():
        return {"x": random.uniform(150, 700), "y": random.uniform(0, 550)}

    def box():
        return {**place(), "width": random.uniform(5, 300), "angle": random.uniform(0, 180)}

    items = (
        Start(x=30, y=300, r=random.choice((2, 15, 25))),
        Orb(x=780, y=20),
        *[Wind(**box(), height=300, force=random.uniform(0, 900)) for _ in range(3)],
        Sludge(**box()),
        Wall(**box(), spin=random.uniform(-720, 720)),
        Pinwheel(**place(), spin=random.uniform(-200, 200)),
        Teleporter(**place()),
        Teleporter(**place()),
        Tracker(**place(), speed=random.choice((0, 40, 400))),
    )
    assert_fast_forward_is_stepping(GravityLevel(items=items, **HEADERS[seed % 3]), random)


def assert_fast_forward_is_stepping(level, random):
    fast_forward, world = FastForward(level, lambda: None), World(level)
    for _ in range(40):
        control, ticks = random.choice(CONTROLS), random.randint(1, 90)
        held = fast_forward.held(world, control, ticks)
        events = [event for _ in range(ticks) for event in world.step(control)]
        assert (held and (state(held), held.events)) == (
            None if world.deaths else (state(world), events)
        )
        if world.deaths or world.status == "won":
            world = World(level)


def test_the_frontier_penalises_a_region_for_each_visit():
    frontier = Frontier(revisit_penalty=10)
    for score in range(4):
        frontier.add(f"near {score}", score, "near")
    frontier.add("far", 30, "far")
    assert list(iter(frontier.take, None)) == ["near 0", "near 1", "far", "near 2", "near 3"]


def nodes_due(holds, frontier_priority):
    """Play on some holds whose nodes are their own priorities."""
    nodes = []
    while (node := holds.next_node(frontier_priority)) is not None:
        nodes.append(node)
        holds.keep_last(node)
    return nodes


def test_a_hold_waits_while_it_is_far_behind_the_frontier():
    holds = HoldQueue(margin=10)
    holds.add(iter([5, 50, 60]))
    holds.add(iter([1, 2]))
    assert nodes_due(holds, 0) == [5, 1, 2, 50]
    assert nodes_due(holds, 39) == []
    assert nodes_due(holds, 40) == [60]


def test_with_no_margin_set_each_hold_is_played_to_its_end_in_turn():
    holds = HoldQueue(margin=math.inf)
    holds.add(iter([5, math.inf, 60]))
    holds.add(iter([1, 2]))
    assert nodes_due(holds, 0) == [5, math.inf, 60, 1, 2]


@pytest.mark.parametrize("name", ["false-crossing", "eight-locks", "tight-squeeze"])
def test_it_finds_the_long_way_in_a_bounded_number_of_steps(name):
    level = GravityLevel.read((HARD / f"{name}.txt").read_text()).value
    steps = iter(range(10**9))
    keys = prove(level, 1_000_000, clock=steps.__next__)
    assert keys and recorded(level, keys).result == "won"


def test_it_gives_up_on_time_when_no_key_leads_anywhere_new():
    level = GravityLevel(items=(Start(x=100, y=300), Orb(x=700, y=300)), gravity=0)
    steps = iter(range(10**9))
    assert prove(level, 30_000, clock=steps.__next__) is None


def locks(last_switch_x):
    """Six doors in a row. The first five switches are before them."""
    doors = [Door(x=300 + 60 * n, y=0, width=10, height=600, link=str(n)) for n in range(6)]
    switches = [Switch(x=100, y=100 + 90 * n, link=str(n)) for n in range(5)]
    last = Switch(x=last_switch_x, y=300, link="5")
    return GravityLevel(items=(Start(x=200, y=300), Orb(x=750, y=300), *doors, *switches, last))


def test_any_number_of_links_is_followed():
    assert recorded(locks(570), prove(locks(570), math.inf)).result == "won"
    with pytest.raises(SealedError):
        prove(locks(700), math.inf)
    gates = Teleporter(x=200, y=60), Teleporter(x=750, y=60)
    assert prove(evolve(locks(700), items=(*locks(700).items, *gates)), math.inf)


def test_tidying_a_wobble_leaves_one_held_key():
    level = shipped_levels()[0]
    wobble = recorded(level, Inputs.of([("DL", 12), ("DR", 24), ("DL", 12), ("D", 400)]))
    assert wobble.result == "won"
    assert [control for control, _ in tidy(level, wobble.inputs).runs] == ["D"]


@pytest.mark.parametrize("effort", [0, 10])
def test_a_tidied_win_still_wins_at_a_human_pace(effort):
    wall = Wall(x=400, y=0, width=20, height=400)
    level = GravityLevel(items=(Start(x=100, y=60), Orb(x=740, y=60), wall))
    keys = tidy(level, prove(level, math.inf), effort=effort)
    assert recorded(level, keys).result == "won"
    assert min(ticks for _, ticks in keys.runs[:-1]) >= SHORTEST_HOLD
