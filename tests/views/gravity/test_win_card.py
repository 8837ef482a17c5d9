import pytest

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.world import World
from funfair.views.gravity.screens import win_card


@pytest.mark.parametrize(
    ("ticks", "best_before", "text"),
    [
        (139, 140, "0:01.15. A new best, by 0:00.01!"),
        (138, 139, "0:01.15. A new best, by a whisker!"),
    ],
)
def test_a_new_best_is_by_the_difference_of_the_times_shown(qtbot, ticks, best_before, text):
    world = World(GravityLevel(items=(Start(x=100, y=100), Orb(x=400, y=400))))
    world.tick = ticks
    assert win_card(world, best_before, []).text == text
