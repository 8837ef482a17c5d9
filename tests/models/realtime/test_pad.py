import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from funfair.models.realtime.pad import WAYS, Pad, PadButton, PadReading

UP, DOWN, LEFT, RIGHT = WAYS


def tilted(degrees, length=1.0):
    turn = math.radians(degrees)
    return PadReading(stick=(length * math.cos(turn), length * math.sin(turn)))


@pytest.mark.parametrize(
    ("degrees", "held"),
    [(0, {RIGHT}), (20, {RIGHT}), (45, {RIGHT, DOWN}), (90, {DOWN}), (225, {LEFT, UP})],
)
def test_a_stick_steers_in_eight_directions(degrees, held):
    assert Pad(tilted(degrees)).held == held


def test_a_stick_that_rests_off_centre_is_still():
    assert not Pad(tilted(0, 0.3)).held


def test_a_trembling_slant_makes_one_move():
    pad = Pad(PadReading())
    wobble = [tilted(degrees, length) for degrees in (40, 50, 44, 55) for length in (0.6, 0.45)]
    assert [button for reading in wobble for button in pad.update(reading)] == [RIGHT]
    assert pad.update(tilted(90)) == [DOWN]


def test_a_button_that_is_down_as_the_pad_comes_is_no_press():
    down = PadReading(frozenset({PadButton.CONFIRM}))
    pad = Pad(down)
    assert (pad.update(down), pad.update(PadReading())) == ([], [])
    assert pad.update(down) == [PadButton.CONFIRM]


@given(st.lists(st.tuples(st.floats(-1, 1), st.floats(-1, 1))))
def test_a_stick_never_points_two_opposite_ways(tilts):
    pad = Pad(PadReading())
    for tilt in tilts:
        assert len(pad.update(PadReading(stick=tilt))) <= 1
        assert not ({UP, DOWN} <= pad.held or {LEFT, RIGHT} <= pad.held)
        assert pad.stepping <= pad.held
