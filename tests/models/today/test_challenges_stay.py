"""Past days can be played, and friends' lines name only a day: a challenge must never change.

If one of these fails, keep the old generator, and the search that it calls, for the days up to the
next release.
"""

from datetime import date

import pytest

from funfair.models.crab import generator as crab
from funfair.models.get_home.formats import daily_round
from funfair.models.gravity.generator import generator as gravity
from funfair.models.noisettes.catalogue import daily_puzzle
from funfair.models.today.challenge import Challenge

pytestmark = pytest.mark.every_version

EASY_DAY, MEDIUM_DAY, HARD_DAY = date(2026, 3, 2), date(2026, 3, 4), date(2026, 3, 7)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("generator", "day", "identity"),
    [
        (gravity, EASY_DAY, "14cead40a74b248a"),
        (gravity, MEDIUM_DAY, "d2181ad08d179e54"),
        (gravity, HARD_DAY, "1de182f93d8e02fe"),
        (crab, EASY_DAY, "9b7b6f0092d8237c"),
        (crab, MEDIUM_DAY, "3898366a7ad240b0"),
        (crab, HARD_DAY, "8071deb08e6ebeae"),
    ],
)
def test_a_days_level(generator, day, identity):
    challenge = Challenge("any", day)
    assert generator.generate(challenge.seed, challenge.grade).levels[0].identity() == identity


@pytest.mark.parametrize(
    ("day", "position"),
    [
        (EASY_DAY, "R23R-G32R-B00U-K12R"),
        (MEDIUM_DAY, "R31L-G13D-B20U-K12U"),
        (HARD_DAY, "R12L-G30D-B22R-K00U"),
    ],
)
def test_a_days_puzzle(day, position):
    assert daily_puzzle(day).position == position


@pytest.mark.parametrize(
    ("day", "last_wall"),
    [
        (EASY_DAY, (563, 396, 595, 475)),
        (MEDIUM_DAY, (553, 68, 585, 220)),
        (HARD_DAY, (550, 445, 582, 640)),
    ],
)
def test_a_days_round(day, last_wall):
    assert daily_round(day).start().report()["walls"][-1] == last_wall
