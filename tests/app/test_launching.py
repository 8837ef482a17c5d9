"""Files that come from outside: a double-click, a second launch, and macOS's event."""

import os
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest
from bootstrap import ROOT
from PySide6.QtCore import QProcess
from PySide6.QtNetwork import QLocalSocket
from PySide6.QtWidgets import QDialog
from x11 import focus, needs_x11, running, wait_for, xdotool

from funfair.app.cli import main, main_window
from funfair.app.desktop.launching import window_command
from funfair.controllers.shell import handover
from funfair.views.shell.commands import Command

FUNFAIR = [sys.executable, "-m", "funfair.app"]
REPLAY = ROOT / "levels/gravity/01-first-light.replay"
PATIENCE = 60_000
TABS_BACK_TO_LANGUAGE = 14


def launch_again(app, *arguments):
    """Run a second Funfair to its end, while this window goes on."""
    second = QProcess()
    with app.qtbot.waitSignal(second.finished, timeout=PATIENCE):
        second.start(FUNFAIR[0], [*FUNFAIR[1:], *map(str, arguments)])
    app.qtbot.waitUntil(lambda: not app.controller.opener.busy, timeout=PATIENCE)
    return second.exitCode()


@pytest.fixture
def app(app):
    app.controller.opener.listen_for_launches()
    return app


@pytest.mark.every_version
def test_a_second_launch_hands_its_file_to_the_open_window(app, tmp_path):
    assert launch_again(app, shutil.copy(REPLAY, tmp_path / "à moi & toi.replay")) == 0
    assert app.card.title == "A challenge"
    assert app.services.preferences.recent_files[0].endswith("à moi & toi.replay")


def test_a_second_launch_hands_over_its_leave_to_come_forward(app, monkeypatch):
    tokens = []
    with monkeypatch.context() as second_launch:
        second_launch.setenv("XDG_ACTIVATION_TOKEN", "launch-7")
        second = subprocess.Popen([sys.executable, "-m", "funfair.app", REPLAY])
    monkeypatch.setattr(
        app.window, "activateWindow", lambda: tokens.append(os.getenv("XDG_ACTIVATION_TOKEN"))
    )
    with second:
        app.qtbot.waitUntil(lambda: second.poll() is not None, timeout=PATIENCE)
    app.finish_opening()
    assert tokens == ["launch-7"]
    assert "XDG_ACTIVATION_TOKEN" not in os.environ


def test_a_second_launch_hands_over_each_of_its_files(app):
    puzzle = ROOT / "levels/noisettes/01.txt"
    assert launch_again(app, puzzle, REPLAY) == 0
    assert app.services.preferences.recent_files == [str(REPLAY), str(puzzle)]


def test_a_double_clicked_file_that_is_damaged_is_refused_in_the_window(app, tmp_path):
    (tmp_path / "cut.replay").write_text("replay: gravity\n")
    assert launch_again(app, tmp_path / "cut.replay") == 1
    assert app.notice == ""
    assert launch_again(app, "--window", tmp_path / "cut.replay") == 0
    assert app.notice.startswith("Can't open cut.replay: the replay has no usable 'inputs'")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/stdin")
