from funfair.models.noisettes.arranging import (
    FLOWER,
    piece_at,
    placed,
    shifted,
    turned,
    why_impossible,
    without,
)
from funfair.models.noisettes.codes import code_of, parse_code

START = parse_code("R11L-G22U-F21")


def test_of_overlapping_pieces_the_preferred_one_is_picked():
    piled = placed(START, FLOWER, (1, 2))
    assert [piece_at(piled, (1, 2), liked) for liked in (FLOWER, "grey")] == [FLOWER, "red"]
    assert piece_at(piled, (0, 0), "red") is None


def test_a_piece_is_taken_off_alone():
    assert code_of(without(START, "grey")) == "R11L-F21"
    assert code_of(without(START, FLOWER)) == "R11L-G22U"


def test_a_placed_squirrel_keeps_its_facing_only_if_that_fits():
    assert placed(START, "red", (0, 0)).squirrel("red").facing == "L"
    assert placed(START, "red", (0, 3)).squirrel("red").facing == "U"


def test_a_shift_keeps_the_head_on_the_board():
    assert shifted(START, "red", -1, 0).squirrel("red").head == (0, 1)
    assert shifted(START, FLOWER, 1, -1).flower == (3, 0)
    assert shifted(START, "red", -2, 0) == shifted(START, "black", 1, 0) == START


def test_only_squirrels_turn():
    assert turned(START, "red").squirrel("red").facing == "U"
    assert turned(START, FLOWER) == START


def test_the_plainest_reason_for_no_win_is_given():
    crowded = placed(placed(START, "brown", (0, 0)), "black", (3, 0))
    assert why_impossible(crowded) == "there are more nuts than free holes"
    assert why_impossible(without(without(START, "red"), "grey")) == "no squirrel can move"
