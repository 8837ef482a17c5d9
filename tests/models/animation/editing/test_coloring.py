"""Colour… changes the colour that is on the screen."""

import pytest
from patching import film, patched

from funfair.models.animation.editing import coloring
from funfair.models.animation.editing.script import Script

NEW = (1, 2, 3)
TINTED = "Circle|color: red|Tint|start: 10|end: 20|color: gold|ChangeColor: teal|start: 40"


def recolored(text, indexes, frame=1):
    def recolor(patch):
        for key in coloring.color_keys(patch.script, indexes, frame):
            coloring.recolor(patch, key, NEW)

    return patched(text, recolor)


@pytest.mark.parametrize(
    ("frame", "old"), [(1, "red"), (10, "red"), (11, "gold"), (39, "gold"), (40, "teal")]
)
def test_the_colour_that_shows_is_the_one_that_changes(frame, old):
    text = film(TINTED)
    assert recolored(text, [0], frame) == text.replace(old, "#010203")


@pytest.mark.parametrize(("frame", "old"), [(15, "gold"), (20, "gold"), (30, "red"), (60, "red")])
def test_a_tint_that_has_gone_back_shows_the_colour_before_it(frame, old):
    text = film("Circle|color: red|Tint|start: 10|end: 20|color: gold|repeat: 4|alternate: yes")
    assert recolored(text, [0], frame) == text.replace(old, "#010203")


@pytest.mark.parametrize(
    ("shape", "attribute"),
    [
        ("Path|d: M 0 0 Q 5 9 9 0|border: 2|color: none", "border_color"),
        ("Path|d: M 0 0 Q 5 9 9 0|border: 2|color: red", "border_color"),
        ("Path|d: M 0 0 Q 5 9 9 0|color: red", "color"),
        ("Path|d: M 0 0 Q 5 9 9 0|border: 2|color: red|borderColor: none", "color"),
        ("Path|d: M 0 0 Q 5 9 9 0 L 0 0|border: 2|color: red", "color"),
        ("Circle|border: 2", "border_color"),
        ("Circle|border: 2|Tint|start: 1|end: 5|borderColor: red", "border_color"),
        ("Circle|border: 2|Tint|start: 1|end: 5|color: red", "color"),
        ("Circle|Change: red|start: 5", "color"),
        ("Circle", "color"),
        ("Line|x2: 9", "color"),
        ("Text|text: Hi", "color"),
    ],
)
def test_an_open_or_unfilled_line_takes_the_colour_and_gets_no_fill(shape, attribute):
    before = Script(film(shape)).elements[0]
    after = Script(recolored(film(shape), [0], 30)).elements[0]
    other = "color" if attribute == "border_color" else "border_color"
    assert after.value(attribute, 30) == NEW
    assert after.value(other, 30) == before.value(other, 30)


def test_a_group_colours_what_it_draws_and_a_late_copy_what_it_shows():
    text = film(
        f"{TINTED}|name: a|Group|name: g|Copy|in: g|of: a|delay: 30|Rect|in: g|template: yes"
    )
    assert recolored(text, [1], 55) == text.replace("gold", "#010203")


def test_the_dialog_opens_on_the_colour_that_will_change():
    script = Script(film(f"{TINTED}|Rect|Change: linear-gradient(red, blue)|start: 5|Image"))
    cases = [([0], 30), ([1], 1), ([1], 9), ([], 1)]
    found = [coloring.color_of(script, *coloring.color_keys(script, *case)) for case in cases]
    assert found == [(255, 215, 0), (200, 200, 200), (255, 0, 0), (255, 255, 255)]
    assert coloring.color_keys(script, [2], 1) == []


def test_with_nothing_selected_the_canvas_is_coloured():
    assert Script(recolored(film("Circle"), [])).animation.background == NEW
