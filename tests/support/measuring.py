"""Measures two things side by side, and prints their ratio against its target."""

import resource
import statistics
import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget


def seconds(work):
    """The time that a user waits."""
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def processor_seconds(work):
    """The processor time of every thread, and of every process that `work` runs to its end.

    A second core is no help here, but a sleep or a lock doesn't show.
    """
    started = _processor_clock()
    work()
    return _processor_clock() - started


def _processor_clock():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def side_by_side(*works, rounds=15, average=statistics.median, measure=seconds):
    """Median seconds of each. They take turns, so a busy machine slows them alike."""
    for work in works:
        work()
    timings = [[measure(work) for work in works] for _ in range(rounds)]
    return [average(column) for column in zip(*timings, strict=True)]


def once_between(long_work, short_work, rounds):
    """Processor seconds of one long run, and the median of short runs before and after it."""
    before = [processor_seconds(short_work) for _ in range(rounds)]
    long_seconds = processor_seconds(long_work)
    after = [processor_seconds(short_work) for _ in range(rounds)]
    return long_seconds, statistics.median(before + after)


def report(name, ours, theirs, *, at_most=None, at_least=None, unit="ms"):
    """Print ours/theirs against `at_most`, or theirs/ours against `at_least`; fail on a miss."""
    scale = {"ms": 1e3, "µs": 1e6, "kB": 1e-3, "MB": 1e-6}[unit]
    ratio = ours / theirs if at_most else theirs / ours
    target = f"at most {at_most}×" if at_most else f"at least {at_least}×"
    figures = f"{ours * scale:,.2f} against {theirs * scale:,.2f} {unit}"
    print(f"\n{name}: {ratio:.2f}× ({figures}; target {target})")
    assert ratio <= at_most if at_most else ratio >= at_least


def report_waiting(name, work, rounds=5):
    """Fail if some work waits, as on a sleep or a lock. A loose floor could let that pass."""
    timings = []
    for _ in range(rounds):
        started = time.perf_counter()
        working = processor_seconds(work)
        timings.append((time.perf_counter() - started, working))
    waited, working = min(timings, key=lambda times: times[0] / times[1])
    report(f"{name}, against its own processor time", waited, working, at_most=1.1)


def show(qtbot, view, size):
    qtbot.addWidget(view)
    view.resize(*size)
    with qtbot.waitExposed(view):
        view.show()


class CopiedPicture(QWidget):
    def __init__(self, size):
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.picture = QImage(*size, QImage.Format.Format_RGB32)
        self.picture.fill(Qt.GlobalColor.darkCyan)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self.picture)


def bare_repaint(qtbot, size):
    """The floor for any work that paints: a bare widget copies a picture of this size.

    A benchmark of large against small needs one, or it would pass if both became slow.
    """
    widget = CopiedPicture(size)
    show(qtbot, widget, size)

    def repaint():
        widget.update()
        paint()

    return repaint


def assert_draws(view, frame):
    """Fail unless a frame changes what is on the screen. `view.grab()` would itself repaint."""
    paint()
    before = view.screen().grabWindow(view.winId()).toImage()
    frame()
    assert view.screen().grabWindow(view.winId()).toImage() != before, "nothing new was drawn"


def paint():
    # A scene's change reaches its view in one turn of the event loop, and is painted in the next.
    QApplication.processEvents()
    QApplication.processEvents()
