"""The real program on a real X server, worked with real key presses."""

import re
import subprocess
import sys
import time

import pytest
from x11 import focus, needs_x11, running, wait_for, xdotool

pytestmark = [pytest.mark.every_version, needs_x11]

PLAY_SECONDS = 0.7  # long enough for some ticks, and too short to reach the wall


def test_real_keys_change_tab_steer_save_and_quit(desktop, home, tmp_path):
    replay = tmp_path / "round.replay"
    command = [sys.executable, "-m", "funfair.app"]
    with running(command, env=desktop, cwd=tmp_path, stderr=subprocess.PIPE) as program:
        focus(desktop, "^Funfair$")  # the fairground

        def reach(key, title):
            # Keys that come before Qt has noticed the focus are lost, so try until one counts.
            xdotool(desktop, "key", key)
            return xdotool(desktop, "search", "--onlyvisible", "--name", title)

        wait_for("the first stall", lambda: reach("Return", ".txt.*Funfair$"))
        wait_for("Get Home", lambda: reach("ctrl+2", "^Funfair$"))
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
