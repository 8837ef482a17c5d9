"""One run has one time, wherever it is written and when its medal is decided."""

import pytest
from attrs import evolve

from funfair.models.crab import formats as crab
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.gravity import formats as gravity
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.realtime.stopwatch import stopwatch_time

DROP = GravityLevel(items=(Start(x=400, y=100), Orb(x=400, y=400)))
BEACH = CrabLevel(items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600)))


@pytest.mark.parametrize(
    ("ticks", "rate", "shown"),
    [(139, 120, "0:01.15"), (138, 120, "0:01.15"), (7199, 120, "0:59.99"), (3634, 60, "1:00.56")],
)
def test_a_time_is_never_rounded_up(ticks, rate, shown):
    assert stopwatch_time(ticks, rate) == shown


@pytest.mark.parametrize(
    ("level_format", "replays", "level"),
    [
        (gravity.LEVEL_FORMAT, gravity.GravityReplay, DROP),
        (crab.LEVEL_FORMAT, crab.CrabReplay, BEACH),
    ],
)
def test_solve_gives_the_time_that_the_window_and_the_file_name_do(level_format, replays, level):
    solution = level_format.solve(level, 600, lambda _: None)
    replay = replays.read(solution.replay).value
    shown = stopwatch_time(replay.inputs.ticks, replay.TICKS_PER_SECOND)
    assert solution.message == f"won in {shown} by {solution.value}"
    assert replay.file_name().endswith(f"-{shown.removeprefix('0:0')}s.replay")


@pytest.mark.parametrize(
    ("gold", "ticks", "shown", "medal"),
    [(5, 601, "0:05.00", "gold"), (5, 602, "0:05.01", None), (1.15, 139, "0:01.15", "gold")],
)
def test_a_medal_goes_by_the_time_that_is_shown(gold, ticks, shown, medal):
    assert (stopwatch_time(ticks, 120), evolve(DROP, gold=gold).medal_for(ticks)) == (shown, medal)
