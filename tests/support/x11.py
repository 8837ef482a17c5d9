"""An X server of a test's own, and real key presses on it."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

needs_x11 = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
    reason="needs Xvfb, xdotool and setxkbmap",
)

PATIENCE_SECONDS = 30
POLL_SECONDS = 0.05


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server(size=(1366, 768)):
    """The environment of a program on an X server of this test's own."""
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp"]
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
