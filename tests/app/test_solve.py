import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from attrs import evolve

from funfair.app.cli import main
from funfair.app.documents import read_document
from funfair.models.documents.formats import TIMEOUT, Solution
from funfair.models.get_home.formats import FORMATS as REPLAY_FORMATS
from funfair.models.noisettes import formats
from funfair.models.text.decoding import TextFile

CODE = "R11L-G22U-F21"
STUCK = "B01R-K12L-F02"
MOVES = ["red left", "grey up", "grey up"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("level.txt").write_text(f"game: noisettes\nposition: {CODE}\nfewest: 3\n")
    Path("wrong.txt").write_text(f"game: noisettes\nposition: {CODE}\nfewest: 4\n")
    Path("stuck.txt").write_text(f"game: noisettes\nposition: {STUCK}\n")
    Path("film.txt").write_text("frames: 9\nspeed: 3\nCircle\n")


@pytest.fixture
def slow_game(monkeypatch):
    """Stand in for a game that has replays, and needs five seconds to find a win."""

    def solve(level, seconds, progress):
        progress(0.5)
        if seconds < 5:
            return Solution(key="keys", reason=TIMEOUT, message="out of time")
        return Solution(key="keys", value="R*9", message="R*9", replay="the replay\n")

    level_format = evolve(formats.FORMATS[0], solve=solve)
    monkeypatch.setattr(formats, "FORMATS", (level_format, *REPLAY_FORMATS))


def printed(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_solution_in_words(capsys):
    assert main(["solve", CODE]) == 0
    assert capsys.readouterr() == (f"{CODE}: 3 moves: red left, grey up, grey up\n", "")


def test_codes_and_files_give_a_line_of_json_each(capsys):
    inputs = [CODE, "f21-g22u-r11l", "level.txt"]
    assert main(["solve", "--json", *inputs]) == 0
    assert printed(capsys) == [{"input": name, "moves": MOVES} for name in inputs]


def test_every_input_is_answered_even_after_one_fails(capsys):
    assert main(["solve", "--json", STUCK, "R11X", "gone.txt", "film.txt", CODE]) == 1
    *failed, last = printed(capsys)
    assert [each["reason"] for each in failed] == ["impossible", "invalid", "invalid", "invalid"]
    assert all(each["moves"] is None and each["message"] for each in failed)
    assert last["moves"] == MOVES


@pytest.mark.parametrize("command", [["solve"], ["check"], ["inspect"], []])
def test_a_bad_code_names_the_piece_and_the_reason(command, capsys):
    assert main([*command, "R11L-G12U"]) == 1
    why = "'G12U': the grey squirrel overlaps the red squirrel at (1, 2)"
    assert capsys.readouterr() == ("", f"R11L-G12U: error: {why}\n")


def test_a_file_wins_over_the_code_that_its_name_spells(capsys):
    Path(STUCK).write_text(CODE + "\n")
    assert main(["solve", "--json", STUCK]) == 0
    assert printed(capsys)[0]["moves"] == MOVES


def test_the_window_can_read_a_code():
    document = read_document(TextFile(f" {CODE.lower()}\n"))
    assert (document.tab.name, document.value.position, document.path) == ("noisettes", CODE, None)


def test_check_warns_of_what_a_search_shows(capsys):
    assert main(["check", "--strict", "level.txt", CODE]) == 0
    assert main(["check", "wrong.txt", "stuck.txt"]) == 0
    wrong, stuck = capsys.readouterr().err.splitlines()
    assert wrong == "wrong.txt:3: warning: 'fewest' is 4, but the shortest win takes 3 moves"
    assert stuck.startswith("stuck.txt:2: warning: the level can't be won")


def test_inspect_gives_the_pieces_and_the_true_fewest(capsys):
    assert main(["inspect", "wrong.txt"]) == main(["inspect", STUCK]) == 0
    level, stuck = printed(capsys)
    assert (level["kind"], level["status"], level["code"]) == ("noisettes", "playing", CODE)
    assert level["pieces"][0] == {"piece": "red", "facing": "L", "cells": [[1, 1], [1, 2]]}
    assert (level["fewest"], stuck["fewest"]) == (3, None)


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_senseless_seconds_are_a_wrong_call(seconds):
    with pytest.raises(SystemExit, match="2"):
        main(["solve", CODE, "--seconds", seconds])


def test_a_puzzles_solution_is_saved_as_a_replay(capsys):
    assert main(["solve", CODE, "--replay", "win.txt"]) == main(["inspect", "win.txt"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["status"] == "won"


def test_a_win_is_saved_as_a_replay_with_a_bar_on_a_terminal(slow_game, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["solve", "level.txt", "--replay", "win.txt"]) == 0
    assert Path("win.txt").read_text() == "the replay\n"
    assert "Solving [###" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("call", "status", "words"),
    [
        ("level.txt wrong.txt --replay win.txt", 2, "one level at a time"),
        ("level.txt --replay level.txt", 2, "would replace the level in 'level.txt'"),
        ("level.txt --replay wrong.txt", 2, "would replace the level in 'wrong.txt'"),
        ("level.txt --replay film.txt", 2, "would replace the animation in 'film.txt'"),
        ("level.txt --replay gone/win.txt", 1, "not written"),
        ("level.txt --replay win.txt --seconds 1 --json", 1, '"keys": null, "reason": "timeout"'),
    ],
)
def test_no_replay_is_written(call, status, words, slow_game, capsys):
    before = {path: path.read_bytes() for path in Path().glob("*.txt")}
    assert main(["solve", *call.split()]) == status
    assert words in "".join(capsys.readouterr())
    assert {path: path.read_bytes() for path in Path().glob("*.txt")} == before


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_replay_never_takes_the_place_of_a_pipe(slow_game, capsys):
    os.mkfifo("pipe")
    assert main(["solve", "level.txt", "--replay", "pipe"]) == 1
    assert "not an ordinary file" in capsys.readouterr().err
    assert Path("pipe").is_fifo()


def test_a_replay_replaces_an_older_one():
    Path("easy.txt").write_text("game: gravity\nStart\nx: 99\ny: 99\nOrb\nx: 150\ny: 99\n")
    Path("win.txt").write_text("replay: gravity\n")
    assert main(["solve", "easy.txt", "--replay", "win.txt"]) == 0
    assert "result: won" in Path("win.txt").read_text()


def test_solving_imports_no_qt():
    command = [sys.executable, "-X", "importtime", "-m", "funfair.app", "solve", CODE]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert "3 moves" in done.stdout
    assert "PySide6" not in done.stderr
