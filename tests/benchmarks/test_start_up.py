"""From starting Python until something useful is painted, beside a bare PySide6 window."""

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
from funfair.models.storage.shipped import shipped_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")

ROUNDS = 21
# Both programs stop once a paint of the widget that they name has been flushed.
# This uses as little of Qt as it can, since whatever it loads would flatter Funfair.
STOP_WHEN_PAINTED = """
import os, sys, time
from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QApplication

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))
        return False

    def customEvent(self, event):
        painted = time.time()
        # VmHWM, because a child's ru_maxrss starts from that of its parent.
        peak = open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
        print(painted, int(peak) * 1024, QApplication.activeWindow().windowTitle(), flush=True)
        os._exit(0)

def run(application, run=QApplication.exec):
    watcher = Watcher()
    watched().installEventFilter(watcher)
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
watched = lambda: window
application.exec()
"""
FUNFAIR = """
from funfair.app.cli import main

def watched():
    from funfair.views.stage.stage import Stage
    stages = (stage for top in QApplication.topLevelWidgets() for stage in top.findChildren(Stage))
    if stage := next(stages, None):
        return stage.viewport()
    return next(top for top in QApplication.topLevelWidgets() if top.isVisible()).focusWidget()

main(sys.argv[1:])
"""


def start(program, *arguments, title=""):
    started = time.time()
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-c", STOP_WHEN_PAINTED + program, *arguments]
    output = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    log = Path(os.environ["FUNFAIR_HOME"], "funfair.log")
    assert not log.exists(), log.read_text()
    painted, peak, *words = output.split()
    assert title.encode() in b" ".join(words)
    return float(painted) - started, float(peak)


def beside_bare(*arguments, title):
    runs = [(*start(FUNFAIR, *arguments, title=title), *start(BARE)) for _ in range(ROUNDS + 1)]
    return [statistics.median(column) for column in zip(*runs[1:], strict=True)]


def test_start_up_to_the_fairground():
    our_time, our_peak, bare_time, bare_peak = beside_bare(title="Funfair")
    report("Start-up, peak memory", our_peak, bare_peak, at_most=2, unit="MB")
    report("Start-up, until the fairground is painted", our_time, bare_time, at_most=1.8)


def test_start_up_to_a_file():
    path = shipped_path("animation", "animation1.txt")
    our_time, _, bare_time, _ = beside_bare(str(path), title=path.name)
    report("Start-up, until a file is painted", our_time, bare_time, at_most=1.5)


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
    app.go_to("fairground")
    still["fairground"] = count()
    for spec in TABS:
        app.go_to(spec.name)
        if app.running_clocks():
            app.press("Return")  # leave the title, whose demo moves, for a game that waits
        still[spec.name] = count()
    print(f"\nTimers in half a second: {playing} while playing; on still screens {still}")
    assert playing > 0
    assert not any(still.values())
