"""New effects start once their element is in view, and end within the film."""

import pytest
from attrs import evolve
from patching import film, patched

from funfair.models.animation.editing import handles
from funfair.models.animation.editing.morph_targets import morph_pair
from funfair.models.animation.editing.new_effects import add_effect, add_morph, can_have
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.catalogue import MOTIONS
from funfair.models.animation.effects.instant import ChangeColor
from funfair.models.animation.effects.motions import Draw, Erase, Fade, Morph, Tint
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.paints import is_clear

APPEARING_AT_30 = [
    "Rect|Show: 30",
    "Rect|opacity: 0|Fade|start: 30|end: 35|opacity: 1",
    "Rect|scale: 0|Scale|start: 30|end: 30|factor: 1",
    "Line|x2: 9|Draw|start: 30|end: 35",
    "Rect|color: none|ChangeColor: red|start: 30",
    "Rect|in: g|Group|name: g|in: h|Group|name: h|Show: 30",
    "Group|name: g|Rect|in: g|Show: 30|Rect|in: g|Show: 40",
    "Copy|of: a|delay: 20|Rect|name: a|Show: 10",
    "Rect|Hide: 10|Show: 30",
]


def posed(text, frame):
    old = Script(text).elements[0].shape_at(frame)
    new = evolve(handles.moved(old, (9, 9)), angle=20, scale=3)
    after = Script(patched(text, pose, 0, frame, new, True))
    assert after.elements[0].shape_at(frame) == new and not after.warnings
    return [it for it in after.elements[0].effects if it not in Script(text).elements[0].effects]


def added(text, effect, frame):
    after = Script(patched(text, add_effect, 0, effect, frame))
    assert after.warnings == ()
    return after


@pytest.mark.parametrize("elements", APPEARING_AT_30)
def test_a_pose_sets_out_when_the_element_appears(elements):
    assert [(it.start, it.end) for it in posed(film(elements), 50)] == [(30, 50)] * 3


@pytest.mark.parametrize("frame", [20, 30])
def test_a_pose_before_it_has_been_seen_adds_no_effect(frame):
    assert posed(film("Rect|Show: 30"), frame) == []


def test_a_pose_while_it_is_away_sets_out_when_it_left():
    assert {(it.start, it.end) for it in posed(film("Rect|Hide: 10|Show: 30"), 20)} == {(10, 20)}


def test_a_pose_as_it_comes_back_leaves_its_first_stay_alone():
    assert {(it.start, it.end) for it in posed(film("Rect|Hide: 10|Show: 30"), 30)} == {(30, 30)}


@pytest.mark.parametrize("elements", ["Rect|Fade|start: 9|end: 20|opacity: 0", "Rect|Hide: 1"])
def test_what_is_leaving_or_is_never_seen_is_posed_from_the_start(elements):
    assert {it.start for it in posed(film(elements), 20)} == {1}


@pytest.mark.parametrize("motion", MOTIONS)
@pytest.mark.parametrize("frame", [50, 51, 59, 60])
def test_an_effect_near_the_end_takes_the_films_last_second(motion, frame):
    after = added(film("Rect"), motion, frame)
    (effect,) = after.elements[0].effects
    assert (effect.start, effect.end, after.animation.frames) == (50, 60, 60)


@pytest.mark.parametrize(
    ("elements", "expected"),
    [
        ("Rect|Show: 54", (54, 60, 60)),
        ("Rect|Show: 58", (60, 70, 70)),
        ("Rect|Fade|start: 50|end: 60|opacity: 0.5", (60, 70, 70)),
    ],
)
def test_it_starts_no_earlier_than_it_can_and_else_lengthens_the_film(elements, expected):
    after = added(film(elements), Fade, 60)
    effect = after.elements[0].effects[-1]
    assert (effect.start, effect.end, after.animation.frames) == expected


@pytest.mark.parametrize("length", ["frames: 1", "duration: 0.1s", "duration: 1"])
def test_a_still_picture_becomes_long_enough(length):
    after = added(f"{length}\nspeed: 10\nRect", Fade, 1)
    assert (after.elements[0].effects[0].end, after.animation.frames) == (11, 11)


@pytest.mark.parametrize("effect", [Draw, Erase])
def test_a_shape_that_is_given_a_line_to_draw_keeps_its_fill(effect):
    shape = added(film("Rect"), effect, 1).elements[0].shape
    assert (shape.border, shape.color) == (3, (200, 200, 200))


