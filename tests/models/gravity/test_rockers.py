import pytest

from funfair.models.gravity.controls import control_for
from funfair.models.gravity.rockers import RockerFingers
from funfair.models.realtime.actions import MOUSE, Action, ActionEvent


def control_after(*steps):
    fingers = RockerFingers()
    for action, pointer, place in steps:
        fingers.follow(ActionEvent(action, place=place, pointer=pointer))
    return control_for(fingers.held(), together=True)


@pytest.mark.parametrize(
    ("place", "control"),
    [((60, 450), "U"), ((390, 10), "U"), ((60, 540), "D"), ((650, 540), "L"), ((740, 20), "R")],
)
def test_each_half_of_the_stage_is_one_players_rocker(place, control):
    assert control_after((Action.POINT, 0, place)) == control


def test_a_finger_that_strays_into_the_other_half_keeps_its_own_rocker():
    steps = [(Action.POINT, 0, (60, 450)), (Action.DRAG, 0, (740, 540))]
    assert control_after(*steps) == "D"
    assert control_after(*steps, (Action.LET_GO, 0, (740, 540))) == "N"


def test_each_player_can_roll_from_finger_to_finger():
    steps = [(Action.POINT, 0, (60, 450)), (Action.POINT, 1, (740, 540))]
    steps.append((Action.POINT, 2, (60, 540)))
    assert control_after(*steps) == "DR"
    assert control_after(*steps, (Action.LET_GO, 2, (60, 540))) == "UR"


def test_the_mouse_is_neither_players():
    assert control_after((Action.POINT, MOUSE, (60, 450))) == "N"


def test_cleared_fingers_hold_nothing():
    fingers = RockerFingers()
    fingers.follow(ActionEvent(Action.POINT, place=(60, 450), pointer=0))
    fingers.clear()
    assert not fingers.held()
