"""A film's frame, beside rlottie playing our Lottie export of it. Both draw into memory."""

import ctypes
import statistics
from itertools import cycle

import pytest
from circle_films import FRAMES, SIZE, circles, gliding
from measuring import report, side_by_side
from PIL import Image
from players import on_white, share_that_differs
from PySide6.QtCore import QSize
from PySide6.QtGui import QTransform

from funfair.app import export_animation
from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.instant import Jump
from funfair.models.animation.elements import Element
from funfair.models.animation.reading.reader import read_animation
from funfair.models.storage.shipped import shipped_files, shipped_text
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.export.export_range import picture_of

MOST_THAT_DIFFER = 0.04


def our_player(animation, size):
    """The picture that the stage shows."""
    renderer, frames = AnimationRenderer(animation), cycle(range(animation.frames))
    zoom = size[0] / animation.size[0]
    surface = StageImage(renderer, QSize(*size), QTransform.fromScale(zoom, zoom))

    def frame():
        surface.invalidate(renderer.seek(next(frames) + 1))
        return surface.image()

    return frame


def rlottie_player(animation, size, folder):
    """The library itself, into one buffer: its Python wrapper makes and copies one each frame."""
    rlottie = pytest.importorskip("rlottie_python")
    export_animation(animation, folder / "film.json")
    player = rlottie.LottieAnimation(data=(folder / "film.json").read_text())
    pixels, frames = (ctypes.c_char * (4 * size[0] * size[1]))(), cycle(range(animation.frames))
    render = player.rlottie_lib.lottie_animation_render
    render.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, *[ctypes.c_size_t] * 3]
    render.restype = None

    def frame():
        render(player.animation_p, next(frames), pixels, *size, 4 * size[0])
        return pixels

    return frame


def beside_rlottie(animation, folder, rounds, average=statistics.median):
    scale = min(SIZE[0] / animation.size[0], SIZE[1] / animation.size[1])
    size = round(animation.size[0] * scale), round(animation.size[1] * scale)
    ours, theirs = our_player(animation, size), rlottie_player(animation, size, folder)
    times = side_by_side(ours, theirs, rounds=rounds, average=average)
    pictures = (
        on_white(picture_of(ours())),
        on_white(Image.frombytes("RGBA", size, bytes(theirs()), "raw", "BGRa")),
    )
    assert share_that_differs(*pictures, Image.new("RGB", size, "white")) < MOST_THAT_DIFFER
    return times


def film_of(elements):
    return Animation(frames=FRAMES, fps=60, size=SIZE, elements=tuple(elements))


def test_every_circle_moving(qapp, tmp_path):
    film = film_of(Element(shape, (gliding(shape, FRAMES),)) for shape in circles(1_000))
    times = beside_rlottie(film, tmp_path, FRAMES - 2)
    report("1,000 circles, all moving, against rlottie", *times, at_most=1.25)


def test_a_few_circles_moving(qapp, tmp_path):
    film = film_of(
        Element(shape, () if number % 100 else (gliding(shape, FRAMES),))
        for number, shape in enumerate(circles(10_000))
    )
    times = beside_rlottie(film, tmp_path, FRAMES - 2)
    report("10,000 circles, 100 moving, against rlottie", *times, at_most=0.5)


def test_other_circles_moving_in_each_frame(qapp, tmp_path):
    film = film_of(
        Element(shape, (Jump(start=2 + number // 100, x=shape.x + 3, y=shape.y + 3),))
        for number, shape in enumerate(circles(10_000))
    )
    times = beside_rlottie(film, tmp_path, FRAMES - 2)
    report("10,000 circles, 100 jumping, against rlottie", *times, at_most=0.5)


@pytest.mark.parametrize(
    "name", [name for name in shipped_files("animation", ".txt") if "1" not in name]
)
def test_a_shipped_example(qapp, tmp_path, name):
    film = read_animation(shipped_text("animation", name)).value
    times = beside_rlottie(film, tmp_path, film.frames - 1, statistics.mean)
    report(f"A frame of {name}, against rlottie", *times, at_most=1)
