"""The properties panel in a film with scenes, a camera and relative times."""

from random import Random

import pytest
from patching import patched

from funfair.models.animation.editing.completion import complete
from funfair.models.animation.editing.script import Script
from funfair.models.animation.properties.entries import Entry, write_entry
from funfair.models.animation.properties.sheet import sheet_of
from funfair.models.animation.properties.subjects import AnEffect, SomeElements
from funfair.models.animation.properties.targets import targets_for
from funfair.models.animation.values.kinds import CLIP_NAME, ELEMENT_NAME, GROUP_NAME
from funfair.models.text.values import BadValueError

HEADER = "speed: 10|size: 400, 300|Scene|name: one|duration: 20|Scene|name: two|duration: 90|"
THIRD = SomeElements((2,))
UPPER = AnEffect(2, 0)
LOWER = AnEffect(2, 1)
MOVE = "Circle|Move|start: 11|end: 21|x: 5|"
FADE = "Fade|start: next|end: 31|opacity: 0"


def read(text, header=HEADER):
    script = Script((header + text).replace("|", "\n"))
    assert not script.warnings
    return script


def shown(script, subject, frame=21):
    return {row.key.attribute: row for row in sheet_of(script, subject, frame).properties}


def entered(script, subject, attribute, *texts, frame=21):
    entry = Entry(subject=subject, attribute=attribute, texts=texts, frame=frame)
    return read(patched(script.text, write_entry, entry), header="")


def body(script):
    return script.text.replace("\n", "|").removeprefix(HEADER).strip("|")


@pytest.mark.parametrize(
    ("before", "subject", "attribute", "text", "after"),
    [
        (MOVE, UPPER, "start", "15", "Circle|Move|start: 15|end: 21|x: 5"),
        (MOVE, UPPER, "start", "25", "Circle|Move|start: 25|end: 35|x: 5"),
        (MOVE, UPPER, "end", "12", "Circle|Move|start: 11|end: 12|x: 5"),
        (MOVE, UPPER, "start", "Next", "Circle|Move|start: next|end: 21|x: 5"),
        (MOVE + FADE, LOWER, "start", "25", MOVE + "Fade|start: 25|end: 31|opacity: 0"),
        (MOVE + FADE, LOWER, "end", "22", MOVE + "Fade|start: next|end: 22|opacity: 0"),
        (MOVE + "Fade|start: 1|end: 11|opacity: 0", LOWER, "start", "next", MOVE + FADE),
        (MOVE + FADE, UPPER, "end", "25", MOVE.replace("21", "25") + FADE),
        (MOVE + FADE, UPPER, "end", "41", MOVE.replace("21", "41") + FADE.replace("31", "51")),
        (MOVE + FADE, UPPER, "repeat", "3", MOVE + "repeat: 3|" + FADE.replace("31", "51")),
    ],
)
def test_a_time_is_entered_by_its_scenes_clock(before, subject, attribute, text, after):
    assert body(entered(read(before), subject, attribute, text)) == after


@pytest.mark.parametrize(
    ("before", "attribute", "text", "after"),
    [
        ("Camera", "zoom", "2", "Camera|zoom: 2"),
        ("Camera|x: 5", "x", "", "Camera"),
        ("Camera", "name", "two", "Camera|name: two"),
        ("Group", "delay", "0.5s", "Group|delay: 0.5s"),
        ("Circle|x: 9", "fixed", "yes", "Circle|x: 9|fixed: yes"),
        ("Scene|fadeIn: 1s", "fade_in", "5 frames", "Scene|fadeIn: 0.5s"),
        ("Scene|duration: 1s", "duration", "2s", "Scene|duration: 2s"),
    ],
)
def test_a_new_key_is_written(before, attribute, text, after):
    assert body(entered(read(before), THIRD, attribute, text)) == after


@pytest.mark.parametrize(
    ("before", "subject", "attribute", "text"),
    [
        (MOVE, UPPER, "end", "10"),
        (MOVE + FADE, LOWER, "end", "20"),
        (MOVE + FADE, UPPER, "repeat", "forever"),
        (MOVE + FADE, UPPER, "alternate", "yes"),
        (MOVE + "repeat: forever|Hide: 40", LOWER, "start", "next"),
        ("Scene", THIRD, "name", "One"),
    ],
)
def test_what_would_lose_an_effect_or_a_name_is_refused(before, subject, attribute, text):
    with pytest.raises(BadValueError):
        entered(read(before), subject, attribute, text)


