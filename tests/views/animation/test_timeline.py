"""The timeline, driven by pointer and keyboard."""

import pytest
from attrs import evolve
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from funfair.models.animation.animation import Animation, Element
from funfair.models.animation.effects import Hide, Jump, Show
from funfair.models.animation.motions import Move
from funfair.models.animation.shapes import Circle, Rect
from funfair.views.animation.timeline import Timeline

LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
BUSY = Element(Circle(), (Hide(start=80), Show(start=10), Move(start=30, end=50, x=9)))
SMALL = Animation(frames=100, fps=10, size=(99, 99), elements=(Element(Rect()), BUSY))
HUGE = evolve(SMALL, frames=10_000_000, elements=(BUSY,) * 100_000)


@pytest.fixture
def timeline(qtbot):
    widget = Timeline()
    qtbot.addWidget(widget)
    widget.resize(900, 150)
    widget.show()
    widget.show_animation(SMALL)
    widget.frames, widget.elements, widget.moves = [], [], []
    widget.frame_chosen.connect(widget.frames.append)
    widget.element_chosen.connect(widget.elements.append)
    widget.mark_moved.connect(lambda *move: widget.moves.append(move))
    return widget


def at(timeline, frame, row=None):
    places = timeline.lanes.places
    return QPoint(round(places.x_of(frame)), 10 if row is None else places.top_of(row) + 10)


def hold(qtbot, timeline, first, *rest):
    qtbot.mousePress(timeline.lanes.viewport(), LEFT, pos=first)
    for point in rest:
        qtbot.mouseMove(timeline.lanes.viewport(), point)


def release(qtbot, timeline):
    qtbot.mouseRelease(timeline.lanes.viewport(), LEFT)


def test_the_playhead_drags_and_stops_at_the_end(qtbot, timeline):
    hold(qtbot, timeline, at(timeline, 5), at(timeline, 40), at(timeline, 102))
    release(qtbot, timeline)
    assert (timeline.frames, timeline.elements) == ([5, 40, 100], [])


@pytest.mark.parametrize(("grab", "drop", "move"), [(80, 60, (1, 0, 60)), (40, 45, (1, 2, 35))])
def test_a_dragged_mark_or_span_reports_once_on_release(qtbot, timeline, grab, drop, move):
    hold(qtbot, timeline, at(timeline, grab, 1), at(timeline, 20, 1), at(timeline, drop, 0))
    timeline.grab()
    assert timeline.moves == []
    release(qtbot, timeline)
    assert (timeline.moves, timeline.elements) == ([move], [1])


def test_a_click_or_a_cancelled_drag_moves_nothing(qtbot, timeline):
    hold(qtbot, timeline, at(timeline, 80, 1))
    release(qtbot, timeline)
    hold(qtbot, timeline, at(timeline, 80, 1), at(timeline, 60, 1))
    qtbot.keyClick(timeline.lanes, Qt.Key.Key_Escape)
    release(qtbot, timeline)
    assert (timeline.moves, timeline.elements) == ([], [1, 1])


def test_marks_in_one_frame_can_each_be_reached(timeline):
    tied = Element(Circle(), (Show(start=9), Jump(start=9)))
    timeline.show_animation(evolve(SMALL, elements=(tied,)))
    places, y = timeline.lanes.places, at(timeline, 9, 0).y()
    assert [places.mark_at(mark.x, y).index for mark in places.marks(0)] == [0, 1]


def test_a_bar_runs_from_show_to_hide(timeline):
    assert timeline.lanes.places.bars(1) == [(at(timeline, 10).x(), at(timeline, 80).x())]


@pytest.mark.qt_log_ignore("^This plugin does not support raise", extend=True)
def test_a_tooltip_names_the_effect(timeline):
    point = at(timeline, 30, 1)
    QApplication.sendEvent(timeline.lanes.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, point))
    assert "Move, frames 30 to 50" in QToolTip.text()
    QToolTip.hideText()


def test_the_keyboard_does_it_all(qtbot, timeline):
    for key in ("End", "Left", "Home", "Down", "Down", "Return", "Return"):
        qtbot.keyClick(timeline.lanes, Qt.Key[f"Key_{key}"])
    qtbot.keyClick(timeline.lanes, Qt.Key.Key_Right, CTRL)
    assert (timeline.frames, timeline.elements) == ([100, 99, 1], [0, 1])
    assert timeline.moves == [(1, 1, 11)]


def test_the_wheel_zooms_about_the_pointer_and_an_edit_keeps_the_view(timeline):
    point, far = at(timeline, 60), at(timeline, 70)
    where, phase = QPointF(point), Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(
        where, where, QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, CTRL, phase, False
    )
    QApplication.sendEvent(timeline.lanes.viewport(), wheel)
    timeline.show_animation(evolve(SMALL, fps=5))
    assert at(timeline, 60).x() == pytest.approx(point.x(), abs=1)
    assert at(timeline, 70).x() - point.x() == pytest.approx(2 * (far.x() - point.x()), abs=3)


def test_the_largest_animation_is_reached_to_its_last_row_and_frame(qtbot, timeline):
    timeline.show_animation(HUGE)
    timeline.show_selected(99_999)
    timeline.show_frame(10_000_000)
    for _ in range(25):
        qtbot.mouseClick(timeline.zoom_in, LEFT)
    timeline.grab()
    assert len(timeline.lanes.places.rows()) < 8
    qtbot.mouseClick(timeline.lanes.viewport(), LEFT, pos=at(timeline, 9_999_999, 99_999))
    assert (timeline.frames, timeline.elements) == ([9_999_999], [99_999])
    timeline.show_animation(SMALL)
    assert list(timeline.lanes.places.rows()) == [0, 1]
