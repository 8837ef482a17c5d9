"""What the properties panel shows of a text, and what each entry writes."""

from random import Random

import pytest
from patching import patched

from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.easing import EASINGS
from funfair.models.animation.effects.motions import Fade, Move
from funfair.models.animation.properties import sheet, targets
from funfair.models.animation.properties.entries import Entry, write_entry
from funfair.models.animation.properties.labels import easing_label, studio_label, studio_title
from funfair.models.animation.properties.sheet import sheet_of
from funfair.models.animation.properties.subjects import AnEffect, SomeElements, TheFilm
from funfair.models.animation.values.kinds import PointValue, RunsValue
from funfair.models.animation.values.times import TimeValue
from funfair.models.i18n.translation import use_language
from funfair.models.text.values import BadValueError, Number, SizeValue

HEADER = "frames: 60|speed: 10|"
FILM, FIRST, EFFECT = TheFilm(), SomeElements((0,)), AnEffect(0, 0)
MOVE = "Circle|Move|start: 11|end: 21|"
WAY = "|Path|name: way|d: M 0 0 H 90"


def read(text, header=HEADER):
    return Script((header + text).replace("|", "\n"))


def shown(script, subject, frame=1):
    return {it.key.attribute: it for it in sheet_of(script, subject, frame).properties}


def entered(script, subject, attribute, *texts, **more):
    entry = Entry(subject=subject, attribute=attribute, texts=texts, **more)
    return Script(patched(script.text, write_entry, entry))


def body(script):
    return script.text.replace("\n", "|").removeprefix(HEADER)


@pytest.mark.parametrize(
    ("before", "subject", "attribute", "text", "after"),
    [
        ("Line|border: 2px // thin", FIRST, "border", "5", "Line|border: 5px // thin"),
        ("Circle|opacity: 50%", FIRST, "opacity", "25%", "Circle|opacity: 25%"),
        ("Circle|r: 5|x: 3", FIRST, "r", "", "Circle|x: 3"),
        ("Line|cap: butt", FIRST, "cap", "round", "Line"),
        ("Text|text: No. # 1 // so", FIRST, "text", "Hi # 2", "Text|text: Hi # 2"),
        ("Circle|color: red", FIRST, "color", "1, 2, 3", "Circle|color: #010203"),
        ("Circle|color: 9, 9, 9", FIRST, "color", "#010203", "Circle|color: 1, 2, 3"),
        ("Circle|color: red", FIRST, "color", "none", "Circle|color: none"),
        ("Circle", FIRST, "border", "2", "Circle|border: 2|color: #c8c8c8"),
        ("Circle|border: 1", FIRST, "border", "2", "Circle|border: 2"),
        (MOVE + "x: 5", EFFECT, "duration", "4", "Circle|Move|start: 11|x: 5|duration: 4"),
        (MOVE + "x: 5", EFFECT, "start", "15", "Circle|Move|start: 15|end: 21|x: 5"),
        (MOVE + "x: 5", EFFECT, "start", "3s", "Circle|Move|start: 3s|end: 41|x: 5"),
        (MOVE + "x: 5|y: 6", EFFECT, "dx", "7", MOVE + "y: 6|dx: 7"),
        (MOVE + "x: 5|dy: 6" + WAY, EFFECT, "along", "way", MOVE + "along: way" + WAY),
        (MOVE + "along: way|turn: yes" + WAY, EFFECT, "x", "4", MOVE + "x: 4" + WAY),
        (MOVE + "along: way|turn: yes" + WAY, EFFECT, "along", "", MOVE[:-1] + WAY),
        (MOVE + "x: 5", EFFECT, "alternate", "yes", MOVE + "x: 5|alternate: yes|repeat: forever"),
        (MOVE + "x: 5|repeat: 2|alternate: yes", EFFECT, "repeat", "", MOVE + "x: 5"),
        (MOVE + "x: 5", EFFECT, "repeat", "forever", MOVE + "x: 5|repeat: forever"),
        ("Rect|Hide: 2s", EFFECT, "start", "31 frames", "Rect|Hide: 3s"),
        (
            "Rect|Rotate|start: 0s|duration: 1s|angle: 9",
            *(EFFECT, "by", "45"),
            "Rect|Rotate|start: 0s|duration: 1s|by: 45",
        ),
        (
            "Rect|Scale|start: 1|end: 9|factorX: 2|factorY: 3",
            *(EFFECT, "factor", "4"),
            "Rect|Scale|start: 1|end: 9|factor: 4",
        ),
    ],
)
def test_an_entry_is_a_small_edit_that_leaves_no_warning(before, subject, attribute, text, after):
    script = entered(read(before), subject, attribute, text)
    assert (body(script), script.warnings) == (after, ())


