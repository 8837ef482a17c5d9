import pytest

from funfair.models.gravity.controls import CONTROLS
from funfair.models.gravity.generator import rooms
from funfair.models.gravity.generator.generator import generate
from funfair.models.gravity.generator.ideas import DEADLY, GENTLE
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.solver.distance_map import DistanceMap
from funfair.models.gravity.solver.fast_forward import FastForward
from funfair.models.gravity.world import World
from funfair.models.level.generating import EASY, GRADES
from funfair.models.realtime.chance import SeededRandom


def floor_plan(seed):
    return rooms.plan(SeededRandom(seed), (3, 2), 5, (120, 220))


def level_of(route, *furniture):
    ends = Start(**route[0].at()), Orb(**route[-1].at())
    return GravityLevel(size=route[0].grid.size, items=(*ends, *rooms.walls_of(route), *furniture))


@pytest.mark.parametrize("seed", range(12))
def test_no_held_key_takes_the_ball_out_of_the_first_room(seed):
    route = floor_plan(seed)
    level, (width, height) = level_of(route), route[0].grid.size_of(route[0].cell)
    fast_forward = FastForward(level, lambda: None)
    for control in CONTROLS:
        world = World(level)
        for _ in range(40):
            world = fast_forward.held(world, control, level.TICKS_PER_SECOND // 4)
            assert abs(world.x - level.start.x) < width / 2
            assert abs(world.y - level.start.y) < height / 2


@pytest.mark.parametrize("idea", GENTLE + DEADLY, ids=lambda idea: idea.noun)
def test_each_furnishing_leaves_a_way_and_only_the_deadly_ones_kill(idea):
    for seed, furnish in enumerate(idea.furnishings):
        route = floor_plan(seed)
        furniture = furnish(route[1], route[2], SeededRandom(seed))
        level = level_of(route, *furniture)
        assert level.faults() == []
        assert not DistanceMap(level, lambda: None).is_sealed()
        assert any(item.DEADLY for item in furniture) is (idea in DEADLY)


@pytest.mark.parametrize("grade", GRADES)
def test_show_me_wins_gold_without_a_death(grade):
    replay = generate(0, grade)
    level, world = replay.levels[0], replay.play()
    assert (world.status, world.deaths, level.medal_for(world.tick)) == ("won", 0, "gold")
    assert any(item.DEADLY for item in level.items) is (grade != EASY)


def test_progress_can_cancel():
    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        generate(0, EASY, cancel)
