import math

import pytest
from attrs import astuple
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from funfair.models.crab.level import CrabLevel, Rock
from funfair.models.geometry import Box
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch, Teleporter
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.level import arranging, edits, handles
from funfair.models.text import values
from funfair.models.text.fields import keys_of
from funfair.models.text.lines import cleaned, scan


def value_of(key):
    kind = key.kind
    if isinstance(kind, values.Number) and kind.whole:
        strategy = st.integers(kind.low, kind.high)
    elif isinstance(kind, values.Number):
        strategy = st.floats(kind.low, kind.high, exclude_min=kind.above_low)
    elif isinstance(kind, values.OneOf):
        strategy = st.sampled_from(kind.options)
    elif isinstance(kind, values.SizeValue):
        strategy = st.tuples(st.integers(1, 8192), st.integers(1, 8192))
    else:
        tricky = st.sampled_from(
            ["<b>a</b> // b", "# x: 1", "Wall", "../../x", "a\nOrb", "a # b", "'a'", "a\0b"]
        )
        typed = (st.text(st.characters(exclude_categories=["Cs"])) | tricky).map(cleaned)
        typed = typed.map(lambda text: kind.text_in(next(scan(f"key: {text}"))))
        strategy = typed.map(lambda text: kind.parse(text) if text else key.default)
    return st.none() | strategy if key.default is None else strategy


def block_of(kind, **more):
    return st.builds(kind, **{key.attribute: value_of(key) for key in keys_of(kind)}, **more)


@pytest.mark.parametrize("kind", [GravityLevel, CrabLevel])
@settings(max_examples=40, phases=[Phase.generate])
@given(data=st.data())
def test_a_level_with_every_obstacle_reads_back_the_same(kind, data):
    level = data.draw(block_of(kind, items=st.tuples(*map(block_of, kind.ITEM_TYPES))))
    loaded = kind.read(level.to_text(), playable=False)
    assert (loaded.value, loaded.warnings) == (level, ())
    assert loaded.value.identity() == level.identity()


def test_handles_follow_from_what_an_item_can_do():
    assert [len(handles.handles_of(item)) for item in (Orb(), Rock(), Wall())] == [0, 4, 8]
    room = Box(-500, -500, 500, 500)
    assert [bool(arranging.knob_of([it], 9, room)) for it in (Orb(), Rock(), Wall())] == [0, 0, 1]


def test_resizing_a_turned_box_keeps_its_far_corner():
    wall = Wall(x=100, y=100, angle=30)
    pulled = handles.pulled(wall, (1, 1), (300, 300), snap=True)
    far = [handles.handle_place(each.frame(), (-1, -1)) for each in (wall, pulled)]
    assert math.dist(*far) < 0.02
    assert math.dist(handles.handle_place(pulled.frame(), (1, 1)), (300, 300)) < handles.GRID


def test_the_knob_turns_in_steps_on_the_grid():
    wall = Wall(x=-60, y=-20)
    angles = [arranging.dragged_turn([wall], (0, -46), (100, -9), snap) for snap in (True, False)]
    assert angles == [90, 85]


def test_a_drag_draws_a_box_whichever_way_it_goes():
    drawn = handles.spanning(Wall(), (203, 98), (101, 152), snap=True)
    assert astuple(drawn.frame()) == (150, 125, 100, 50, 0)


def test_a_second_start_takes_the_place_of_the_first():
    level, where = edits.added(GravityLevel(items=(Start(), Orb())), [Start(x=5)])
    assert (level.items, where) == ((Start(x=5), Orb()), {0})


def test_new_items_pair_up_and_copies_get_links_of_their_own():
    level = GravityLevel()
    for kind in (Switch, Door, Teleporter, Teleporter, Teleporter):
        level, _ = edits.added(level, [edits.new_item(level, kind)])
    assert edits.links(level.items) == [(0, 1), (2, 3)]
    level, _ = edits.added(level, edits.copies(level, level.items[:2]))
    assert edits.links(edits.linked(level, 4, 3).items) == [(0, 1), (3, 4), (5, 6)]


def test_a_typed_link_that_a_file_could_not_hold_is_refused():
    with pytest.raises(values.BadValueError):
        values.Token().parse("a//b")


def test_links_join_every_switch_and_door_with_fewer_lines_than_items():
    pairs = edits.links([Switch(), Switch(), Door(), Door(), Switch(), Door(link="b")] * 50)
    assert len(pairs) < 250
    assert {index for pair in pairs for index in pair} == {n for n in range(300) if n % 6 != 5}
