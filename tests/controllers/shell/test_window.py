"""The main window: tabs, menus, files, focus, and what it says about the store."""

import sqlite3
from contextlib import closing

import pytest
from driver import AS_IT_WOULD, drag_enter
from permissions import public_folder, read_only
from PySide6.QtCore import QMimeData, QPoint, QRect, QSize, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

from funfair.app.gui import create_window
from funfair.app.tabs import TABS
from funfair.controllers.play.screens import Screen
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.user_files import MAX_RECENT_FILES
from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.storage.shipped import installed_version, shipped_files, shipped_text
from funfair.models.storage.store import STORE_VERSION, Result
from funfair.views.shell.commands import Command
from funfair.views.shell.window import SMALLEST_SIZE

# The offscreen platform says this of every dialog.
pytestmark = pytest.mark.every_version

NAMES = [spec.name for spec in TABS]
RESULT = Result("get_home", "journey", 3)


@pytest.fixture
def animation(tmp_path):
    path = tmp_path / "mine, é & co.txt"
    path.write_text(shipped_text("animation", "animation1.txt"), encoding="utf-8")
    return path


def showing(app):
    name = NAMES[app.window.tabs.currentIndex()]
    assert app.tab is app.controller.tabs[name]
    assert app.tab.widget().isVisible()
    return name


def submenu(app, command):
    menu = app.window.submenus[command]
    menu.aboutToShow.emit()
    return menu.actions()


def finish_opening(app):
    app.qtbot.waitUntil(lambda: not app.controller.opener.busy, timeout=30_000)


def drop(app, url):
    """Drop on the middle of the stage, and return whether the drag was welcome."""
    data = QMimeData()
    data.setUrls([url])
    place = app.tab.page.stage.mapTo(app.window, app.tab.page.stage.rect().center())
    rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    enter = drag_enter(place, *rest)
    QApplication.sendEvent(app.window.windowHandle(), enter)
    if enter.isAccepted():
        QApplication.sendEvent(app.window.windowHandle(), QDropEvent(place, *rest))
    finish_opening(app)
    return enter.isAccepted()


def start_game(app):
    game = app.go_to("get_home")
    app.hold("Up")
    app.run(0.1)
    assert game.play.screen is Screen.PLAYING
    return game


def dialog_text(app):
    (dialog,) = [each for each in app.window.findChildren(QDialog) if each.isVisible()]
    return "\n".join(label.text() for label in dialog.findChildren(QLabel))


def test_every_tab_has_a_title_and_an_icon(app):
    for index, spec in enumerate(TABS):
        assert app.window.tabs.tabText(index) == spec.title
        assert not app.window.tabs.tabIcon(index).pixmap(26).isNull()


def test_ctrl_and_a_number_goes_to_a_tab_and_builds_it_once(app):
    for number, name in enumerate(NAMES, 1):
        app.press(f"Ctrl+{number}")
        assert showing(app) == name
        assert list(app.controller.tabs) == NAMES[:number]
    built = dict(app.controller.tabs)
    app.press("Ctrl+1")
    assert showing(app) == NAMES[0]
    assert app.controller.tabs == built


def test_the_menus_are_there_and_share_no_shortcut(app):
    menus = app.window.menus.values()
    assert [menu.title() for menu in menus] == ["&File", "&Edit", "&Game", "&View", "&Help"]
    keys = [key.toString() for menu in menus for each in menu.actions() for key in each.shortcuts()]
    assert len(keys) == len(set(keys))


def test_ctrl_q_quits_and_stops_the_game(app):
    start_game(app)
    app.press("Ctrl+Q")
    assert not app.window.isVisible()
    assert not app.running_clocks()


def test_a_tab_with_unsaved_work_can_keep_the_window_open(app):
    app.go_to("get_home").may_close = lambda: False
    app.go_to("animation")
    app.press("Ctrl+Q")
    assert app.window.isVisible()
    assert showing(app) == "get_home"


def test_full_screen_comes_and_goes(app):
    app.press("F11")
    assert app.window.isFullScreen()
    app.press("F11")
    assert not app.window.isFullScreen()


