"""The timeline, driven by pointer and keyboard."""

import pytest
from attrs import evolve
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.timeline.retiming import Retimer
from funfair.models.animation.effects.instant import Hide, Jump, Show
from funfair.models.animation.effects.motions import Move
from funfair.models.animation.elements import Element
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.rect import Rect
from funfair.views.animation.timeline.labels import label_of
from funfair.views.animation.timeline.widget import TimelineWidget

LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
BUSY = Element(Circle(), (Hide(start=80), Show(start=10), Move(start=30, end=50, x=9)))
SMALL = Animation(frames=100, fps=10, size=(99, 99), elements=(Element(Rect()), BUSY))
HUGE = evolve(SMALL, frames=10_000_000, elements=(BUSY,) * 100_000)


@pytest.fixture
def timeline(qtbot):
    widget = TimelineWidget()
    qtbot.addWidget(widget)
    widget.resize(900, 150)
    widget.show()
    lanes = widget.lanes
    lanes.show_animation(SMALL)
    widget.frames, widget.elements, widget.moves = [], [], []
    lanes.frame_chosen.connect(widget.frames.append)
    lanes.element_chosen.connect(lambda index, _: widget.elements.append(index))
    lanes.element_chosen.connect(lambda index, _: lanes.show_selected([index]))
    lanes.owners_chosen.connect(widget.elements.extend)
    lanes.owners_chosen.connect(lanes.show_selected)

    def note_moves(retiming):
        new = Retimer(lanes.film_bars, retiming, None).new_times(retiming.step)
        widget.moves += [(*bar, times.first, times.last) for bar, times in new.effects.items()]

    lanes.retimed.connect(note_moves)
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


@pytest.mark.parametrize(
    ("grab", "drop", "move"),
    [
        (80, 60, (1, 0, 60, 60)),
        (40, 45, (1, 2, 35, 55)),
        (30, 25, (1, 2, 25, 50)),
        (50, 70, (1, 2, 30, 70)),
        (50, 5, (1, 2, 30, 31)),
    ],
)
def test_a_dragged_effect_or_end_reports_once_on_release(qtbot, timeline, grab, drop, move):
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
    assert (timeline.moves, timeline.elements) == ([], [1])


def test_marks_in_one_frame_can_each_be_reached(timeline):
    tied = Element(Circle(), (Show(start=9), Jump(start=9)) * 3)
    timeline.lanes.show_animation(evolve(SMALL, elements=(tied,)))
    timeline.resize(900, 300)
    timeline.lanes.show_selected([0])
    places = timeline.lanes.places
    marks = [places.mark_at(mark.x, mark.y) for row in range(1, 7) for mark in places.marks(row)]
    assert sorted(mark.bars for mark in marks) == [((0, number),) for number in range(6)]


def test_a_bar_runs_from_show_to_hide(timeline):
    assert timeline.lanes.places.bars(1) == [(at(timeline, 10).x(), at(timeline, 80).x())]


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
    assert timeline.moves == [(1, 1, 11, 11)]


def test_the_wheel_zooms_about_the_pointer_and_an_edit_keeps_the_view(timeline):
    point, far = at(timeline, 60), at(timeline, 70)
    where, phase = QPointF(point), Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(
        where, where, QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, CTRL, phase, False
    )
    QApplication.sendEvent(timeline.lanes.viewport(), wheel)
    timeline.lanes.show_animation(evolve(SMALL, fps=5))
    assert at(timeline, 60).x() == pytest.approx(point.x(), abs=1)
    assert at(timeline, 70).x() - point.x() == pytest.approx(2 * (far.x() - point.x()), abs=3)


def test_the_largest_animation_is_reached_to_its_last_row_and_frame(qtbot, timeline):
    timeline.lanes.show_animation(HUGE)
    timeline.lanes.show_selected([99_999])
    timeline.lanes.show_frame(10_000_000)
    for _ in range(25):
        qtbot.mouseClick(timeline.zoom_in, LEFT)
    timeline.grab()
    assert len(timeline.lanes.places.rows()) < 8
    qtbot.mouseClick(timeline.lanes.viewport(), LEFT, pos=at(timeline, 9_999_999, 99_999))
    assert (timeline.frames, timeline.elements) == ([9_999_999], [99_999])
    timeline.lanes.show_animation(SMALL)
    assert list(timeline.lanes.places.rows()) == [0, 1]


def test_rows_carry_names_and_fold_by_group(qtbot, timeline):
    text = "frames: 9|Circle|in: man|Group|name: man|Text|text: Hi|in: man|Copy|of: man|count: 3"
    lanes = timeline.lanes
    lanes.show_animation(read_animation(text.replace("|", "\n")).value)

    def labels():
        return [label_of(lanes.places.element(row).shape) for row in lanes.places.rows()]

    assert labels() == ["man", "3 × man"]
    qtbot.mouseClick(lanes.viewport(), LEFT, pos=QPoint(12, at(timeline, 1, 0).y()))
    assert (labels(), timeline.elements) == (["man", "Circle", "“Hi”", "3 × man"], [])
    lanes.show_selected([1])
    qtbot.keyClick(lanes, Qt.Key.Key_F)
    assert labels() == ["man", "3 × man"]
    lanes.show_selected([2])
    assert len(labels()) == 4


def test_repeats_are_painted_until_they_end(timeline):
    def painted(repeat):
        element = Element(Circle(), (Move(start=1, end=11, x=9, repeat=repeat),))
        timeline.lanes.show_animation(evolve(SMALL, elements=(element,)))
        image = timeline.lanes.viewport().grab().toImage()
        return [image.pixel(at(timeline, frame, 0) + QPoint(0, 4)) for frame in (23, 93)]

    once, thrice, forever = map(painted, (1, 3, "forever"))
    assert once[0] != thrice[0] == forever[0]
    assert once[1] == thrice[1] != forever[1]
