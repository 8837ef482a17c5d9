"""The Animation Player's stage and the studio's tools, with real touch events."""

import pytest
from hand import Hand, at, touch_screen
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from studio_driver import opens_menus
from studio_hand import NETBOOK, TABLET, TouchedStudio

from funfair.controllers.animation.player_window import PlayerWindow
from funfair.models.animation.reading.reader import read_animation

pytestmark = opens_menus
EMPTY = "frames: 40\nspeed: 10\nsize: 400, 300\n"
BOXES = EMPTY + (
    "\nRect\nname: large\nx: 40\ny: 60\nwidth: 120\nheight: 120\ncolor: red\n"
    "\nRect\nname: small\nx: 300\ny: 200\nwidth: 24\nheight: 24\ncolor: blue\n"
)
TRIANGLE = EMPTY + "\nPolygon\npoints: 50,50 350,50 200,250\ncolor: red\n"


@pytest.fixture
def open_studio(launch, tmp_path):
    return lambda text, size=TABLET: TouchedStudio(launch, tmp_path / "film.txt", text, size)


@pytest.mark.parametrize("size", [TABLET, NETBOOK], ids=["tablet", "netbook"])
def test_a_shape_is_drawn_animated_and_undone(open_studio, size):
    studio = open_studio(EMPTY, size)
    studio.tap("Draw a rectangle")
    studio.slide(studio.on_stage(40, 40), studio.on_stage(140, 140))
    drawn = studio.text
    assert studio.selected == ["Rect"]
    studio.tap("Last frame")
    studio.slide(studio.on_stage(90, 90), studio.on_stage(290, 190))
    animated = studio.text
    assert "Move" in animated
    assert (studio.shape(1).x, studio.shape(40).x) == pytest.approx((40, 240), abs=2)
    studio.tap("Undo")
    assert studio.text == drawn
    studio.tap("Undo")
    assert studio.text == EMPTY
    studio.tap("Redo", "Redo")
    assert studio.text == animated


@pytest.mark.parametrize("tool", ["Select", "Draw a star", "Draw with the pen", "Draw a path"])
def test_a_pinch_zooms_and_leaves_no_edit_of_the_drag_before_it(open_studio, tool):
    studio = open_studio(BOXES)
    hand = studio.hand
    pixel = studio.stage.pixel
    studio.tap(tool)
    hand.press(studio.on_stage(100, 120))
    hand.slide(studio.on_stage(160, 160))
    hand.press(studio.on_stage(220, 160), finger=1)
    hand.slide(studio.on_stage(280, 160), finger=1)
    hand.lift()
    hand.lift(finger=1)
    studio.tap("Select")
    assert studio.stage.pixel == pytest.approx(pixel / 2, rel=0.1)
    assert studio.text == BOXES


def test_a_handle_is_a_finger_wide_but_a_small_shape_can_still_be_moved(open_studio):
    studio = open_studio(BOXES)
    studio.tap(studio.on_stage(100, 120))
    near_corner = studio.on_stage(160, 180) + QPoint(13, 13)
    studio.slide(near_corner, near_corner + QPoint(40, 40))
    assert studio.shape().width > 140
    studio.tap(studio.on_stage(324, 212) + QPoint(15, 0))
    assert studio.selected == ["small"]
    studio.slide(studio.on_stage(312, 212), studio.on_stage(312, 112))
    assert (studio.shape().y, studio.shape().height) == pytest.approx((100, 24), abs=2)


def test_the_shift_button_selects_several_and_a_long_press_groups_them(open_studio):
    studio = open_studio(BOXES)
    studio.tap("Hold Shift", studio.on_stage(100, 120), studio.on_stage(312, 212))
    assert studio.selected == ["large", "small"]
    studio.hand.long_press(studio.on_stage(100, 120))
    studio.hand.choose("Group")
    studio.settle()
    assert "Group" in studio.text


