import pytest

from funfair.models.noisettes.board import Position, Squirrel, SquirrelMove
from funfair.models.noisettes.codes import parse_code


@pytest.mark.parametrize(
    ("color", "facing", "rest"),
    [
        ("red", "U", [(2, 1)]),
        ("grey", "R", [(1, 0)]),
        ("brown", "U", [(2, 1), (1, 2)]),
        ("brown", "D", [(0, 1), (1, 0)]),
        ("black", "U", [(2, 1), (2, 2)]),
        ("black", "L", [(1, 2), (0, 2)]),
    ],
)
def test_shapes_turn_clockwise_about_the_head(color, facing, rest):
    assert Squirrel(color, (1, 1), facing).cells == ((1, 1), *rest)


@pytest.mark.parametrize(
    ("code", "move"),
    [
        ("R00U", SquirrelMove("red", "U")),
        ("R22U", SquirrelMove("red", "D")),
        ("R11L-G22U", SquirrelMove("grey", "U")),
        ("R11L-F21", SquirrelMove("red", "D")),
        ("R11L", SquirrelMove("black", "D")),
    ],
    ids=["head off the board", "tail off the board", "squirrel", "flower", "absent"],
)
def test_illegal_moves_are_refused(code, move):
    assert parse_code(code).after(move) is None
    assert move not in parse_code(code).legal_moves()


def test_a_nut_drops_when_the_head_reaches_an_empty_hole():
    after = parse_code("R11L").after(SquirrelMove("red", "L"))

    assert after == Position((Squirrel("red", (1, 0), "L", False),), None, frozenset({(1, 0)}))
    assert after.won


def test_a_tail_over_a_hole_drops_nothing():
    assert parse_code("R01U").after(SquirrelMove("red", "L")) == parse_code("R00U")


def test_a_squirrel_keeps_its_nut_over_a_full_hole():
    position = Position((Squirrel("red", (1, 1), "L"),), filled=frozenset({(1, 0)}))

    assert position.after(SquirrelMove("red", "L")).squirrel("red") == Squirrel("red", (1, 0), "L")


def test_a_squirrel_without_a_nut_moves_and_blocks_but_fills_no_hole():
    position = Position((Squirrel("red", (1, 1), "L", False), Squirrel("grey", (2, 2), "U")))

    assert not position.won
    assert position.after(SquirrelMove("grey", "U")) is None
    assert position.after(SquirrelMove("red", "L")).filled == frozenset()


def test_the_squares_in_the_way_of_a_move_are_named():
    start = parse_code("R11L-G22U-F21")
    assert start.cells_in_the_way(SquirrelMove("red", "D")) == [(2, 1), (2, 2)]
    assert start.cells_in_the_way(SquirrelMove("grey", "D")) == [(4, 2)]
    assert start.cells_in_the_way(SquirrelMove("red", "R")) == []