def test_times_are_shown_as_written_and_next_steps_from_its_time():
    script = read("Circle|Move|start: 1s|duration: 1s|x: 5|" + FADE)
    assert shown(script, UPPER)["end"].texts == ("2s",)
    start = shown(script, LOWER)["start"]
    assert start.texts == ("next",) and start.notation.stepped("next", 1) == "2.1s"


def test_a_sound_starts_by_its_scenes_clock():
    script = Script((HEADER + "Sound|file: a.wav|start: 5").replace("|", "\n"))
    assert shown(script, THIRD)["start"].texts == ("5",)
    entry = Entry(subject=THIRD, attribute="start", texts=("7",))
    assert patched(script.text, write_entry, entry).endswith("start: 7")


def test_what_a_scene_and_a_camera_leave_out_is_shown_in_grey():
    script = read("Scene|Camera|y: 7", HEADER.replace("speed", "background: red|speed"))
    scene = shown(script, THIRD)
    camera = shown(script, SomeElements((3,)))
    assert list(scene) == ["name", "duration", "background", "fade_in"]
    rows = [scene["duration"], scene["background"], camera["x"], camera["y"]]
    assert [row.is_left_out for row in rows] == [True, True, True, False]
    assert [row.texts[0] for row in rows] == ["10", "255, 0, 0", "200", "7"]


def test_a_length_in_the_header_keeps_up_with_a_scenes():
    script = read("", "frames: 110|" + HEADER)
    assert entered(script, SomeElements((0,)), "duration", "30").animation.frames == 120


def test_a_zoom_is_that_of_the_frame_and_changes_its_scale():
    script = read("Camera|Scale|start: 1|end: 11|factor: 3")
    assert shown(script, THIRD, frame=26)["zoom"].texts == ("2",)
    assert body(entered(script, THIRD, "zoom", "4", frame=40)).endswith("factor: 4")
    assert "factor_x" not in shown(script, UPPER)


def test_only_what_can_be_named_is_offered():
    text = "Group|name: all|Scene|Group|name: here|Camera|Circle|Scene|Group|name: there"
    script = read(text, "speed: 10|")
    circle = SomeElements((4,))
    assert targets_for(script.tree, circle, GROUP_NAME) == [0, 2]
    for kind in (CLIP_NAME, ELEMENT_NAME):
        assert targets_for(script.tree, circle, kind) == [0, 2, 6]
    named = [element.shape for element in script.elements]
    words = complete("in: ", ["Circle"], named=named, in_other_scenes={"there"}).words
    assert [word.text for word in words] == ["all", "here"]


def seen_corners(script, name, frame):
    index = script.index_named(name)
    to_canvas = script.elements[index].shape_at(frame).placement()
    for group in script.tree.ancestors(index):
        to_canvas = to_canvas.within(script.elements[group].shape_at(frame).placement())
    if not script.tree.is_fixed(index):
        to_canvas = to_canvas.within(script.animation.view_at(frame))
    return [*to_canvas.map((0, 0)), *to_canvas.map((30, 20))]


@pytest.mark.parametrize("seed", range(20))
def test_an_element_stays_where_it_is_seen_as_it_is_fixed_and_freed(seed):
    chance = Random(seed)
    script = read(
        f"Camera|x: {chance.randint(0, 400)}|y: 150|zoom: {chance.choice([0.5, 1, 3])}"
        f"|Rotate|start: 1|end: 21|angle: {chance.randint(-90, 90)}"
        f"|Group|name: tray|x: 40|angle: {chance.randint(0, 90)}|scale: 2"
        "|Group|name: titles|fixed: yes|y: 30"
        f"|Rect|name: box|{chance.choice(['in: tray', 'angle: 10'])}|x: 60|width: 30|height: 20"
        f"|Move|start: 1|end: 21|dx: 50|{chance.choice(['', 'Copy|of: box'])}",
        HEADER.replace("400, 300", "4000, 4000"),  # so that the box is on the canvas
    )
    before = seen_corners(script, "box", 31)
    for attribute, text in [("fixed", "yes"), ("fixed", ""), ("in_", "titles"), ("in_", "")]:
        box = SomeElements((script.index_named("box"),))
        script = entered(script, box, attribute, text, frame=31)
        assert script.tree.is_fixed(script.index_named("box")) == bool(text)
        assert seen_corners(script, "box", 31) == pytest.approx(before, abs=0.1)


