"""An entrance hides its elements until it starts, and leaves them just as they were."""

from random import Random

import pytest
from commented_films import comments, random_film
from patching import film, patched, retime

from funfair.models.animation.editing import coloring, handles
from funfair.models.animation.editing.entrances.entering import add_entrance
from funfair.models.animation.editing.entrances.entrance import SLIDE_SIDES, Entrance, Order
from funfair.models.animation.editing.entrances.removal import clear_entrances, delete_with_entrance
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.presence import Presence, is_during
from funfair.models.animation.editing.script import Script
from funfair.models.animation.properties.entries import Entry, write_entry
from funfair.models.animation.properties.subjects import AnEffect
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.paints import is_clear

each_entrance = pytest.mark.parametrize("entrance", Entrance)
BADGE = """frames: 1|speed: 30|size: 600, 400|
|Group|name: badge|x: 100|y: 50|scale: 5|
|Circle|name: disc|in: badge|x: 20|y: 20|r: 16|color: radial-gradient(gold, tomato)|
|Circle|name: window|in: badge|template: yes|x: 20|y: 20|r: 16|
|Group|name: waves|in: badge|clip: window|
|Polygon|name: wave|in: waves|y: 30|points: 0, 10, 20, -10, 40, 10|color: navy // deep|
|Path|name: wake|in: badge|x: 40|y: 30|border: 1|dash: 3, 1|d: M 0 0 Q 20 9 40 0|
|Rect|name: sign|in: badge|x: 40|width: 9|height: 9|color: teal|border: 1|opacity: 50%|scale: -1, 2|
|Text|name: word|in: badge|x: 50|y: 9|size: 9|text: Ahoy|"""
BADGE = BADGE.replace("\n", "").replace("|", "\n")


def entered(text, names, entrance, frame=1, order=Order.STAGGERED):
    indexes = [Script(text).index_named(name) for name in names.split()]
    script = Script(patched(text, add_entrance, indexes, entrance, frame, order))
    assert script.warnings == ()
    return script


def element(script, name):
    return script.elements[script.index_named(name)]


def to_canvas(script, index, frame):
    placed = Affine()
    for holder in (index, *script.tree.ancestors(index)):
        placed = placed.within(script.elements[holder].shape_at(frame).placement())
    return placed


def look(script, name, frame):
    """Return all that decides how a shape is painted, but for its clips."""
    index = script.index_named(name)
    shape = script.elements[index].shape_at(frame)
    opacity = 1
    for holder in (index, *script.tree.ancestors(index)):
        opacity *= script.elements[holder].value("opacity", frame)
    has_line = (
        shape.STROKE and shape.initial("border") and not is_clear(shape.initial(shape.STROKE))
    )
    line = has_line and (shape.initial(shape.STROKE), shape.pen, shape.drawn, shape.erased)
    numbers = [round(number, 6) for number in (*to_canvas(script, index, frame), opacity)]
    return numbers, shape.color, line or None, script.tree.is_drawn(index, frame)