def test_full_screen_hides_the_bars_but_keeps_their_shortcuts_and_a_way_to_them(app):
    bars, handle = (app.window.menuBar(), app.window.tabs.tabBar()), app.window.windowHandle()
    app.press("F11")
    assert not any(bar.isVisible() for bar in bars) and "F11" in app.notice
    app.press("Ctrl+2")
    assert showing(app) == "get_home"
    for y, is_shown in ((1, True), (40, True), (400, False)):
        QTest.mouseMove(handle, QPoint(300, y))
        assert [bar.isVisible() for bar in bars] == [is_shown] * 2
    app.press("F11")
    assert all(bar.isVisible() for bar in bars) and not app.notice


def test_a_finger_enters_full_screen_finds_the_menus_and_leaves(app, hand):
    hand.open_menu("view")
    hand.choose("&Full Screen")
    assert app.window.isFullScreen() and app.window.menuBar().isHidden()
    hand.tap("Show the menus")
    assert app.window.menuBar().isVisible() and app.window.tabs.tabBar().isVisible()
    hand.tap(app.tab.page.stage.viewport())
    assert app.window.menuBar().isHidden()
    hand.tap("Show the menus")
    hand.tap("Leave full screen")
    assert not app.window.isFullScreen()
    assert app.window.bars.handle.isHidden() and app.window.bars.leave.isHidden()


@pytest.mark.parametrize("is_full_screen", [False, True])
def test_a_long_notice_covers_neither_the_logo_nor_the_way_out(launch, heard, is_full_screen):
    app = launch("fairground", SMALLEST_SIZE)
    if is_full_screen:
        app.press("F11")
        app.click("Show the menus")
    app.services.notices.tell("The disk is full. " * 20)
    assert heard[-1] == app.notice
    for control in (app.window.tabs.logo, app.window.bars.handle, app.window.bars.leave):
        area = QRect(control.mapTo(app.window, QPoint()), control.size())
        assert control.isHidden() or not area.intersects(app.window.notices.geometry())


def test_the_game_menu_acts_on_the_current_tab(app):
    game = start_game(app)
    app.press("P")
    assert game.play.screen is Screen.PAUSED
    assert app.window.commands[Command.SAVE_REPLAY].isEnabled()
    app.press("R")
    assert game.play.screen is Screen.READY
    assert not app.window.commands[Command.SAVE_REPLAY].isEnabled()


@pytest.mark.parametrize("name", NAMES)
def test_help_is_about_the_current_tab(app, name):
    tab = app.go_to(name)
    app.press("F1")
    assert tab.help()[0][1] in dialog_text(app)


def test_about_gives_the_version_and_the_data_folder(app, home):
    app.window.commands[Command.ABOUT].trigger()
    assert installed_version() in dialog_text(app)
    assert str(home) in dialog_text(app)


def test_an_opened_file_goes_to_its_tab(app, animation, tmp_path):
    replay = tmp_path / "round.replay"
    replay.write_text(GetHomeReplay(seed=1).to_text() + "inputs: N*30\n")
    app.open(replay)
    assert showing(app) == "get_home"
    app.open(animation)
    assert showing(app) == "animation"
    assert app.window.windowTitle().startswith(animation.name)


def test_a_dropped_file_goes_to_its_tab(app, animation):
    app.go_to("get_home")
    assert drop(app, QUrl.fromLocalFile(animation))
    assert showing(app) == "animation"
    assert app.tab.subtitle() == animation.name


def test_a_dropped_link_is_refused(app):
    assert not drop(app, QUrl("about:blank"))


@pytest.mark.parametrize("name", ["missing.txt", "binary.txt", "."])
def test_a_failed_open_is_told_and_changes_nothing(app, tmp_path, name, animation):
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)))
    app.go_to("get_home")
    app.open(tmp_path / name)
    assert app.notice.startswith(f"Can't open {(tmp_path / name).name}: ")
    assert showing(app) == "get_home"
    assert app.services.preferences.recent_files == []
    app.open(animation)
    assert not app.window.notices.isVisible()


