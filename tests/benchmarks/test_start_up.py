"""From starting Python until the window is painted on an X server, beside a bare PySide6 window."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import first_paints
import pytest
from measuring import report
from real_window import FULL_HD
from x11 import PATIENCE_SECONDS, needs_x11, x_server

from funfair.models.storage.shipped import shipped_path

pytestmark = needs_x11

ROUNDS = 7
LATEST_SHELL = 0.92  # of the time until the page
FILM = shipped_path("animation", "animation1.txt")
ARGUMENTS = {"bare": ["--bare"], "fairground": [], "file": [str(FILM)]}


class Start(NamedTuple):
    shell_seconds: float
    page_seconds: float
    peak_bytes: float


def start(desktop, home, arguments):
    environment = {**desktop, "FUNFAIR_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an install has its bytecode
    command = [sys.executable, first_paints.__file__, *arguments]
    began = time.monotonic()
    output = subprocess.check_output(command, env=environment, timeout=PATIENCE_SECONDS)
    log = Path(home, "funfair.log")
    assert not log.exists(), log.read_text()
    shell, page, peak, title = output.decode().splitlines()
    assert (FILM.name in title) == (str(FILM) in arguments)
    return Start(float(shell) - began, float(page) - began, float(peak))


@pytest.fixture(scope="module")
def starts(tmp_path_factory):
    """The medians of each kind of start, as a new user. The first round only warms the caches."""
    runs = {kind: [] for kind in ARGUMENTS}
    with x_server(FULL_HD) as desktop:
        desktop["HOME"] = str(tmp_path_factory.mktemp("user"))
        for _ in range(ROUNDS + 1):
            for kind, arguments in ARGUMENTS.items():
                runs[kind].append(start(desktop, tmp_path_factory.mktemp("home"), arguments))
    return {kind: Start(*map(median, zip(*runs[kind][1:], strict=True))) for kind in runs}


@pytest.mark.parametrize(("kind", "guard"), [("fairground", 3.1), ("file", 3.8)])
def test_time_until_the_shell_is_painted(starts, kind, guard):
    times = starts[kind].shell_seconds, starts["bare"].page_seconds
    report(f"Start-up, until the shell is painted, for the {kind}", *times, at_most=guard)
    assert starts[kind].shell_seconds <= LATEST_SHELL * starts[kind].page_seconds


@pytest.mark.parametrize(("kind", "guard"), [("fairground", 3.4), ("file", 4.5)])
def test_time_until_the_page_is_painted(starts, kind, guard):
    times = starts[kind].page_seconds, starts["bare"].page_seconds
    report(f"Start-up, until the {kind} is painted", *times, at_most=guard)


def test_peak_memory(starts):
    peaks = starts["fairground"].peak_bytes, starts["bare"].peak_bytes
    report("Start-up, peak memory", *peaks, at_most=1.8, unit="MB")
