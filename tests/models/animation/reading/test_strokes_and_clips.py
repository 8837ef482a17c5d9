"""Stars, `Draw` and `Erase`, morphs and clips, as a file gives them. A bar is a line end."""

import pytest

from funfair.models.animation.builder import AnimationBuilder
from funfair.models.animation.playback import ChangeIndex
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.values.morphs import matched
from funfair.models.text.problems import ReadError

LINE = "Line|endX: 100"


def read(text):
    return read_animation(f"frames: 50|speed: 10|{text}".replace("|", "\n"))


def film(text):
    loaded = read(text)
    assert not loaded.warnings
    return loaded.value


def effect(word, start, end, more=""):
    return f"|{word}|start: {start}|end: {end}|{more}"


def ink(text, *frames):
    (element,) = film(text).elements
    return [(element.value("erased", frame), element.value("drawn", frame)) for frame in frames]


def test_a_star_has_its_defaults_and_points_up():
    animation = film("Star|x: 50|y: 50")
    (star,) = animation.report()["elements"]
    assert (star["tips"], star["r"], star["innerR"]) == (5, 20, 10)
    shape = animation.elements[0].shape
    assert (shape.outline().subpaths[0].start, shape.turning_point()) == (-20j, (0, 0))


def test_a_title_that_is_star_does_not_swallow_the_header():
    assert read_animation("Star\nframes: 7\nspeed: 2\nCircle").value.frames == 7


def test_a_draw_goes_on_from_where_it_finds_the_tip():
    text = (
        LINE
        + effect("Draw", 1, 11, "to: 50%")
        + effect("Draw", 21, 31)
        + effect("Draw", 41, 45, "to: 0")
    )
    assert ink(text, 1, 11, 26, 31, 43) == [(0, 0), (0, 0.5), (0, 0.75), (0, 1), (0, 0.5)]


def test_a_second_whole_draw_starts_afresh_even_after_an_erase():
    text = LINE + effect("Draw", 1, 11) + effect("Erase", 11, 21) + effect("Draw", 21, 31)
    assert ink(text, 16, 21, 26) == [(0.5, 1), (0, 0), (0, 0.5)]
    assert ink(LINE + effect("Draw", 1, 11) + effect("Draw", 6, 16), 6, 11) == [(0, 0), (0, 0.5)]


def test_an_erase_that_begins_with_a_fresh_draw_is_kept_whichever_is_written_first():
    text = LINE + effect("Draw", 1, 11) + effect("Erase", 21, 41) + effect("Draw", 21, 31)
    assert ink(text, 31) == [(0.5, 1)]


def test_an_erase_needs_no_draw_and_goes_on_from_the_last():
    text = LINE + effect("Erase", 1, 11, "to: 0.5") + effect("Erase", 21, 31)
    assert ink(text, 1, 11, 26) == [(0, 1), (0.5, 1), (0.75, 1)]
    assert film(text).report(11)["elements"][0]["erased"] == 0.5


def test_an_overshoot_stays_on_the_line():
    assert (
        max(drawn for _, drawn in ink(LINE + effect("Draw", 1, 11, "easing: back"), *range(1, 12)))
        == 1
    )


def test_a_morph_measures_each_outline_from_its_own_place():
    text = "Line|x: 10|y: 10|endX: 30|endY: 10" + effect("Morph", 1, 11, "to: tall")
    text += "|Path|name: tall|template: yes|x: 300|scale: 5|d: M 0 0 V 40"
    assert film(text).report(6)["elements"][0]["morphed"] == "M 0 0 L 10 20"


def test_the_canvas_makes_room_for_a_morph_an_arrow_and_a_miter():
    morph = (
        "Circle|x: 300"
        + effect("Morph", 1, 11, "to: big")
        + "|Circle|name: big|template: yes|r: 200"
    )
    assert film(morph).size == (500, 300)
    assert film("Line|x: 500|endX: 500|endY: 90|border: 10|arrow: end").size[0] > 515
    assert film("Path|x: 500|d: M 0 0 L 50 20 L 0 40|border: 10|join: miter").size[0] > 563


