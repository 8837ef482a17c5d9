import pytest
from attrs import evolve
from crab_bots import play

from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.coast import coast_levels, is_whole_game, place_in_campaign
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import (
    Burrow,
    CrabLevel,
    CrabStart,
    Otter,
    Pool,
    Seaweed,
    SecondOtter,
    Shell,
    shipped_levels,
)
from funfair.models.crab.quick_search import quick_win
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import DIFFICULTIES, LEVEL_SEED, LIVES
from funfair.models.play.origins import FromCampaign

CRAB = {"x": 300, "y": 400}


def beach(*items, otter_x=700, **header):
    animals = CrabStart(**CRAB), Otter(x=otter_x, y=400)
    return CrabLevel(items=(*animals, Burrow(x=1100, y=150), *items), **header)


def waited(level, ticks):
    game = CrabGame([level])
    for _ in range(ticks):
        game.step()
    return game


def ticks_until_caught(level):
    game = CrabGame([level])
    while game.lives == LIVES and game.tick < 2000:
        game.step()
    return game.tick


@pytest.mark.parametrize(("otter_x", "is_seen"), [(700, False), (380, True)])
def test_seaweed_hides_the_crab_from_all_but_an_otter_close_by(otter_x, is_seen):
    assert waited(beach(otter_x=otter_x), 1).sees_crab
    assert waited(beach(Seaweed(**CRAB), otter_x=otter_x), 1).sees_crab is is_seen


def test_a_pool_slows_the_otter():
    assert ticks_until_caught(beach(Pool(x=500, y=400, r=120))) > ticks_until_caught(beach()) + 60


def test_a_shell_shelters_for_five_seconds_and_then_needs_airing():
    level = beach(Shell(**CRAB), otter_x=340)
    assert ticks_until_caught(evolve(level, items=level.items[:-1])) == 1
    assert waited(level, 299).is_sheltered((300, 400)) and waited(level, 299).lives == LIVES
    (shell,) = waited(level, 300).shells
    assert not shell.shelters((300, 400))
    for _ in range(300):
        shell.step((900, 400))
    assert shell.share_left == 0.5


def test_the_tide_comes_and_goes_hides_the_crab_and_keeps_worms_down():
    level = beach(tide=400, tide_time=10, worm_wait=0.5, worm_time=60)
    assert [level.waterline(60 * seconds) for seconds in (0, 2.5, 5, 10)] == [70, 270, 470, 70]
    game = waited(
        evolve(level, items=(*level.items[:1], Otter(x=1150, y=760), level.items[2])), 300
    )
    assert game.worms[0].phase == "down"
    assert not game.is_seen((700, 400), (300, 400)) and game.is_seen((700, 600), (300, 600))
    assert game.otter_pace((700, 400)) > game.otter_pace((700, 600))


def test_a_second_otter_hunts_too_and_may_not_see_the_start():
    level = beach(SecondOtter(x=300, y=700), otter_x=1150)
    assert ticks_until_caught(level) < 200 and "secondOtter" in waited(level, 1).report()
    assert [fault.message for fault in level.faults()] == ["the Start is in the otter's sight"]
    assert "secondOtter" not in waited(beach(), 1).report()


def test_the_coast_has_nine_beaches_and_every_idea():
    levels = coast_levels()
    assert len({level.name for level in levels}) == 9 and any(level.tide for level in levels)
    assert {type(item) for level in levels for item in level.items} == set(CrabLevel.ITEM_TYPES)


@pytest.mark.parametrize("index", range(9))
def test_each_beach_has_a_proof_that_wins_gold_with_no_life_lost(index):
    level = coast_levels()[index]
    proof = CrabReplay.run_proof(level, lambda _: None)
    game = proof.play()
    assert (level.faults(), game.lives, level.medal_for(game.tick)) == ([], LIVES, "gold")
    assert (proof.seed, proof.difficulty) == (LEVEL_SEED, "normal")


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("index", range(3))
def test_each_practice_level_has_a_gold_within_reach(index, difficulty):
    level = shipped_levels()[index]
    start = CrabReplay(levels=(level,), difficulty=difficulty, seed=LEVEL_SEED)
    win = quick_win(start, 200, lambda _: None)
    if level.medal_for(win.inputs.ticks) != "gold":
        win = play(CarefulBot(), start).replay()
    assert (win.result, level.medal_for(win.inputs.ticks)) == ("won", "gold")


def test_a_game_that_was_kept_before_its_levels_had_medals_is_still_the_main_game():
    old = tuple(evolve(level, gold=None, silver=None, bronze=None) for level in shipped_levels())
    assert old != shipped_levels() and is_whole_game(old) and not is_whole_game(old[:2])
    assert place_in_campaign(old[1]) == FromCampaign(shipped_levels(), 1)
