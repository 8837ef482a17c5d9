import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from funfair.app.cli import main

GOOD = "frames: 9\nspeed: 3\nCircle\nr: 4\nShow: 5\n"
TYPO = "typo.txt:6: warning: 'colr' is not a key of Circle; did you mean 'color'?\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.txt").write_text(GOOD)
    Path("typo.txt").write_text(GOOD + "colr: red\n")
    Path("huge.txt").write_text("speed: 3\nframes: 99999999\n")
    Path("empty.txt").touch()


def run(*arguments, python=(), **options):
    command = [sys.executable, *python, "-m", "funfair.app", *arguments]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(command, text=True, timeout=60, **options)


@pytest.mark.every_version
@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("check good.txt typo.txt", 0),
        ("check --strict good.txt", 0),
        ("check typo.txt good.txt --strict", 1),
        ("check empty.txt good.txt", 1),
        ("check .", 1),
        ("inspect typo.txt --frame 9", 0),
        ("inspect gone.txt", 1),
        ("play empty.txt", 1),
        ("inspect good.txt --frame 0", 2),
        ("inspect good.txt --frame 10", 2),
        ("inspect good.txt --keys R*3", 2),
    ],
)
def test_exit_status(call, status, capsys):
    assert main(call.split()) == status
    assert capsys.readouterr().err or status == 0


@pytest.mark.parametrize("call", ["check", "inspect good.txt --frame x", "--what", "chek good.txt"])
def test_a_malformed_call_shows_the_usage(call, capsys):
    with pytest.raises(SystemExit) as stop:
        main(call.split())
    assert stop.value.code == 2
    assert "usage: funfair" in capsys.readouterr().err


def test_check_goes_on_after_a_failure_and_keeps_diagnostics_apart(capsys):
    main(["check", "empty.txt", "huge.txt", "typo.txt", "good.txt"])
    out, err = capsys.readouterr()
    assert out == ("typo.txt: 1 warning\ngood.txt: ok\n4 files: 1 ok, 1 with warnings, 2 failed\n")
    assert err.startswith("empty.txt: error: the file is empty\nhuge.txt:2: error: ")
    assert err.endswith(TYPO)


@pytest.mark.parametrize(("options", "frame"), [([], 1), (["--frame", "5"], 5)])
def test_inspect_prints_a_frame(options, frame, capsys):
    main(["inspect", "typo.txt", *options])
    out, err = capsys.readouterr()
    report = json.loads(out)
    (circle,) = report.pop("elements")
    assert (circle["shape"], circle["r"], circle["visible"]) == ("circle", 4, frame == 5)
    assert report == {
        "kind": "animation",
        "frames": 9,
        "fps": 3,
        "size": [400, 300],
        "background": [255, 255, 255],
        "frame": frame,
        "warnings": [{"line": 6, "message": TYPO.partition("warning: ")[2].strip()}],
    }
    assert err == TYPO


@pytest.mark.parametrize("command", ["check", "inspect"])
def test_no_qt_is_imported(command):
    result = run(command, "good.txt", python=["-X", "importtime"])
    assert result.returncode == 0
    assert "funfair.models.animation.reading.reader" in result.stderr
    assert "PySide6" not in result.stderr


def test_a_narrow_console_can_show_any_warning():
    Path("wide.txt").write_text(GOOD + "蟹: 1", encoding="utf-8")
    result = run("check", "wide.txt", env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert result.returncode == 0
    assert "\\u87f9" in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_reader_that_has_gone_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        result = run("inspect", "good.txt", stdout=pipe)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
@pytest.mark.parametrize(
    ("call", "status", "written"),
    [
        ("export typo.txt out.gif", 0, True),
        ("export typo.txt gone/out.gif", 1, False),
        ("check good.txt typo.txt missing.txt", 1, False),
        ("check --strict typo.txt", 1, False),
        ("solve R11L-G22U-F21 B01R-K12L-F02", 1, False),
        ("inspect good.txt --frame 0", 2, False),
        ("check", 2, False),
        ("--help", 0, False),
    ],
)
def test_a_closed_pipe_changes_neither_the_work_nor_the_status(call, status, written):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        result = run(*call.split(), stdout=pipe, stderr=pipe)
    assert (result.returncode, Path("out.gif").exists()) == (status, written)


def test_output_that_cannot_be_written_is_a_one_line_error():
    with Path("empty.txt").open() as not_writable:
        result = run("inspect", "good.txt", stdout=not_writable)
    assert result.returncode == 1
    assert result.stderr.startswith("funfair: error: ")
    assert result.stderr.count("\n") == 1