def test_every_example_opens_from_the_menu(app):
    for index, name in enumerate(shipped_files("animation", ".txt")):
        app.go_to("get_home")
        submenu(app, Command.EXAMPLES)[index].trigger()
        finish_opening(app)
        assert (showing(app), app.tab.subtitle(), app.notice) == ("animation", name, "")
    assert [each.isEnabled() for each in submenu(app, Command.RECENT)] == [False]


def test_a_recent_file_opens_after_a_restart(launch, animation):
    first = launch()
    first.open(animation)
    first.press("Ctrl+Q")
    second = launch()
    (entry,) = submenu(second, Command.RECENT)
    entry.trigger()
    finish_opening(second)
    assert second.tab.subtitle() == animation.name


def test_recent_files_are_few_distinct_and_newest_first(app, tmp_path):
    for number in [*range(20), 15]:
        app.services.files.remember_file(tmp_path / f"{number}.txt")
    names = [each.text().split()[0] for each in submenu(app, Command.RECENT)]
    assert names[:3] == ["15.txt", "19.txt", "18.txt"]
    assert len(set(names)) == len(names) == MAX_RECENT_FILES


def test_size_and_last_tab_are_remembered(launch, monkeypatch):
    # Qt shrinks a restored window to fit the screen, and the offscreen one is small.
    monkeypatch.setattr("funfair.views.shell.window.SMALLEST_SIZE", QSize(600, 400))
    first = launch()
    first.go_to("get_home")
    first.window.resize(710, 650)
    first.press("Ctrl+Q")
    second = create_window()
    first.qtbot.addWidget(second.window)
    second.show()
    assert second.window.size() == QSize(710, 650)
    assert list(second.tabs) == ["get_home"]


@pytest.mark.parametrize(
    ("screen", "is_maximised"), [(QSize(1024, 600), True), (QSize(1920, 1080), False)]
)
def test_a_first_window_is_maximised_on_a_small_screen(qtbot, monkeypatch, screen, is_maximised):
    monkeypatch.setattr("PySide6.QtGui.QScreen.availableSize", lambda _: screen)
    controller = create_window()
    qtbot.addWidget(controller.window)
    controller.show()
    assert controller.window.isMaximized() == is_maximised


@pytest.mark.parametrize(
    "text",
    [
        b"[General]\nlast_tab=gone\ngeometry=big\nversion=new\nrecent_files=@Invalid()\n",
        b"[General]\nlast_tab=a, b\ngeometry=1, 2\nversion=1, 2\nrecent_files=7\nloop=a, b\n",
        bytes(range(256)),
    ],
    ids=["wrong values", "wrong types", "binary"],
)
def test_damaged_preferences_do_not_stop_the_window(launch, home, text, animation):
    home.mkdir()
    (home / "preferences.ini").write_bytes(text)
    app = launch(AS_IT_WOULD)
    assert app.is_on_fairground
    app.open(animation)
    assert app.services.preferences.recent_files[0] == str(animation)


def test_leaving_a_tab_pauses_it_and_releases_keys(app):
    game = start_game(app)
    app.press("Ctrl+1")
    assert game.play.screen is Screen.PAUSED
    assert not game.play.loop.clock.running
    assert game.play.input.take_directions() == set()
    app.go_to("get_home")
    assert game.play.screen is Screen.PAUSED
    assert not app.running_clocks()


def test_leaving_the_window_pauses_the_game_and_releases_keys(app, qtbot):
    game = start_game(app)
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    qtbot.waitUntil(other.isActiveWindow)
    assert game.play.screen is Screen.PAUSED
    assert game.play.input.take_directions() == set()
    app.activate()
    assert not app.running_clocks()
    app.press("Return", "Down")
    assert game.play.input.take_directions() == {ActionEvent(Action.DOWN)}


def test_minimising_pauses_the_game(app):
    game = start_game(app)
    app.window.showMinimized()
    assert game.play.screen is Screen.PAUSED


def click_tab(app):
    bar = app.window.tabs.tabBar()
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(bar.currentIndex()).center())