def test_a_pipe_is_not_handed_over(app):
    script = (
        "import sys; from funfair.app import gui; sys.exit(gui._hand_over(gui.Path('/dev/stdin')))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as second:
        app.qtbot.waitUntil(lambda: second.poll() is not None, timeout=PATIENCE)
    assert (second.returncode, app.notice) == (0, "")


@pytest.mark.parametrize("is_bundle", [False, True])
@pytest.mark.parametrize("system", ["linux", "win32"])
def test_the_desktops_command_opens_the_file_that_it_is_given(monkeypatch, system, is_bundle):
    opened = []
    monkeypatch.setattr("funfair.app.gui.run_window", lambda *given: opened.append(given))
    with monkeypatch.context() as there:
        there.setattr(sys, "platform", system)
        there.setattr(sys, "frozen", is_bundle, raising=False)
        program, *words = window_command()
    monkeypatch.setattr(sys, "argv", [program, *words[0 if is_bundle else 3 :], "my run.replay"])
    (main_window if program.endswith("-gui.exe") else main)()
    assert opened == [([Path("my run.replay")], None, None)]


def test_a_file_waits_for_a_dialog_to_close(app):
    app.window.commands[Command.ABOUT].trigger()
    dialog = app.window.findChild(QDialog)
    assert launch_again(app, REPLAY) == 0
    assert "gravity" not in app.controller.tabs
    dialog.accept()
    app.activate()
    app.qtbot.waitUntil(lambda: "gravity" in app.controller.tabs)


def test_a_window_that_hangs_or_has_closed_takes_nothing(app, monkeypatch):
    monkeypatch.setattr(handover, "_TIMEOUT_MILLISECONDS", 50)
    assert not handover.hand_over(REPLAY)  # this thread is the window's, so it can't answer
    app.qtbot.wait(200)
    assert "gravity" not in app.controller.tabs  # the second launch has opened it instead
    app.window.close()
    assert not handover.hand_over(REPLAY)


def test_the_file_open_event_of_macos_opens_the_file():
    script = f"""
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QFileOpenEvent
from funfair.app import gui
from funfair.controllers.shell.window import WindowController

def opened(controller, document):
    print(document.tab.name, document.format.role)
    controller.window.close()

WindowController.open_document = opened
application = gui.start_qt()
event = QFileOpenEvent(QUrl.fromLocalFile({str(REPLAY)!r}))
QTimer.singleShot(0, lambda: application.sendEvent(application, event))
gui.run_window(None)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert run.stdout == "gravity replay\n", run.stderr


def test_the_entry_point_with_no_console_needs_no_streams(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    module, function = project["gui-scripts"]["funfair-gui"].split(":")
    script = f"""
import sys
from pathlib import Path
from {module} import {function}
from funfair.controllers.services.notices import Notices

def tell(notices, text, *_, **__):
    if text:
        Path("told").write_text(text)
        notices._bar.window().close()

Notices.tell = tell
sys.stdout = sys.stderr = None
sys.exit({function}())
"""
    command = [sys.executable, "-c", script, "gone.pack"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=60).returncode == 0
    assert (tmp_path / "told").read_text() == "Can't open gone.pack: there is no such file."


def is_listening():
    """A window takes files only once it has been painted."""
    socket = QLocalSocket()
    socket.connectToServer(handover._address())
    return socket.waitForConnected()


@needs_x11
@pytest.mark.skipif(
    not all(map(shutil.which, ("gio", "update-mime-database", "update-desktop-database"))),
    reason="needs gio, shared-mime-info and desktop-file-utils",
)
def test_the_desktop_opens_a_replay_and_a_pack_in_the_one_window(desktop, tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        desktop[name] = str(tmp_path / name)
        monkeypatch.setenv(name, desktop[name])
    assert main(["install-shortcut"]) == 0
    assert main(["pack", str(tmp_path / "mine.pack"), str(ROOT / "levels/noisettes/01.txt")]) == 0
    preferences = tmp_path / "funfair-home/preferences.ini"
    with running(FUNFAIR, env=desktop):
        focus(desktop, "Funfair$")
        monkeypatch.setenv("DISPLAY", desktop["DISPLAY"])  # the socket is named after it
        wait_for("the window's socket", is_listening)
        for path in (REPLAY, tmp_path / "mine.pack"):
            subprocess.run(["gio", "open", path], env=desktop, check=True, stdout=subprocess.PIPE)
            wait_for(path.name, lambda it=path: it.name in preferences.read_text())
        assert len(xdotool(desktop, "search", "--onlyvisible", "--name", "Funfair$").split()) == 1


@needs_x11
def test_a_new_language_brings_the_window_back_in_it(desktop, home):
    with running(FUNFAIR, env=desktop, stderr=subprocess.PIPE) as program:

        def open_preferences(title):
            focus(desktop, "Funfair$")
            xdotool(desktop, "key", "ctrl+comma")
            time.sleep(0.5)
            return xdotool(desktop, "search", "--onlyvisible", "--name", title)

        wait_for("Preferences", lambda: open_preferences("^Preferences"))
        focus(desktop, "^Preferences")
        old = xdotool(desktop, "search", "--onlyvisible", "--name", "Funfair$")
        time.sleep(0.5)
        xdotool(
            desktop,
            "key",
            "--delay",
            "100",
            *["shift+Tab"] * TABS_BACK_TO_LANGUAGE,
            "End",
            "Escape",
        )
        search = ("search", "--onlyvisible", "--name", "Funfair$")
        wait_for("a new window", lambda: xdotool(desktop, *search) not in ("", old))
        wait_for("French", lambda: open_preferences("^Pr[^e]+f"))
        assert program.poll() is None
    assert "language=fr" in (home / "preferences.ini").read_text()
    assert not (home / "funfair.log").exists()
