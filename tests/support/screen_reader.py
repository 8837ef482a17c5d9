"""The real app on an accessibility bus of its own, and all that a screen reader would know."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from x11 import xdotool

SYSTEM_PYTHON = "/usr/bin/python3"
LISTENER = Path(__file__).with_name("bus_listener.py")
PATIENCE_SECONDS = 90


def require_the_bus():
    """Skip a test if its tools are missing; in CI, which installs them, fail it."""
    if sys.platform != "linux":
        pytest.skip("AT-SPI is Linux's")
    programs = ("Xvfb", "xdotool", "dbus-run-session", SYSTEM_PYTHON)
    probe = [SYSTEM_PYTHON, "-c", "import pyatspi"]
    if (
        all(map(shutil.which, programs))
        and not subprocess.run(probe, capture_output=True).returncode
    ):
        return
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    give_up("needs Xvfb, xdotool, dbus, at-spi2-core and python3-pyatspi")


class ScreenReader:
    """Presses keys, and waits for what the bus says.

    Attributes:
        events: Every focus and announcement that has been waited through, in order.
    """

    def __init__(self, desktop, session):
        self.events = []
        self._desktop = desktop
        self._session = session
        self._arrived = queue.Queue()
        self.reading = threading.Thread(target=self._read)
        self.reading.start()

    def press(self, key):
        xdotool(self._desktop, "key", key)

    def wait_for(self, kind, words=""):
        """Return the next event of a kind whose text has some words in it."""
        while True:
            try:
                event = self._arrived.get(timeout=PATIENCE_SECONDS)
            except queue.Empty:
                event = None
            assert event is not None, f"no {kind} with {words!r} after {self.events[-10:]}"
            self.events.append(event)
            if event["kind"] == kind and words in event.get("text", ""):
                return event

    def answer_to(self, key):
        """Press a key, and return the announcement that follows."""
        self.press(key)
        return self.wait_for("announcement")["text"]

    def focus_after(self, key):
        """Press a key, and return the name of the control that it leads to."""
        self.press(key)
        return self.wait_for("focus")["text"]

    def tree(self):
        """Return the role, name and description of all that is showing."""
        print(file=self._session.stdin, flush=True)
        return self.wait_for("tree")["controls"]

    def _read(self):
        for line in self._session.stdout:
            if line.startswith("{"):  # the bus's own services print here too
                self._arrived.put(json.loads(line))
        self._arrived.put(None)


@contextmanager
def screen_reader(desktop, command):
    """Run a program under a session bus. All that the bus starts shares its process group."""
    with tempfile.TemporaryDirectory() as sockets:  # a socket's path must be short
        environment = {
            **desktop,
            "XDG_RUNTIME_DIR": sockets,
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "GSETTINGS_BACKEND": "memory",
        }
        environment.pop("AT_SPI_BUS_ADDRESS", None)  # that would be the user's own
        with subprocess.Popen(
            ["dbus-run-session", "--", SYSTEM_PYTHON, LISTENER, *command],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as session:
            reader = ScreenReader(desktop, session)
            try:
                yield reader
            finally:
                session.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    session.wait(PATIENCE_SECONDS)
                with suppress(ProcessLookupError):
                    os.killpg(session.pid, signal.SIGKILL)
                reader.reading.join()
