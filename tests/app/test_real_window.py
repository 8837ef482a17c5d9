"""The real program on a real X server, worked with real key presses."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)

PATIENCE_SECONDS = 30
POLL_SECONDS = 0.05
PLAY_SECONDS = 0.7  # long enough for some ticks, and too short to reach the wall


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def desktop(home):
    """The environment of a program on an X server of this test's own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with running([*command, "-noreset"], stdout=subprocess.PIPE) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield {**os.environ, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}


def xdotool(desktop, *arguments):
    command = ["xdotool", *arguments]
    options = {"capture_output": True, "text": True, "timeout": PATIENCE_SECONDS}
    return subprocess.run(command, env=desktop, **options).stdout


def wait_for(what, look):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(POLL_SECONDS)
    return found


def focus(desktop, title):
    """Give a window the keyboard once it is there, as a window manager would."""
    search = ("search", "--onlyvisible", "--name", title)
    window = wait_for(title, lambda: xdotool(desktop, *search)).split()[0]
    xdotool(desktop, "windowfocus", "--sync", window)


def test_real_keys_change_tab_steer_save_and_quit(desktop, home, tmp_path):
    replay = tmp_path / "round.replay"
    command = [sys.executable, "-m", "funfair.app"]
    with running(command, env=desktop, cwd=tmp_path, stderr=subprocess.PIPE) as program:
        focus(desktop, ".txt.*Funfair$")

        def reach_get_home():
            # Keys that come before Qt has noticed the focus are lost, so try until one counts.
            xdotool(desktop, "key", "ctrl+2")
            return xdotool(desktop, "search", "--onlyvisible", "--name", "^Funfair$")

        wait_for("Get Home", reach_get_home)
        xdotool(desktop, "key", "Up", "Down")
        time.sleep(PLAY_SECONDS)
        xdotool(desktop, "key", "--delay", "100", "p", "alt+f", "p")
        focus(desktop, "^Save Replay")
        xdotool(desktop, "key", "--delay", "100", "ctrl+a")
        xdotool(desktop, "type", replay.stem)
        xdotool(desktop, "key", "Return")
        wait_for("the replay", replay.exists)
        focus(desktop, "^Funfair$")

        def quit_program():
            xdotool(desktop, "key", "ctrl+q")
            return program.poll() is not None

        wait_for("the program end", quit_program)
        assert program.returncode == 0, program.stderr.read()

    assert re.findall(r"\b([UD])\*1\b", replay.read_text()) == ["U", "D"]
    assert "last_tab=get_home" in (home / "preferences.ini").read_text()
    assert not (home / "funfair.log").exists()
