import json

import pytest
from get_home_player import lose, win
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.app.cli import main
from funfair.controllers.play.screens import Screen
from funfair.models.get_home.wall_kinds import MetKinds, WallKind


@pytest.fixture
def late_round(tmp_path):
    path = tmp_path / "late.replay"
    path.write_text("replay: get-home\nmode: journey\nround: 12\ninputs: N*60\n")
    return path


@pytest.fixture(autouse=True)
def no_introductions(app):
    for kind in WallKind:
        MetKinds(app.services.store).add(kind)


def test_a_round_waits_for_a_key(app, tab):
    app.press("Shift")
    app.run(1)
    assert tab.play.game.tick == 0 and not app.running_clocks()
    app.press("X")
    app.run(1)
    assert tab.play.game.tick == pytest.approx(60, abs=1)


def test_keys_and_on_screen_arrows_move_the_wall_alike(app, tab):
    top = tab.play.game.blocks()[0].top
    way, back, step = ("Up", "down", -70) if top > 140 else ("Down", "up", 70)
    app.press(way, way)
    app.run(0.1)
    assert tab.play.game.blocks()[0].top == top + 2 * step
    app.click(f"Move the wall {back}")
    app.run(0.1)
    assert tab.play.game.blocks()[0].top == top + step
    app.press(way)
    app.run(0.1)
    assert tab.play.game.blocks()[0].top == top + 2 * step


@pytest.mark.parametrize(("play", "title"), [(win, "Home at last!"), (lose, "Game over")])
def test_an_ending_stays_until_the_player_starts_again(app, tab, play, title):
    play(app)
    app.press("Up", "X", "Esc")
    app.run(10, step=0.05)
    assert app.card.title == title and not app.running_clocks()
    app.press("Return")
    assert (app.card, tab.play.screen, tab.play.game.tick) == (None, Screen.READY, 0)


@pytest.mark.parametrize("key", ["P", "Esc"])
def test_pause_and_resume(app, tab, key):
    app.press("X", key)
    app.run(1)
    assert app.card.title == "Paused" and tab.play.game.tick == 0
    app.press(key)
    assert tab.play.screen is Screen.PLAYING


def test_leaving_the_tab_pauses(app, tab):
    app.press("X")
    app.go_to("animation")
    assert tab.play.screen is Screen.PAUSED and not tab.play.loop.clock.running


def test_a_wall_is_chosen_by_tap_key_or_arrow(app, tab):
    app.click("Journey")
    win(app)
    app.click("Next round")
    app.click_scene(tab.play.game.blocks()[1].left + 10, 350)
    app.run(0.1)
    assert tab.play.game.chosen == 1
    app.press("Left")
    app.run(0.1)
    assert tab.play.game.chosen == 0
    app.click("Choose the wall to the right")
    app.run(0.1)
    assert tab.play.game.chosen == 1


def test_the_best_streak_survives_a_loss_and_a_restart(app, tab, launch):
    app.click("Journey")
    for _ in range(3):
        win(app)
        app.press("Return")
    lose(app)
    assert "streak of 3" in app.card.text
    page = launch().go_to("get_home").page
    assert (page.streak.figure.text(), page.best.figure.text()) == ("0", "3")


def test_a_saved_replay_runs_in_inspect_and_in_the_window(app, tab, tmp_path, capsys):
    path = tmp_path / "won.replay"
    win(app)
    ending = tab.play.game.report()
    app.will_save_to(path)
    app.click("Save replay")
    assert main(["inspect", str(path)]) == 0
    assert json.loads(capsys.readouterr().out).items() >= json.loads(json.dumps(ending)).items()
    app.open(path)
    app.click("Watch")
    app.press("Up", "Up")
    app.run(8, step=0.05)
    assert app.card.text == "This game was won." and tab.play.game.report() == ending


def test_the_panel_describes_the_replay_being_watched(app, tab, late_round):
    app.open(late_round)
    assert tab.page.modes.buttons["journey"].isChecked()
    assert tab.page.round.figure.text() == "12"
    app.click("Classic")
    assert not tab.play.screens.is_watching and len(tab.play.game.layout.walls) == 1


def test_a_streak_waits_for_a_replay_but_a_lost_one_stays_lost(app, tab, late_round):
    app.click("Journey")
    win(app)
    app.open(late_round)
    app.click("Restart")
    app.press("Esc", "Esc")
    assert tab.page.round.figure.text() == "2"
    lose(app)
    app.open(late_round)
    app.press("Esc")
    assert tab.page.round.figure.text() == "1"


def test_r_on_a_win_card_goes_on_and_in_a_round_asks(app, tab):
    app.click("Journey")
    win(app)
    app.press("R")
    assert (tab.journey.streak, tab.page.round.figure.text()) == (1, "2")
    app.press("R")
    assert "streak of 1 will end" in app.card.text
    app.press("Esc")
    assert (tab.journey.streak, tab.play.screen) == (1, Screen.READY)
    app.press("Ctrl+N")
    app.click("New game")
    assert (tab.journey.streak, tab.page.round.figure.text()) == (0, "1")


def test_a_journey_waits_in_mid_round_through_classic_and_a_restart(app, tab, launch):
    app.click("Journey")
    win(app)
    app.press("Return", "Up")
    app.run(0.5)
    left = tab.play.game.report()
    app.click("Classic")
    app.window.close()
    later = launch()
    tab = later.go_to("get_home")
    later.click("Journey")
    assert (tab.journey.streak, tab.play.game.report()) == (1, left)


def test_holding_space_or_the_button_hurries_pip_and_the_score_waits_for_tomorrow(app, tab, launch):
    app.click("Journey")
    app.hold("Space")
    app.run(0.2)
    app.release("Space")
    QTest.mousePress(tab.page.hurry, Qt.MouseButton.LeftButton)
    app.run(0.1)
    QTest.mouseRelease(tab.page.hurry, Qt.MouseButton.LeftButton)
    assert tab.play.loop.recording.inputs.runs == (("H", 18),)
    win(app)
    score = tab.play.game.points
    assert score > 100 and f"score of {score}" in app.card.text
    app.window.close()
    tomorrow = launch().go_to("get_home")
    assert (tomorrow.mode, tomorrow.page.score.figure.text()) == ("journey", str(score))


def test_the_arrows_on_the_wall_are_buttons(app, tab):
    (wall,) = tab.play.game.blocks()
    way = -1 if wall.top > 140 else 1
    app.click_scene(wall.left + 16, wall.top + 18 if way < 0 else wall.bottom - 18)
    app.run(0.1)
    assert tab.play.game.steps == [way]


def test_space_that_is_still_held_after_a_win_leaves_the_card_up(app, tab):
    app.click("Journey")
    win(app)
    card = app.card
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress) * 2:  # as X11 sends repeats
        repeat = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier)
        repeat.setTimestamp(500)
        QApplication.sendEvent(app.window.windowHandle(), repeat)
    app.release("Space")
    assert app.card is card
    app.press("Space")
    assert app.card is None and tab.play.loop.recording.start.round == 2