def test_a_film_has_one_length_in_the_unit_that_was_set():
    script = read("Circle")
    assert [shown(script, FILM)[it].texts for it in ("frames", "duration", "size")] == [
        *(("60",), ("6s",), ("400, 300",))
    ]
    script = entered(script, FILM, "duration", "2s")
    assert (body(script), script.warnings) == ("speed: 10|duration: 2s|Circle", ())
    assert shown(script, FILM)["frames"].is_left_out
    assert body(entered(script, FILM, "frames", "7")) == "speed: 10|frames: 7|Circle"


def test_going_back_to_the_default_takes_out_a_bad_line_too():
    script = read("Circle|r: big")
    assert shown(script, FIRST)["r"].can_reset
    assert body(entered(script, FIRST, "r", "")) == "Circle"


def test_a_rectangles_width_is_across_whatever_the_length_axis():
    script = read("lengthAxis: x|Rect|length: 80")
    width = shown(script, FIRST)["width"]
    assert (width.texts, width.can_reset) == (("80",), True)
    assert body(entered(script, FIRST, "width", "")) == "lengthAxis: x|Rect"


@pytest.mark.parametrize(
    ("text", "subject", "attribute", "typed", "reason"),
    [
        ("Circle", FIRST, "r", "-1", "at least 0"),
        ("Circle", FILM, "speed", "", "left out"),
        ("Path|d: M 0 0 H 9", FIRST, "d", "", "left out"),
        (MOVE + "x: 5", EFFECT, "end", "", "left out"),
        (MOVE + "x: 5", EFFECT, "end", "0.5s", "before it starts"),
        (MOVE + "x: 5", EFFECT, "turn", "yes", "path"),
        ("Circle|Rect|name: My Box", FIRST, "name", "mybox", "taken, by the Rect on line 4"),
        ("Circle|name: a|Copy|of: a", FIRST, "name", "", "line 6 names it"),
    ],
)
def test_what_would_spoil_the_film_is_refused(text, subject, attribute, typed, reason):
    with pytest.raises(BadValueError, match=reason):
        entered(read(text), subject, attribute, typed)


def test_renaming_mends_every_key_that_names_the_element():
    text = (
        "Circle|name: {0} // round|Copy|of: {0}|clip: {0}|Rect|Morph|start: 1|end: 5|to: {0}"
        "|Move|start: 1|end: 5|along: {0}|Group|name: {1}|Line|in: {1}"
    )
    script = entered(read(text.format("disc #1", "g")), FIRST, "name", "sun")
    script = entered(script, SomeElements((3,)), "name", "G")
    assert (body(script), script.warnings) == (text.format("sun", "G"), ())


def test_keys_keep_to_the_first_of_two_elements_with_one_name():
    script = read("Circle|name: a|Rect|name: a|Copy|of: a")
    second = SomeElements((1,))
    assert body(entered(script, second, "name", "b")) == "Circle|name: a|Rect|name: b|Copy|of: a"
    assert body(entered(script, second, "name", "")) == "Circle|name: a|Rect|Copy|of: a"


def test_choosing_an_element_with_no_name_names_it():
    script = entered(read("Rect|Line|Circle"), SomeElements((0, 1)), "clip", target=2)
    assert body(script) == "Rect|clip: circle|Line|clip: circle|Circle|name: circle"


