"""What Funfair costs while the user does nothing."""

import sys
import time
from functools import partial

import pytest
from measuring import report
from PySide6.QtCore import QEvent, QObject
from real_window import FULL_HD, real_window
from x11 import wait_for, x_server

from funfair.app.tabs import TABS
from funfair.controllers.play.clock import Clock
from funfair.controllers.services import idleness
from funfair.views.shell.window import DEFAULT_SIZE

TITLE_KEYS = {"Crab": "ctrl+3", "Gravity Ball": "ctrl+4"}
# A title has a frame every 33 ms, and the bare window every 16.
LONGEST_WAIT = 2.3
MOST_FRAMES_A_SECOND = 32


def watch_titles(window):
    """Return what each title did, and the size of the larger stage."""
    stretches = {}
    stage_sizes = []
    for name, key in TITLE_KEYS.items():
        shown = len(window.frame_times())
        window.xdotool("key", key)
        wait_for("a moving title", partial(has_shown, window, shown + 20))
        stretches[name] = window.watch(partial(time.sleep, 2))
        stage_sizes.append(window.stage_size())
    return stretches, max(stage_sizes)


def has_shown(window, frames):
    return len(window.frame_times()) >= frames


def watch_without_the_focus(window):
    root = window.xdotool("search", "--maxdepth", 0, "").strip()
    window.xdotool("windowfocus", "--sync", root)
    time.sleep(0.5)
    return window.watch(partial(time.sleep, 1))


@pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and /proc")
@pytest.mark.parametrize(
    ("size", "most_processor_time"), [(DEFAULT_SIZE.toTuple(), 3.8), (FULL_HD, 3.8)]
)
def test_a_title_screen(size, most_processor_time):
    with x_server(FULL_HD) as desktop:
        with real_window(desktop, size) as window:
            titles, stage_size = watch_titles(window)
            unfocused = watch_without_the_focus(window)
        with real_window(desktop, size, "--bare", *stage_size) as window:
            time.sleep(0.2)
            bare = window.watch(partial(time.sleep, 2))
    print(f"\nA title without the focus: {unfocused}")
    assert unfocused.frames == 0
    assert unfocused.processor_seconds < 0.015  # /proc counts in hundredths
    for name, ours in titles.items():
        title = f"{name}'s title at {size[0]}×{size[1]}"
        assert ours.frames / ours.seconds <= MOST_FRAMES_A_SECOND, title
        shares = ours.share_of_a_core, bare.share_of_a_core
        report(f"{title}, processor time a second", *shares, at_most=most_processor_time)
        waits = ours.seconds_a_frame, bare.seconds_a_frame
        report(f"{title}, until the next frame", *waits, at_most=LONGEST_WAIT)


class WorkCounter(QObject):
    events = 0

    def eventFilter(self, watched, event):
        self.events += event.type() in (QEvent.Type.Timer, QEvent.Type.Paint)
        return False


@pytest.fixture
def count_work(app, qapp, qtbot, monkeypatch):
    """Runs the clocks, and counts the timers and paints of a screen that has had time to settle."""
    monkeypatch.setattr(Clock, "by_hand", False)

    def count_once():
        app.window.repaint()  # a test's window paints nothing until it is first asked to
        qtbot.wait(400)
        counter = WorkCounter()
        qapp.installEventFilter(counter)
        for _ in range(25):
            time.sleep(0.01)
            qapp.processEvents()
        qapp.removeEventFilter(counter)
        return counter.events

    def count():
        """Count again after any event: it may have been a last one, such as a notice's going."""
        return count_once() and count_once()

    return count


def test_no_timer_fires_while_nothing_moves(app, count_work):
    app.press("Space", "Space")
    playing = count_work()
    still = {}
    app.press("Space")
    app.go_to("fairground")
    still["fairground"] = count_work()
    for spec in TABS:
        app.go_to(spec.name)
        if app.running_clocks():
            app.press("Return")  # leave the title, whose demo moves, for a game that waits
        still[spec.name] = count_work()
    print(f"\nTimers and paints: {playing} while playing; on still screens {still}")
    assert playing > 0
    assert not any(still.values())


def test_no_timer_fires_after_long_without_input(app, count_work, monkeypatch):
    monkeypatch.setattr(idleness, "IDLE_MILLISECONDS", 100)
    app.go_to("fairground")
    resting = {}
    for name in ("animation", "crab", "gravity"):
        app.go_to(name)
        resting[name] = count_work()
    app.click("How to play")
    resting["How to Play"] = count_work()
    print(f"\nTimers and paints after long without input: {resting}")
    assert not any(resting.values())