def test_the_pen_is_finished_closed_and_cancelled(open_studio):
    studio = open_studio(EMPTY)
    first, second, third = (studio.on_stage(*place) for place in ((50, 50), (300, 60), (200, 250)))
    beside = QPoint(12, 12)
    studio.tap("Draw with the pen", first, second, "Undo", "Undo", "Select")
    assert studio.text == EMPTY
    studio.tap("Draw with the pen", first, second, third, first + beside)
    assert studio.text.count("Path") == studio.text.count("Z") == 1
    studio.tap(second, third, "Grid", "Grid", third + beside)
    assert (studio.text.count("Path"), studio.text.count("Z")) == (2, 1)


def test_a_long_press_finishes_the_pens_path_and_begins_no_other(open_studio):
    studio = open_studio(EMPTY)
    studio.tap("Draw with the pen", studio.on_stage(50, 50), studio.on_stage(300, 60))
    studio.hand.long_press(studio.on_stage(200, 250))
    studio.settle()
    QApplication.activePopupWidget().close()
    assert "Path" in studio.text
    studio.tap("Undo")
    assert studio.text == EMPTY


def test_points_are_moved_added_and_deleted(open_studio):
    studio = open_studio(TRIANGLE)
    studio.tap("Edit the points", studio.on_stage(200, 120))
    near_point = studio.on_stage(200, 250) + QPoint(0, 17)
    studio.slide(near_point, near_point + QPoint(60, 0))
    assert studio.shape().points[2][0] > 230
    studio.tap(studio.on_stage(200, 50) - QPoint(0, 15))
    assert len(studio.shape().points) == 4
    studio.hand.double_tap(studio.on_stage(50, 50) - QPoint(10, 10))
    studio.settle()
    assert len(studio.shape().points) == 3


def test_hints_about_what_is_under_the_pointer_speak_of_taps(open_studio):
    studio = open_studio(TRIANGLE)

    def hint_at(x, y):
        QTest.mouseMove(studio.app.window.windowHandle(), studio.on_stage(x, y))
        return studio.tab.page.hint.text()

    studio.tap(studio.on_stage(200, 120))
    assert hint_at(130, 90) == "Drag to move it. Double-tap to edit its points."
    studio.tap("Edit the points")
    for corner_or_edge in ((50, 50), (200, 50)):
        assert hint_at(*corner_or_edge).startswith("Drag a point, or double-tap")


def test_the_camera_is_aimed_and_put_away(open_studio):
    studio = open_studio(BOXES)
    studio.tap("Move, zoom and turn")
    before = studio.shape().x
    middle = studio.on_stage(200, 150)
    studio.slide(middle, middle + QPoint(40, 0))
    assert studio.selected == ["Camera"] and studio.shape().x > before + 20
    studio.tap("Move, zoom and turn")
    assert studio.selected == []


def test_outside_the_studio_a_large_film_scrolls_and_does_not_zoom(app, tmp_path):
    path = tmp_path / "large.txt"
    path.write_text("frames: 9\nsize: 3000, 2000\n")
    app.open(path)
    app.click("Fit to the window")
    hand = Hand(app)
    stage = app.tab.page.stage
    before = stage.verticalScrollBar().value()
    hand.swipe(at(stage, 300, 300), down=-100)
    assert stage.verticalScrollBar().value() - before == pytest.approx(100, abs=15)
    hand.pinch(at(stage, 300, 300), 60, 200)
    assert stage.zoom == 1


def test_a_tap_pauses_a_film_in_its_own_window(qtbot, heard):
    player = PlayerWindow(read_animation("duration: 100s\nspeed: 1\n").value, "film")
    playing = []

    def tap_twice():
        handle = player.window.windowHandle()
        for _ in range(2):
            QTest.touchEvent(handle, touch_screen(), False).press(0, QPoint(50, 50)).commit()
            QTest.touchEvent(handle, touch_screen(), False).release(0, QPoint(50, 50)).commit()
            QApplication.processEvents()
            playing.append(player.playback.playing)
        player.window.close()

    QTimer.singleShot(0, tap_twice)
    player.run()
    assert playing == [False, True]
    assert heard[:3] == ["Playing", "Paused at frame 1", "Playing"]
