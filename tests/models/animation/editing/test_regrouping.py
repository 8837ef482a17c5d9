"""An element that changes its group, or loses it, is seen where it was."""

from random import Random

import pytest
from commented_films import random_film
from patching import film, patched

from funfair.models.animation.editing import new_effects, pasting, ungrouping
from funfair.models.animation.editing.carrying import CarriedMembers, carried_members
from funfair.models.animation.editing.entrances.entering import add_entrance
from funfair.models.animation.editing.entrances.entrance import Entrance, Order
from funfair.models.animation.editing.new_shapes import new_shape
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.motions import Draw, Move
from funfair.models.animation.properties.entries import Entry, write_entry
from funfair.models.animation.properties.subjects import AnEffect, SomeElements
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.affine import Affine

PLACINGS = ("x: 70|y: -20", "x: 9|scale: 25", "angle: 70|scale: 0.5|pivot: 30, 8", "scale: -2, 2")
SHAPES = ("Rect|x: 8|y: 3|angle: 20", "Line|x1: 4|y1: 5|x2: 30|y2: 9|scale: 2, 1", "Group|x: 5")
MOTIONS = (
    *("Move|x: 90", "Move|dy: 12", "Move|x: 5|dy: 7", "Move|dx: 3|y: 40"),
    *("Rotate|angle: 80", "Rotate|by: 45", "Scale|factor: 2", "Scale|factorX: 3"),
)
ENTRANCES = (Entrance.POP, Entrance.FADE, Entrance.SLIDE_FROM_BELOW)


def changed(text, make, *arguments):
    script = Script(patched(text, make, *arguments))
    assert script.warnings == ()
    return script


def put_in(script, index, group):
    texts = ("",) if group is None else ()
    entry = Entry(subject=SomeElements((index,)), attribute="in_", target=group, texts=texts)
    return changed(script.text, write_entry, entry)


def corners(script, name, frame=1):
    """Where three points of an element are on the canvas."""
    index = script.names[name]
    points = [(0, 0), (10, 0), (0, 10)]
    for holder in (index, *script.tree.ancestors(index)):
        points = map(script.elements[holder].shape_at(frame).placement().map, points)
    return [value for point in points for value in point]


def near(values):
    return pytest.approx(values, abs=0.2)


@pytest.mark.parametrize("seed", range(40))
def test_an_element_moves_as_it_did_in_another_group_or_in_none(seed):
    chance = Random(seed)
    groups = f"Group|name: old|{chance.choice(PLACINGS)}|Group|{chance.choice(PLACINGS)}"
    effects = [f"{chance.choice(MOTIONS)}|start: {at}|end: {at + 8}" for at in (1, 21)]
    element = "|".join([chance.choice(SHAPES), "name: it|in: old", *effects, "Jump|start: 40|y: 3"])
    before = Script(film(f"{groups}|{element}"))
    ungrouped = changed(before.text, ungrouping.ungroup, 0, lambda _: None)
    for after in (put_in(before, 2, 1), put_in(before, 2, None), ungrouped):
        assert after.elements[after.names["it"]].shape.in_ != "old"
        for frame in (1, 5, 15, 25, 50):
            assert corners(after, "it", frame) == near(corners(before, "it", frame))


def test_no_element_of_a_random_film_is_moved_by_a_change_of_group():
    for seed in range(60):
        chance = Random(seed)
        before = Script(random_film(chance) + "\n\nGroup\nname: new\nx: 9\nangle: 70\nscale: 3")
        index = chance.randrange(len(before.elements) - 2)
        if any(before.elements[group].effects for group in before.tree.ancestors(index)):
            continue  # it no longer moves with them
        after = put_in(before, index, before.names["new"])
        name = before.elements[index].shape.name
        for frame in (1, 12, 20, 40):
            assert corners(after, name, frame) == near(corners(before, name, frame)), seed


def test_a_clip_of_its_own_goes_along_and_a_template_to_copy_is_left_as_written():
    group = "Group|name: g|x: 50|scale: 2"
    before = Script(film(f"{group}|Rect|clip: hole|Circle|name: hole|template: yes|x: 9"))
    after = put_in(before, 1, 0)
    assert after.elements[2].parent == 0
    assert corners(after, "hole") == near(corners(before, "hole"))
    copied = Script(film(f"{group}|Circle|name: dot|template: yes|Copy|of: dot"))
    assert put_in(copied, 1, 0).text == copied.text.replace("dot\n", "dot\nin: g\n", 1)


@pytest.mark.parametrize(
    "elements",
    [
        "Copy|of: a|x: 40",
        "Move|start: 1|end: 9|along: way|Path|name: way|d: M 0 0 H 9",
        "Move|start: 1|end: 9|x: 50|Move|start: 3|end: 7|y: 50",
    ],
)
def test_an_element_whose_keys_must_stay_goes_into_a_group_that_corrects_them(elements):
    before = Script(film(f"Group|name: g|x: 50|scale: 2|angle: 30|Rect|name: a|x: 7|{elements}"))
    after = put_in(before, 1, 0)
    assert after.tree.holds(0, after.names["a"]) and after.elements[2].shape.x == 7
    assert corners(after, "a", 5) == near(corners(before, "a", 5))


