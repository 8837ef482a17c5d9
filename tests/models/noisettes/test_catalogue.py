import datetime
from itertools import accumulate, pairwise

import pytest
from plain_noisettes import plain_fewest

from funfair.models.noisettes.board import Position
from funfair.models.noisettes.catalogue import (
    TIERS,
    daily_puzzle,
    pool,
    random_puzzle,
    shipped_levels,
)
from funfair.models.noisettes.codes import parse_code
from funfair.models.noisettes.solver import solve

each_tier = pytest.mark.parametrize("tier", TIERS, ids=lambda tier: tier.name)


def layout(position):
    """Where the squirrels are, whatever the flower does and whichever is red or grey."""
    return frozenset(each.cells for each in position.squirrels)


def test_sixty_named_levels_include_the_known_positions():
    levels = shipped_levels()

    assert len(levels) == len({level.name for level in levels}) == 60
    assert levels[0].position == "R11L-G22U-F21"
    for code in "B20U-K23D-F33", "K12D-R20L-G23D-B32D":
        assert parse_code(code) in [level.start for level in levels]


@pytest.mark.parametrize("index", range(60))
def test_a_level_takes_its_stated_minimum(index):
    level = shipped_levels()[index]

    assert len(solve(level.start)) == plain_fewest(level.start) == level.fewest


def test_the_levels_rise_smoothly_to_the_hardest_there_is():
    moves = [level.fewest for level in shipped_levels()]

    assert (moves[0], moves[-1]) == (3, 58)
    assert all(0 <= after - before <= max(1, before / 6) for before, after in pairwise(moves))


@each_tier
def test_a_tier_has_twelve_levels_with_varied_pieces(tier):
    starts = [each.start for each in shipped_levels() if tier.fewest <= each.fewest <= tier.most]
    sets = {(*(each.color for each in start.squirrels), bool(start.flower)) for start in starts}

    assert len(starts) == 12
    assert len({tuple((s.color, s.facing) for s in start.squirrels) for start in starts}) == 12
    if tier.fewest <= 30:  # every longer puzzle has all four squirrels and no flower
        assert len(sets) >= 4


def test_no_two_levels_are_alike_or_on_each_others_path():
    starts = [level.start for level in shipped_levels()]
    for start in starts:
        path = {layout(each) for each in accumulate(solve(start), Position.after, initial=start)}

        assert [other for other in starts if layout(other) in path] == [start]


@each_tier
def test_random_puzzles_follow_their_seed_and_take_their_stated_minimum(tier):
    puzzles = [random_puzzle(tier, seed) for seed in range(20)]

    assert puzzles == [random_puzzle(tier, seed) for seed in range(20)]
    assert len(set(puzzles)) >= 15
    for puzzle in puzzles:
        assert tier.fewest <= len(solve(puzzle.start)) == puzzle.fewest <= tier.most


@each_tier
def test_the_pool_holds_legal_starts_that_are_not_levels(tier):
    starts = [parse_code(code) for code, _ in pool(tier)]

    assert len(set(starts)) == len(starts) >= 100
    assert not set(starts) & {level.start for level in shipped_levels()}


def test_the_daily_puzzle_depends_on_the_day_alone():
    days = [datetime.date(2027, 2, day) for day in range(1, 29)]
    puzzles = [daily_puzzle(day) for day in days]

    assert puzzles == [daily_puzzle(day) for day in days]
    assert len({puzzle.position for puzzle in puzzles}) >= 26
    assert all(len(solve(puzzle.start)) == puzzle.fewest for puzzle in puzzles)
