"""What is said of a level, or of a replay's levels, that can't be played as written."""

import pytest

from funfair.models.crab.level import CrabLevel
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.text.problems import ReadError

SKY = "Start\nx: 100\ny: 100\nOrb\nx: 700\ny: 500\n"
BEACH = "Start\nx: 110\ny: 700\nOtter\nx: 1080\ny: 170\n"
BURROW = "Burrow\nx: 110\ny: 450\n"


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (CrabLevel, BEACH, "has no Burrow"),
        (CrabLevel, BEACH + BURROW + "Otter\nx: 900\ny: 200\n", "more than one Otter"),
        (CrabLevel, BEACH + "Burrow\nx: -5\n", "the Burrow is off the sand"),
        (GravityLevel, "Start\nx: 100\ny: 100\n", "has no Orb"),
        (GravityLevel, SKY.replace("x: 100", "x: 1"), "starts outside the world"),
        (GravityLevel, SKY + "Wall\nx: 90\ny: 90\n", "starts inside a Wall"),
        (GravityLevel, SKY + "Teleporter\n" * 2, "out of this teleporter would be outside"),
        (GravityReplay, "inputs: N\n" + SKY, "must begin with 'Level'"),
        (GravityReplay, "inputs: N\n" + f"Level\n{SKY}" * 2, "more than the limit of 1"),
    ],
)
def test_a_fatal_fault_is_refused_by_name(kind, text, message):
    with pytest.raises(ReadError, match=message):
        kind.read(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SKY.replace("x: 700", "x: 900"), "the orb is outside the world"),
        (SKY + "Switch\n", "this switch has no door"),
        (SKY + "Door\nx: 400\n", "this door has no switch"),
        (SKY + "Teleporter\n", "this teleporter has no partner"),
    ],
)
def test_a_lesser_fault_only_warns(text, message):
    (warning,) = GravityLevel.read(text).warnings
    assert warning.message.startswith(message)