def test_a_template_that_clips_only_a_fixed_element_is_fixed_too():
    script = read("Camera|zoom: 2|Rect|x: 200|y: 150|clip: hole|Circle|name: hole|template: yes")
    hole = entered(script, SomeElements((3,)), "fixed", "yes").elements[4].shape
    assert hole.fixed and hole.scale == 2


def test_a_fixed_member_stays_where_it_is_as_its_group_is_fixed_and_freed():
    script = read(
        "Camera|x: 50|zoom: 2|angle: 30|Group|name: titles|fixed: yes|y: 30"
        "|Group|name: tray|x: 40|Group|name: inner|in: tray|angle: 20"
        "|Rect|name: held|in: inner|fixed: yes|x: 60|Rect|name: free|in: inner"
    )
    before = [*seen_corners(script, "held", 31), *seen_corners(script, "free", 31)]
    for attribute, text in [("fixed", "yes"), ("fixed", ""), ("in_", "titles"), ("in_", "")]:
        tray = SomeElements((script.index_named("tray"),))
        script = entered(script, tray, attribute, text, frame=31)
        after = [*seen_corners(script, "held", 31), *seen_corners(script, "free", 31)]
        assert after == pytest.approx(before, abs=0.1)


def test_copied_elements_of_two_scenes_go_into_a_group_without_a_warning():
    text = "Group|name: g|x: 9|Scene|Star|name: a|Copy|of: a|Scene|Rect"
    script = entered(read(text, "speed: 10|"), SomeElements((2, 5)), "in_", "g", "g")
    assert script.tree.holds(0, len(script.elements) - 1)


def test_a_fade_is_cut_to_its_scenes_new_length():
    script = entered(read("Scene|duration: 20|fadeIn: 9"), THIRD, "duration", "5")
    assert body(script) == "Scene|duration: 5|fadeIn: 5"


def test_a_time_in_milliseconds_stays_so():
    script = entered(read("Circle|Hide|start: 500ms"), UPPER, "start", "1.5s")
    assert body(script) == "Circle|Hide|start: 1500ms"


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ("Camera|x: 900|Text|text: Hi|x: 30|y: 20", "yes", "|fixed: yes"),
        ("Camera|x: 900|Text|text: Hi|x: 900|y: 20|fixed: yes", "", ""),
    ],
)
def test_an_element_off_the_canvas_keeps_its_keys_as_it_is_fixed_or_freed(before, text, after):
    script = entered(read(before), SomeElements((3,)), "fixed", text)
    assert body(script) == before.removesuffix("|fixed: yes") + after


def test_only_what_is_on_the_canvas_is_rewritten_and_a_clip_goes_by_what_it_clips():
    text = "Camera|x: 900|Rect|clip: hole|Rect|x: 800|Circle|name: hole|template: yes"
    script = entered(read(text), SomeElements((3, 4)), "fixed", "yes", "yes")
    assert [element.shape.x for element in script.elements[3:]] == [0, 100, 0]


def test_an_element_that_is_still_to_slide_in_counts_as_on_the_canvas():
    text = "Camera|x: 300|Rect|x: -500|Move  // entrance|start: 11|end: 21|x: 150"
    script = entered(read(text), SomeElements((3,)), "fixed", "yes")
    assert script.elements[3].shape_at(41).x == 50


def test_fixed_comes_early_only_in_a_film_with_a_camera():
    assert list(shown(read("Text|text: Hi|Camera"), THIRD)).index("fixed") < 6
    assert list(shown(read("Text|text: Hi"), THIRD)).index("fixed") > 10
