import shutil
import statistics
import subprocess
import sys

import av
import pytest
from measuring import report, seconds
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QSize

from funfair.app import export_animation, load_animation
from funfair.models.storage.shipped import shipped_path
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.export_range import picture_of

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


def through_ffmpeg(animation, path, dither):
    """Draw the same frames, and pipe them through ffmpeg's palettegen and paletteuse."""
    source, (width, height) = AnimationFrames(animation), animation.size
    graph = f"split[a][b];[a]palettegen[p];[b][p]paletteuse=dither={dither}"
    command = ["ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pix_fmt", "bgr0"]
    command += ["-s", f"{width}x{height}", "-r", str(animation.fps), "-i", "-", "-lavfi", graph]
    with subprocess.Popen([*command, path], stdin=subprocess.PIPE) as ffmpeg:
        for frame in range(1, animation.frames + 1):
            source.seek(frame)
            ffmpeg.stdin.write(source.image(QSize(width, height)).constBits())
    assert ffmpeg.returncode == 0


def color_error(animation, path):
    """Return the root mean square error of a GIF, out of 255, over every tenth frame."""
    source = AnimationFrames(animation)
    squares = []
    frames = range(1, animation.frames + 1, 10)
    with Image.open(path) as gif:
        ends = gif.info["duration"]
        for frame in frames:
            while ends <= (frame - 1 / 2) * 1000 / animation.fps:
                gif.seek(gif.tell() + 1)
                ends += gif.info["duration"]
            source.seek(frame)
            true = picture_of(source.image(QSize(*animation.size)))
            difference = ImageChops.difference(true, gif.convert("RGB"))
            squares += [channel_error**2 for channel_error in ImageStat.Stat(difference).rms]
    return statistics.mean(squares) ** 0.5


@pytest.mark.parametrize("name", FILMS)
def test_a_gif_beside_ffmpeg(qapp, tmp_path, name):
    assert shutil.which("ffmpeg"), "this needs ffmpeg"
    animation = load_animation(shipped_path("animation", f"{name}.txt")).value
    ours = tmp_path / "ours.gif"
    usual = tmp_path / "usual.gif"
    plain = tmp_path / "plain.gif"
    # Once each: they take many seconds, which noise hardly changes.
    times = [
        seconds(lambda: export_animation(animation, ours)),
        seconds(lambda: through_ffmpeg(animation, plain, "none")),
    ]
    through_ffmpeg(animation, usual, "sierra2_4a")
    sizes = [path.stat().st_size for path in (ours, plain, usual)]
    errors = [color_error(animation, path) for path in (ours, plain, usual)]
    print(f"\n{name}: ours, ffmpeg undithered, ffmpeg's default")
    print("  kB", *(f"{size / 1000:,.0f}" for size in sizes), f"({sizes[0] / min(sizes[1:]):.2f}×)")
    print("  error", *(f"{error:.2f}" for error in errors))
    print("  seconds", *(f"{time:.1f}" for time in times), f"({times[0] / times[1]:.2f}×)")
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

    report(f"Peak memory, 10× the frames, {suffix}", peak(1000), peak(100), at_most=1.5, unit="MB")
