"""An unexpected exception stops the clock, shows one dialog and goes to the log."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from funfair.app.crashes import LOG_NAME, CrashHandler

pytestmark = pytest.mark.qt_no_exception_capture

FAULT_AT_START = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox
from funfair.app import display
from funfair.app import gui
from funfair.controllers.shell.fairground import Fairground

def report():
    shown = [each for each in application.topLevelWidgets() if each.isVisible()]
    print(sum(isinstance(each, QMessageBox) for each in shown))
    application.exit()

def fail(tab):
    QTimer.singleShot(0, report)
    return 1 / 0

Fairground.enter = fail
application = display.start_qt()
gui.run_window(None)
"""


@pytest.fixture
def app(app, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", CrashHandler(app.controller))
    return app


def boxes(app):
    return [box for box in app.window.findChildren(QMessageBox) if box.isVisible()]


def crash(message):
    sys.excepthook(ValueError, ValueError(message), None)


def test_a_fault_in_a_tick_stops_the_clock_and_is_told_once(app, home):
    game = app.go_to("get_home")
    game.play.game.step = lambda _: 1 / 0
    app.press("Up")
    app.run(1)
    assert not app.running_clocks()
    (box,) = boxes(app)
    assert str(home / LOG_NAME) in box.text()
    log = (home / LOG_NAME).read_text()
    assert log.count("ZeroDivisionError") == 1
    assert "Traceback" in log


def test_further_faults_are_logged_under_the_one_dialog(app, home):
    crash("first")
    crash("second")
    assert len(boxes(app)) == 1
    assert "ValueError: second" in (home / LOG_NAME).read_text()


def test_only_a_new_fault_brings_the_dialog_back(app):
    crash("first")
    boxes(app)[0].accept()
    crash("first")
    assert not boxes(app)
    crash("second")
    assert len(boxes(app)) == 1


def test_a_fault_in_pausing_is_logged_too(app, home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app.tab, "leave", lambda: 1 / 0)
        crash("first")
    assert not app.running_clocks()
    assert "ZeroDivisionError" in (home / LOG_NAME).read_text()


def test_a_fault_in_opening_leaves_no_busy_cursor(app, tmp_path):
    path = tmp_path / "any.txt"
    path.write_text("frames: 10\n")
    app.services.files.read_document = lambda *_: 1 / 0
    app.open(path)
    assert len(boxes(app)) == 1
    assert app.window.cursor().shape() == Qt.CursorShape.ArrowCursor


def test_with_no_log_the_dialog_still_has_the_details(app, home):
    (home / LOG_NAME).mkdir()
    crash("first")
    (box,) = boxes(app)
    assert LOG_NAME not in box.text()
    assert "ValueError: first" in box.detailedText()


def test_a_long_log_is_set_aside(app, home):
    (home / LOG_NAME).write_text("old\n" * 300_000)
    crash("first")
    assert "old\n" not in (home / LOG_NAME).read_text()
    assert (home / "funfair.old.log").exists()


def test_a_fault_while_starting_is_shown_too(home):
    command = [sys.executable, "-c", FAULT_AT_START]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout == "1\n", done.stderr
    assert "ZeroDivisionError" in (home / LOG_NAME).read_text()


def test_a_fault_that_halting_sets_off_again_is_still_told(app, home):
    app.tab.playback.moved.connect(lambda: 1 / 0)
    app.press("Space")
    assert len(boxes(app)) == 1 and "ZeroDivisionError" in (home / LOG_NAME).read_text()
    sys.excepthook = lambda *_: None  # closing pauses too