def dismiss_notice(app):
    app.services.notices.tell("Something happened.")
    app.click("Dismiss")


def close_help(app):
    app.press("F1")
    QApplication.processEvents()
    app.window.findChild(QDialog).accept()
    app.activate()


@pytest.mark.parametrize(
    "detour",
    [
        pytest.param(lambda app: None, id="nothing"),
        pytest.param(lambda app: app.press("Ctrl+1", "Ctrl+2"), id="another tab"),
        pytest.param(lambda app: app.press("Tab"), id="the Tab key"),
        pytest.param(lambda app: app.click("Journey"), id="a button"),
        pytest.param(
            lambda app: QTest.mouseClick(app.tab.page, Qt.MouseButton.LeftButton, pos=QPoint(2, 2)),
            id="the margin",
        ),
        click_tab,
        dismiss_notice,
        close_help,
    ],
)
def test_arrows_reach_the_game_with_no_click_on_it(app, detour):
    game = app.go_to("get_home")
    detour(app)
    heard = []
    game.page.stage.key_pressed.connect(lambda stroke: heard.append(stroke.key))
    app.press("Left", "Right", "Up", "Down")
    assert heard == [Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down]
    assert showing(app) == "get_home"


def test_a_damaged_store_is_set_aside_and_the_user_is_told(launch, home):
    home.mkdir()
    damaged = b"not a database" * 100
    (home / "progress.sqlite3").write_bytes(damaged)
    app = launch()
    (aside,) = home.glob("*damaged*")
    assert aside.read_bytes() == damaged
    assert str(aside) in app.notice
    assert app.window.notices.isVisible()


def test_a_newer_store_is_left_untouched(launch, home):
    home.mkdir()
    path = home / "progress.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {STORE_VERSION + 1}")
    before = path.read_bytes()
    app = launch()
    app.services.store.add(RESULT)
    app.press("Ctrl+Q")
    assert "newer Funfair" in app.notice
    assert path.read_bytes() == before


def test_two_windows_lose_nothing(launch):
    windows = [launch(), launch()]
    for each in windows:
        each.services.store.add(RESULT)
    for each in windows:
        each.window.close()
    assert launch().services.store.results("get_home") == [RESULT, RESULT]


def test_a_read_only_folder_still_plays_and_says_so(launch, monkeypatch):
    with public_folder() as folder:
        monkeypatch.setenv("FUNFAIR_HOME", str(folder))
        app = launch()
        game = start_game(app)
        with read_only(folder, *folder.iterdir()):
            app.services.store.add(RESULT)
            app.run(0.1)
            assert "can't save" in app.notice
            assert game.play.screen is Screen.PLAYING
        app.press("Ctrl+Q")
        assert launch().services.store.results("get_home") == [RESULT]


def test_a_data_folder_that_cannot_be_made_is_told_at_the_start(launch, home):
    home.write_text("a file is in the way")
    app = launch()
    assert "can't save" in app.notice
    assert start_game(app).play.game.tick > 0


def test_notices_are_plain_text_and_wait_their_turn(app):
    app.services.notices.tell("<b>first</b>", Topic.OPENING)
    app.services.notices.tell("second", Topic.SAVED)
    app.click("Dismiss")
    assert app.notice == "<b>first</b>"
    assert app.window.notices.message.textFormat() == Qt.TextFormat.PlainText
    app.click("Dismiss")
    assert not app.window.notices.isVisible()


def test_a_notice_takes_no_room_expires_and_stays_behind(app):
    stage, notices = app.tab.page.stage, app.window.notices
    size = stage.size()
    app.services.notices.tell("Trouble", Topic.STORE_CANNOT_SAVE, lasting=True)
    app.services.notices.tell("Saved", Topic.NOT_SAVED)
    QApplication.processEvents()
    assert (app.notice, stage.size(), notices.timer.isActive()) == ("Saved", size, True)
    notices.timer.timeout.emit()
    assert (app.notice, notices.timer.isActive()) == ("Trouble", False)
    app.services.notices.tell("Saved", Topic.NOT_SAVED)
    app.go_to("crab")
    assert app.notice == "Trouble"