def test_several_elements_show_the_keys_that_they_share():
    script = read("Circle|x: 1|color: red|Rect|x: 2|color: red")
    both = shown(script, SomeElements((0, 1)))
    assert both["x"].is_mixed and not both["color"].is_mixed
    assert not {"r", "width", "name"} & set(both)
    assert body(entered(script, SomeElements((0, 1)), "x", "3", "4")).count("x: 3|") == 1


def test_too_many_elements_show_nothing(monkeypatch):
    monkeypatch.setattr(sheet, "MOST_ELEMENTS", 1)
    assert shown(read("Circle|Rect"), SomeElements((0, 1))) == {}


@pytest.mark.parametrize(
    ("frame", "text", "effect", "after"),
    [
        (11, "0", None, "Circle|x: 80|Move|start: 11|end: 21|x: 100"),
        (16, "50", Move, "Circle|x: 30|Move|start: 11|end: 21|x: 130"),
        (30, "100", Move, "Circle|Move|start: 11|end: 21|x: 80"),
    ],
)
def test_a_place_is_shown_and_set_as_it_is_in_the_frame(frame, text, effect, after):
    script = read(MOVE + "x: 100")
    x = shown(script, FIRST, frame)["x"]
    assert (x.texts, x.changed_by) == ((text,), effect)
    assert body(entered(script, FIRST, "x", "80", frame=frame)) == after


def test_a_path_gives_the_place_from_the_frame_in_which_it_is_joined():
    script = read(MOVE + "along: way" + WAY + "|x: 40")
    assert shown(script, FIRST, 11)["x"].texts == ("40",)
    assert body(entered(script, FIRST, "x", "45", frame=11)).endswith("H 90|x: 45")


def test_an_opacity_is_that_of_the_fade_in_force():
    script = read("Circle|opacity: 0|Fade|start: 5|end: 9|opacity: 1")
    opacity = shown(script, FIRST, 7)["opacity"]
    assert (opacity.texts, opacity.changed_by, opacity.can_reset) == (("100%",), Fade, False)
    assert body(entered(script, FIRST, "opacity", "40%", frame=7)).endswith("9|opacity: 0.4")
    there_and_back = read("Circle|Fade|start: 5|end: 9|opacity: 0|repeat: 2|alternate: yes")
    assert shown(there_and_back, FIRST, 20)["opacity"].changed_by is None


@pytest.mark.parametrize(
    ("text", "subject", "attribute", "used"),
    [
        ("Star|r: 30", FIRST, "inner_r", "15"),
        ("Rect", FIRST, "pivot", "25, 25"),
        ("Image|width: 8", FIRST, "height", "8"),
        ("Text", FIRST, "font", ""),
        ("Circle|x: 10|Move|start: 1|end: 5|dx: 7", EFFECT, "x", "17"),
        ("Circle|x: 10|Move|start: 1|end: 5|x: 7", EFFECT, "dx", "-3"),
        ("Circle|y: 4|Move|start: 1s|duration: 1s", EFFECT, "y", "4"),
        ("Circle|Move|start: 1s|duration: 1s", EFFECT, "end", "2s"),
        ("Line|Draw|start: 1|end: 5", EFFECT, "to", "100%"),
        ("Circle|Tint|start: 1|end: 5|color: red", EFFECT, "border_color", "0, 0, 0"),
    ],
)
def test_a_key_that_is_left_out_shows_what_is_used(text, subject, attribute, used):
    found = shown(read(text), subject)[attribute]
    assert (found.texts, found.is_left_out, found.can_reset) == ((used,), True, False)


@pytest.mark.parametrize(
    ("subject", "attribute", "text", "steps", "stepped"),
    [
        (FIRST, "r", "1.5", -3, "0"),
        (FIRST, "opacity", "90%", 1, "95%"),
        (FIRST, "scale", "1", 2, "1.2"),
        (FIRST, "scale", "-1, 2", 1, "-1.1, 2.1"),
        (FILM, "size", "400, 300", 5, "405, 300"),
        (FILM, "speed", "2", -5, "1"),
        (FILM, "duration", "6s", 3, "6.3s"),
        (EFFECT, "start", "2", -9, "1"),
        (EFFECT, "repeat", "1", -1, "forever"),
        (EFFECT, "repeat", "forever", 2, "2"),
    ],
)
def test_steps_suit_the_value_and_keep_to_its_range(subject, attribute, text, steps, stepped):
    assert shown(read(MOVE), subject)[attribute].notation.stepped(text, steps) == stepped


