"""The fairground, and the header's ways to it and to the players."""

import subprocess
import sys
from datetime import date, timedelta

import pytest
from attrs import evolve
from driver import AS_IT_WOULD
from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog
from screens import open_text

from funfair.app.tabs import TABS
from funfair.controllers.play.screens import Screen
from funfair.controllers.today import daily_flow
from funfair.models.crab.coast import coast_levels
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.level.pack import Pack
from funfair.models.noisettes.catalogue import shipped_levels as puzzles
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromCampaign, FromDaily, FromPack
from funfair.models.realtime.pad import PadButton, PadPress
from funfair.models.storage.own_packs import pack_file_name, packs_folder
from funfair.models.storage.shipped import shipped_path
from funfair.models.text.decoding import TextFile
from funfair.models.today.challenge import Challenge
from funfair.models.today.diary import DayDetails, Diary
from funfair.views.shell.commands import Command

NAMES = [spec.name for spec in TABS]


@pytest.fixture
def first_tab():
    return AS_IT_WOULD


def showing(app):
    assert app.tab.widget().isVisible()
    return app.controller.current_spec().name


def click(widget, place=None):
    """Click where a user would, so that whatever covers the widget gets the click instead."""
    window = widget.window()
    place = widget.mapTo(window, place or widget.rect().center())
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    QApplication.processEvents()


def go_back(app):
    click(app.window.tabs.logo)
    assert showing(app) == "fairground"


def waiting(app):
    return [ticket.face.title for ticket in app.tab.view.waiting if ticket.isVisible()]


def restart(app, launch):
    go_back(app)
    app.window.close()
    return launch(AS_IT_WOULD)


def open_dialog(app):
    (dialog,) = [dialog for dialog in app.window.findChildren(QDialog) if dialog.isVisible()]
    return dialog


def play_a_little(app):
    app.press("Space", "Left")
    app.run(0.3)
    return app.tab.player.play.game.tick


def test_a_first_launch_opens_on_the_fairground_and_builds_no_tab(app):
    assert list(app.controller.tabs) == ["fairground"]
    assert (app.window.windowTitle(), app.tab.music(), waiting(app)) == ("Funfair", "", [])
    running = [timer for timer in app.window.findChildren(QTimer) if timer.isActive()]
    assert running == [app.tab.midnight]