def box(script, name, frame):
    index = script.index_named(name)
    placed = to_canvas(script, index, frame)
    left, top, right, bottom = script.elements[index].shape.box()
    xs, ys = zip(*(placed.map((x, y)) for x in (left, right) for y in (top, bottom)), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def is_seen(script, name, frame):
    return is_during(Presence(script.tree).stays(script.index_named(name)), frame)


def starts(script, *names):
    return [min(effect.first_frame for effect in element(script, name).effects) for name in names]


def shapes(script):
    drawn = [it.shape for it in script.elements if not it.shape.template]
    return [shape.name for shape in drawn if not isinstance(shape, Group)]


@each_entrance
@pytest.mark.parametrize("order", Order)
def test_a_drawing_is_unseen_before_and_as_it_was_after(entrance, order):
    before = Script(BADGE)
    after = entered(BADGE.replace("frames: 1", "frames: 10"), "badge", entrance, 10, order)
    last = after.animation.frames
    assert after.tree.span(0)[1] < last
    for name in shapes(before):
        assert not is_seen(after, name, 9), name
        assert look(after, name, last) == look(before, name, 1), name
    assert element(after, "window").effects == ()


@pytest.mark.slow
@each_entrance
def test_the_effects_that_elements_have_go_on_as_they_did(entrance):
    for seed in range(60):
        chance = Random(seed)
        before = Script(random_film(chance).replace("frames: 40", "frames: 99"))
        index = chance.randrange(len(before.elements) - 1)
        frame = chance.choice([2, 5, 9])
        family = [before.elements[it] for it in before.tree.family(index)]
        if any(it.value("opacity", frame) == 0 for it in family):
            continue  # the entrance would bring it back
        after = Script(patched(before.text, add_entrance, [index], entrance, frame))
        assert after.warnings == () and after.animation.size == before.animation.size, seed
        kept = [it for it in comments(after.text) if it != "// entrance"]
        assert kept == comments(before.text), seed
        for name in shapes(before):
            assert look(after, name, 63) == look(before, name, 63), (seed, name)
            if before.tree.holds(index, before.names[name]):
                assert not is_seen(after, name, frame - 1), (seed, name)


@each_entrance
@pytest.mark.parametrize("first", [Entrance.POP, Entrance.SLIDE_FROM_LEFT, Entrance.DRAW_ON])
def test_a_second_entrance_replaces_the_first(first, entrance):
    text = BADGE.replace("frames: 1", "frames: 200")
    twice = entered(entered(text, "badge", first, 20).text, "badge", entrance, 5)
    once = entered(text, "badge", entrance, 5)
    assert [it.effects for it in twice.elements] == [it.effects for it in once.elements]
    for name in shapes(once):
        for frame in (1, 15, 200):
            assert look(twice, name, frame) == look(once, name, frame)
    assert "// deep" in twice.text


def test_members_and_several_elements_take_turns_unless_they_come_together():
    assert starts(entered(BADGE, "badge", Entrance.POP), "disc", "waves", "wake") == [1, 5, 9]
    assert starts(entered(BADGE, "disc word", Entrance.FADE), "disc", "word") == [1, 5]
    together = entered(BADGE, "badge", Entrance.POP, order=Order.TOGETHER)
    assert [it.shape.name for it in together.elements if it.effects] == ["badge-entrance"]


def test_a_crowd_comes_in_within_seconds():
    text = film("Group|name: crowd" + "|Circle|in: crowd" * 300)
    script = entered(text, "crowd", Entrance.POP)
    firsts = [it.effects[0].first_frame for it in script.elements[1:]]
    assert firsts == sorted(firsts) and firsts[-1] == 16


def test_a_slide_starts_just_beyond_its_clip_which_stays():
    script = entered(BADGE, "waves", Entrance.SLIDE_FROM_BELOW)
    assert 0 < box(script, "wave", 1)[1] - box(script, "window", 1)[3] < 4
    assert box(script, "window", 1) == box(Script(BADGE), "window", 1)


@pytest.mark.parametrize("entrance", SLIDE_SIDES)
@pytest.mark.parametrize("group", ["", "|scale: 20|angle: 30", "|scale: 0.1, -0.3"])
def test_a_slide_starts_just_off_the_canvas(entrance, group):
    text = film(
        f"size: 400, 300|Group|name: g|x: 150|y: 99{group}|Rect|name: a|in: g|width: 3|height: 2"
    )
    script = entered(text, "a", entrance)
    left, top, right, bottom = box(script, "a", 1)
    gaps = {(0, 1): top - 300, (0, -1): -bottom, (1, 0): left - 400, (-1, 0): -right}
    assert 0 < gaps[SLIDE_SIDES[entrance]] < 4
    still = 0 if SLIDE_SIDES[entrance][0] == 0 else 1
    assert box(script, "a", 1)[still] == pytest.approx(box(script, "a", 60)[still], abs=1)


def test_what_is_off_the_canvas_already_still_slides_the_right_way():
    script = entered(film("size: 99, 99|Rect|name: a|y: 500"), "a", Entrance.SLIDE_FROM_BELOW)
    assert element(script, "a").value("y", 1) == 552


def test_a_clip_that_slides_too_hides_nothing():
    text = film("size: 99, 300|Circle|name: c|y: 20|Rect|name: a|clip: c")
    assert box(entered(text, "c a", Entrance.SLIDE_FROM_BELOW), "a", 1)[1] > 300


@pytest.mark.parametrize("keys", ["", "|angle: 20|scale: 2", "|pivot: -90, 0"])
def test_a_group_pops_from_the_middle_of_all_that_it_draws(keys):
    parts = "Rect|name: a|in: g|x: 100|y: 100|Copy|name: b|in: g|of: a|x: 50|y: 50"
    text = film(f"Group|name: g{keys}|{parts}")
    script = entered(text, "g", Entrance.POP, order=Order.TOGETHER)
    middle = to_canvas(Script(text), 0, 1).map((150, 150))
    assert box(script, "a", 1)[:2] == pytest.approx(middle, abs=0.5)


def test_drawing_on_draws_outlines_then_fills_and_uncovers_a_text():
    script = entered(BADGE, "badge", Entrance.DRAW_ON)
    for name in ("wave", "wake", "sign"):
        (start,) = starts(script, name)
        shape = element(script, name).shape_at(start + 14)
        assert 0 < shape.drawn < 1 and is_clear(shape.color) and shape.has_paint(), name
    assert "color: navy" in script.text and element(script, "wave").shape.border == 0.4
    left, _, right, _ = box(script, "word", 1)
    (start,) = starts(script, "word-wipe")
    assert (
        box(script, "word-wipe", start)[2] < left < box(script, "word-wipe", start + 18)[2] < right
    )
    wipe_left, wipe_top, wipe_right, wipe_bottom = box(script, "word-wipe", start + 36)
    assert max(wipe_left, wipe_top) < -600 and min(wipe_right, wipe_bottom) > 1200


def test_a_clipped_text_keeps_its_clip_under_a_wipe():
    script = entered(film("Circle|name: c|Text|name: t|text: Hi|clip: c"), "t", Entrance.DRAW_ON)
    assert element(script, "t").shape.clip == "c"
    assert element(script, "t-entrance").shape.clip == "t-wipe"


def test_a_copy_is_drawn_with_its_original():
    text = film("Line|name: a|x2: 9|Copy|name: b|of: a|y: 9")
    assert len(entered(text, "a b", Entrance.DRAW_ON).elements) == 2


@pytest.mark.parametrize(
    ("length", "expected"),
    [
        ("frames: 1", "frames: 21"),
        ("duration: 0.5s", "duration: 2.1s"),
        ("frames: 11", "frames: 11"),
    ],
)
def test_a_film_that_is_too_short_is_made_longer(length, expected):
    text = f"{length}\nspeed: 10\nCircle\nname: a"
    assert entered(text, "a", Entrance.FADE).lines[0] == expected
    outcome = add_entrance(ScriptPatch(Script(text)), [0], Entrance.FADE, 1)
    assert outcome.new_length == (None if length == expected else 21)


@each_entrance
@pytest.mark.parametrize("shape", ["Circle|color: red", "Line|x2: 9"])
@pytest.mark.parametrize(
    "way_out",
    ["Hide: 20", "Fade|start: 15|end: 20|opacity: 0", "Scale|start: 15|end: 20|factor: 0"],
)
def test_an_element_that_has_left_comes_back_and_keeps_its_first_entrance(entrance, shape, way_out):
    text = film(f"{shape}|name: a|opacity: 0.5|scale: 2|{way_out}")
    first = entered(text, "a", Entrance.POP, 3)
    again = entered(entered(first.text, "a", Entrance.FADE, 40).text, "a", entrance, 30)
    for frame in (1, 5, 12, 18):
        assert look(again, "a", frame) == look(first, "a", frame)
    assert not is_seen(again, "a", 29)
    assert look(again, "a", 60) == look(first, "a", 12) != look(again, "a", 32)


def test_a_line_that_was_rubbed_out_is_drawn_again():
    text = film("Line|name: a|x2: 9|Erase|start: 5|end: 9")
    script = entered(text, "a", Entrance.DRAW_ON, 30)
    assert look(script, "a", 2) == look(script, "a", 60) == look(Script(text), "a", 2)
    assert not is_seen(script, "a", 29)


def test_the_members_of_a_group_that_has_left_come_back():
    text = film("Group|name: g|Hide: 20|Circle|name: a|in: g|Rect|name: b|in: g")
    script = entered(text, "g", Entrance.POP, 30)
    assert look(script, "b", 5) == look(script, "b", 60) == look(Script(text), "b", 5)
    assert element(script, "b").value("scale_x", 30) == 0


@pytest.mark.parametrize(
    "typed",
    [
        "Show: 50",
        "opacity: 0|Fade|start: 40|end: 50|opacity: 1",
        "scale: 0|Scale|start: 40|end: 50|factor: 1",
        "Draw|start: 40|end: 50",
    ],
)
def test_a_typed_entrance_is_replaced_on_what_is_selected_but_not_on_a_member(typed):
    text = film(f"Group|name: g|Rect|name: a|in: g|Circle|name: b|in: g|border: 1|{typed}")
    assert look(entered(text, "b", Entrance.POP), "b", 20) == look(Script(text), "b", 60)
    assert element(entered(text, "g", Entrance.POP), "b") == element(Script(text), "b")


def test_a_path_that_is_followed_keeps_its_place_and_its_group_is_used_again():
    follower = "Circle|name: a|Move|start: 1|end: 9|along: way"
    text = film(f"3|Path|name: way|border: 1|d: M 0 0 H 90|{follower}|Rect")
    once = entered(text, "way", Entrance.SLIDE_FROM_LEFT)
    assert look(once, "a", 5) == look(Script(text), "a", 5)
    twice = entered(once.text, "way-entrance", Entrance.POP)
    assert [it.word() for it in element(twice, "way-entrance").effects] == ["Scale"]
    assert len(twice.elements) == 4


def test_the_selection_stays_through_a_replacement():
    patch = ScriptPatch(entered(BADGE, "badge", Entrance.DRAW_ON))
    add_entrance(patch, [patch.script.names["word"]], Entrance.POP, 1)
    after = Script(
        patched(patch.script.text, add_entrance, [patch.script.names["word"]], Entrance.POP, 1)
    )
    assert [after.element_at(line) for line in patch.chosen_lines()] == [after.names["word"]]


def test_an_empty_group_gets_nothing_and_a_template_alone_gets_its_entrance():
    text = film("Group|name: g|Text|name: t|text: Hi|template: yes|Copy|of: t")
    assert entered(text, "g", Entrance.POP).text == text
    assert element(entered(text, "t", Entrance.DRAW_ON), "t").value("opacity", 1) == 0


def test_a_slide_that_was_bent_on_its_way_is_replaced_whole():
    slid = entered(film("Rect|name: a|x: 40"), "a", Entrance.SLIDE_FROM_LEFT)
    bent = handles.moved(slid.elements[0].shape_at(4), (9, 0))
    script = entered(patched(slid.text, pose, 0, 4, bent, True), "a", Entrance.FADE)
    assert (script.elements[0].shape.x, len(script.elements[0].effects)) == (40, 1)


@pytest.mark.parametrize("frame", [1, 6, 60])
def test_colouring_a_shape_that_is_drawn_on_changes_its_fill_and_its_ink(frame):
    def recolor(patch):
        for key in coloring.color_keys(patch.script, [0], frame):
            coloring.recolor(patch, key, (1, 2, 3))

    drawn = entered(film("Circle|name: a|color: red"), "a", Entrance.DRAW_ON)
    (circle,) = Script(patched(drawn.text, recolor)).elements
    assert circle.value("color", 60) == circle.value("border_color", 3) == (1, 2, 3)
    assert is_clear(circle.value("color", 3)) and is_clear(circle.value("border_color", 60))


LONERS = ["Circle|x: 50|y: 40|color: red", "Line|x: 9|x2: 50", "Text|x: 30|y: 9|text: Hi"]


def all_effects(script):
    return [
        (index, number, effect)
        for index, it in enumerate(script.elements)
        for number, effect in enumerate(it.effects)
    ]


def times(script):
    return [(effect.first_frame, effect.last_frame) for _, _, effect in all_effects(script)]


@each_entrance
@pytest.mark.parametrize("shape", LONERS)
def test_deleting_any_effect_of_an_entrance_leaves_the_element_as_it_was(entrance, shape):
    text = film(f"size: 300, 200|{shape}|name: a")
    script = entered(text, "a", entrance, 5)
    for index, number, _ in all_effects(script):
        after = Script(patched(script.text, delete_with_entrance, index, number))
        assert after.elements == Script(text).elements and not after.warnings


@each_entrance
@pytest.mark.parametrize("frame", [1, 60])
def test_no_entrance_leaves_a_drawing_as_it_was_even_once_it_has_left(entrance, frame):
    text = BADGE.replace("frames: 1", "frames: 200").replace("scale: 5", "scale: 5\nHide: 55")
    after = Script(patched(entered(text, "badge", entrance, 3).text, clear_entrances, [0], frame))
    assert times(after) == [(55, 55)] and "wipe" not in after.text
    for name in shapes(after):
        assert look(after, name, 1) == look(Script(text), name, 1)
    assert not clear_entrances(ScriptPatch(after), [0], frame)


def test_deleting_a_typed_entrance_shows_the_element_and_other_effects_go_alone():
    text = film("Rect|opacity: 0|Fade|start: 5|end: 9|opacity: 0.5|Rotate|start: 9|end: 20|by: 9")
    (rect,) = Script(patched(text, delete_with_entrance, 0, 0)).elements
    assert (rect.shape.opacity, len(rect.effects)) == (0.5, 1)
    assert times(Script(patched(text, delete_with_entrance, 0, 1))) == [(5, 9)]
    assert times(Script(patched(text, retime, 0, 0, 7, 11))) == [(7, 11), (9, 20)]


def test_a_first_entrance_and_a_return_are_deleted_apart():
    text = film("Line|name: a|x2: 9|Hide: 20")
    first = entered(text, "a", Entrance.POP, 3)
    both = entered(first.text, "a", Entrance.DRAW_ON, 30)
    words = [effect.word() for effect in both.elements[0].effects]
    no_pop = Script(patched(both.text, delete_with_entrance, 0, words.index("Scale")))
    assert look(no_pop, "a", 1) == look(no_pop, "a", 60) == look(Script(text), "a", 1)
    no_return = Script(patched(both.text, delete_with_entrance, 0, len(words) - 1))
    for frame in (1, 5, 15, 60):
        assert look(no_return, "a", frame) == look(first, "a", frame)


@each_entrance
@pytest.mark.parametrize("shape", LONERS)
@pytest.mark.parametrize("step", [20, -3, -30])
def test_dragging_any_effect_of_an_entrance_moves_all_of_it(entrance, shape, step):
    text = film(f"{shape}|name: a")
    script = entered(text, "a", entrance, 5)
    shift = max(step, -4)
    for index, number, effect in all_effects(script):
        if effect.first_frame == effect.last_frame > 5:
            continue  # the end of a wipe, which stretches it
        frames = effect.first_frame + step, effect.last_frame + step
        after = Script(patched(script.text, retime, index, number, *frames))
        assert times(after) == [(first + shift, last + shift) for first, last in times(script)]


@pytest.mark.parametrize(
    ("shape", "attribute", "value", "expected"),
    [
        ("Text|text: Hi", "end", "70", [(5, 70), (70, 70), (5, 5)]),
        ("Text|text: Hi", "duration", "3", [(5, 8), (8, 8), (5, 5)]),
        ("Text|text: Hi", "start", "2", [(2, 17), (17, 17), (2, 2)]),
        ("Text|text: Hi", "start", "30", [(30, 42), (42, 42), (30, 30)]),
        ("Circle", "end", "23", [(5, 23), (17, 26)]),
    ],
)
def test_a_time_that_is_typed_or_stretched_keeps_the_entrance_whole(
    shape, attribute, value, expected
):
    text = entered(film(f"{shape}|name: a"), "a", Entrance.DRAW_ON, 5).text
    entry = Entry(subject=AnEffect(0, 0), attribute=attribute, texts=(value,))
    typed = Script(patched(text, write_entry, entry))
    longer = text.replace("frames: 60", "frames: 90")  # since a drag stops at the film's end
    assert times(typed) == times(Script(patched(longer, retime, 0, 0, *expected[0]))) == expected
    assert typed.animation.frames >= expected[0][1]


def test_a_member_whose_return_is_put_off_stays_unseen_until_then():
    text = film("Group|name: g|Hide: 20|Circle|name: a|in: g|Rect|name: b|in: g")
    script = Script(patched(entered(text, "g", Entrance.POP, 30).text, retime, 1, 1, 40, 45))
    assert [is_seen(script, "a", frame) for frame in (5, 35, 50)] == [True, False, True]


def test_a_wipe_is_the_size_of_the_canvas():
    text = film("size: 454, 151|Text|name: a|x: 90|y: 50|text: Hi")
    wipe = element(entered(text, "a", Entrance.DRAW_ON), "a-wipe").shape
    assert (wipe.y, wipe.width, wipe.length) == (0, 454, 151)


def test_a_wipe_is_stretched_by_its_last_mark_and_hides_its_text_when_put_off():
    text = entered(film("Text|name: a|text: Hi"), "a", Entrance.DRAW_ON).text
    assert times(Script(patched(text, retime, 0, 1, 30, 30))) == [(1, 30), (30, 30)]
    assert not is_seen(Script(patched(text, retime, 0, 0, 21, 33)), "a", 20)
