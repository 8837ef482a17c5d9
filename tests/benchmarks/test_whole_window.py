"""A frame in the whole window on an X server, beside a bare window that repaints the same area."""

import sys
import time
from functools import partial
from itertools import cycle, islice

import pytest
from measuring import report
from real_window import FULL_HD, ULTRA_HD, real_window, wait_for_a_frame
from x11 import wait_for, x_server

from funfair.models.storage.shipped import shipped_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and /proc")

SECONDS_A_KEY = 0.5


def settle(window):
    """Wait until the stage stands still."""

    def is_still():
        times = window.frame_times()
        return times and time.monotonic() - times[-1] > 0.4

    wait_for("a still stage", is_still)


def steer(window, seconds):
    for key in islice(cycle(("Right", "Up", "Left", "Down")), round(seconds / SECONDS_A_KEY)):
        window.xdotool("keydown", key, "sleep", SECONDS_A_KEY, "keyup", key)


def play_gravity(window):
    """Steer through the level with the most to draw, once the camera has closed in."""
    wait_for_a_frame(window)
    window.xdotool("key", "Escape")  # skips the story
    settle(window)
    steer(window, 2)
    return window.watch(partial(steer, window, 4))


def watch_crab(window):
    """A replay draws what its game did, and no otter can cut it short."""
    settle(window)
    window.xdotool("key", "Return")  # Watch
    time.sleep(1.5)
    return window.watch(partial(time.sleep, 3))


def watch_the_film(window):
    wait_for_a_frame(window)
    time.sleep(1.5)
    return window.watch(partial(time.sleep, 4))


WORKS = {
    "Gravity Ball": (shipped_path("gravity", "24-the-last-gate.txt"), play_gravity),
    "Crab": (shipped_path("crab", "whole-game.replay"), watch_crab),
    "the welcome film": (shipped_path("animation", "welcome.txt"), watch_the_film),
}


@pytest.mark.parametrize(
    ("name", "size", "most_processor_time", "longest_wait"),
    [
        ("Gravity Ball", FULL_HD, 6, 1.25),
        ("Gravity Ball", ULTRA_HD, 4.2, 1.8),
        ("Crab", FULL_HD, 6.5, 1.25),
        ("Crab", ULTRA_HD, 4.8, 2.1),
        ("the welcome film", FULL_HD, 12, 2.5),
        ("the welcome film", ULTRA_HD, 6.5, 3.3),
    ],
)
def test_a_frame(name, size, most_processor_time, longest_wait):
    path, work = WORKS[name]
    with x_server(size) as desktop:
        with real_window(desktop, size, path) as window:
            ours = work(window)
            stage_size = window.stage_size()
        with real_window(desktop, size, "--bare", *stage_size) as window:
            time.sleep(0.3)
            bare = window.watch(partial(time.sleep, 1.5))
    title = f"A frame of {name} at {size[0]}×{size[1]}"
    processor_times = ours.processor_seconds_a_frame, bare.processor_seconds_a_frame
    report(f"{title}, processor time", *processor_times, at_most=most_processor_time)
    waits = ours.seconds_a_frame, bare.seconds_a_frame
    report(f"{title}, until the next", *waits, at_most=longest_wait)