def test_listing_what_waits_loads_no_game():
    script = """
import sys
from funfair.app import gui
gui.start_qt()
shell = gui.create_window()
shell.services.store.save("gravity", "run/a", "name: A")
shell.services.store.save("get_home", "journey", "round: 2")
shell.show()
print(sum(ticket.isVisible() for ticket in shell.current.view.waiting))
print([name for name in sys.modules if ".gravity" in name or ".get_home" in name])
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert run.stdout == "2\n[]\n", run.stderr


def test_each_stall_and_each_tab_leads_there_and_the_logo_leads_back(app):
    bar = app.window.tabs.tabBar()
    for index, name in enumerate(NAMES):
        click(app.tab.view.stalls[index])
        assert showing(app) == name
        go_back(app)
        assert not bar.isTabVisible(bar.currentIndex())
        click(bar, bar.tabRect(index).center())
        assert showing(app) == name
        app.press("Ctrl+Shift+F")


def test_ctrl_tab_goes_round_the_five_tabs(app):
    app.press("Ctrl+Shift+Tab")
    assert showing(app) == NAMES[-1]
    app.press("Ctrl+Tab")
    assert showing(app) == NAMES[0]
    go_back(app)
    app.press("Ctrl+Tab")
    assert showing(app) == NAMES[0]


def test_tab_reaches_the_logo_from_a_game(app):
    app.go_to("get_home")
    for _ in range(20):
        if not app.window.tabs.logo.hasFocus():
            app.press("Tab")
    app.press("Space")
    assert showing(app) == "fairground" and app.tab.view.stalls[0].hasFocus()


def test_a_player_lands_where_they_left_and_a_new_one_on_the_fairground(app, launch, switch):
    app.go_to("get_home")
    app = switch(app, "Bo", AS_IT_WOULD)
    assert showing(app) == "fairground"
    app.window.close()
    app = launch(AS_IT_WOULD, player=1)
    assert showing(app) == "get_home"
    assert showing(restart(app, launch)) == "fairground"


def test_the_arrows_reach_every_button(app):
    app.services.store.save("crab", "game", "kept")
    app.tab.enter()
    view = app.tab.view
    way = [
        ("Right", view.stalls[1]),
        ("Down", view.challenges[0]),
        ("Down", view.waiting[0]),
        ("Up", view.challenges[0]),
        *[("Right", ticket) for ticket in view.challenges[1:]],
        ("Up", view.stalls[4]),
        ("Up", view.player),
        ("Down", view.stalls[4]),
    ]
    for key, button in way:
        app.press(key)
        assert button.hasFocus()
    app.press("Return")
    assert showing(app) == "noisettes"


def test_a_gamepad_works_the_page_and_comes_back_in_full_screen(app):
    app.controller.start_listening()

    def press(*buttons):
        for button in buttons:
            app.services.controls.gamepads.pressed.emit(PadPress(player=0, button=button))
            QApplication.processEvents()

    app.press("F11")
    assert not app.window.tabs.logo.isVisible()
    press(PadButton.RIGHT, PadButton.CONFIRM)
    assert showing(app) == "get_home"
    press(PadButton.MORE, PadButton.MORE)
    menu = QApplication.activePopupWidget()
    for _ in menu.actions():
        if menu.activeAction() is not app.window.commands[Command.FAIRGROUND]:
            press(PadButton.DOWN)
    press(PadButton.CONFIRM)
    assert showing(app) == "fairground"
    press(PadButton.NEXT)
    assert showing(app) == NAMES[0]
    press(PadButton.PREVIOUS)
    assert showing(app) == NAMES[-1]


def test_a_challenge_is_one_click_away_and_its_win_shows(app):
    ticket = app.tab.view.challenges[3]
    assert "Not won yet" in ticket.accessibleName()
    click(ticket)
    player = app.tab.player
    app.qtbot.waitUntil(lambda: isinstance(player.run.context.origin, FromDaily))
    for move in solve(player.level.start):
        player.board_input.moved.emit(move)
    go_back(app)
    assert (ticket.face.title, ticket.face.caption) == ("Won today", "1 day in a row")
    assert waiting(app) == []


def test_midnight_brings_new_challenges_even_in_a_window_that_is_behind(app, monkeypatch):
    today = date(2026, 5, 5)
    monkeypatch.setattr(daily_flow, "today", lambda: today)
    Diary(app.services.store).add(Challenge("crab", today), 1, DayDetails(on_the_day=True))
    app.tab.progress_changed(replaced=False)
    ticket = app.tab.view.challenges[1]
    assert ticket.face.title == "Won today"
    app.window.activation_changed.emit(False)
    assert app.tab.midnight.isActive()
    for caption in ("1 day in a row", "Start a streak"):
        today += timedelta(days=1)
        app.tab.midnight.timeout.emit()
        assert (ticket.face.title, ticket.face.caption) == ("Play now", caption)


def test_leaving_pauses_a_journey_and_its_ticket_goes_on_with_it(app, launch):
    app.go_to("get_home")
    app.click("Journey")
    app.press("Space")
    app.run(0.3)
    play = app.tab.play
    tick = play.game.tick
    go_back(app)
    assert play.screen is Screen.PAUSED and not app.running_clocks()
    app.go_to("get_home")
    app.click("Classic")
    app = restart(app, launch)
    assert waiting(app) == ["Journey, round 1"]
    click(app.tab.view.waiting[0])
    assert (app.tab.mode, app.tab.play.game.tick) == ("journey", tick)


def test_crabs_game_and_a_beach_go_on_at_their_own_difficulty(app, launch):
    player = app.go_to("crab").player
    app.click("New game")
    main_tick = play_a_little(app)
    player.catalogue.choose_difficulty("hard")
    player.levels.play_unknown(coast_levels()[1])
    beach_tick = play_a_little(app)
    player.catalogue.choose_difficulty("easy")
    app = restart(app, launch)
    assert waiting(app) == [coast_levels()[1].name, "Your game"]
    app.click("Carry on in Crab: " + coast_levels()[1].name)
    play = app.tab.player.play
    assert (play.game.tick, play.game.difficulty, play.screen) == (beach_tick, "hard", Screen.READY)
    assert isinstance(play.run.context.origin, FromCampaign)
    go_back(app)
    app.click("Carry on in Crab: Your game")
    assert (play.game.tick, len(play.game.levels)) == (main_tick, 3)


def test_a_score_that_waits_for_its_name_can_still_be_named(app):
    player = app.go_to("crab").player
    app.click("New game")
    play_a_little(app)
    player.play.pause()
    player.play.game.net_score = 7
    card = player.finish()
    go_back(app)
    app.click("Carry on in Crab")
    card.body.setText("Zed")
    card.choices[0].action()
    assert [result.details["name"] for result in app.services.store.results("crab")] == ["Zed"]


def test_one_of_my_levels_goes_on_with_its_file(app, launch):
    level = GravityLevel(name="Mine", items=(Start(x=100, y=300), Orb(x=700, y=300)))
    mine = app.go_to("gravity").player.levels.library.mine
    mine.add(level)
    ((path, _),) = mine.levels()
    app.open(path)
    play_a_little(app)
    app = restart(app, launch)
    app.click("Carry on in Gravity Ball: Mine")
    app.press("F5")
    assert app.tab.editor.file.path == path


def test_a_run_for_two_goes_on_for_two(app, launch):
    origin = FromCampaign(shipped_levels(), 1)
    player = app.go_to("gravity").player
    player.load(PlayContext(origin.level, origin, two_players=True))
    tick = play_a_little(app)
    app = restart(app, launch)
    click(app.tab.view.waiting[0])
    play = app.tab.player.play
    assert tick and (play.game.tick, play.run.context.two_players) == (tick, True)


def test_a_packs_level_goes_on_in_its_pack(app, launch):
    level = evolve(shipped_levels()[0], name="<b>Mine</b>", proof="D*200")
    pack = Pack.of([level], "Homework", "")
    open_text(app, pack.to_text())
    levels = app.tab.player.levels
    document = app.services.files.read_document(TextFile(pack.to_text()), None)
    folder = packs_folder(app.services.files.folder, "gravity")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / pack_file_name(document.value)).write_text(pack.to_text())
    levels.play(level, FromPack(document, 0))
    tick = play_a_little(app)
    app = restart(app, launch)
    assert waiting(app) == ["<b>Mine</b>"]
    click(app.tab.view.waiting[0])
    play = app.tab.player.play
    assert tick and play.game.tick == tick and isinstance(play.run.context.origin, FromPack)


def test_more_leads_round_every_unfinished_puzzle(app, launch):
    player = app.go_to("noisettes").player
    for puzzle in puzzles()[10:15]:
        player.levels.play_unknown(puzzle)
        player.board_input.moved.emit(solve(puzzle.start)[0])
    app = restart(app, launch)
    names = [puzzle.name for puzzle in reversed(puzzles()[10:15])]
    assert waiting(app) == [*names[:3], "More"]
    app.click("More")
    assert waiting(app)[:2] == names[3:]
    click(app.tab.view.waiting[1])
    assert (app.tab.player.level, app.tab.player.attempt.moves) == (puzzles()[10], 1)


def test_the_puzzle_on_the_board_waits_even_after_a_crash(app, launch):
    player = app.go_to("noisettes").player
    player.levels.play_unknown(puzzles()[10])
    for move in solve(puzzles()[10].start)[:2]:
        player.board_input.moved.emit(move)
    app.monkeypatch.setattr(app.services.store, "save", lambda *_: None)  # it writes no more
    app = launch("fairground")
    assert waiting(app) == [puzzles()[10].name]
    click(app.tab.view.waiting[0])
    assert app.tab.player.attempt.moves == 2


def test_reset_and_its_undoing_show_at_once_and_another_player_sees_none_of_it(app, switch):
    def shown(app):
        return waiting(app), app.tab.view.challenges[1].face.title

    Diary(app.services.store).add(Challenge("crab", daily_flow.today()), 1, DayDetails())
    app.go_to("crab")
    app.click("New game")
    play_a_little(app)
    go_back(app)
    app.window.commands[Command.PROGRESS].trigger()
    app.will_answer("erase")
    app.click("Reset")
    assert shown(app) == ([], "Play now")
    app.click("Undo Reset")
    assert shown(app) == (["Your game"], "Won today")
    open_dialog(app).reject()
    assert shown(switch(app, "Bo", AS_IT_WOULD)) == ([], "Play now")


def test_a_kept_game_that_cannot_be_read_is_told_of(app):
    app.services.store.save("gravity", "run/a", "nonsense")
    app.tab.enter()
    click(app.tab.view.waiting[0])
    assert "can't be read" in app.notice


def test_unsaved_work_waits_too(app):
    tab = app.go_to("gravity")
    tab.edit(shipped_levels()[0])
    tab.editor.change(evolve(tab.editor.level, name="Changed"))
    tab.show_player()
    go_back(app)
    assert waiting(app) == ["Unsaved work"]
    click(app.tab.view.waiting[0])
    assert app.tab.current is tab.editor


def test_a_file_and_a_picture_go_to_their_tabs(app, tmp_path):
    app.drop(shipped_path("crab", "whole-game.replay"))
    assert showing(app) == "crab"
    go_back(app)
    picture = QImage(8, 8, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "photo.png"))
    app.drop(tmp_path / "photo.png")
    assert showing(app) == "animation"


def test_new_makes_a_film_and_the_calendar_follows_the_focus(app):
    app.press("Right", "Right", "Ctrl+T")
    assert open_dialog(app).windowTitle() == "Today: Crab"
    open_dialog(app).reject()
    app.activate()
    app.press("Ctrl+N")
    assert showing(app) == "animation" and app.tab.editing


def test_the_header_names_the_player_only_when_there_are_several(app):
    chip = app.window.tabs.chip
    ticket = app.tab.view.player
    assert (ticket.face.caption, chip.isVisible()) == ("Add your name", False)
    app.services.players.rename("<b>Al</b> & {}")
    assert (ticket.face.title, chip.isVisible()) == ("<b>Al</b> & {}", False)
    app.services.players.add("Bo", "owl")
    app.go_to("get_home")
    assert chip.isVisible() and chip.player_name == "<b>Al</b> & {}"
    click(chip)
    assert open_dialog(app).isModal()


@pytest.mark.parametrize("size", [(960, 560), (960, 1400), (3840, 2160), (3440, 620)])
def test_everything_fits_and_a_long_notice_leaves_the_logo_clear(app, size):
    app.services.players.add("Bo", "owl")
    app.services.players.rename("W" * 40)
    for number in range(4):
        app.services.store.save("gravity", f"run/{number}", "name: A")
    app.tab.enter()
    app.window.setMinimumSize(QSize(*size))
    app.window.resize(*size)
    app.services.notices.tell("A long notice. " * 40)
    QApplication.processEvents()
    view = app.tab.view
    tabs = app.window.tabs
    parts = [*view.stalls, *view.challenges, *view.waiting, view.player]
    parts += [tabs.logo, tabs.tabBar(), tabs.chip]
    places = [QRect(part.mapTo(app.window, QPoint()), part.size()) for part in parts]
    for index, place in enumerate(places):
        assert app.window.rect().contains(place)
        assert not any(place.intersects(other) for other in places[:index])
    assert tabs.tabBar().width() >= tabs.tabBar().sizeHint().width()
    assert not app.window.notices.geometry().intersects(places[-3])


def test_add_your_name_goes_straight_to_the_players_own_name(app):
    click(app.tab.view.player)
    field = open_dialog(app).form.field
    QTest.keyClicks(field, "Ada\r")
    assert [player.name for player in app.services.players.roster.players()] == ["Ada"]


@pytest.mark.parametrize("game", ["gravity", "noisettes"])
def test_a_half_played_challenge_says_so_and_is_dated_once_it_is_old(app, monkeypatch, game):
    today = date(2026, 5, 5)
    monkeypatch.setattr(daily_flow, "today", lambda: today)
    player = app.go_to(game).player
    if game == "gravity":
        player.load(PlayContext(shipped_levels()[1], FromDaily(today, today)))
        play_a_little(app)
    else:
        player.levels.daily.play_todays()
        app.qtbot.waitUntil(lambda: player.level.name.startswith("Daily"))
        player.board_input.moved.emit(solve(player.level.start)[0])
    go_back(app)
    challenge = app.tab.view.challenges[NAMES.index(game) - 1]
    assert (challenge.face.title, waiting(app)) == ("Carry on", ["Today's challenge"])
    assert app.tab.view.challenges[1].face.title == "Play now"
    today += timedelta(days=1)
    app.tab.midnight.timeout.emit()
    assert (challenge.face.title, waiting(app)) == ("Play now", ["Challenge"])
    assert app.tab.view.waiting[0].face.caption == "2026-05-05"


def test_a_screen_reader_is_given_each_stalls_invitation(launch):
    app = launch("fairground")
    descriptions = [app.button(tab.title).accessibleDescription() for tab in TABS]
    assert descriptions == [tab.invitation for tab in TABS]
