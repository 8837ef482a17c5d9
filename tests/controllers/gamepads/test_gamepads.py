"""The whole app, with nothing but SDL's virtual joystick."""

import subprocess
import sys

import pytest
from classroom import Lesson
from get_home_player import winning_presses
from librarian import Librarian
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog
from virtual_pad import VirtualPad

from funfair.controllers.gamepads import device_watcher
from funfair.controllers.play.screens import Screen
from funfair.models.crab.bots import CarefulBot
from funfair.models.gravity.catalogue import shipped_levels, shipped_replay
from funfair.models.noisettes.solver import solve
from funfair.models.play.origins import FromCampaign
from funfair.models.realtime.game import Status
from funfair.views.input.pad_names import pad_names

MOST_STEPS = 12


@pytest.fixture
def devices(tmp_path, monkeypatch):
    """Stands in for the folder in which Linux lists its devices."""
    (tmp_path / "input").mkdir()
    monkeypatch.setattr(device_watcher, "LINUX_DEVICES", tmp_path / "input")
    monkeypatch.setattr("funfair.controllers.gamepads.gamepads._LOOK_MILLISECONDS", 50)
    return tmp_path / "input"


@pytest.fixture
def app(devices, app):
    app.controller.start_listening()
    app.qtbot.waitUntil(lambda: not app.controller.pads.loader.busy, timeout=30_000)
    if app.services.controls.gamepads.players:
        pytest.skip("a real gamepad is plugged in")
    return app


@pytest.fixture
def pad(app):
    return VirtualPad(app.services.controls.gamepads.poll)


def focused():
    return QApplication.focusWidget().accessibleName()


def reach(pad, app, name):
    """Move the focus to a button with the cross, as a player who can see it would."""
    scope = QApplication.activeModalWidget() or app.window
    buttons = (it for it in scope.findChildren(QAbstractButton) if it.isVisible())
    target = next(it for it in buttons if it.accessibleName().startswith(name))
    for _ in range(MOST_STEPS):
        now = QApplication.focusWidget()
        if now is target:
            return
        way = target.mapToGlobal(target.rect().center()) - now.mapToGlobal(now.rect().center())
        pad.press("UD"[way.y() > 0] if abs(way.y()) > 10 else "LR"[way.x() > 0])
    pytest.fail(f"the pad gets to {focused()}, but not to {name}")


def choose(pad, app, name):
    reach(pad, app, name)
    pad.press("A")


def go_to_tab(pad, app, name):
    for _ in app.controller.specs:
        if app.tab is not app.controller.tabs.get(name):
            pad.press("RB")
    return getattr(app.tab, "player", app.tab)


def prompt(app):
    return app.tab.page.stage.prompt.text()


def running_timers(app):
    return [it for it in app.window.findChildren(QTimer) if it.isActive() and not it.isSingleShot()]


