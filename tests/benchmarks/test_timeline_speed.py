"""The time to paint the timeline, which must go by what is in view."""

from array import array
from random import Random

from measuring import bare_repaint, report, show, side_by_side

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.motions import Fade, Move
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.circle import Circle
from funfair.models.sounds.peaks import Peaks
from funfair.models.sounds.recording import BYTES_A_SECOND
from funfair.views.animation.timeline.lanes import TimelineLanes

SIZE = (900, 260)
BUSY = Element(Circle(), (Move(start=10, end=50, x=9), Fade(start=30, end=80)))


def scrolling(qtbot, count):
    lanes = TimelineLanes()
    lanes.show_animation(Animation(frames=100, fps=10, size=(99, 99), elements=(BUSY,) * count))
    show(qtbot, lanes, SIZE)
    bar = lanes.verticalScrollBar()

    def scroll():
        bar.setValue(0 if bar.value() else bar.maximum())
        lanes.viewport().repaint()

    return scroll


def test_scrolling_many_rows_costs_no_more_than_a_few(qtbot):
    floor = bare_repaint(qtbot, SIZE)
    many, few, bare = side_by_side(scrolling(qtbot, 10_000), scrolling(qtbot, 20), floor, rounds=60)
    report("Scroll and paint the timeline, 10,000 rows against 20", many, few, at_most=1.3)
    report("Scroll and paint the timeline, against a bare repaint", many, bare, at_most=45)


def test_peaks_are_quicker_than_looking_at_each_sample_in_python():
    samples = Random(1).randbytes(BYTES_A_SECOND) * 60
    ours, plain = side_by_side(lambda: Peaks(samples), lambda: max(array("h", samples)), rounds=3)
    report("Peaks of a minute of sound, against one max()", ours, plain, at_least=2)
