"""The handles of shapes whose size is more than a width and a height."""

import pytest

from funfair.models.animation.editing import handles
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.star import Star
from funfair.models.animation.shapes.text import Text


def doubled(shape):
    left, top, right, bottom = handles.frame_box(shape, shape.box())
    return handles.resized(shape, shape.box(), (1, 1), (2 * right - left, 2 * bottom - top))


def test_a_stars_notches_and_a_texts_width_grow_with_them():
    star = doubled(Star(r=20, inner_r=7))
    assert (star.r, star.inner_r, doubled(Star(r=20)).inner_r) == (40, 14, None)
    text = doubled(Text(text="one two three", size=10, width=50, letter_spacing=1))
    assert (text.size, text.width, text.letter_spacing) == (20, 100, 2)


def test_a_morphed_shape_is_scaled_since_its_radius_no_longer_shows():
    after = doubled(Circle(r=5, morphed=Rect(width=40, length=20).outline()))
    assert (after.r, after.scale, after.anchor) == (5, 2, (0, 0))


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("side", [0, 1])
def test_a_side_of_a_turned_text_sets_its_width_and_the_other_side_stays(align, side):
    def corner(text, across):
        return text.placement().map(
            handles.grip_point(handles.frame_box(text, text.box()), (across, 0))
        )

    text = Text(text="one two three four five", width=200, align=align, angle=30)
    after = handles.with_width(text, Text.box, (side, 0.5), corner(text, 0.5))
    assert (after.width, after.size) == (100, text.size)
    assert corner(after, 1 - side) == pytest.approx(corner(text, 1 - side), abs=0.1)


def test_an_enlarged_group_gets_more_decimals():
    assert [handles.decimals_for(it) for it in (0, 1.01, 2, 12, 40, 1e30)] == [0, 0, 1, 1, 2, 6]
