"""The studio, as its window crosses the height under which the panes share one place."""

import pytest
from inspection import shown
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from studio_hand import NETBOOK, TABLET, TouchedStudio

FILM = "frames: 100\nspeed: 10\n\nRect\nx: 20\n  Move\n    start: 20\n    end: 60\n    x: 90\n"


@pytest.fixture
def studio(launch, tmp_path):
    studio = TouchedStudio(launch, tmp_path / "film.txt", FILM)
    studio.edits.select_elements([0])
    studio.settle()
    return studio


def resize(studio, size):
    studio.app.window.resize(size)
    shown(studio.app.window)
    studio.settle()


def test_a_property_can_be_typed_on_as_the_window_shrinks_and_grows(studio):
    studio.tap(studio.parts.script_panel.properties.form.fields["name"].controls[0])
    for letters, size in (("do", NETBOOK), ("o", TABLET)):
        QTest.keyClicks(QApplication.focusWidget(), letters)
        resize(studio, size)
        assert studio.text == FILM
    QTest.keyClicks(QApplication.focusWidget(), "r")
    studio.press("Return")
    assert studio.selected == ["door"]


def test_the_text_that_is_being_typed_stays_in_view(studio):
    resize(studio, NETBOOK)
    studio.tap("Timeline")
    resize(studio, TABLET)
    studio.tap(studio.editor)
    resize(studio, NETBOOK)
    assert studio.editor.isVisible() and studio.editor.hasFocus()


def test_the_timeline_keeps_the_keyboard_and_the_selection(studio):
    studio.tap(studio.on_row(40, 0))
    chosen = studio.lanes.chosen
    for size in (NETBOOK, TABLET):
        resize(studio, size)
        assert studio.lanes.isVisible() and studio.lanes.hasFocus()
        assert chosen and studio.lanes.chosen == chosen


def test_a_bar_that_is_being_dragged_is_left_where_it_was(studio):
    studio.hand.press(studio.on_row(40, 0))
    studio.hand.slide(studio.on_row(60, 0))
    resize(studio, NETBOOK)
    studio.hand.lift()
    studio.settle()
    assert studio.lanes.drag is None and studio.text == FILM
