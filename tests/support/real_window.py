"""Funfair's whole window on an X server, with its own clocks running, watched from outside."""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen
from x11 import focus, running, wait_for, xdotool

FULL_HD = (1920, 1080)
ULTRA_HD = (3840, 2160)
PROGRAM = Path(__file__).with_name("painted_frames.py")


@frozen
class Stretch:
    """What a window did for a while."""

    seconds: float
    processor_seconds: float
    frames: int

    @property
    def processor_seconds_a_frame(self):
        return self.processor_seconds / self.frames

    @property
    def seconds_a_frame(self):
        """The time from one frame to the next. Unlike processor time, it counts waiting too."""
        return self.seconds / self.frames

    @property
    def share_of_a_core(self):
        return self.processor_seconds / self.seconds


@frozen
class RealWindow:
    desktop: dict
    process_id: int
    frame_log: Path

    def xdotool(self, *arguments):
        return xdotool(self.desktop, *map(str, arguments))

    def frame_times(self):
        """When each frame of the stage reached the screen, by `time.monotonic`."""
        return [float(line[0]) for line in self._frames()]

    def stage_size(self):
        _time, width, height = self._frames()[-1]
        return int(width), int(height)

    def processor_seconds(self):
        """The processor time of all the window's threads so far."""
        fields = Path(f"/proc/{self.process_id}/stat").read_text().rpartition(")")[2].split()
        user_ticks, system_ticks = fields[11:13]
        return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")

    def watch(self, work):
        """Measure the window for as long as `work` takes, which may press keys or only sleep."""
        processor_before = self.processor_seconds()
        began = time.monotonic()
        work()
        ended = time.monotonic()
        processor_seconds = self.processor_seconds() - processor_before
        frames = [moment for moment in self.frame_times() if began <= moment < ended]
        return Stretch(ended - began, processor_seconds, len(frames))

    def _frames(self):
        whole_lines = self.frame_log.read_text().split("\n")[:-1]
        return [line.split() for line in whole_lines]


@contextmanager
def real_window(desktop, size, *arguments, python=sys.executable, program=PROGRAM):
    """Run `painted_frames.py` with these arguments, in a window of this size that has the keys."""
    with tempfile.TemporaryDirectory() as folder:
        frame_log = Path(folder, "frames")
        command = [python, program, *map(str, arguments)]
        with frame_log.open("w") as log, running(command, env=desktop, stdout=log) as process:
            window = RealWindow(desktop, process.pid, frame_log)
            focus(desktop, "Funfair")
            window.xdotool("getwindowfocus", "windowmove", 0, 0, "windowsize", "--sync", *size)
            yield window
            assert process.poll() is None, "the window has closed"


def wait_for_a_frame(window):
    shown = len(window.frame_times())
    wait_for("a frame", lambda: len(window.frame_times()) > shown)
