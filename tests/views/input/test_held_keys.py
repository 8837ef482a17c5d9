"""A key that is held on a real X server, whose repeats look like releases."""

import sys

import busy_window
import pytest
from x11 import focus, needs_x11, running, wait_for, xdotool

pytestmark = [pytest.mark.every_version, needs_x11]


def test_a_held_key_never_drops_out_and_a_release_or_a_tap_counts_at_once(desktop, tmp_path):
    printed = tmp_path / "printed.txt"

    def line(index):
        lines = wait_for(f"line {index}", lambda: printed.read_text().split("\n")[index:-1])
        return lines[0]

    command = [sys.executable, busy_window.__file__]
    with printed.open("w") as output, running(command, env=desktop, stdout=output):
        focus(desktop, "Funfair$")
        assert line(0) == "focused"
        xdotool(desktop, "keydown", "Down")
        assert line(1) == "D*5"
        xdotool(desktop, "keyup", "Down", "key", "Return")
        assert line(2) == "D*5 N*1"
        xdotool(desktop, "key", "--delay", "0", "Left", "Return")
        assert line(3) == "D*5 N*1 L*1"
        xdotool(desktop, "key", "Return")
        assert line(4) == "D*5 N*1 L*1 N*1"
