from functools import reduce
from random import Random

import pytest
from plain_noisettes import plain_fewest

from funfair.models.noisettes.board import CELLS, COLORS, FACINGS, HOLES, Position, Squirrel
from funfair.models.noisettes.codes import parse_code
from funfair.models.noisettes.solver import solve


def random_start(random):
    colors = random.sample(COLORS, random.randint(1, 4))
    while True:
        squirrels = [Squirrel(c, random.choice(CELLS), random.choice(FACINGS)) for c in colors]
        position = Position(tuple(squirrels), random.choice([None, None, None, *HOLES]))
        if position.fault() is None:
            return position


@pytest.mark.parametrize(
    ("code", "fewest"), [("R11L-G22U-F21", 3), ("B20U-K23D-F33", 8), ("K12D-R20L-G23D-B32D", 33)]
)
def test_known_values(code, fewest):
    assert len(solve(parse_code(code))) == fewest


def test_a_won_position_needs_no_move():
    start = parse_code("R11L")

    assert solve(reduce(Position.after, solve(start), start)) == []


@pytest.mark.slow
@pytest.mark.parametrize("wander", [0, 8], ids=["starts", "mid-game"])
def test_it_agrees_with_a_plain_search_on_random_positions(wander):
    random, outcomes = Random(wander), set()
    for _ in range(80):
        position = random_start(random)
        for _ in range(wander):
            if legal := list(position.legal_moves()):
                position = position.after(random.choice(legal))
        moves = solve(position)

        assert (None if moves is None else len(moves)) == plain_fewest(position), position
        assert moves is None or reduce(Position.after, moves, position).won
        outcomes.add(moves is None)

    assert outcomes == {True, False}
