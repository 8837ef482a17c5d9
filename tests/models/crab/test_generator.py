from functools import cache
from itertools import combinations

import pytest

from funfair.models.crab import generator
from funfair.models.crab.controls import HEADINGS
from funfair.models.crab.game import CrabGame
from funfair.models.crab.generator import generate
from funfair.models.crab.ground import distance
from funfair.models.crab.held_keys import sweeping_keys
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, Rock
from funfair.models.crab.rules import LIVES, ticks_in
from funfair.models.level.generating import EASY, GRADES, HARD, MEDIUM
from funfair.models.realtime.game import Status

SEEDS = range(4)


@cache
def win_at(seed, grade):
    return generate(seed, grade)


def ideas_in(level):
    ideas = {
        "seaweed": level.seaweed,
        "pools": level.pools,
        "shells": level.shells,
        "tide": level.tide,
        "twins": level.otters[1:],
    }
    return {name for name, is_there in ideas.items() if is_there}


def held(level, control):
    game = CrabGame([level])
    while game.status is Status.PLAYING and game.lives == LIVES and game.tick < ticks_in(30):
        game.step(control)
    return game


@pytest.mark.slow
@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_beach_is_sound_and_its_proof_wins_gold_with_no_life_lost(seed, grade):
    win = win_at(seed, grade)
    (level,), game = win.levels, win.play()
    assert (level.faults(), game.status, game.lives) == ([], Status.WON, LIVES)
    assert level.medal_for(game.tick) == "gold"
    assert len(ideas_in(level)) == (1 if grade == EASY else 2)
    assert ("twins" in ideas_in(level)) is (grade == HARD)
    places = [(burrow.x, burrow.y) for burrow in level.burrows]
    assert min(distance(*pair) for pair in combinations(places, 2)) > 100


def test_every_idea_of_the_coast_turns_up():
    levels = [win_at(seed, grade).levels[0] for seed in SEEDS for grade in GRADES]
    assert set().union(*map(ideas_in, levels)) == {"seaweed", "pools", "shells", "tide", "twins"}


def test_a_seed_gives_one_beach():
    assert generate(0, HARD) == win_at(0, HARD) != win_at(1, HARD)


@pytest.mark.slow
@pytest.mark.parametrize("grade", [MEDIUM, HARD])
def test_no_held_key_wins(grade):
    (level,) = win_at(0, grade).levels
    assert all(held(level, control).status is not Status.WON for control in HEADINGS)


def one_key_beach():
    burrows = Burrow(x=600, y=770), Burrow(x=1170, y=770)
    items = CrabStart(x=100, y=500), Otter(x=1100, y=110), Rock(x=220, y=560, r=40), *burrows
    return CrabLevel(items=items, otter_speed=80, worm_time=60, worm_wait=0.5)


def test_a_key_that_slides_round_a_rock_and_along_the_edge_to_every_worm_is_found():
    level = one_key_beach()
    assert held(level, "DR").status is Status.WON
    assert sweeping_keys(level) == ["DR"]


def test_a_draft_that_one_key_wins_is_thrown_away(monkeypatch):
    (sound,) = win_at(0, MEDIUM).levels
    drafts = iter([one_key_beach(), sound])
    monkeypatch.setattr(generator, "_draft", lambda *_: next(drafts))
    assert not one_key_beach().faults()
    assert generate(0, MEDIUM).levels[0].items == sound.items
