from functools import cache
from itertools import pairwise
from statistics import mean

import pytest
from get_home_player import winning_inputs, winning_presses

from funfair.models.geometry import Box
from funfair.models.get_home import rounds
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.rounds import classic_round, journey_round
from funfair.models.realtime.game import Status

CANVAS = Box(0, 0, 700, 700)
SEEDS = range(1000)
ROUNDS = (*range(1, 13), 15, 20, 40, 1000)


@cache
def classics():
    return [classic_round(seed) for seed in SEEDS]


@cache
def journeys():
    """Return a round for each seed, with the rounds' numbers taken in turn."""
    numbers = [ROUNDS[seed % len(ROUNDS)] for seed in SEEDS]
    return [(number, journey_round(seed, number)) for seed, number in enumerate(numbers)]


def rounds_numbered(wanted):
    return [layout for number, layout in journeys() if number == wanted]


def play(layout, inputs):
    game = GetHome(layout)
    for control in inputs:
        if game.status is not Status.PLAYING:
            break
        game.step(control)
    return game


def check_placement(layout):
    game = GetHome(layout)
    hero, home = game.hero, layout.home
    assert CANVAS.holds(hero) and hero.left < 10
    assert CANVAS.holds(home) and home.right > 690
    assert hero.top + hero.bottom == home.top + home.bottom
    assert all(CANVAS.holds(block) and block.right < home.left for block in game.blocks())
    for wall in layout.walls:
        assert any(block.meets(layout.lane) for block in wall.blocks)
    for wall, following in pairwise(layout.walls):
        assert wall.blocks[0].right < following.blocks[0].left


def test_classic_has_one_wall_in_the_right_half_and_in_the_way():
    for layout in classics():
        check_placement(layout)
        (block,) = GetHome(layout).blocks()
        assert block.left >= 350


def test_classic_rounds_vary():
    assert len({layout.hero_top for layout in classics()}) > 400
    assert len({layout.walls[0].blocks[0].left for layout in classics()}) > 150


@pytest.mark.slow
def test_every_classic_round_is_won_in_five_to_eight_seconds():
    for layout in classics():
        game = play(layout, winning_inputs(layout))
        assert game.status is Status.WON, layout
        assert 5 <= game.tick / 60 <= 8
        assert layout.home.holds(game.hero)


def test_doing_nothing_loses():
    for layout in classics()[:100] + [layout for _, layout in journeys()[:100]]:
        assert play(layout, "N" * 480).status is Status.LOST, layout


def test_journey_keeps_the_placement_rules():
    for _, layout in journeys():
        check_placement(layout)


@pytest.mark.slow
def test_every_journey_round_is_won_at_five_presses_a_second():
    for number, layout in journeys():
        assert play(layout, winning_inputs(layout)).status is Status.WON, (number, layout)


def test_each_idea_arrives_in_its_round():
    for number, layout in journeys():
        assert any(len(wall.blocks) == 2 for wall in layout.walls) == (number >= 3)
        assert (layout.groups < len(layout.walls)) == (number >= 5)
        if number <= 8:
            assert any(wall.sign < 0 for wall in layout.walls) == (number == 8)


def test_a_journey_gets_harder():
    speeds = [rounds_numbered(number)[0].speed for number in ROUNDS]
    assert all(earlier < later for earlier, later in pairwise(speeds))
    walls = [min(len(layout.walls) for layout in rounds_numbered(number)) for number in ROUNDS]
    assert walls == sorted(walls) and (walls[0], walls[-1]) == (1, 5)
    haste = [
        mean(len(winning_presses(layout)) * layout.speed for layout in rounds_numbered(number))
        for number in (1, 2, 4, 7, 11, 40)
    ]
    assert haste == sorted(haste)


@pytest.mark.parametrize("number", [100, 1_000_000])
def test_a_very_late_round_is_dealt_in_few_tries(number, monkeypatch):
    tried, is_fair = [], rounds._is_fair
    monkeypatch.setattr(rounds, "_is_fair", lambda layout: tried.append(layout) or is_fair(layout))
    assert [len(journey_round(seed, number).walls) for seed in range(20)] == [5] * 20
    assert len(tried) < 20 * 200


def test_a_seed_always_deals_the_same_round():
    assert classic_round(7) == classic_round(7) != classic_round(8)
    assert journey_round(7, 9) == journey_round(7, 9) != journey_round(8, 9)
