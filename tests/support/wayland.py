"""A Weston of a test's own, in a window of the test's X server, where xdotool can work it."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from x11 import running, wait_for, xdotool

_HAS_TOOLS = sys.platform == "linux" and all(map(shutil.which, ("weston", "Xvfb", "xdotool")))
needs_weston = pytest.mark.skipif(
    not _HAS_TOOLS and "CI" not in os.environ, reason="needs Weston, Xvfb and xdotool"
)

SOCKET = "funfair-test"


@contextmanager
def weston(desktop):
    """The environment of a program on that Weston, with no X display to fall back on."""
    command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config"]
    command += [f"--socket={SOCKET}", "--width=1366", "--height=768", "--idle-time=0"]
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        environment = {**desktop, "XDG_RUNTIME_DIR": folder}
        with running(command, env=environment, stderr=subprocess.DEVNULL):
            wait_for("Weston's socket", Path(folder, SOCKET).exists)
            search = ("search", "--onlyvisible", "--class", "weston")
            window = wait_for("Weston's window", lambda: xdotool(desktop, *search)).split()[0]
            xdotool(desktop, "windowfocus", "--sync", window)
            client = {**environment, "WAYLAND_DISPLAY": SOCKET, "XDG_SESSION_TYPE": "wayland"}
            del client["DISPLAY"]
            del client["QT_QPA_PLATFORM"]
            yield client