def test_starting_up_loads_no_sdl():
    script = (
        "import sys; from funfair.app import gui; gui.start_qt(); gui.create_window().show();"
        "print([name for name in sys.modules if 'sdl' in name or 'QtNetwork' in name])"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert run.stdout == "[]\n", run.stderr


def test_an_unused_pad_is_polled_less_often_until_its_next_press(app, pad, monkeypatch):
    monkeypatch.setattr("funfair.controllers.gamepads.gamepads.POLLS_BEFORE_RESTING", 5)
    timer = app.services.controls.gamepads.timer
    app.qtbot.waitUntil(lambda: timer.interval() == 40)
    pad.hold("RB")
    assert timer.interval() == 8
    assert "get_home" in app.controller.tabs


def test_a_pad_is_found_as_it_comes_and_no_timer_runs_without_one(app, devices):
    gamepads = app.services.controls.gamepads
    app.go_to("noisettes")
    assert not running_timers(app)
    pad = VirtualPad(poll=lambda: None)
    (devices / "event7").touch()
    app.qtbot.waitUntil(lambda: "Gamepad 1 is ready. A chooses" in app.notice)
    pad.hold("LB")
    app.qtbot.waitUntil(lambda: "gravity" in app.controller.tabs)
    pad.unplug()
    app.qtbot.waitUntil(lambda: app.notice == "Gamepad 1 was unplugged.")
    app.qtbot.waitUntil(lambda: not gamepads.timer.isActive(), timeout=10_000)


def test_a_device_that_is_no_pad_is_soon_forgotten(app, devices):
    timer = app.services.controls.gamepads.timer
    (devices / "mouse1").touch()
    app.qtbot.waitUntil(timer.isActive)
    app.qtbot.waitUntil(lambda: not timer.isActive(), timeout=10_000)


def test_a_pad_is_left_alone_while_the_user_is_in_another_app(app, pad):
    app.go_to("get_home")
    state = QApplication.instance().applicationStateChanged
    state.emit(Qt.ApplicationState.ApplicationInactive)
    assert not running_timers(app)
    pad.hold("A")
    state.emit(Qt.ApplicationState.ApplicationActive)
    pad.release()
    assert app.tab.play.screen is Screen.READY
    pad.press("A")
    assert app.tab.play.screen is Screen.PLAYING


@pytest.mark.every_version
def test_a_journey_round_of_get_home_is_won(app, pad):
    tab = go_to_tab(pad, app, "get_home")
    assert prompt(app) == "Press A to set off"
    pad.press("Select")
    choose(pad, app, "Journey")
    assert tab.page.hurry.text() == "Hold to hurry (A)"
    for way in winning_presses(tab.play.game.layout):
        pad.press(way)
        app.run(0.1)
    pad.hold("A")
    app.run(8, step=0.1)
    pad.release()
    assert app.card.title == "Home at last!" and tab.play.game.points > 10
    pad.press("A")
    assert app.card.title == "Several walls"
    pad.press("A")
    assert (tab.journey.streak, tab.play.screen) == (1, Screen.READY)
    pad.press("Start")
    choose(pad, app, "Practise a round…")
    pad.press("L", "A")
    assert tab.practice.is_on and tab.page.round.figure.text() == "1"


def test_crab_is_played_with_the_stick_down_to_the_top_ten(app, pad):
    player = go_to_tab(pad, app, "crab")
    choose(pad, app, "Easy")
    choose(pad, app, "New game")
    assert prompt(app).startswith("Walk with the stick")
    game = player.play.game
    x, y = game.crab.place
    pad.tilt(0.7, -0.7)
    app.run(0.5)
    pad.tilt(0, 0)
    assert game.difficulty == "easy" and game.crab.place[0] > x + 30 and game.crab.place[1] < y - 30
    bot = CarefulBot()
    while game.status is Status.PLAYING:
        pad.press("A", "A")
        player.play.loop.play_from(iter(lambda: bot.control(game), None))
        while app.card is None:
            app.run(1, step=0.25)
    assert focused() == "Your name"
    pad.press("A")
    assert app.services.store.results("crab")[-1].details["name"] == "Scot"


def test_gravity_ball_is_won_from_its_menu(app, pad):
    player = go_to_tab(pad, app, "gravity")
    pad.press("A")
    if player.play.screens.in_front is Screen.PICKER:
        pad.press("A")
    assert prompt(app) == "Press A to skip"
    pad.press("A")
    assert prompt(app).endswith("The stick turns gravity")
    for control, ticks in shipped_replay(0).inputs.runs:
        pad.release()
        pad.hold(*control.replace("N", ""))
        app.run(ticks / 120, step=1 / 120)
    app.run(2)
    pad.release()
    assert app.card.title == "Orb collected!"
    pad.press("A")
    assert player.levels.level == shipped_levels()[1]


def test_a_cutscene_stops_naming_a_pad_that_has_gone(app, pad):
    player = go_to_tab(pad, app, "gravity")
    player.levels.play(shipped_levels()[0], FromCampaign(shipped_levels(), 0))
    assert prompt(app) == "Press A to skip"
    pad.unplug()
    assert prompt(app) == "Space or a tap skips"


def test_a_puzzle_is_solved_with_a_hint_and_an_undo(app, pad):
    player = go_to_tab(pad, app, "noisettes")
    assert "Pick a squirrel with A" in player.page.message.text()
    moves = solve(player.attempt.position)

    def play(move):
        while player.board_input.selected != move.color:
            pad.press("A")
        pad.press(move.direction)

    play(moves[0])
    pad.press("B")
    assert player.attempt.moves == 0
    pad.press("Y")
    app.qtbot.waitUntil(lambda: player.board.hint is not None)
    for move in moves:
        play(move)
    assert player.attempt.position.won
    pad.press("A", "Select")
    choose(pad, app, "Levels")
    choose(pad, app, "6. ")
    assert app.tab.subtitle().startswith("6. ")


def test_two_pads_are_two_players_and_keep_their_places(app, pad):
    second = VirtualPad(app.services.controls.gamepads.poll)
    player = go_to_tab(pad, app, "gravity")
    choose(second, app, "Two players")
    while player.play.screen is not Screen.READY or player.play.screens.is_covered:
        pad.press("A")
    assert prompt(app) == "Gamepad 1 holds left or right, and gamepad 2 up or down"

    def control(first_holds, second_holds):
        for each, way in ((pad, first_holds), (second, second_holds)):
            each.release()
            each.hold(way)
        app.run(0.05)
        return list(player.play.loop.recording.inputs)[-1]

    assert [control("R", "U"), control("U", "R")] == ["UR", "N"]
    pad.unplug()
    assert player.play.screen is Screen.PAUSED
    pad = VirtualPad(app.services.controls.gamepads.poll)
    pad.press("Start")
    assert control("L", "D") == "DL"
    pad.unplug()
    second.release()
    second.press("X")
    assert prompt(app) == "The gamepad holds up or down, and the keyboard Left or Right"


@pytest.mark.parametrize("name", ["get_home", "crab", "noisettes"])
def test_a_game_pauses_when_its_pad_is_lost_and_the_keys_go_on(app, pad, name):
    player = go_to_tab(pad, app, name)
    screens = getattr(player, "play", player).screens
    pad.press("A", "U", "R")
    app.run(0.1)
    assert screens.screen is Screen.PLAYING
    pad.hold("R")
    pad.unplug()
    assert screens.screen is Screen.PAUSED
    app.press("Return")
    assert screens.screen is Screen.PLAYING and not running_timers(app)


def test_start_pauses_and_x_restarts(app, pad):
    tab = go_to_tab(pad, app, "get_home")
    pad.press("A")
    app.run(0.2)
    screens = []
    for button in ("Start", "Start", "B", "B", "X"):
        pad.press(button)
        screens.append(tab.play.screen.name)
    assert screens == ["PAUSED", "PLAYING", "PAUSED", "PLAYING", "READY"]


def test_prompts_name_whatever_was_used_last(app, pad):
    go_to_tab(pad, app, "get_home")
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Shift)
    assert prompt(app) == "Press any key, or tap, to set off"
    pad.press("LB", "RB")
    assert prompt(app) == "Press A to set off"
    assert app.tab.help()[-1][0] == "Gamepad"
    assert pad_names("playstation", [0]).fill("{confirm} {next}") == "✕ R1"


