import pytest

from funfair.models.crab.level import CrabLevel
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.gravity.obstacles.zones import Sludge
from funfair.models.level.quantities import (
    COUNT,
    entered_value,
    shown_text,
    stepped,
    unit_of,
    with_step,
)
from funfair.models.text.fields import keys_by_attribute, keys_of
from funfair.models.text.values import BadValueError

BLOCKS = (CrabLevel, GravityLevel, *CrabLevel.ITEM_TYPES, *GravityLevel.ITEM_TYPES)
KEYS = [key for block in BLOCKS for key in keys_of(block)]
NUMBERS = [key for key in KEYS if unit_of(key)]
FRICTION = keys_by_attribute(Sludge)["friction"]


def test_every_number_has_a_unit_unless_it_is_a_plain_count():
    assert {key.name for key in NUMBERS if unit_of(key) is COUNT} == {"blades"}
    assert all(isinstance(key.default, str) for key in KEYS if key not in NUMBERS)


@pytest.mark.parametrize("steps", [-1, 1])
def test_stepping_only_gives_what_can_be_typed_and_read_back(steps):
    for key in NUMBERS:
        value = key.default
        for _ in range(250):
            value = stepped(key, value, steps)
            assert entered_value(key, shown_text(key, value)) == value
            assert value is None or key.kind.parse(key.kind.format(value)) == value


def test_a_key_that_was_left_out_is_stepped_in_and_out_again():
    tide_time = keys_by_attribute(CrabLevel)["tide_time"]
    assert stepped(tide_time, None, 1) == 4
    assert stepped(tide_time, 4.5, -1) == 4
    assert stepped(tide_time, 4, -1) is None


def test_each_item_steps_from_its_own_value():
    level = GravityLevel(items=(Wall(width=20), Wall(width=55), Wall(width=70)))
    wider = with_step(level, {0, 1}, keys_by_attribute(Wall)["width"], 1)
    assert [wall.width for wall in wider.items] == [30, 65, 70]
    taller = with_step(level, (), keys_by_attribute(GravityLevel)["size"], 1, axis=1)
    assert taller.size == (800, 650)


@pytest.mark.parametrize(
    ("typed", "share"), [("35", 0.35), ("7 %", 0.07), ("0,5", 0.005), ("", 0.5)]
)
def test_a_share_is_typed_in_per_cent(typed, share):
    assert entered_value(FRICTION, typed) == share


def test_too_large_a_share_is_refused_in_per_cent():
    with pytest.raises(BadValueError, match="'95' is more than 90"):
        entered_value(FRICTION, "95")
