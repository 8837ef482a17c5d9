"""Cache Noisettes with real touch events, and no key or mouse."""

import pytest
from driver import AS_IT_WOULD
from hand import Hand

from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.solver import solve


@pytest.fixture
def first_tab():
    return "noisettes"


def square(app, *cell):
    return app.tab.page.stage.grid.button(*cell)


def attempt(app):
    return app.tab.player.attempt


def test_a_finger_goes_from_the_fairground_through_the_picker_to_a_win(launch):
    app = launch(AS_IT_WOULD)
    hand = Hand(app)
    assert app.is_on_fairground
    hand.tap("Cache Noisettes")
    hand.tap("Levels")
    hand.swipe_to(app.button("9. "))
    hand.tap("9. ")
    level = shipped_levels()[8]
    assert attempt(app).level == level
    for move in solve(level.start):
        squirrel = attempt(app).position.squirrel(move.color)
        hand.drag(square(app, *squirrel.head), square(app, *squirrel.stepped(move.direction).head))
    assert app.card.title == "Perfect!"
    hand.tap("Next")
    assert attempt(app).level == shipped_levels()[9]


def test_taps_on_squares_and_arrows_win_too(app, hand):
    hand.tap(square(app, 1, 2))
    hand.tap(square(app, 1, 0))
    hand.tap(square(app, 3, 2))
    hand.double_tap("Slide up")
    assert (attempt(app).position.won, attempt(app).moves) == (True, 3)


@pytest.mark.parametrize("cell", [(2, 2), (1, 0), (1, 1)])
def test_a_second_finger_on_the_board_does_nothing(app, hand, cell):
    hand.press(square(app, 1, 1))
    hand.drag(square(app, *cell), square(app, 2, 3), finger=1)
    assert (attempt(app).moves, app.tab.player.board_input.selected) == (0, "red")
    hand.slide(square(app, 0, 1))
    hand.lift()
    assert attempt(app).position.squirrel("red").head == (0, 1)
    hand.tap(square(app, 2, 2), finger=1)
    assert app.tab.player.board_input.selected == "grey"


def test_a_drag_moves_no_squirrel_that_a_hint_has_selected_meanwhile(app, hand):
    hand.press(square(app, 2, 2))
    hand.tap("Hint", finger=1)
    app.qtbot.waitUntil(lambda: app.tab.player.board_input.selected == "red")
    hand.slide(square(app, 2, 3))
    hand.lift()
    assert attempt(app).moves == 0
