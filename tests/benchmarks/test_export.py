import shutil
import statistics
import subprocess
import sys

import av
import pytest
from measuring import processor_seconds, report, seconds
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QSize

from funfair.app import load_animation
from funfair.models.storage.shipped import shipped_path
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.export_range import picture_of
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest, export_film

FILMS = (
    "aquarium",
    "balloons",
    "ferris-wheel",
    "fireworks",
    "little-train",
    "snowman",
    "walk",
    "welcome",
)
STRETCH = 30
# VmHWM, because a child's ru_maxrss starts from that of its parent.
EXPORT_AND_PRINT_PEAK = """
import re, sys
from pathlib import Path
from funfair.app.cli import main
assert main(["export", *sys.argv[1:]]) == 0
print(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def dots(frames, effect):
    shapes = (
        f"Circle\nx: {40 + 70 * n}\ny: {50 + 45 * n}\nr: 30\ncolor: {50 * n}, 90, 160\n{effect(n)}"
        for n in range(5)
    )
    return f"frames: {frames}\nspeed: 25\nsize: 400, 300\n" + "\n".join(shapes)


class DrawnFrames(FrameSource):
    """A stretch from the middle of a film, drawn once for everyone who encodes it."""

    def __init__(self, animation):
        super().__init__(animation.size, STRETCH, animation.fps)
        first = (animation.frames - STRETCH) // 2
        frames = range(first, first + STRETCH)
        self.images = [image.copy() for image in images_of(AnimationFrames(animation), frames)]

    def paint(self, painter):
        painter.drawImage(0, 0, self.image(self.size))

    def image(self, size):
        return self.images[self.frame - 1]


def shipped(name):
    return load_animation(shipped_path("animation", f"{name}.txt")).value


def images_of(source, frames):
    for frame in frames:
        source.seek(frame)
        yield source.image(QSize(*source.size))


def through_funfair(source, path):
    export_film(source, ExportRequest(EXPORT_FORMATS[".gif"], 1, source.frames), path)


def through_ffmpeg(source, path, dither):
    """Pipe a source's frames through ffmpeg's palettegen and paletteuse."""
    assert shutil.which("ffmpeg"), "this needs ffmpeg"
    width, height = source.size
    graph = f"split[a][b];[a]palettegen[p];[b][p]paletteuse=dither={dither}"
    command = ["ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "bgr0"]
    command += ["-s", f"{width}x{height}", "-r", str(source.fps), "-i", "-", "-lavfi", graph]
    with subprocess.Popen([*command, path], stdin=subprocess.PIPE) as ffmpeg:
        for image in images_of(source, range(1, source.frames + 1)):
            ffmpeg.stdin.write(image.constBits())
    assert ffmpeg.returncode == 0


def color_error(source, path):
    """Return the root mean square error of a GIF, out of 255, over every fifth frame."""
    squares = []
    frames = range(1, source.frames + 1, 5)
    with Image.open(path) as gif:
        ends = gif.info["duration"]
        for frame, image in zip(frames, images_of(source, frames), strict=True):
            while ends <= (frame - 1 / 2) * 1000 / source.fps:
                gif.seek(gif.tell() + 1)
                ends += gif.info["duration"]
            difference = ImageChops.difference(picture_of(image), gif.convert("RGB"))
            squares += [channel_error**2 for channel_error in ImageStat.Stat(difference).rms]
    return statistics.mean(squares) ** 0.5


def processor_and_wall_seconds(work):
    waits = []
    processor = processor_seconds(lambda: waits.append(seconds(work)))
    return processor, waits[0]


def test_the_welcome_film_as_a_gif_beside_ffmpeg(qapp, tmp_path):
    animation = shipped("welcome")
    ours = tmp_path / "ours.gif"
    theirs = tmp_path / "theirs.gif"
    # Once each: they take many seconds, which noise hardly changes.
    our_processor, our_wall = processor_and_wall_seconds(
        lambda: through_funfair(AnimationFrames(animation), ours)
    )
    their_processor, their_wall = processor_and_wall_seconds(
        lambda: through_ffmpeg(AnimationFrames(animation), theirs, "none")
    )
    name = "The welcome film as a GIF, against ffmpeg"
    report(f"{name}, processor time", our_processor, their_processor, at_most=1)
    report(f"{name}, wall time", our_wall, their_wall, at_most=1.25)
    report(f"{name}, size", ours.stat().st_size, theirs.stat().st_size, at_most=1, unit="MB")


@pytest.mark.parametrize("name", FILMS)
def test_size_and_colours_of_a_gif_beside_ffmpeg(qapp, tmp_path, name):
    source = DrawnFrames(shipped(name))
    ours = tmp_path / "ours.gif"
    plain = tmp_path / "plain.gif"
    usual = tmp_path / "usual.gif"
    through_funfair(source, ours)
    through_ffmpeg(source, plain, "none")
    through_ffmpeg(source, usual, "sierra2_4a")
    sizes = [path.stat().st_size for path in (ours, plain, usual)]
    errors = [color_error(source, path) for path in (ours, plain, usual)]
    print(f"\n{name}: ours, ffmpeg undithered, ffmpeg's default")
    print("  kB", *(f"{size / 1000:,.0f}" for size in sizes), f"({sizes[0] / min(sizes[1:]):.2f}×)")
    print("  error", *(f"{error:.2f}" for error in errors))
    assert sizes[0] <= min(sizes[1:]) and errors[0] <= min(errors[1:])


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("suffix", [".gif", ".webp", ".mp4", ".webm"])
def test_memory_for_ten_times_the_frames(tmp_path, suffix):
    def peak(frames):
        source = tmp_path / "moving.txt"
        move = f"Move\nstart: 1\nend: {frames}\nx: 390\ny: 10"
        source.write_text(dots(frames, lambda _: move))
        call = [sys.executable, "-c", EXPORT_AND_PRINT_PEAK, source, tmp_path / f"out{suffix}"]
        kilobytes = int(subprocess.run(call, capture_output=True, check=True).stdout)
        if suffix == ".webp":
            with Image.open(call[-1]) as film:
                assert film.n_frames == frames
        else:
            with av.open(str(call[-1])) as film:
                assert sum(1 for _ in film.decode(video=0)) == frames
        return kilobytes * 1024

    report(f"Peak memory, 10× the frames, {suffix}", peak(500), peak(50), at_most=1.25, unit="MB")
