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
PUZZLES = 50
BEACHES = 4
FLOOR_PLAYERS = 10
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
    """Return shipped levels: 50 puzzles, 4 beaches, or every second of Gravity Ball's."""
    if game != "gravity":
        return Lesson(game, BEACHES if game == "crab" else PUZZLES)
    paths = sorted(SHIPPED.glob("*.replay"))[::2]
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
    ours, playing = side_by_side(
        lambda: command(arguments, capsys),
        lambda: [run.play().tick for run in runs * FLOOR_PLAYERS],
        rounds=3,
        average=min,
    )
    floor = playing * PLAYERS / FLOOR_PLAYERS
    with capsys.disabled():
        report(f"Results of {PLAYERS} players, {game}", ours, floor, at_most=target)


def test_runs_of_twice_the_length(tmp_path, capsys):
    lesson = Lesson("gravity", 5)
    players = 5
    short, _ = hand_in(lesson, tmp_path / "short", players, wait=1000)
    # The fall takes about 135 ticks.
    long, runs = hand_in(lesson, tmp_path / "long", players, wait=2135)
    long_time, short_time, floor = side_by_side(
        lambda: command(long, capsys),
        lambda: command(short, capsys),
        lambda: [run.play().tick for run in runs * players],
        rounds=3,
        average=min,
    )
    with capsys.disabled():
        report("Results with runs of twice the length", long_time, short_time, at_most=2.2)
        report("The former, against only playing them", long_time, floor, at_most=1.7)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_for_four_times_the_players(tmp_path):
    def peak(*arguments):
        output = subprocess.check_output([sys.executable, "-c", PEAK, *arguments])
        return int(output.splitlines()[-1]) * 1024

    lesson = Lesson("gravity", 20)
    many, _ = hand_in(lesson, tmp_path / "many", 4 * PLAYERS)
    few, _ = hand_in(lesson, tmp_path / "few", PLAYERS)
    ours = peak(*many)
    report("Peak memory for 120 players, against 30", ours, peak(*few), at_most=1.08, unit="MB")
    floor = peak("check", str(lesson.write_pack(tmp_path)))
    report("The former, against only checking the pack", ours, floor, at_most=1.1, unit="MB")
