"""What a film means when its writer leaves something out, or writes it another way."""

import pytest

from funfair.app.animation import AnimationBuilder, Circle, Rect, Tint
from funfair.models.animation.reading.blank_film import blank_film_warnings
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.values.colors import NO_COLOR

GREY = (200, 200, 200)


def read(lines):
    return read_animation(f"frames: 50|speed: 10|size: 100, 100|{lines}".replace("|", "\n"))


def shape(lines):
    loaded = read(lines)
    assert loaded.warnings == ()
    return loaded.value.elements[0].shape


@pytest.mark.parametrize("block", ["Circle", "Rect", "Ellipse", "Polygon", "Path|d: M0 0h9v9z"])
def test_a_border_with_no_colour_is_an_outline(block):
    assert shape(f"{block}|border: 2").color == NO_COLOR
    assert shape(f"{block}|border: 0").color == GREY
    assert shape(block).color == GREY
    assert shape(f"{block}|border: 2|color: 200, 200, 200").color == GREY


@pytest.mark.parametrize(("border", "used"), [(2, "none"), (0, "200, 200, 200")])
def test_a_bad_colour_says_what_is_used(border, used):
    (warning,) = read(f"Rect|color: nonesuch|border: {border}").warnings
    assert f"({used} is used)" in warning.message


def test_code_gets_the_same_outline_and_can_still_ask_for_grey():
    builder = AnimationBuilder(frames=5)
    shapes = Rect(border=2), Rect(border=2, color=GREY), Rect(border="0px"), Circle(color="none")
    for each in shapes:
        builder.add(each)
    colors = [element.shape.color for element in builder.build().elements]
    assert colors == [NO_COLOR, GREY, GREY, NO_COLOR]
    assert builder.text().count("color") == 2


@pytest.mark.parametrize(
    ("motion", "line", "advice"),
    [
        ("Move|y: 9", "opacity: 0.5", "Fade"),
        ("Fade|opacity: 1", "angle: 30", "Rotate"),
        ("Scale|factor: 2", "scale: 3", "Scale"),
        ("Rotate|by: 9", "color: red", "Tint"),
        ("Move|y: 9", "borderColor: red", "Tint"),
    ],
)
def test_a_shapes_key_under_a_motion_goes_to_the_shape_with_a_warning(motion, line, advice):
    loaded = read(f"Circle|{motion}|start: 5|end: 9|{line}")
    (warning,) = loaded.warnings
    assert warning.line == 9
    assert f"use {advice}" in warning.message
    assert loaded.value.elements[0].shape == shape(f"Circle|{line}")


@pytest.mark.parametrize("lines", ["Show|start: 5|color: red", "Move|start: 5|end: 9|y: 9|r: 3"])
def test_other_keys_after_an_effect_are_not_ambiguous(lines):
    assert read(f"Circle|{lines}").warnings == ()


def test_tint_blends_a_border_alone():
    builder = AnimationBuilder(frames=5)
    builder.add(Rect(border=2), Tint(start=1, end=3, border_color="#c80000"))
    halfway = builder.build().state_at(2)[0].shape
    assert halfway.border_color == (100, 0, 0)
    assert halfway.color == NO_COLOR
    (warning,) = read("Line|Tint|start: 1|end: 3|borderColor: red").warnings
    assert "needs a 'color' for a Line" in warning.message


@pytest.mark.parametrize(
    ("text", "color"),
    [
        ("hsl(120 100% 25%)", (0, 128, 0)),
        ("HSL(120, 100%, 25%);", (0, 128, 0)),
        ("hsla(0.5turn, 100%, 50%, .2)", (0, 255, 255, 51)),
        ("hsl(-120deg 100% 50% / 20%)", (0, 0, 255, 51)),
        ("hwb(0 20% 20%)", (204, 51, 51)),
        ("rgb(255 0 0 / 50%)", (255, 0, 0, 128)),
        ("rgb(100%, 50%, 0%)", (255, 128, 0)),
        ("rgb(127.6 none 0)", (128, 0, 0)),
        ("rgb(255, 0, 0, 0.2)", (255, 0, 0, 51)),
        ("rgba(255, 0, 0)", (255, 0, 0)),
        ("rgb(255; 128; 0)", (255, 128, 0)),
        ("color(srgb 1 0.2 0)", (255, 51, 0)),
        ("#f008", (255, 0, 0, 136)),
        ("rebeccapurple", (102, 51, 153)),
        ("255，128，0", (255, 128, 0)),
        ("２５５、１２８、０", (255, 128, 0)),
        ("hsl（120，100％，25％）", (0, 128, 0)),
    ],
)
def test_every_srgb_form_of_css_is_a_colour(text, color):
    assert shape(f"Rect|color: {text}").color == color
    gradient = f"linear-gradient(white，{text.rstrip(';')} 40%)"
    if not text[0].isdigit():
        assert shape(f"Rect|color: {gradient}").color.stops[1] == (0.4, color)


@pytest.mark.parametrize(
    "text",
    [
        "rgb(300 0 0 / 1)",
        "rgb(0 0 0 / 128)",
        "hsl(1, 2)",
        "color()",
        "oklch(0.5 0.1 20)",
        "rgba(0, 0, 0, 128)",
    ],
)
def test_a_colour_that_is_out_of_range_or_not_srgb_is_a_bad_value(text):
    (warning,) = read(f"Rect|color: {text}").warnings
    assert "bad value for 'color'" in warning.message


@pytest.mark.parametrize(
    "lines",
    ["Polygon|points: 0，0，9，0，0，9", "Rect|pivot: 3，4|scale: 2，1", "Path|d: M0，0 L9，9"],
)
def test_full_width_commas_separate_in_every_list(lines):
    wide = shape(lines)
    plain = shape(lines.replace("，", ","))
    assert wide.outline() == plain.outline()
    assert wide.placement() == plain.placement()


@pytest.mark.parametrize(
    "lines",
    [
        "",
        "Circle|x: 111",
        "Circle|y: -11|Move|start: 1|end: 50|dx: 90",
        "Circle|opacity: 0",
        "Circle|scale: 0",
        "Circle|r: 0",
        "Circle|color: none",
        "Circle|template: yes",
        "Circle|Hide|start: 1",
        "Line|endX: 9|border: 0",
        "Text",
        "Text|text: Hello|x: 200",
        "Group|name: g|x: 500|Circle|in: g",
        "Circle|name: c|template: yes|Copy|of: c|x: 200|count: 3",
    ],
)
def test_a_film_that_shows_nothing_is_blank(lines):
    assert len(blank_film_warnings(read(lines).value)) == 1


@pytest.mark.parametrize(
    "lines",
    [
        "Circle|x: 109",
        "Text|text: 🎉|color: none",
        "Circle|x: -999|y: 50|Move|start: 1|end: 41|x: 1001",
        "Circle|Show|start: 30|Hide|start: 31",
        "Circle|opacity: 0|Fade|start: 49|end: 99|opacity: 1",
        "Circle|border: 1",
        "Line|x: 9|y: 9|endX: 9|endY: 9",
        "Text|text: Hello|x: 110|align: right",
        "Text|text: Hello|x: 110|angle: 90",
        "Group|name: g|x: 500|Circle|in: g|x: -450",
        "Circle|name: c|template: yes|Copy|of: c|x: 200|count: 3|stepX: -60",
    ],
)
def test_a_film_that_shows_anything_for_a_frame_is_not(lines):
    loaded = read(lines)
    assert loaded.warnings == ()
    assert blank_film_warnings(loaded.value) == []