def test_start_pauses_a_game_that_waits_and_lets_it_wait_again(app, pad):
    go_to_tab(pad, app, "crab")
    choose(pad, app, "New game")
    pad.press("Start")
    assert app.card.title == "Paused"
    pad.press("Start")
    assert app.tab.player.play.screen is Screen.READY


def test_a_held_direction_repeats_in_a_menu_but_not_from_play_into_a_card(app, pad):
    go_to_tab(pad, app, "crab")
    pad.hold("D")
    assert focused() == "The Coast"
    app.qtbot.waitUntil(lambda: focused() in ("Top ten", "My Levels"))
    pad.release()
    choose(pad, app, "New game")
    pad.hold("D")
    app.press("P")
    for _ in range(100):
        app.services.controls.gamepads.poll()
        QApplication.processEvents()
    assert focused() == "Resume"


def test_the_menus_and_a_dialog_are_worked(app, pad):
    go_to_tab(pad, app, "get_home")
    pad.press("Select", "Select")
    assert QApplication.activePopupWidget() is app.window.menus["game"]
    pad.press("L", "L")
    menu = app.window.menus["file"]
    for _ in range(MOST_STEPS):
        if not (menu.activeAction() and menu.activeAction().text() == "Pre&ferences…"):
            pad.press("D")
    pad.press("A")
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    app.qtbot.waitUntil(dialog.isActiveWindow)
    choose(pad, app, "Dark")
    dialog.volume.setFocus()
    pad.press("L", "D")
    assert focused() == "Music"
    pad.press("B")
    assert (app.services.preferences.theme, app.services.preferences.volume) == ("dark", 65)
    assert QApplication.activeModalWidget() is None


