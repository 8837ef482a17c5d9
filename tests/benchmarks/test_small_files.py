"""A small file costs little: memory doesn't grow with its parts, nor time faster than them."""

import random
import subprocess
import sys

import pytest
from measuring import report, seconds
from pictures import square
from PySide6.QtCore import QSize

from funfair.models.animation.reading.reader import read_animation
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Pinwheel
from funfair.models.level.pack import Pack
from funfair.views.animation.frames import AnimationFrames

# VmHWM, because a child's ru_maxrss starts from that of its parent.
RUN_AND_PRINT_PEAK = """
import re, sys
from pathlib import Path
from funfair.app.cli import main
assert main(sys.argv[1:]) == 0
print(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def peak_bytes(*arguments):
    call = [sys.executable, "-c", RUN_AND_PRINT_PEAK, *arguments]
    return int(subprocess.run(call, capture_output=True, check=True).stdout.split()[-1]) * 1024


def test_memory_for_ten_times_the_proofs(tmp_path):
    def peak(count):
        mills = [Pinwheel(x=160, y=100 + 110 * row, blades=8, spin=37 + row) for row in range(4)]
        items = Start(x=40, y=40), Orb(x=40, y=560), *mills
        levels = [GravityLevel(name=f"{n}", proof="D*600", items=items) for n in range(count)]
        (tmp_path / "a.pack").write_text(Pack.of(levels, "Mills", "").to_text())
        return peak_bytes("check", "--strict", tmp_path / "a.pack")

    report("Peak memory, 10× a pack's proofs", peak(400), peak(40), at_most=1.25, unit="MB")


def test_memory_for_four_times_the_drawings(tmp_path):
    def peak(count):
        film = "frames: 1\nspeed: 1\n"
        for number in range(count):
            (tmp_path / f"{number}.svg").write_bytes(square(f"hsl({number}, 50%, 50%)"))
            film += f"Image\nfile: {number}.svg\nwidth: 2100\n"
        (tmp_path / "a.txt").write_text(film)
        return peak_bytes("export", tmp_path / "a.txt", tmp_path / "a.png")

    report("Peak memory, 4× the large SVGs", peak(40), peak(10), at_most=1.25, unit="MB")


@pytest.mark.usefixtures("qapp")
def test_time_a_segment_to_draw_a_scribble():
    def seconds_a_segment(count):
        chance = random.Random(1)
        steps = (f"L{chance.randrange(800)} {chance.randrange(600)}" for _ in range(count))
        film = "frames: 11|speed: 1|size: 800, 600|Path|d: M0 0{}|border: 4|Draw|start: 1|end: 11"
        animation = read_animation(film.format("".join(steps)).replace("|", "\n")).value
        source = AnimationFrames(animation)
        source.seek(10)
        return seconds(lambda: source.image(QSize(800, 600))) / count

    long, short = seconds_a_segment(10_000), seconds_a_segment(1000)
    report("Draw, a segment of 10,000 and of 1,000", long, short, at_most=1.5)
