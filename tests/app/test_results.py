"""`funfair results`, and what the other commands make of a results file."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from classroom import Lesson

from funfair.app import results
from funfair.app.arguments import parse
from funfair.app.cli import main

BO = str(Path("in/bo.results"))


@pytest.fixture(autouse=True)
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson = Lesson(levels=2)
    lesson.write_pack(Path())
    lesson.write_results(Path("in"), "Bo", [lesson.run(0)], file_name="bo.results")
    lesson.write_replay(Path("in"), lesson.run(1, "Émile", speed=0.5, helped="hints"), "e.replay")
    return lesson


def test_json(capsys):
    Path("in/cut.replay").write_text("replay: gravity\nversion: 9\n")
    assert main(["results", "week.pack", "in", "--json", "--language", "fr"]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    bo, emile = report.pop("players")
    (problem,) = report.pop("problems")
    assert report == {"pack": "Week 1", "game": "gravity", "levels": ["Drop 1", "Drop 2"]}
    assert bo == {
        "name": "Bo",
        "label": "Bo",
        "results": [{"ticks": 167, "seconds": 1.39, "medal": "gold", "file": BO}, None],
    }
    assert emile["name"] == "Émile"
    assert emile["results"][1].items() >= {"ticks": 165, "helped": "hints", "speed": 0.5}.items()
    assert err == f"{problem['file']}:2: warning: {problem['message']}\n"
    assert "needs a newer Funfair" in err


def test_the_table(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    assert main(["results", "week.pack", "in"]) == 0
    assert capsys.readouterr().out.splitlines()[:6] == [
        "Week 1",
        "",
        "Player  Levels won  Total    1. Drop 1       2. Drop 2",
        "------  ----------  -------  --------------  ----------------------------------",
        "Bo      1 of 2      0:01.39  0:01.39 · Gold  –",
        "Émile   1 of 2      0:01.37  –               0:01.37 · Gold · hints · 50% speed",
    ]


def test_it_needs_no_qt_and_stores_nothing(home, user_folder):
    script = (
        "import sys; from funfair.app.cli import main;"
        "status = main(['results', 'week.pack', 'in', '--csv', 'out.csv']);"
        "sys.exit(status or 'PySide6' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60, capture_output=True)
    assert [*home.rglob("*"), *user_folder.rglob("*")] == []


@pytest.mark.parametrize("name", ["typo", "empty"])
def test_a_name_that_leads_to_no_file_fails_but_the_rest_is_shown(name, capsys):
    Path("empty").mkdir()
    assert main(["results", "week.pack", name, "in", "--csv", "out.csv"]) == 1
    out, err = capsys.readouterr()
    assert "Émile" in out
    assert err.startswith(f"{name}: error: ")
    saved = Path("out.csv").read_bytes()
    assert "Émile".encode() in saved
    assert main(["results", "week.pack", name, "--csv", "out.csv"]) == 1
    assert Path("out.csv").read_bytes() == saved


@pytest.mark.parametrize(
    ("pack", "said"),
    [("gone", "no such file"), (BO, "the pack comes first"), ("in", "is a folder")],
)
def test_without_a_pack_there_is_no_table(pack, said, capsys):
    assert main(["results", pack, "in", "--json"]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert said in err


def test_a_pack_that_was_cut_is_named_and_its_whole_levels_count(lesson, capsys):
    Path("week.pack").write_text(lesson.pack.to_text().rpartition("Level\n")[0])
    assert main(["results", "week.pack", "in", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [player["name"] for player in json.loads(out)["players"]] == ["Bo"]
    assert err.startswith("week.pack:5: warning: 'count' is 2, but the pack has 1")


@pytest.mark.parametrize("out", ["week.pack", BO, "in/register.csv", "in/../in/e.replay", "a.txt"])
def test_the_csv_replaces_no_input_and_no_level(out, lesson, capsys):
    Path("in/register.csv").write_text("Name,Mark\n")
    Path("a.txt").write_text(lesson.pack.levels[0].to_text())
    before = Path(out).read_bytes()
    assert main(["results", "week.pack", "in", "--csv", out]) == 2
    assert Path(out).read_bytes() == before
    assert capsys.readouterr().out == ""


def test_the_csv_may_be_kept_in_the_folder(lesson, capsys):
    assert main(["results", "week.pack", "in", "--csv", "in/table.csv"]) == 0
    lesson.write_results(Path("in"), "Cy")
    for names in (["in"], map(str, Path("in").iterdir())):
        assert main(["results", "week.pack", *names, "--csv", "in/table.csv"]) == 0
    assert len(Path("in/table.csv").read_bytes().splitlines()) == 4
    assert capsys.readouterr().err == ""


def test_a_csv_that_cant_be_written_fails_after_the_table(capsys):
    assert main(["results", "week.pack", "in", "--csv", "nowhere/out.csv"]) == 1
    out, err = capsys.readouterr()
    assert "Émile" in out
    assert "not written: its folder doesn't exist" in err


def test_an_interrupt_while_writing_leaves_the_old_csv(monkeypatch):
    def half_written(path, data):
        with path.open("wb") as file:
            file.write(data[:9])
        raise KeyboardInterrupt

    Path("out.csv").write_text("old")
    before = sorted(Path().iterdir())
    monkeypatch.setattr(Path, "write_bytes", half_written)
    assert main(["results", "week.pack", "in", "--csv", "out.csv"]) == 130
    assert (Path("out.csv").read_text(), sorted(Path().iterdir())) == ("old", before)


def test_a_terminal_is_shown_progress(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert results.show_results("week.pack", ["in"], True, None)
    err = capsys.readouterr().err
    assert " 50%" in err
    assert err.endswith("100%\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs any byte in a file's name")
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_no_control_code_reaches_the_terminal(lesson, capsys, options):
    lesson.write_results(Path("in"), "Cy\x1b[2J\x9b")
    lesson.write_replay(Path("in"), lesson.run(0), "\x1b[31m\udcff")
    Path("in/\x1b]0;x\a\n.txt").write_text("hello")
    assert main(["results", "week.pack", "in", "--csv", "out.csv", *options]) == 0
    out, err = capsys.readouterr()
    assert (out + err).replace("\n", "").isprintable()
    assert err.count("\n") == 1


def test_windows_expands_wildcards(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    options = parse(["results", "*.pack", str(Path("in/*.results"))])
    assert (options.pack, options.files) == ("week.pack", [BO])


def test_check_and_inspect_say_that_the_runs_were_not_played(capsys):
    assert main(["check", BO]) == 0
    out, err = capsys.readouterr()
    assert out == f"{BO}: 1 warning\n"
    assert "not checked without their pack" in err
    assert main(["inspect", BO]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "kind": "results",
        "game": "gravity",
        "player": "Bo",
        "pack": "Week 1",
        "runs": [{"level": "Drop 1", "played": False}],
        "warnings": [],
    }


@pytest.mark.parametrize(
    "command", [["export", BO, "out.png"], ["solve", BO], ["pack", "out.pack", BO], ["play", BO]]
)
def test_other_commands_refuse_a_results_file(command, capsys):
    assert main(command) == 1
    assert "results file" in capsys.readouterr().err
    assert not list(Path().glob("out.*"))


def test_a_sheet_gives_a_results_file_a_row(qapp, capsys):
    assert main(["sheet", "out.png", "in"]) == 0
    assert "2 files: 1 ok, 1 with warnings, 0 failed" in capsys.readouterr().out
