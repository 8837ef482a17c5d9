"""The moving pictures of How to Play, on the title's sheet and in the F1 dialog."""

import pytest
from ear import spoken_description, spoken_name, tree
from inspection import shown
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from screens import go_to

from funfair.controllers.get_home.wall_pictures import wall_picture
from funfair.controllers.play.clock import Clock
from funfair.models.get_home.wall_kinds import WallKind
from funfair.models.realtime.pad import PadButton, PadPress
from funfair.views.rules.picture import MovingPicture
from funfair.views.stage.cards import Card
from funfair.views.style.theme import look
from funfair.views.widgets.reading import ReadingArea

GAMES = ["get_home", "crab", "gravity", "noisettes"]


def open_help(app, name, size=(1024, 560)):
    app.window.resize(*size)
    app.go_to(name)
    app.press("F1")
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    app.qtbot.waitUntil(dialog.isActiveWindow)
    shown(dialog)
    return dialog.findChild(ReadingArea)


def open_sheet(app, name, size=(1024, 560)):
    app.window.resize(*size)
    app.go_to(name)
    app.click("How to play")
    shown(app.window)
    return app.tab.page.sheet.card.body


def pictures(area):
    return area.findChildren(MovingPicture)


def is_whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def press(key):
    QTest.keyClick(QApplication.focusWidget(), key)


@pytest.mark.parametrize("name", GAMES)
def test_every_picture_moves_and_loops(app, name):
    area = open_help(app, name)
    assert len(pictures(area)) == len(app.tab.illustrations()) >= 7
    for picture in pictures(area):
        area.ensureWidgetVisible(picture)
        before = picture.grab().toImage()
        app.run(1.5, step=0.25)
        assert picture.grab().toImage() != before
    first_playing = picture.showing
    app.run(6, step=0.25)
    assert picture.showing not in (first_playing, None)


@pytest.mark.parametrize("opened", [open_help, open_sheet])
def test_one_clock_runs_only_the_pictures_in_view_and_stops_with_them(app, opened):
    area = opened(app, "gravity")
    app.run(0.5)
    assert app.running_clocks() == area.findChildren(Clock)
    first, *_, last = pictures(area)
    assert first.showing.playback.tick > 0
    assert last.showing is None
    press(Qt.Key.Key_End)
    tick = first.showing.playback.tick
    app.run(0.5)
    assert first.showing.playback.tick == tick
    (clock,) = area.findChildren(Clock)
    press(Qt.Key.Key_Escape)
    assert not clock.running


def test_the_pictures_wait_while_another_tab_or_window_is_in_front(app):
    (clock,) = open_sheet(app, "crab").findChildren(Clock)
    app.go_to("get_home")
    assert not clock.running
    app.go_to("crab")
    assert clock.running
    open_help(app, "crab")
    assert not clock.running


@pytest.mark.parametrize("name", GAMES)
def test_with_reduced_motion_each_picture_is_its_telling_still(app, name, monkeypatch):
    monkeypatch.setattr(look, "reduced_motion", True)
    area = open_help(app, name)
    assert not area.findChild(Clock).running
    for picture in pictures(area):
        picture.grab()
        assert picture.showing.playback.tick == picture.illustration.demonstration.telling_tick


def test_reducing_motion_stops_pictures_that_are_running(app, monkeypatch):
    area = open_sheet(app, "crab")
    monkeypatch.setattr(look, "reduced_motion", True)
    app.run(0.1)
    picture = pictures(area)[0]
    assert picture.showing.playback.tick == picture.illustration.demonstration.telling_tick
    assert not area.findChild(Clock).running


@pytest.mark.parametrize("opened", [open_help, open_sheet])
@pytest.mark.parametrize("by_pad", [False, True])
def test_down_leads_through_the_rows_to_the_button_and_up_leads_back(app, opened, by_pad):
    def go(key, button):
        if by_pad:
            app.services.controls.gamepads.pressed.emit(PadPress(button))
        else:
            press(key)

    if by_pad:
        app.controller.start_listening()
        app.qtbot.waitUntil(lambda: not app.controller.pads.loader.busy, timeout=30_000)
    area = opened(app, "gravity")
    rows = []
    while area.isAncestorOf(QApplication.focusWidget()) and len(rows) < 20:
        assert is_whole(QApplication.focusWidget())
        rows.append(QApplication.focusWidget())
        go(Qt.Key.Key_Down, PadButton.DOWN)
    assert len(set(rows)) == len(rows) >= 5
    assert QApplication.focusWidget().accessibleName() in ("Back", "Close")
    for _ in range(len(rows) + 1):
        go(Qt.Key.Key_Up, PadButton.UP)
    assert QApplication.focusWidget().y() == 0
    assert is_whole(area.passages[0])
    go(Qt.Key.Key_Return, PadButton.CONFIRM)
    assert QApplication.activeModalWidget() is None
    assert app.tab.page.sheet.card is None


@pytest.mark.parametrize("opened", [open_help, open_sheet])
def test_a_finger_scrolls_from_a_picture(app, hand, opened):
    area = opened(app, "crab")
    hand.swipe(pictures(area)[1], down=-100)
    assert area.verticalScrollBar().value() > 50


@pytest.mark.parametrize("screen", ["crab rules", "puzzle help"])
def test_a_screen_reader_is_given_each_caption_as_tab_reaches_it(app, screen):
    top = go_to(app, screen)
    nodes = {node.object(): node for node in tree(top.window())}
    rules = [picture.demonstration for picture in app.tab.illustrations()]
    for caption in (*((rule.heading, rule.line) for rule in rules), *app.tab.help()):
        node = nodes[QApplication.focusWidget()]
        assert (spoken_name(node), spoken_description(node)) == caption
        assert is_whole(QApplication.focusWidget())
        press(Qt.Key.Key_Tab)


def test_a_large_window_has_more_and_larger_pictures(app):
    area = open_sheet(app, "crab", (1920, 1080))
    assert all(is_whole(passage) for passage in area.passages)
    assert pictures(area)[0].width() > 260


def test_an_editor_s_help_has_no_pictures(app):
    for name in ("gravity", "noisettes"):
        app.go_to(name)
        app.press("F5")
        assert not app.tab.illustrations()


def test_a_wall_s_picture_runs_by_itself_on_a_card(app):
    app.window.resize(1024, 560)
    app.go_to("get_home")
    body = wall_picture(WallKind.HEAVY)
    app.tab.page.stage.show_card(Card("New", body=body))
    shown(app.window)
    app.run(2)
    assert body.picture.showing.playback.game.steps == [-1]
