"""A film's frame, beside rlottie playing our Lottie export of it. Both draw into memory.

The ratio is of processor time, since rlottie draws on every core.
"""

import ctypes
import time
from itertools import cycle
from statistics import mean

import pytest
from circle_films import FRAMES, SIZE, circles, gliding
from measuring import processor_seconds, report
from PIL import Image
from players import on_white, share_that_differs
from PySide6.QtCore import QSize
from PySide6.QtGui import QTransform

from funfair.app import export_animation
from funfair.models.animation.animation import Animation
from funfair.models.animation.elements import Element
from funfair.models.animation.reading.reader import read_animation
from funfair.models.storage.shipped import shipped_files, shipped_text
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.export.export_range import picture_of

MOST_THAT_DIFFER = 0.04
EXAMPLE_FRAMES = 47  # a prime, so that the frames keep step with no rhythm of a film
CROWD_FRAMES = 10
WAITING_ROOM = 0.002  # seconds
TARGET = 0.9
# These are at the target, within the noise of a run, and so are held a little above it.
GUARDS = {"aquarium.txt": 1.1, "ferris-wheel.txt": 1.1, "snowman.txt": 1.1, "welcome.txt": 1.1}


def our_player(animation, size, frames):
    """The picture that the stage shows."""
    renderer = AnimationRenderer(animation)
    zoom = size[0] / animation.size[0]
    surface = StageImage(renderer, QSize(*size), QTransform.fromScale(zoom, zoom))
    turns = cycle(frames)

    def frame():
        surface.invalidate(renderer.seek(next(turns)))
        return surface.image()

    return frame


def rlottie_player(animation, size, frames, folder):
    """The library itself, into one buffer: its Python wrapper makes and copies one each frame."""
    rlottie = pytest.importorskip("rlottie_python")
    export_animation(animation, folder / "film.json")
    player = rlottie.LottieAnimation(data=(folder / "film.json").read_text())
    pixels = (ctypes.c_char * (4 * size[0] * size[1]))()
    turns = cycle(frames)
    render = player.rlottie_lib.lottie_animation_render
    render.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, *[ctypes.c_size_t] * 3]
    render.restype = None

    def frame():
        render(player.animation_p, next(turns) - 1, pixels, *size, 4 * size[0])
        return pixels

    return frame


def report_beside_rlottie(name, animation, frames, folder, at_most):
    """Play some frames once to warm up, and then again with the two players taking turns."""
    scale = min(SIZE[0] / animation.size[0], SIZE[1] / animation.size[1])
    size = round(animation.size[0] * scale), round(animation.size[1] * scale)
    ours = our_player(animation, size, frames)
    theirs = rlottie_player(animation, size, frames, folder)
    for _ in frames:
        ours()
        theirs()
    our_times, their_times, waits = [], [], []
    for _ in frames:
        started = time.perf_counter()
        our_times.append(processor_seconds(ours))
        waits.append(time.perf_counter() - started)
        their_times.append(processor_seconds(theirs))
    pictures = (
        on_white(picture_of(ours())),
        on_white(Image.frombytes("RGBA", size, bytes(theirs()), "raw", "BGRa")),
    )
    assert share_that_differs(*pictures, Image.new("RGB", size, "white")) < MOST_THAT_DIFFER
    report(f"{name}, against rlottie", mean(our_times), mean(their_times), at_most=at_most)
    # Processor time can't see a frame that waits.
    assert mean(waits) <= at_most * mean(their_times) + WAITING_ROOM


def report_crowd(name, elements, folder, at_most):
    film = Animation(frames=FRAMES, fps=60, size=SIZE, elements=tuple(elements))
    report_beside_rlottie(name, film, range(2, 2 + CROWD_FRAMES), folder, at_most)


def test_every_circle_moving(qapp, tmp_path):
    elements = [Element(shape, (gliding(shape, FRAMES),)) for shape in circles(1_000)]
    report_crowd("1,000 circles, all moving", elements, tmp_path, at_most=2.7)


def test_a_few_circles_moving_among_many(qapp, tmp_path):
    elements = [
        Element(shape, () if number % 100 else (gliding(shape, FRAMES),))
        for number, shape in enumerate(circles(10_000))
    ]
    report_crowd("10,000 circles, every hundredth moving", elements, tmp_path, at_most=6.2)


def test_a_few_circles_moving_over_many(qapp, tmp_path):
    elements = [
        Element(shape, () if number < 9_900 else (gliding(shape, FRAMES),))
        for number, shape in enumerate(circles(10_000))
    ]
    report_crowd("10,000 circles, the top 100 moving", elements, tmp_path, at_most=0.2)


@pytest.mark.parametrize(
    "name", [name for name in shipped_files("animation", ".txt") if "1" not in name]
)
def test_a_shipped_example(qapp, tmp_path, name):
    film = read_animation(shipped_text("animation", name)).value
    frames = [1 + number * film.frames // EXAMPLE_FRAMES for number in range(EXAMPLE_FRAMES)]
    report_beside_rlottie(f"A frame of {name}", film, frames, tmp_path, GUARDS.get(name, TARGET))
