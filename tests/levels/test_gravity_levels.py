import pytest
from make_gravity_replays import one_key_wins

from funfair.models.animation.reading.reader import read_animation
from funfair.models.gravity import catalogue
from funfair.models.gravity.level import OBSTACLES, GravityLevel
from funfair.models.gravity.physics.events import Launched, Shattered, Stuck, Switched
from funfair.models.gravity.solver.search import SHORTEST_HOLD
from funfair.models.realtime.game import Status
from funfair.models.storage.shipped import shipped_files, shipped_text

LEVELS = catalogue.shipped_levels()


def test_there_are_three_chapters_of_named_levels_that_use_every_obstacle():
    assert len({level.name for level in LEVELS}) == len(LEVELS) == 24
    assert {type(item) for level in LEVELS for item in level.items} == set(OBSTACLES)
    for name in shipped_files("gravity", ".txt"):
        assert GravityLevel.read(shipped_text("gravity", name)).warnings == ()


@pytest.mark.parametrize("index", range(24))
def test_each_level_ships_a_replay_that_wins_gold_at_a_human_pace(index):
    level, replay = LEVELS[index], catalogue.shipped_replay(index)
    world = replay.play()
    assert (replay.levels, world.status, replay.mismatch(world)) == ((level,), Status.WON, None)
    assert level.medal_for(world.tick) == "gold"
    assert level.gold < level.silver < level.bronze
    assert all(ticks >= SHORTEST_HOLD for _, ticks in replay.inputs.runs[:-1])


@pytest.mark.parametrize("index", range(24))
def test_show_me_changes_keys_seldom_and_never_dies(index):
    replay = catalogue.shipped_replay(index)
    assert len(replay.inputs.runs) <= (12 if index else 1)
    assert replay.play().deaths == 0


@pytest.mark.parametrize(
    ("number", "idea", "times"),
    [(8, Launched, 1), (10, Stuck, 3), (11, Shattered, 3), (20, Stuck, 2), (23, Switched, 2)],
)
def test_show_me_shows_the_levels_idea(number, idea, times):
    replay = catalogue.shipped_replay(number - 1)
    world = replay.start()
    events = [event for control in replay.inputs for event in world.step(control)]
    assert sum(isinstance(event, idea) for event in events) >= times


@pytest.mark.slow
@pytest.mark.parametrize("index", range(24))
def test_only_the_first_level_is_won_by_holding_one_direction(index):
    assert bool(one_key_wins(LEVELS[index], 60)) is (index == 0)


@pytest.mark.parametrize(
    "name", [*catalogue.CHAPTER_SCENES, catalogue.AFTERLIFE, catalogue.NOT_YET]
)
def test_each_cutscene_is_a_clean_animation(name):
    loaded = read_animation(catalogue.scene_text(name))
    assert (loaded.warnings, loaded.value.size) == ((), (800, 600))
