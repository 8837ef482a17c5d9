"""`funfair results` for a class: its time against playing the runs, and its memory."""

import subprocess
import sys
from pathlib import Path

import pytest
from attrs import evolve
from classroom import Lesson
from measuring import report, side_by_side

from funfair.app.cli import main
from funfair.models.gravity.replay import GravityReplay

PLAYERS = 30
LEVELS = 50
# A puzzle takes a few moves, so reading and printing weigh more beside its play.
TARGETS = {"gravity": 1.3, "crab": 1.3, "noisettes": 2.5}
SHIPPED = Path(__file__).parents[2] / "levels" / "gravity"
# VmHWM, because a child's ru_maxrss starts from that of its parent.
PEAK = r"""
import re, sys
from pathlib import Path
from funfair.app.cli import main
assert main(sys.argv[1:]) == 0
print(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
"""


def lesson_of(game):
    """Return shipped levels: 50 puzzles, the 9 beaches, or Gravity Ball's 24."""
    if game != "gravity":
        return Lesson(game, 9 if game == "crab" else LEVELS)
    paths = sorted(SHIPPED.glob("*.replay"))
    runs = [GravityReplay.read(path.read_text("utf-8")).value for path in paths]
    return Lesson(game, [evolve(run.levels[0], proof=run.as_proof()) for run in runs])


def hand_in(lesson, folder, players, wait=0):
    """Write a class's files, and return the command's arguments and one player's runs."""
    runs = [lesson.run(index, wait=wait) for index in range(len(lesson.pack.levels))]
    for number in range(players):
        lesson.write_results(folder / "in", f"Player {number}", runs)
    return ["results", str(lesson.write_pack(folder)), str(folder / "in")], runs


def command(arguments, capsys):
    assert main(arguments) == 0
    assert capsys.readouterr().err == ""  # so every run has won


@pytest.mark.parametrize(("game", "target"), TARGETS.items())
def test_the_command_against_playing_its_runs(game, target, tmp_path, capsys):
    arguments, runs = hand_in(lesson_of(game), tmp_path, PLAYERS)
    times = side_by_side(
        lambda: command(arguments, capsys),
        lambda: [run.play().tick for run in runs * PLAYERS],
        rounds=3,
    )
    with capsys.disabled():
        report(f"Results of {PLAYERS} players, {game}", *times, at_most=target)


def test_runs_of_twice_the_length(tmp_path, capsys):
    lesson = Lesson("gravity", LEVELS)
    short, _ = hand_in(lesson, tmp_path / "short", 3, wait=1000)
    long, _ = hand_in(lesson, tmp_path / "long", 3, wait=2135)  # the fall takes about 135 ticks
    times = side_by_side(lambda: command(long, capsys), lambda: command(short, capsys), rounds=3)
    with capsys.disabled():
        report("Results with runs of twice the length", *times, at_most=2.2)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_for_four_times_the_players(tmp_path):
    def peak(players):
        arguments, _ = hand_in(Lesson("gravity", LEVELS), tmp_path / str(players), players)
        output = subprocess.check_output([sys.executable, "-c", PEAK, *arguments])
        return int(output.splitlines()[-1]) * 1024

    report("Peak memory for 120 players", peak(4 * PLAYERS), peak(PLAYERS), at_most=1.25, unit="MB")
