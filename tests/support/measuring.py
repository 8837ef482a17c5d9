"""Measures two things side by side, and prints their ratio against its target."""

import statistics
import time

from PySide6.QtWidgets import QApplication


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def side_by_side(*works, rounds=15, average=statistics.median):
    """Median seconds of each. They take turns, so a busy machine slows them alike."""
    for work in works:
        work()
    timings = [[seconds(work) for work in works] for _ in range(rounds)]
    return [average(column) for column in zip(*timings, strict=True)]


def report(name, ours, theirs, *, at_most=None, at_least=None, unit="ms"):
    """Print ours/theirs against `at_most`, or theirs/ours against `at_least`; fail on a miss."""
    scale = {"ms": 1e3, "µs": 1e6, "MB": 1e-6}[unit]
    ratio = ours / theirs if at_most else theirs / ours
    target = f"at most {at_most}×" if at_most else f"at least {at_least}×"
    figures = f"{ours * scale:,.2f} against {theirs * scale:,.2f} {unit}"
    print(f"\n{name}: {ratio:.2f}× ({figures}; target {target})")
    assert ratio <= at_most if at_most else ratio >= at_least


def show(qtbot, view, size):
    qtbot.addWidget(view)
    view.resize(*size)
    with qtbot.waitExposed(view):
        view.show()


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
