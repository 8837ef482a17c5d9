from funfair.models.realtime.actions import MOUSE, Action, ActionEvent
from funfair.models.realtime.pointers import HeldPointers


def newest_after(*steps):
    pointers = HeldPointers()
    for action, pointer, x in steps:
        pointers.follow(ActionEvent(action, place=(x, 0), pointer=pointer))
    return pointers.newest and pointers.newest[0]


def test_the_newest_steers_and_an_older_one_takes_over_where_it_now_is():
    steps = [(Action.POINT, 0, 10), (Action.POINT, 1, 20), (Action.DRAG, 0, 11)]
    assert newest_after(*steps) == 20
    assert newest_after(*steps, (Action.LET_GO, 0, 11)) == 20
    assert newest_after(*steps, (Action.LET_GO, 1, 20)) == 11
    assert newest_after(*steps, (Action.LET_GO, 1, 20), (Action.LET_GO, 0, 11)) is None


def test_a_finger_that_moves_is_down_but_a_mouse_may_only_hover():
    assert newest_after((Action.DRAG, 3, 10)) == 10
    assert newest_after((Action.DRAG, MOUSE, 10)) is None
    assert newest_after((Action.POINT, MOUSE, 5), (Action.DRAG, MOUSE, 10)) == 10