def test_a_question_is_answered_while_it_waits(app, pad):
    answers = {"erase": "Erase", "keep": "Keep"}
    QTimer.singleShot(50, lambda: pad.press("L", "A"))
    QTimer.singleShot(5000, app.window, lambda: app.window.findChild(QDialog).reject())
    assert app.services.questions.ask("Sure?", answers, "keep") == "erase"


def test_in_full_screen_the_menus_come_and_go(app, pad):
    go_to_tab(pad, app, "get_home")
    app.press("F11")
    pad.press("Select", "Select")
    assert app.window.menuBar().isVisible()
    pad.press("B")
    app.qtbot.waitUntil(app.window.menuBar().isHidden)


def test_a_notice_that_stays_is_dismissed(app, pad):
    go_to_tab(pad, app, "get_home")
    app.services.notices.tell("The disk is full.", lasting=True)
    pad.press("Select", "U", "A")
    assert app.notice == ""


def test_a_pad_types_nothing_into_a_film(app, pad):
    app.press("F5")
    app.qtbot.waitUntil(lambda: not app.tab.studio.editor.loading)
    app.tab.studio.editor.setFocus()
    pad.press("A")
    assert not app.tab.file.modified


def test_there_is_a_way_back_from_the_sandbox(app, pad):
    go_to_tab(pad, app, "gravity")
    choose(pad, app, "Sandbox")
    pad.press("Select")
    choose(pad, app, "Back to the game")
    assert app.card.title == "Gravity Ball"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows broadcasts new devices")
def test_windows_word_of_a_new_device_is_heard(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "windows")
    script = """
import ctypes
from PySide6.QtWidgets import QApplication
from funfair.controllers.gamepads.device_watcher import WM_DEVICECHANGE, DeviceWatcher
QApplication.setDesktopSettingsAware(False)
application = QApplication([])
watcher = DeviceWatcher(application)
watcher.devices_changed.connect(lambda: print("heard"))
ctypes.windll.user32.SendMessageW(int(watcher.listener.winId()), WM_DEVICECHANGE, 7, 0)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert run.stdout == "heard\n", run.stderr


def test_a_player_with_no_name_sends_results(app, pad, tmp_path):
    lesson = Lesson("gravity", 2)
    go_to_tab(pad, app, "gravity").campaign.add_win(lesson.run(0), 0, 1.0)
    Librarian(app, "gravity").open(lesson.write_pack(tmp_path))
    app.will_save_to(tmp_path / "sent.results")
    choose(pad, app, "Send my results")
    choose(pad, app, "Send as Balloon")
    (row,) = lesson.mark(tmp_path / "sent.results").rows
    assert (row.name, row.levels_won) == ("Balloon", 1)
