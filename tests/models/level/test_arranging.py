from random import Random

import pytest
from attrs import evolve

from funfair.models.geometry import Box
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Pinwheel, Wall
from funfair.models.gravity.obstacles.zones import Wind
from funfair.models.gravity.world import World
from funfair.models.level import arranging, edits
from funfair.models.level.handles import bounds

SIDE = 600
WORLD = Box(0, 0, SIDE, SIDE)
# The frame makes the middle of the items that of the world.
ITEMS = (
    Start(x=150, y=200, vx=170, vy=60),
    Orb(x=560, y=40),
    Wall(x=330, y=330, width=150, height=20, angle=25, spin=40),
    Pinwheel(x=330, y=200, r=70, blades=3, angle=10),
    Wind(x=40, y=100, width=220, height=300, angle=10, blows="down"),
    Wind(x=100, y=60, width=400, height=300, blows="right", force=90),
    Wall(x=-20, y=-20, width=SIDE + 40, height=20),
    Wall(x=-20, y=SIDE, width=SIDE + 40, height=20),
)


def drift(items):
    world = World(GravityLevel(size=(SIDE, SIDE), items=tuple(items)))
    events = [event for _ in range(360) for event in world.step("N")]
    return (world.x, world.y), {type(event).__name__ for event in events}


@pytest.mark.parametrize(
    ("change", "amount", "image"),
    [
        (arranging.mirrored, 0, lambda x, y: (SIDE - x, y)),
        (arranging.mirrored, 1, lambda x, y: (x, SIDE - y)),
        (arranging.turned, 90, lambda x, y: (SIDE - y, x)),
        (arranging.turned, 180, lambda x, y: (SIDE - x, SIDE - y)),
    ],
)
def test_a_mirrored_or_turned_level_plays_as_its_image(change, amount, image):
    end, happened = drift(ITEMS)
    assert {"Blown", "Batted"} <= happened
    assert drift(change(ITEMS, amount))[0] == pytest.approx(image(*end), abs=0.01)


@pytest.mark.parametrize("axis", [0, 1])
def test_mirroring_twice_changes_nothing(axis):
    assert arranging.mirrored(arranging.mirrored(ITEMS, axis), axis) == list(ITEMS)


def test_several_line_up_with_each_other_and_one_with_the_world():
    pair = [Wall(x=100, y=50, width=40, height=20), Orb(x=300, y=200)]
    assert [bounds(it.frame()).right for it in arranging.aligned(pair, 0, 1, WORLD)] == [320, 320]
    assert [bounds(it.frame()).top for it in arranging.aligned(pair, 1, 0, WORLD)] == [50, 50]
    assert arranging.aligned(pair[1:], 0, 1 / 2, WORLD) == [Orb(x=300, y=200)]
    assert arranging.aligned(pair[1:], 1, 1, WORLD) == [Orb(x=300, y=580)]


def test_the_knob_is_always_on_the_canvas():
    random = Random(1)
    for _ in range(300):
        x, y, width, height, angle = (random.randrange(1, 900) for _ in range(5))
        wall = Wall(x=x - 200, y=y - 200, width=width, height=height, angle=angle)
        _, (across, down) = arranging.knob_of([wall], 26, WORLD)
        assert 0 <= across <= SIDE and 0 <= down <= SIDE


def test_another_start_keeps_the_ball_and_needs_no_start():
    level = GravityLevel(items=(Start(r=30), Orb()))
    assert edits.started_at(level, (70.2, 80)).items == (Start(x=70, y=80, r=30), Orb())
    assert edits.started_at(evolve(level, items=()), (7, 8)).items == (Start(x=7, y=8),)
