import subprocess
import sys

import av
import pytest
from measuring import report, side_by_side
from PIL import Image

from funfair.models.animation.reader import read_animation
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.export_range import ExportRange
from funfair.views.export.formats import EXPORT_FORMATS, ExportRequest, export_film
from funfair.views.export.frame_source import FrameSource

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


def test_a_gif_with_five_changes(qapp, tmp_path):
    animation = read_animation(dots(1000, lambda n: f"Hide: {150 * (n + 1)}")).value
    order = ExportRequest(EXPORT_FORMATS[".gif"], 1, 1000)

    def ours():
        export_film(AnimationFrames(animation), order, tmp_path / "ours.gif")

    def every_frame():
        film = AnimationFrames(animation)
        film.image = lambda size: FrameSource.image(
            film, size
        )  # paints the whole picture each time
        take = ExportRange(film, 1, 1000, order.size(film), lambda _: None)

        def pictures():
            for frame in range(1, 1001):
                film.seek(frame)
                yield take.picture()

        rest = pictures()
        next(rest).save(tmp_path / "plain.gif", save_all=True, append_images=rest, duration=40)

    timings = side_by_side(ours, every_frame, rounds=3)
    with Image.open(tmp_path / "ours.gif") as gif:
        assert gif.n_frames == 6
    report("GIF of 1,000 frames with five changes", *timings, at_least=20)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("suffix", [".gif", ".mp4", ".webm"])
def test_memory_for_ten_times_the_frames(tmp_path, suffix):
    def peak(frames):
        source = tmp_path / "moving.txt"
        move = f"Move\nstart: 1\nend: {frames}\nx: 390\ny: 10"
        source.write_text(dots(frames, lambda _: move))
        call = [sys.executable, "-c", EXPORT_AND_PRINT_PEAK, source, tmp_path / f"out{suffix}"]
        kilobytes = int(subprocess.run(call, capture_output=True, check=True).stdout)
        with av.open(str(call[-1])) as film:
            assert sum(1 for _ in film.decode(video=0)) == frames
        return kilobytes * 1024

    report(f"Peak memory, 10× the frames, {suffix}", peak(1000), peak(100), at_most=1.5, unit="MB")
