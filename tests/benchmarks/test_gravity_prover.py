"""What a user waits for: the whole `funfair solve`, from its imports to its written replay."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from measuring import report, seconds

from funfair.models.gravity.catalogue import shipped_levels, shipped_replay
from funfair.models.gravity.replay import GravityReplay

SHIPPED = Path(__file__).parents[2] / "levels" / "gravity"
HELD_OUT = Path(__file__).with_name("hard_levels") / "held-out"


def solve(level, replay):
    command = [sys.executable, "-m", "funfair.app", "solve", level, "--replay", replay]
    command += ["--seconds", "600"]  # or a busy machine would cut the tidying short
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def play(replays):
    assert all(replay.play().status == "won" for replay in replays)


@pytest.mark.parametrize(
    ("name", "folder", "count", "most_times", "most_keys"),
    [("shipped", SHIPPED, 24, 14, 149), ("hard", HELD_OUT, 10, 32, 143)],
    ids=["shipped", "hard"],
)
def test_the_whole_command(name, folder, count, most_times, most_keys, tmp_path):
    floor = partial(play, [shipped_replay(index) for index in range(len(shipped_levels()))])
    floor()
    waits = {}
    floors = []
    keys = 0
    for level in sorted(folder.glob("*.txt")):
        written = tmp_path / f"{level.stem}.replay"
        waits[level.stem] = seconds(partial(solve, level, written))
        floors.append(seconds(floor))
        replay = GravityReplay.read(written.read_text("utf-8")).value
        play([replay])
        keys += len(replay.inputs.runs)
    assert len(waits) == count
    slowest = max(waits, key=waits.get)
    print(f"\n{count} {name} levels won in {keys} keys; {slowest} took {waits[slowest]:.1f} s")
    assert keys <= most_keys, "the time was saved by tidying less"
    report(
        f"`funfair solve`, mean of the {name} levels, against playing the 24 shipped runs",
        sum(waits.values()) / count,
        sum(floors) / count,
        at_most=most_times,
    )
