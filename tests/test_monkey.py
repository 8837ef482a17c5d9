"""A short run of the monkey, in a process of its own so that a crash at exit shows."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from funfair.app.tabs import TABS

pytestmark = pytest.mark.slow

SUPPORT = Path(__file__).parent / "support"


def run_monkey(actions, sabotage=""):
    script = f"import monkey\n{sabotage}\nkept = monkey.main()"
    command = [sys.executable, "-c", script, "--seed", "1", "--actions", str(actions)]
    return subprocess.run(command, cwd=SUPPORT, capture_output=True, text=True, timeout=600)


def test_the_window_outlasts_the_monkey():
    run = run_monkey(1500)
    assert (run.returncode, run.stderr) == (0, ""), run.stderr
    assert all(f"'{tab.name}'" in run.stdout for tab in TABS)
    assert "'fairground'" in run.stdout
    assert re.search(r"Closed in mid-export [1-9]", run.stdout)


def test_the_monkey_goes_on_in_another_players_window():
    run = run_monkey(200, "import antics\nantics.IN_THE_WINDOW['change_player'] = 20")
    assert (run.returncode, run.stderr) == (0, ""), run.stderr
    assert re.search(r"Reopened for a player or a language [1-9]", run.stdout)


@pytest.mark.parametrize(
    ("fault", "report"),
    # Not `1 / 0`: PySide 6.8 may crash on an exception that Python has yet to make an object of.
    [("raise ZeroDivisionError()", "ZeroDivisionError"), ("qWarning('Oh')", "Qt warned: Oh")],
)
def test_the_monkey_notices_a_fault_in_painting(fault, report):
    run = run_monkey(
        50,
        "from PySide6.QtCore import qWarning\n"
        "from funfair.views.shell.window import MainWindow\n"
        f"def paint(*_): {fault}\n"
        "MainWindow.paintEvent = paint",
    )
    assert run.returncode == 1
    assert "Seed 1 failed" in run.stderr
    assert report in run.stderr
