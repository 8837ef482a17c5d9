import pytest

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.time_gap import TimeGap
from funfair.models.gravity.world import World

OPEN = GravityLevel(size=(2000, 2000), items=(Start(x=100, y=100), Orb(x=700, y=100)))


def lead_after(mine, theirs):
    gap, worlds = TimeGap(), (World(OPEN), World(OPEN))
    for controls in zip(mine, theirs, strict=True):
        for world, control in zip(worlds, controls, strict=True):
            world.step(control)
        gap.follow(*worlds)
    return gap.lead


@pytest.mark.parametrize("late", [0, 12, 60])
def test_the_gap_is_how_much_later_one_passed_the_same_place(late):
    early, delayed = "R" * 180, "N" * late + "R" * (180 - late)
    assert (lead_after(early, delayed), lead_after(delayed, early)) == (late, -late)


def test_there_is_no_gap_between_different_ways():
    assert lead_after("R" * 180, "D" * 180) is None


def test_a_rival_that_has_won_only_draws_further_ahead():
    assert lead_after("D" * 300, "R" * 300) == 202 - 300
