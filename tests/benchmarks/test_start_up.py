"""From starting Python to the first painted window, beside a bare PySide6 window."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import pytest
from measuring import report
from PySide6.QtCore import QEvent, QObject

from funfair.app.tabs import TABS
from funfair.controllers.play.clock import Clock

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")

ROUNDS = 21
# Both programs note when their first paint has been flushed, and stop when they are next idle.
# This uses as little of Qt as it can, since whatever it loads would flatter Funfair.
STOP_WHEN_PAINTED = """
import os, sys, time
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication

def stop():
    QCoreApplication.processEvents()
    # VmHWM, because a child's ru_maxrss starts from that of its parent.
    peak = open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
    print(Watcher.painted, time.time(), int(peak) * 1024)
    sys.stdout.flush()
    os._exit(0)

class Watcher(QObject):
    painted = None

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))
        return False

    def customEvent(self, event):
        if Watcher.painted is None:
            Watcher.painted = time.time()
            QTimer.singleShot(1, stop)

def run(application, run=QApplication.exec):
    watcher = Watcher()
    for window in application.topLevelWidgets():
        window.installEventFilter(watcher)
    return run()

QApplication.exec = run
"""
BARE = """
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget
application = QApplication([])
window, tabs = QMainWindow(), QTabWidget()
tabs.addTab(QWidget(), "One")
window.setCentralWidget(tabs)
window.resize(window.screen().availableSize() * 0.94)
window.show()
application.exec()
"""
FUNFAIR = "from funfair.app.cli import main; main([])"


def start(program):
    started = time.time()
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", STOP_WHEN_PAINTED + program]
    output = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    log = Path(os.environ["FUNFAIR_HOME"], "funfair.log")
    assert not log.exists(), log.read_text()
    painted, ready, peak = map(float, output.split())
    return painted - started, ready - started, peak


@pytest.fixture
def medians():
    runs = [(*start(FUNFAIR), *start(BARE)) for _ in range(ROUNDS + 1)][1:]
    return [statistics.median(column) for column in zip(*runs, strict=True)]


def test_start_up(medians):
    our_time, our_ready, our_peak, bare_time, bare_ready, bare_peak = medians
    print(f"\nStart-up, until the first tab is painted too: {our_ready / bare_ready:.2f}×")
    report("Start-up, peak memory", our_peak, bare_peak, at_most=2, unit="MB")
    report("Start-up, to the first painted window", our_time, bare_time, at_most=1.75)


class TimerCounter(QObject):
    fired = 0

    def eventFilter(self, watched, event):
        self.fired += event.type() == QEvent.Type.Timer
        return False


def test_no_timer_fires_while_nothing_moves(app, qapp, qtbot, monkeypatch):
    monkeypatch.setattr(Clock, "by_hand", False)

    def count():
        qtbot.wait(500)
        counter = TimerCounter()
        qapp.installEventFilter(counter)
        for _ in range(50):
            time.sleep(0.01)
            qapp.processEvents()
        qapp.removeEventFilter(counter)
        return counter.fired

    app.press("Space", "Space")
    playing = count()
    still = {}
    app.press("Space")
    for spec in TABS:
        app.go_to(spec.name)
        if app.running_clocks():
            app.press("Return")  # leave the title, whose demo moves, for a game that waits
        still[spec.name] = count()
    print(f"\nTimers in half a second: {playing} while playing; on still screens {still}")
    assert playing > 0
    assert not any(still.values())
