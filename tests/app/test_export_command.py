import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from PIL import Image

from funfair.app.cli import main
from funfair.app.tabs import AnimationSpec

DOT = "frames: 9\nspeed: 3\nCircle\nx: 20\ny: 20\nr: 9\ncolor: 255, 0, 0\nShow: 5\n"
COMMAND = [sys.executable, "-m", "funfair.app", "export"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    Path("dot.txt").write_text(DOT)


def test_it_needs_no_display_and_is_quiet_in_a_pipe():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    call = [*COMMAND, "dot.txt", "dot.PNG", "--frame", "5", "--scale", "2"]
    result = subprocess.run(call, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")
    with Image.open("dot.PNG") as picture:
        assert (picture.size, picture.getpixel((40, 40))) == ((800, 600), (255, 0, 0))


@pytest.mark.parametrize(
    ("call", "status", "message"),
    [
        ("dot.txt a.avi", 2, "must end in .gif"),
        ("dot.txt a.png --frame 0", 2, "no frame 0"),
        ("dot.txt a.svg --frame 10", 2, "no frame 10"),
        ("dot.txt a.gif --frame 2", 2, "doesn't apply"),
        ("dot.txt a.gif --scale 0", 2, "above 0"),
        ("dot.txt a.gif --scale nan", 2, "above 0"),
        ("dot.txt a.gif --scale inf", 2, "too large"),
        ("dot.txt a.mp4 --scale 12", 2, "largest scale is 11.82"),
        ("gone.txt a.gif", 1, "gone.txt: error"),
        ("dot.txt gone/a.gif", 1, "a.gif: error: not written"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(call, status, message, capsys):
    assert main(["export", *call.split()]) == status
    assert message in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["dot.txt"]


def test_it_never_writes_over_its_input():
    Path("dot.svg").write_text(DOT)
    assert main(["export", "dot.svg", "dot.svg"]) == 2
    assert Path("dot.svg").read_text() == DOT


def test_a_file_without_pictures_is_refused(monkeypatch, capsys):
    monkeypatch.delattr(AnimationSpec, "frames_of")
    assert main(["export", "dot.txt", "a.gif"]) == 1
    assert "can't be exported" in capsys.readouterr().err


def test_a_terminal_sees_progress(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["export", "dot.txt", "a.gif"]) == 0
    shown = capsys.readouterr().err
    assert " 4%" in shown and " 50%" in shown  # four frames of nine: sampled, and then written
    assert shown.endswith("100%\n")


def stop_a_long_export(stop):
    Path("dot.txt").write_text(DOT.replace("frames: 9", "frames: 1000000"))
    # Under nohup the tests ignore a hang-up, and so would the export.
    heed = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL) if os.name == "posix" else None
    with subprocess.Popen([*COMMAND, "dot.txt", "a.mp4"], preexec_fn=heed) as process:
        while process.poll() is None and not any(p.stat().st_size for p in Path().glob(".*.part")):
            time.sleep(0.02)
        stop(process)
    return process.returncode


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_terminated_leaves_nothing_behind(name):
    assert stop_a_long_export(lambda process: process.send_signal(getattr(signal, name))) == 130
    assert [path.name for path in Path().iterdir()] == ["dot.txt"]


def test_what_a_killed_export_left_goes_with_the_next_write_but_a_live_one_stays():
    def write_beside_it_and_kill(process):
        assert main(["export", "dot.txt", "b.png"]) == 0
        process.kill()

    stop_a_long_export(write_beside_it_and_kill)
    assert len(list(Path().glob(".*.part"))) == 1
    assert main(["export", "dot.txt", "b.png"]) == 0
    assert sorted(path.name for path in Path().iterdir()) == ["b.png", "dot.txt"]
