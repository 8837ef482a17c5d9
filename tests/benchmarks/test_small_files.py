"""A small file costs little: memory doesn't grow with its parts, nor time faster than them."""

import random
import re
import subprocess
import sys

import pytest
from measuring import bare_repaint, report, side_by_side
from pictures import square
from PySide6.QtCore import QSize

from funfair.app import export_animation
from funfair.models.animation.reading.reader import read_animation
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Pinwheel
from funfair.models.level.pack import Pack
from funfair.models.storage.shipped import shipped_path
from funfair.views.animation.frames import AnimationFrames

SCRIBBLE_SIZE = (800, 600)
# Lottie has no repeat, so these miss the target of 1.2. Sizes have no noise, so need no room.
LOTTIE_MISSES = {"balloons": 1.25, "ferris-wheel": 1.24}
FILMS = [*LOTTIE_MISSES, "aquarium", "fireworks", "little-train", "snowman", "walk", "welcome"]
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

    report("Peak memory, 10× a pack's proofs", peak(200), peak(20), at_most=1.25, unit="MB")


def test_memory_for_twice_the_drawings(tmp_path):
    def peak(count):
        film = "frames: 1\nspeed: 1\n"
        for number in range(count):
            (tmp_path / f"{number}.svg").write_bytes(square(f"hsl({number}, 50%, 50%)"))
            film += f"Image\nfile: {number}.svg\nwidth: 2100\n"
        (tmp_path / "a.txt").write_text(film)
        return peak_bytes("export", tmp_path / "a.txt", tmp_path / "a.png")

    report("Peak memory, 2× the large SVGs", peak(20), peak(10), at_most=1.25, unit="MB")


def scribble_drawer(segments):
    """Return a function that draws the last frame but one of a scribble, from a new film."""
    chance = random.Random(1)
    steps = (f"L{chance.randrange(800)} {chance.randrange(600)}" for _ in range(segments))
    film = "frames: 11|speed: 1|size: 800, 600|Path|d: M0 0{}|border: 4|Draw|start: 1|end: 11"
    animation = read_animation(film.format("".join(steps)).replace("|", "\n")).value

    def draw():
        source = AnimationFrames(animation)
        source.seek(10)
        source.image(QSize(*SCRIBBLE_SIZE))

    return draw


def test_time_a_segment_to_draw_a_scribble(qtbot):
    works = scribble_drawer(10_000), scribble_drawer(1000)
    long, short, bare = side_by_side(*works, bare_repaint(qtbot, SCRIBBLE_SIZE), rounds=2)
    report("Draw, 1,000 segments, against a bare repaint", short, bare, at_most=500)
    report(
        "Draw, a segment of 10,000 and of 1,000",
        long / 10_000,
        short / 1000,
        at_most=1.5,
        unit="µs",
    )


def test_time_to_draw_a_short_scribble(qtbot):
    times = side_by_side(scribble_drawer(10), bare_repaint(qtbot, SCRIBBLE_SIZE))
    report("Draw, 10 segments, against a bare repaint", *times, at_most=40)


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("suffix", [".json", ".svg"])
@pytest.mark.parametrize("name", FILMS)
def test_growth_of_a_vector_file_with_ten_times_the_duration(tmp_path, name, suffix):
    path = shipped_path("animation", f"{name}.txt")

    def exported_bytes(text):
        output = tmp_path / f"a{suffix}"
        export_animation(read_animation(text).value, output, animate=True)
        return output.stat().st_size

    text = path.read_text(encoding="utf-8")
    frames = read_animation(text).value.frames
    longer = re.sub(r"(?m)^(duration|frames):.*$", f"frames: {10 * frames}", text, count=1)
    assert read_animation(longer).value.frames == 10 * frames
    sizes = exported_bytes(longer), exported_bytes(text)
    guard = LOTTIE_MISSES.get(name, 1.2) if suffix == ".json" else 1.2
    report(f"{name}{suffix}, 10× the duration", *sizes, at_most=guard, unit="kB")