def test_a_dot_that_morphs_into_something_is_not_a_blank_film():
    from funfair.models.animation.reading.blank_film import blank_film_warnings

    text = "Circle|r: 0" + effect("Morph", 1, 11, "to: big") + "|Circle|name: big|template: yes"
    assert blank_film_warnings(film(text)) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Circle" + effect("Erase", 1, 2), "to rub out"),
        ("Circle" + effect("Morph", 1, 2), "no usable 'to'"),
        ("Circle|name: ball" + effect("Morph", 1, 2, "to: bal"), "the Morph is dropped"),
        ("Circle" + effect("Morph", 1, 2, "to: g") + "|Group|name: g", "'g' has no outline"),
        ("Text|text: a" + effect("Morph", 1, 2, "to: c") + "|Circle|name: c", "this Text has none"),
        ("Circle|clip: nowhere", "it is not clipped"),
        ("Circle|clip: l|Line|name: l", "no inside"),
        ("Circle|name: c|clip: c", "can't clip it"),
        ("Group|name: g|Circle|in: g|clip: g", "can't clip it"),
        ("Circle|name: c|clip: k|Copy|name: k|of: c", "can't clip it"),
        ("Circle|name: a|clip: b|Circle|name: b|clip: a", "can't clip it"),
    ],
)
def test_what_cannot_work_warns_and_is_left_out(text, words):
    loaded = read(text)
    assert words in loaded.warnings[0].message
    assert all(element.clip is None and not element.effects for element in loaded.value.elements)


def test_a_group_may_be_clipped_by_its_member_and_a_clip_may_be_clipped():
    text = "Group|name: g|clip: a|Circle|name: a|in: g|clip: b|Rect|name: b|template: yes"
    assert [element.clip for element in film(text).elements] == [1, 2, None]


def test_a_circle_of_clips_costs_only_its_own_clips():
    text = "Rect|clip: a|Circle|name: a|clip: b|Circle|name: b|clip: a"
    assert [element.clip for element in read(text).value.elements] == [1, None, None]


def test_clips_that_multiply_are_refused():
    text = "Circle|name: g0"
    for level in range(1, 30):
        text += (
            f"|Group|name: g{level}|template: yes" + f"|Rect|in: g{level}|clip: g{level - 1}" * 2
        )
    with pytest.raises(ReadError, match="each use of a clip"):
        read(text)


@pytest.mark.parametrize("way", [1, -1])
def test_a_long_chain_of_clips_is_refused(way):
    links = [f"Circle|name: c{number}|clip: c{number + 1}" for number in range(5000)]
    with pytest.raises(ReadError, match="64 deep"):
        read("|".join([*links, "Circle|name: c5000"][::way]))


def test_too_much_to_morph_is_refused():
    text = "Star|name: s|tips: 100" + effect("Morph", 1, 2, "to: s") * 1001
    with pytest.raises(ReadError, match="200,000 curves"):
        read(text)


@pytest.mark.parametrize(
    "clip",
    [
        "Circle|name: c|template: yes" + effect("Move", 20, 30, "x: 9"),
        "Circle|name: c|in: g|Group|name: g|template: yes" + effect("Move", 20, 30, "x: 9"),
    ],
)
@pytest.mark.parametrize(
    "clipped", ["Rect|clip: c", "Copy|of: r|delay: 15|Rect|name: r|template: yes|clip: c"]
)
def test_a_still_shape_changes_while_its_clip_does(clipped, clip):
    changes = ChangeIndex(film(f"{clipped}|{clip}"))
    changes.move_to(24)
    assert changes.move_to(25)


def test_a_line_of_too_many_dashes_is_solid():
    assert film("Line|endX: 20000|dash: 1").elements[0].shape.dash == (1,)
    loaded = read("Line|endX: 20002|dash: 1")
    assert [(warning.line, "10,000" in warning.message) for warning in loaded.warnings] == [
        (5, True)
    ]
    assert loaded.value.elements[0].shape.dash == ()


def test_a_crowd_of_different_morphs_is_not_matched_again_in_each_frame():
    crowd = (f"|Line|endX: {length}" + effect("Morph", 1, 9, "to: t") for length in range(1100))
    _, *lines = film("Polygon|name: t" + "".join(crowd)).elements
    matchings = []
    for frame in (2, 3):
        for line in lines:
            line.value("morphed", frame)
        matchings.append(matched.cache_info().misses)
    assert matchings[0] == matchings[1]


@pytest.mark.parametrize(
    ("dash", "lengths"), [((8, 4), (8, 4)), ([8, 4], (8, 4)), ("8, 4", (8, 4)), (8, (8, 8))]
)
def test_code_gives_dashes_as_a_file_does(dash, lengths):
    builder = AnimationBuilder(frames=9)
    builder.add(Line(end_x=50, dash=dash))
    assert builder.build().elements[0].shape.pen.dash == lengths