@pytest.mark.parametrize("effect", [Tint, ChangeColor])
def test_a_new_colour_goes_to_the_line_of_an_unfilled_shape(effect):
    shape = added(film("Circle|border: 2"), effect, 1).elements[0].shape_at(30)
    assert is_clear(shape.color) and shape.border_color == (255, 99, 71)


@pytest.mark.parametrize("effect", [Draw, Erase, Morph])
def test_what_has_no_outline_takes_no_effect_on_one(effect):
    assert not can_have(Text(), effect) and not can_have(Group(), effect)


@pytest.mark.parametrize("shape", ["Circle|r: 25", "Rect|x: 70", "Star|r: 25", "Line|x2: 50"])
def test_a_morph_gets_a_new_template_over_the_shapes_middle(shape):
    once = added(film(f"1|{shape}"), Morph, 1)
    element, target = once.elements
    middle_x, middle_y = element.shape.turning_point()
    left, top, right, bottom = element.value("morphed", 30).box
    assert target.shape.template and element.value("morphed", 30) != element.shape.outline()
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((middle_x, middle_y), abs=2.5)
    assert right - left == pytest.approx(50, abs=2.5)
    twice = added(once.text, Morph, 30).elements[0]
    assert twice.value("morphed", 60) != twice.value("morphed", 30)


def test_of_two_shapes_the_lower_becomes_the_upper_where_that_was_drawn():
    text = film("Circle|x: 50|y: 50|Star|x: 20|y: 30|Text")
    assert [morph_pair(Script(text), pair) for pair in ([0, 1], [1, 2], [0])] == [
        (0, 1),
        None,
        None,
    ]
    after = Script(patched(text, add_morph, 0, 1, 5))
    circle, star, _ = after.elements
    assert star.shape.template and not after.warnings
    assert (circle.shape_at(15).anchor, circle.value("morphed", 15)) == (
        (20, 30),
        star.shape.outline(),
    )


def drawn_box(element, frame):
    placement = element.shape_at(frame).placement()
    outline = element.value("morphed", frame) or element.shape.outline()
    ends = [curve[0] for subpath in outline.subpaths for curve in subpath.curves]
    xs, ys = zip(*(placement.map((end.real, end.imag)) for end in ends), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize("shape", ["Path|x: 41|y: 83|d: M 0 0 L 168 -52 L 65 219 Z", "Circle"])
@pytest.mark.parametrize("target", ["Star|tips: 4", "Rect|height: 9|angle: 30|scale: 2"])
def test_a_shape_that_has_morphed_is_where_the_other_was_and_turns_on_the_spot(shape, target):
    text = film(f"2|{shape}|Rotate|start: 30|end: 40|by: 180|{target}|x: 400|y: 300|name: b")
    after = Script(patched(text, add_morph, 0, 1, 5))
    assert [it.shape.name for it in after.elements] == [None, "b"] and not after.warnings
    for frame in (20, 40):
        expected = drawn_box(Script(text).elements[1], 1)
        assert drawn_box(after.elements[0], frame) == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("use", ["template: yes", "Copy|of: b"])
def test_a_target_that_others_may_need_is_kept(use):
    text = film(f"Rect|width: 200|Star|name: b|{use}")
    after = Script(patched(text, add_morph, 0, 1, 5))
    assert after.elements[after.names["b"]].shape.word() == "Star" and not after.warnings
    left, _, right, _ = after.elements[0].value("morphed", 20).box
    assert (left + right) / 2 == pytest.approx(100, abs=0.05)


def test_a_template_that_lies_round_the_pivot_is_taken_as_it_is():
    text = film("Rect|Rect|name: b|width: 40|template: yes")
    rect, target = Script(patched(text, add_morph, 0, 1, 5)).elements
    assert rect.value("morphed", 20) == target.shape.outline() and len(rect.effects) == 1


def ink(script, frame):
    element = script.elements[0]
    return max(element.value("drawn", frame) - element.value("erased", frame), 0)


@pytest.mark.parametrize("frame", [1, 5, 6, 12])
@pytest.mark.parametrize("keys", ["", "|easing: in", "|easing: inOut", "|to: 60%", "|repeat: 5"])
def test_a_new_erase_chases_a_draw(keys, frame):
    script = added(film(f"Circle|border: 2|Draw|start: 5|end: 15{keys}"), Erase, frame)
    assert ink(script, 12) > 0.1 and ink(script, 60) == 0
    assert (ink(script, 42) > 0.1) == ("repeat" in keys)


def test_a_new_draw_leads_an_erase():
    assert ink(added(added(film("Circle"), Erase, 1).text, Draw, 1), 6) > 0.1
