"""An Xorg server of a test's own, with a virtual touch screen: its `inputtest` driver.

The messages are those of Xorg's xf86-input-inputtest-protocol.h.
"""

import os
import socket
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from x11 import PATIENCE_SECONDS, running, wait_for

XORG = Path("/usr/lib/xorg/Xorg")
MODULES = Path("/usr/lib/xorg/modules")
PARTS = (
    XORG,
    MODULES / "input/inputtest_drv.so",
    MODULES / "drivers/dummy_drv.so",
    Path("/usr/bin/openbox"),
)
needs_xorg = pytest.mark.skipif(
    sys.platform != "linux" or not all(part.exists() for part in PARTS),
    reason="needs Xorg, its dummy driver and openbox",
)

WIDTH = 1024
HEIGHT = 600
CONFIGURATION = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 5-200
    VertRefresh 5-200
    Modeline "netbook" 60 1024 1032 1040 1048 600 601 602 603
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    Monitor "monitor"
    DefaultDepth 24
    SubSection "Display"
        Modes "netbook"
        Virtual 1024 600
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "glass"
    Driver "inputtest"
    Option "SocketPath" "{socket_path}"
    Option "DeviceType" "Touch"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "glass"
EndSection
"""

VERSION_MESSAGE = 0
TOUCH_MESSAGE = 6
TOUCH_BEGIN = 18
TOUCH_UPDATE = 19
TOUCH_END = 20
AXIS_RANGE = 65535
X_AND_Y = b"\x03"  # a bit for each axis that a touch gives
SWIPE_STEPS = 10
STEP_SECONDS = 0.02


class TouchScreen:
    """Fingers, at places in pixels."""

    def __init__(self, connection):
        self._connection = connection
        self._send(VERSION_MESSAGE, struct.pack("HH", 1, 1))
        assert connection.recv(12), "Xorg did not answer"

    def press(self, x, y, finger=1):
        self._touch(TOUCH_BEGIN, x, y, finger)

    def lift(self, x, y, finger=1):
        self._touch(TOUCH_END, x, y, finger)

    def tap(self, x, y):
        self.press(x, y)
        self.lift(x, y)

    def swipe_up(self, x, y, distance):
        self.press(x, y)
        for step in range(1, SWIPE_STEPS + 1):
            time.sleep(STEP_SECONDS)
            self._touch(TOUCH_UPDATE, x, y - distance * step / SWIPE_STEPS, finger=1)
        self.lift(x, y - distance)

    def _touch(self, kind, x, y, finger):
        across = x * AXIS_RANGE / WIDTH
        down = y * AXIS_RANGE / HEIGHT
        unused_axes = bytes(126 * 8)
        body = struct.pack("II4x8s4xdd", finger, kind, X_AND_Y, across, down)
        self._send(TOUCH_MESSAGE, body + unused_axes)

    def _send(self, kind, body):
        self._connection.sendall(struct.pack("II", 8 + len(body), kind) + body)


@contextmanager
def tablet():
    """Yield the environment of a program on the server, and the server's touch screen."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as connection:
        socket_path = Path(folder, "touch")
        Path(folder, "xorg.conf").write_text(CONFIGURATION.format(socket_path=socket_path), "utf-8")
        files = ["-config", f"{folder}/xorg.conf", "-logfile", f"{folder}/xorg.log"]
        command = [XORG, *files, "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
        with running(command, stdout=subprocess.PIPE) as server:
            connection.settimeout(PATIENCE_SECONDS)
            # Xorg goes no further until its driver has a client.
            wait_for("the touch screen", lambda: connection.connect_ex(str(socket_path)) == 0)
            screen = TouchScreen(connection)
            number = server.stdout.readline().strip()
            assert number, "Xorg did not start"
            desktop = {**os.environ, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
            with running(["openbox"], env=desktop):
                yield desktop, screen