@pytest.mark.parametrize("entrance", ENTRANCES)
def test_a_group_that_is_still_to_come_in_counts_as_it_will_stand(entrance):
    still = Script(
        film("size: 200x200|Group|name: g|x: 50|scale: 2|Rect|name: a|in: g|Star|name: b")
    )
    entering = changed(still.text, add_entrance, [0], entrance, 9, Order.TOGETHER)
    assert corners(put_in(entering, 2, 0), "b", 60) == near(corners(still, "b"))
    ungrouped = changed(entering.text, ungrouping.ungroup, 0, lambda _: None)
    assert corners(ungrouped, "a") == near(corners(still, "a"))
    assert ungrouped.elements[0].shape.opacity == 1


def test_a_morph_goes_to_where_its_target_slides_to():
    text = film("size: 200x200|Circle|Star|x: 80|y: 90")
    sliding = changed(text, add_entrance, [1], Entrance.SLIDE_FROM_BELOW, 1)
    assert changed(sliding.text, new_effects.add_morph, 0, 1, 1).elements[0].value("y", 60) == 90


@pytest.mark.parametrize("placing", PLACINGS)
@pytest.mark.parametrize("clip_group", ["", "|in: outer", "|in: other"])
def test_a_member_that_is_pasted_in_another_film_lines_up_with_its_clip(placing, clip_group):
    groups = f"Group|name: outer|y: 7|Group|name: g|in: outer|{placing}|Group|name: other|x: 3"
    before = Script(film(f"{groups}|Rect|name: a|in: g|clip: hole|Circle|name: hole{clip_group}"))
    clipboard = pasting.text_of(before, [3])
    pasted = changed(film("Line"), pasting.paste, clipboard)

    def clip_seen_from_member(script):
        a, b, c, d, e, f = corners(script, "a")
        from_member = Affine(c - a, d - b, e - a, f - b, a, b).inverse()
        places = corners(script, "hole")
        return [
            it
            for point in zip(places[::2], places[1::2], strict=True)
            for it in from_member.map(point)
        ]

    assert clip_seen_from_member(pasted) == pytest.approx(clip_seen_from_member(before), abs=0.001)
    assert set(changed(before.text, pasting.paste, clipboard).names) == {*before.names, "a2"}


def test_a_duplicate_a_new_move_and_a_new_border_are_as_large_in_a_scaled_group():
    text = film("Group|name: g|scale: 20|Circle|in: g|x: 1.25|y: 0.35|r: 1")
    assert changed(text, pasting.duplicate, [1]).elements[2].shape.anchor == (2.25, 1.35)
    moving = changed(text, new_effects.add_effect, 1, Move, 1)
    assert moving.elements[1].shape_at(60).anchor == (3.25, 0.35)
    assert changed(text, new_effects.add_effect, 1, Draw, 1).elements[1].shape.border == 0.15


@pytest.mark.parametrize("kind", [Circle, Line, Path, Polygon, Rect, Text])
def test_a_new_shape_is_as_fine_in_a_scaled_group_as_on_the_canvas(kind):
    on_canvas = new_shape(kind, [(33, 47), (95, 211)], (0, 0, 0))
    in_group = new_shape(kind, [(3.3, 4.7), (9.5, 21.1)], (0, 0, 0), pixel=0.1)
    enlarged = [10 * length for length in (*in_group.anchor, *in_group.box())]
    assert enlarged == near([*on_canvas.anchor, *on_canvas.box()])


def carried(script, index):
    members = carried_members(script, [index], pasting.text_of(script, [index]), Text.box)
    return CarriedMembers.unpack(members.pack())


@pytest.mark.parametrize("placing", PLACINGS)
@pytest.mark.parametrize("effect", ["Move|dx: 30", "Move|along: way", "Move|along: hole"])
def test_a_member_and_its_clip_arrive_in_another_film_where_they_were_seen(placing, effect):
    groups = f"Group|name: outer|y: 7|Group|name: g|in: outer|{placing}"
    needed = "Circle|name: hole|in: outer|x: 4|Path|name: way|d: M 0 0 H 9"
    member = f"Rect|name: a|in: g|x: -18|clip: hole|{effect}|start: 1|end: 9"
    before = Script(film(f"{groups}|{member}|{needed}"))
    members = carried(before, 2)
    other = film("Group|name: g|x: 300")
    assert members.has_group_in(before) and not members.has_group_in(Script(other))
    pasted = changed(other, pasting.paste, members.text)
    for name in ("a", "hole"):
        assert corners(pasted, name, 5) == near(corners(before, name, 5))


@pytest.mark.parametrize("placing", PLACINGS)
@pytest.mark.parametrize("path_group", ["", "|in: other"])
def test_the_panel_sends_an_element_along_a_path_where_that_is_seen(placing, path_group):
    groups = f"Group|name: g|{placing}|Group|name: other|x: 9|angle: 30|scale: 2, 1"
    path = f"Path|name: way|x: 20|pivot: 0, 0|d: M 0 0 C 5 5 5 5 10 0{path_group}"
    before = Script(film(f"{groups}|Circle|name: a|in: g|Move|start: 1|end: 9|x: 5|{path}"))
    entry = Entry(subject=AnEffect(2, 0), attribute="along", texts=("way",))
    after = changed(before.text, write_entry, entry)
    ends = [*corners(after, "a", 1)[:2], *corners(after, "a", 9)[:2]]
    assert ends == near(corners(before, "way")[:4])
    assert changed(after.text, write_entry, entry).text == after.text
