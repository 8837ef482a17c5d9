"""Get Home by finger, and dragging by mouse."""

import pytest
from driver import AS_IT_WOULD
from hand import Hand
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.controllers.play.screens import Screen
from funfair.models.get_home.controls import wall_near
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.layout import WALL_STEP
from funfair.models.get_home.rounds import journey_round
from funfair.models.realtime.game import Status
from funfair.views.style.theme import FINGER_WIDTH


def way_to_clear(game, group=0):
    """Return the middle of a wall, and where to drag that to clear the path."""
    block = game.layout.blocks(group, 0)[0]
    x = (block.left + block.right) / 2
    y = (block.top + block.bottom) / 2
    return (x, y), (x, y + WALL_STEP * game.layout.steps_to_clear(group))


def recorded(tab):
    return "".join(control for control, _ in tab.play.loop.recording.inputs.runs)


@pytest.fixture
def game(tab, hand):
    """A round with two walls, which waits to start."""
    hand.tap("Journey")
    tab.play.begin(GetHomeReplay(seed=1, mode=JOURNEY, round=2), "")
    return tab.play.game


def test_fingers_alone_win_from_the_opening_screen(launch):
    app = launch(AS_IT_WOULD, QSize(1024, 560))
    hand = Hand(app)
    assert app.is_on_fairground
    hand.tap(app.tab.view.stalls[1])
    hand.tap("Journey")
    for number in (1, 2):
        game = app.tab.play.game
        for group in range(game.layout.groups):
            hand.drag(*(hand.in_scene(*place) for place in way_to_clear(game, group)))
            app.run(0.4)
        hand.press("Hold to hurry")
        app.run(3, step=0.05)
        hand.lift()
        assert game.status is Status.WON and game.points > 100
        assert app.tab.journey.streak == number
        hand.tap("Next round")
        hand.tap("Got it")


@pytest.mark.parametrize("hurries_first", [True, False])
@pytest.mark.parametrize("steers_on", ["stage", "arrows"])
def test_one_finger_steers_while_another_hurries(app, tab, hand, game, steers_on, hurries_first):
    start, end = way_to_clear(game)
    arrow = "Move the wall down" if end[1] > start[1] else "Move the wall up"
    steering = hand.in_scene(*start) if steers_on == "stage" else arrow
    targets = ["Hold to hurry", steering] if hurries_first else [steering, "Hold to hurry"]
    for target in targets:
        hand.press(target, finger=int(target is steering))
        app.run(0.05)
    if steers_on == "stage":
        hand.slide(hand.in_scene(*end), finger=1)
    app.run(0.3)
    hand.lift(finger=1)
    app.run(0.1)
    assert game.steps[0] != 0 and game.is_hurrying
    hand.lift(finger=0)
    app.run(0.1)
    assert recorded(tab).endswith("HN")


def test_hurry_stays_down_through_a_long_press(app, hand, game):
    hints = QApplication.styleHints()
    usual = hints.mousePressAndHoldInterval()
    hints.setMousePressAndHoldInterval(1)
    app.tab.page.hurry.setToolTip("A tip that a long press would show")
    hand.press("Hold to hurry")
    hints.setMousePressAndHoldInterval(usual)
    QTest.qWait(30)
    app.run(0.1)
    assert game.is_hurrying
    hand.lift()


def test_two_fingers_each_drag_a_wall(app, hand, game):
    ways = [way_to_clear(game, group) for group in (0, 1)]
    for finger, (start, _) in enumerate(ways):
        hand.press(hand.in_scene(*start), finger)
    for finger, (_, end) in enumerate(ways):
        hand.slide(hand.in_scene(*end), finger)
    app.run(1)
    assert game.in_the_way() == []
    hand.lift(0)
    hand.lift(1)
    app.run(0.3)
    assert game.in_the_way() == []


def test_the_mouse_drags_a_wall(app, tab):
    app.drag_scene(*way_to_clear(tab.play.game))
    app.run(8, step=0.05)
    assert tab.play.game.status is Status.WON


def test_a_wall_that_was_held_at_a_pause_does_not_follow_the_mouse_afterwards(app, tab):
    stage = tab.page.stage
    start, end = (stage.mapFromScene(*place) for place in way_to_clear(tab.play.game))
    QTest.mousePress(stage.viewport(), Qt.MouseButton.LeftButton, pos=start)
    app.press("Esc")
    QTest.mouseRelease(stage.viewport(), Qt.MouseButton.LeftButton, pos=start)
    app.press("Esc")
    stage.pointer_moved.emit(stage.in_scene(end.toPointF()))
    app.run(0.5)
    assert tab.play.screen is Screen.PLAYING and tab.play.game.steps == [0]


def test_every_wall_is_a_finger_wide_in_the_smallest_window(launch):
    app = launch("get_home", QSize(1024, 560))
    Hand(app).tap("Journey")
    scale = app.tab.page.stage.transform().m11()
    for seed in range(20):
        layout = journey_round(seed, 11)  # which has the most walls
        grabbed = [wall_near(x, layout) for x in range(700)]
        assert min(grabbed.count(wall) for wall in layout.walls) * scale >= FINGER_WIDTH


def test_the_button_pauses_before_the_first_step(app, tab, hand):
    hand.tap("Pause")
    assert app.card.title == "Paused"
    hand.tap("Resume")
    app.run(0.2)
    assert (tab.play.screen, tab.play.game.tick) == (Screen.READY, 0)


def test_the_advice_is_for_a_finger_when_the_first_touch_opens_the_game(launch, qtbot):
    app = launch(AS_IT_WOULD)
    Hand(app).tap(app.tab.view.stalls[1])
    qtbot.waitUntil(lambda: app.tab.page.advice.text().startswith("Drag a wall"))
