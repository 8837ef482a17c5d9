from datetime import date

import pytest
from get_home_player import read_introductions
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from funfair.controllers.play.screens import Screen
from funfair.controllers.today import daily_flow
from funfair.models.crab.coast import coast_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.get_home.bot import steady_win
from funfair.models.get_home.formats import daily_round
from funfair.models.gravity.replay import GravityReplay
from funfair.models.noisettes.catalogue import daily_puzzle
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import HelpTaken
from funfair.models.today.challenge import Challenge
from funfair.models.today.diary import Diary
from funfair.views.shell.calendar import CalendarDialog

MONDAY = date(2026, 3, 2)
PATIENCE = 120_000


@pytest.fixture(autouse=True)
def it_is_monday(monkeypatch):
    monkeypatch.setattr(daily_flow, "today", lambda: MONDAY)


def player_of(app):
    return getattr(app.tab, "player", app.tab)


def daily_of(app):
    return getattr(player_of(app), "levels", player_of(app)).daily


def made(app):
    app.qtbot.waitUntil(lambda: not daily_of(app).maker.busy, timeout=PATIENCE)
    return player_of(app)


def play_through(play, inputs):
    play.resume()
    play.loop.play_from(iter(inputs))
    while play.screen is Screen.PLAYING:
        play.loop.step_once()


def win(app, game):
    player = made(app)
    if game == "noisettes":
        for move in solve(player.attempt.position):
            player.board_input.moved.emit(move)
    elif game == "get_home":
        read_introductions(app)
        play_through(player.play, steady_win(player.play.game.layout))
    else:
        replays = {"gravity": GravityReplay, "crab": CrabReplay}[game]
        play_through(player.play, replays.read_proof(player.levels.level).inputs)


def press(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


@pytest.mark.parametrize("game", ["get_home", "crab", "gravity", "noisettes"])
def test_today_is_one_click_away_and_a_win_starts_a_streak(app, game):
    app.go_to(game)
    app.click("Today")
    win(app, game)
    app.click("Share, and see your streak")
    dialog = app.window.findChild(CalendarDialog)
    press(dialog.copy)
    assert dialog.streak.text() == "A streak of 1 day"
    assert " 2026-03-02: " in QGuiApplication.clipboard().text()
    dialog.reject()


def test_a_friends_line_opens_their_day_in_their_game(app):
    app.go_to("get_home")
    app.press("Ctrl+T")
    dialog = app.window.findChild(CalendarDialog)
    QGuiApplication.clipboard().setText("hello")
    press(dialog.paste)
    assert dialog.message.text().startswith("First copy a line")
    QGuiApplication.clipboard().setText("Funfair Cache Noisettes 2026-02-14: 22 moves")
    press(dialog.paste)
    assert made(app).attempt.level == daily_puzzle(date(2026, 2, 14))


@pytest.mark.parametrize("game", ["crab", "gravity"])
def test_endless_makes_a_level_and_then_another(app, game):
    app.services.seeds.new_seed = lambda: 1
    app.go_to(game)
    app.press("Ctrl+L")
    app.click("Endless")
    app.click("Easy")
    level = made(app).levels.level
    assert level.proof and level.gold
    replays = {"gravity": GravityReplay, "crab": CrabReplay}[game]
    win = replays.read_proof(level)
    player_of(app).play.begin(win.rewound(), "")
    play_through(player_of(app).play, win.inputs)
    assert app.card.choices[0].text == "Another"


def test_a_beach_of_the_coast_leads_to_the_next(app):
    player = app.go_to("crab").player
    app.click("The Coast")
    app.press("Return")
    assert player.levels.level == coast_levels()[0] and player.page.medal_times.isVisible()
    assert app.tab.page.stage.prompt.text().startswith("Walk with")
    win = CrabReplay.read_proof(player.levels.level)
    player.play.begin(win.rewound(), "")
    play_through(player.play, win.inputs)
    app.click("Next beach")
    assert player.levels.level == coast_levels()[1] and player.page.level.figure.text() == "2/9"


def test_a_challenge_that_is_still_being_made_does_not_break_into_another_game(app):
    player = app.go_to("crab").player
    player.levels.daily.play_todays()
    assert player.levels.daily.maker.busy  # its result waits for the event loop
    player.levels.play_unknown(coast_levels()[0])
    assert not player.levels.daily.maker.busy and not app.notice


@pytest.mark.parametrize("changes_tab", [False, True])
def test_a_challenge_outlasts_a_loss_of_focus_but_not_a_change_of_tab(app, changes_tab):
    player = app.go_to("noisettes").player
    player.levels.daily.play_todays()
    if changes_tab:
        app.controller.show_tab("get_home")
    else:
        app.window.activation_changed.emit(False)
    app.qtbot.waitUntil(lambda: not player.levels.daily.maker.busy, timeout=PATIENCE)
    assert (player.attempt.level == daily_puzzle(MONDAY)) is not changes_tab


def results(app):
    return {board: it.details.result for board, it in Diary(app.services.store).bests().items()}


def test_a_day_that_is_still_to_come_is_refused(app):
    app.go_to("crab")
    app.press("Ctrl+T")
    dialog = app.window.findChild(CalendarDialog)
    QGuiApplication.clipboard().setText("Funfair Crab 2026-03-04")
    press(dialog.paste)
    assert dialog.message.text() == "There is no challenge for 2026-03-04 now."
    dialog.reject()


@pytest.mark.parametrize(("help", "kept"), [(HelpTaken.HINT, True), (HelpTaken.SOLUTION, False)])
def test_a_hint_is_owned_up_to_and_a_shown_solution_wins_no_day(app, help, kept):
    app.go_to("noisettes")
    app.click("Today")
    made(app).attempt.help = help
    win(app, "noisettes")
    assert [it.endswith(", with a hint") for it in results(app).values()] == [True] * kept


def test_a_puzzle_of_an_earlier_day_still_counts_after_a_restart(launch):
    app = launch()
    app.go_to("noisettes").play_challenge(Challenge("noisettes", date(2026, 2, 14)))
    player = made(app)
    player.board_input.moved.emit(solve(player.attempt.position)[0])
    app.window.close()
    app = launch()
    win(app, "noisettes")
    assert list(results(app)) == ["noisettes/2026-02-14"]


def test_a_friends_replay_of_the_days_round_leads_to_the_challenge(app):
    tab = app.go_to("get_home")
    tab.play_round_of(daily_round(MONDAY))
    assert tab.page.challenge.text() == "Challenge of 2026-03-02"
    assert not tab.page.streak.isVisible()
    win(app, "get_home")
    assert list(results(app)) == ["get_home/2026-03-02"]
    app.click("Back to the game")
    assert not tab.page.challenge.isVisible()


@pytest.mark.parametrize("game", ["crab", "gravity"])
def test_the_panel_names_the_day(app, game):
    app.go_to(game)
    app.click("Today")
    assert made(app).page.challenge.text() == "Challenge of 2026-03-02"


def test_clicking_today_again_keeps_the_round(app):
    app.go_to("get_home")
    app.click("Today")
    play = made(app).play
    read_introductions(app)
    app.press("Up")
    app.run(0.5)
    tick = play.game.tick
    app.click("Today")
    assert made(app).play.game.tick == tick > 0 and play.screen is Screen.PLAYING