def test_a_bare_number_is_in_the_unit_on_show():
    script = read("Circle")
    seconds = shown(script, FILM)["duration"].notation
    percent = shown(script, FIRST)["opacity"].notation
    assert [seconds.with_unit(it) for it in ("3", "9 frames")] == ["3s", "9 frames"]
    assert [percent.with_unit(it) for it in ("30", "0.3")] == ["30%", "0.3"]


@pytest.mark.parametrize("seed", range(30))
def test_any_run_of_steps_shows_what_was_entered_and_drops_nothing(seed):
    chance = Random(seed)
    script = read(
        "Line|name: a|Move|start: 1s|duration: 1s|dx: 9|Rotate|start: 5|end: 15|by: 90"
        "|Star|Scale|start: 5|end: 15|factor: 2|Fade|start: 0s|end: 2s|opacity: 0.5|Copy|of: a"
    )
    effects = [AnEffect(index, number) for index in (0, 1) for number in (0, 1)]
    subjects = [*effects, FIRST, SomeElements((1,)), SomeElements((2,)), SomeElements((1, 2))]
    for _ in range(12):
        subject, frame = chance.choice(subjects), chance.choice([1, 10, 60])
        steppable = Number | TimeValue | RunsValue | PointValue | SizeValue
        old = chance.choice(
            [
                it
                for it in shown(script, subject, frame).values()
                if isinstance(it.key.kind, steppable)
            ]
        )
        texts = tuple(old.notation.stepped(text, chance.randint(1, 3)) for text in old.texts)
        script = entered(script, subject, old.key.attribute, *texts, frame=frame)
        assert shown(script, subject, frame)[old.key.attribute].texts == texts
        assert script.warnings == ()


def test_only_elements_that_fit_and_make_no_circle_are_offered(monkeypatch):
    script = read("Group|name: a|Group|name: b|in: a|Circle|in: b|Line|Text|Copy|of: a|" + MOVE)

    def offered(subject, attribute):
        return targets.targets_for(script.tree, subject, shown(script, subject)[attribute].key.kind)

    assert offered(FIRST, "in_") == [5]  # not itself, nor the group that it holds
    assert offered(SomeElements((2,)), "clip") == [4, 6]
    assert offered(AnEffect(6, 0), "along") == [2, 3]
    monkeypatch.setattr(targets, "MOST_TARGETS", 3)
    assert offered(SomeElements((6,)), "clip") == [0, 1, 5]


def test_labels_are_words():
    assert [studio_label(it) for it in ("r", "borderColor")] == ["Radius", "Border colour"]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Line", ["name", "color", "cap", "dash", "opacity"]),
        ("Circle|border: 1", ["r", "dash", "opacity"]),
        ("Circle", ["r", "opacity", "dash"]),
        ("Text", ["text", "font", "bold", "lines", "opacity"]),
    ],
)
def test_a_shapes_own_look_comes_before_the_keys_of_every_element(text, order):
    assert [it for it in shown(read(text), FIRST) if it in order] == order


def test_the_length_axis_is_shown_only_in_a_film_that_sets_it():
    assert "length_axis" not in shown(read("Rect"), FILM)
    assert "length_axis" in shown(read("lengthAxis: x|Rect"), FILM)


def test_blocks_and_easings_keep_their_words_in_french():
    use_language("fr")
    assert studio_title(Move) == "Move"
    assert all(easing_label(name).startswith(f"{name}\u00a0: ") for name in EASINGS)
    assert easing_label("cubic-bezier(0, 0, 1, 1)") == "cubic-bezier(0, 0, 1, 1)"
