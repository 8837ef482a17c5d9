"""What moves unasked rests while nobody is watching. What the user began goes on."""

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from funfair.controllers.get_home.wall_pictures import wall_picture
from funfair.controllers.play.screens import Screen
from funfair.controllers.services import idleness
from funfair.models.get_home.wall_kinds import WallKind
from funfair.models.gravity.catalogue import shipped_replay
from funfair.models.realtime.pad import PadButton, PadPress
from funfair.models.storage.shipped import shipped_path
from funfair.views.stage.cards import Card

EMPTY_CORNER = QPoint(3, 300)


def open_export_dialog(app):
    app.press("Ctrl+E")
    return app.controller.exporter.dialog


def open_wall_picture(app):
    app.go_to("get_home").page.stage.show_card(Card("New", body=wall_picture(WallKind.HEAVY)))


def open_rules(app):
    app.go_to("crab")
    app.click("How to play")
    app.run(0.1)


def open_help(app):
    app.go_to("noisettes")
    app.press("F1")


UNASKED = {
    "welcome film": lambda app: None,
    "Crab's title": lambda app: app.go_to("crab"),
    "Gravity Ball's title": lambda app: app.go_to("gravity"),
    "How to Play": open_rules,
    "help dialog": open_help,
    "introduction": open_wall_picture,
    "export preview": open_export_dialog,
}


def front_window(app):
    return QApplication.activeModalWidget() or app.window


def activate(app, window):
    window.activateWindow()
    app.qtbot.waitUntil(window.isActiveWindow)


def show(app, name):
    UNASKED[name](app)
    activate(app, front_window(app))
    assert len(app.running_clocks()) == 1


def move_pointer(app):
    for down in (0, 5):  # Qt drops a move to where the pointer is
        QTest.mouseMove(front_window(app).windowHandle(), EMPTY_CORNER + QPoint(0, down))
    QApplication.processEvents()


def tap_key(app, key):
    QTest.keyClick(front_window(app).windowHandle(), key)
    QApplication.processEvents()


def countdowns(app):
    watches = app.window.findChildren(idleness.IdleWatch)
    timers = [watch.findChild(QTimer) for watch in watches]
    return [timer for timer in timers if timer.isActive()]


def let_a_minute_pass(app):
    for timer in countdowns(app):
        assert timer.interval() == 60_000
        timer.start(0)
    app.qtbot.waitUntil(lambda: not countdowns(app))


@pytest.fixture
def other_window(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    return window


@pytest.mark.parametrize("name", UNASKED)
def test_it_rests_without_input_and_without_the_focus(app, name, other_window):
    show(app, name)
    let_a_minute_pass(app)
    assert not app.running_clocks()
    move_pointer(app)
    assert len(app.running_clocks()) == 1

    other_window.show()
    if QApplication.activeModalWidget() is None:  # a modal dialog would keep the focus
        activate(app, other_window)
        move_pointer(app)
        assert not app.running_clocks()
        assert not countdowns(app)
        app.activate()
        assert len(app.running_clocks()) == 1


@pytest.mark.parametrize("name", ["welcome film", "Crab's title", "How to Play"])
def test_it_rests_while_the_window_is_minimised_or_hidden(app, name, other_window):
    show(app, name)
    for put_away in (app.window.showMinimized, app.window.hide):
        put_away()
        QApplication.processEvents()
        assert not app.running_clocks()
        other_window.show()
        activate(app, other_window)  # as the desktop would
        app.window.showNormal()
        QApplication.processEvents()
        app.activate()
        assert len(app.running_clocks()) == 1


def test_a_title_that_comes_up_in_a_window_behind_another_waits(app, other_window):
    other_window.show()
    activate(app, other_window)
    app.go_to("crab")
    assert not app.running_clocks()
    app.activate()
    assert app.running_clocks()


def test_each_kind_of_input_wakes_a_demo_where_it_stood(app, hand):
    play = app.go_to("crab").player.play
    app.controller.start_listening()
    app.qtbot.waitUntil(lambda: not app.controller.pads.loader.busy, timeout=30_000)
    handle = app.window.windowHandle()
    inputs = [
        lambda: tap_key(app, Qt.Key.Key_Shift),
        lambda: QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=EMPTY_CORNER),
        lambda: QTest.wheelEvent(handle, EMPTY_CORNER, QPoint(0, 120)),
        lambda: app.services.controls.gamepads.pressed.emit(PadPress(PadButton.DOWN)),
        lambda: hand.tap(app.window.mapToGlobal(EMPTY_CORNER)),
    ]
    for give_input in inputs:
        let_a_minute_pass(app)
        tick = play.game.tick
        app.run(1)
        give_input()
        app.qtbot.waitUntil(lambda: play.loop.clock.running)
        assert play.game.tick == tick
        app.run(0.1)
        assert play.game.tick > tick


def test_input_puts_the_rest_off(app):
    app.go_to("crab")
    (countdown,) = countdowns(app)
    countdown.start(30_000)
    move_pointer(app)
    assert countdown.remainingTime() > 50_000


def test_a_game_has_twice_a_demo_s_pictures_and_never_rests(app):
    play = app.go_to("crab").player.play
    timer = play.loop.clock.findChild(QTimer)
    assert timer.interval() == 33
    app.press("Return", "Right")
    let_a_minute_pass(app)
    assert play.screen is Screen.PLAYING
    assert play.loop.clock.running
    assert timer.interval() == 16


def test_a_replay_never_rests(app):
    play = app.go_to("gravity").player.play
    play.watch(shipped_replay(0), lambda: None)
    let_a_minute_pass(app)
    assert play.loop.clock.running


def test_a_film_that_the_user_opened_never_rests(app):
    app.open(shipped_path("animation", "welcome.txt"))
    app.go_to("get_home")
    app.go_to("animation")
    let_a_minute_pass(app)
    assert app.tab.playback.playing


def test_space_plays_the_resting_welcome_film_for_good(app):
    let_a_minute_pass(app)
    assert app.button("Play").isVisible()
    tap_key(app, Qt.Key.Key_Space)
    assert app.tab.playback.playing
    let_a_minute_pass(app)
    assert app.tab.playback.playing


def test_a_tap_on_play_plays_the_resting_welcome_film(app, hand):
    let_a_minute_pass(app)
    hand.tap("Play")
    QApplication.processEvents()
    assert app.tab.playback.playing


def test_a_step_leaves_the_resting_welcome_film_paused(app):
    let_a_minute_pass(app)
    tap_key(app, Qt.Key.Key_Right)
    move_pointer(app)
    assert not app.tab.playback.playing
    assert app.tab.playback.frame == 2


def test_the_resting_welcome_film_goes_on_after_a_visit_to_another_tab(app):
    app.run(1)
    frame = app.tab.playback.frame
    let_a_minute_pass(app)
    app.go_to("get_home")
    app.go_to("animation")
    assert app.tab.playback.playing
    assert app.tab.playback.frame == frame
    let_a_minute_pass(app)
    assert not app.tab.playback.playing
