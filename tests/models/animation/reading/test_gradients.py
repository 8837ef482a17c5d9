"""Gradients with a geometry of their own: how they are read, written, laid out and blended."""

import random

import pytest

from funfair.models.animation.editing import coloring
from funfair.models.animation.editing.script import Script
from funfair.models.animation.values.gradients import LinearGradient, RadialGradient
from funfair.models.animation.values.paints import PAINT, mix_paints
from funfair.models.text.values import BadValueError

STOPS = ((0, (255, 0, 0)), (1, (0, 0, 255)))


def linear(layout):
    return PAINT.parse(f"linear-gradient({layout}, red, blue)")


def radial(layout):
    return PAINT.parse(f"radial-gradient({layout}, red, blue)")


def test_a_line_runs_between_two_places_in_the_box():
    gradient = linear("from 0% 20% to 150% -80%")
    assert gradient == LinearGradient(start=(0, 0.2), end=(1.5, -0.8), stops=STOPS)
    assert gradient.line(200, 100) == ((0, 20), (300, -80))
    assert linear("FROM top left TO 100 % center") == linear("from 0 0 to 100% 50%")


def test_an_ellipse_has_radii_an_angle_and_a_focus():
    gradient = radial("50% 30% at 30% 70% turned 20deg from 25% 60%")
    assert gradient == RadialGradient(
        radii=(0.5, 0.3), centre=(0.3, 0.7), angle=20, focus=(0.25, 0.6), stops=STOPS
    )
    assert gradient.ellipse(200, 100) == ((60, 70), (100, 30))
    assert radial("ellipse 50% 30% from 25% 60% turned 20 at 30% 70%") == gradient
    assert radial("turned 0.25turn").angle == 90
    assert radial("circle from top left").focus == (0, 0)


def test_a_focus_is_measured_along_the_turned_ellipse_and_stays_inside_it():
    turned = radial("50% 20% turned 90deg from 50% 75%")
    assert turned.focus_in_circle(100, 100) == pytest.approx((0.5, 0))
    assert radial("10% 10% from 50% 0%").focus_in_circle(100, 100) == pytest.approx((0, -0.99))
    assert radial("closest-side at 0% 0% from 9% 9%").focus_in_circle(100, 100) == (0, 0)


@pytest.mark.parametrize("seed", range(5))
def test_a_geometry_is_written_back_exactly(seed):
    chance = random.Random(seed)

    def number():
        return float(f"{chance.uniform(-1, 1) * 10 ** chance.randint(-7, 4):.9g}")

    def place():
        return number(), number()

    for _ in range(50):
        stops = ((0.0000001, (1, 2, 3)), (round(chance.uniform(0.1, 1), 8), (4, 5, 6, 7)))
        radii = (abs(number()), abs(number()))
        for gradient in (
            LinearGradient(start=place(), end=place(), stops=stops),
            RadialGradient(radii=radii, centre=place(), angle=number(), focus=place(), stops=stops),
        ):
            assert PAINT.parse(PAINT.format(gradient)) == gradient


def test_a_geometry_is_written_in_few_digits_and_a_css_gradient_as_before():
    stops = "#ff0000 0%, #0000ff 100%"
    assert str(linear("from 12.34% 0 to 1% 7%")) == (
        f"linear-gradient(from 12.34% 0% to 1% 7%, {stops})"
    )
    assert str(radial("50% 30%")) == f"radial-gradient(50% 30% at 50% 50%, {stops})"
    assert str(radial("at 0.333333333 top")) == (
        f"radial-gradient(ellipse farthest-corner at 33.3333% 0%, {stops})"
    )


@pytest.mark.parametrize(
    ("read", "layout", "advice"),
    [
        (linear, "from 0% 0%", "like 'from 0% 20% to 100% 80%'"),
        (linear, "0% 0% to 100% 0%", "like 'from 0% 20% to 100% 80%'"),
        (linear, "from 0 20 to 100 80", "'20' needs a '%'"),
        (linear, "from 0% 20px to 100% 80%", "the unit here is '%'"),
        (linear, "from 1% 2% 3% to 100% 80%", "'1% 2% 3%' is no place"),
        (linear, "from 5% 5% to 5% 5%", "the same place"),
        (radial, "50%", "like '50% 30% at 30% 70% turned 20deg from 25% 60%'"),
        (radial, "circle 50% 30%", "does not place a gradient"),
        (radial, "50 30 at 10% 10%", "'50' needs a '%'"),
        (radial, "50% 0%", "'0%' must be more than 0"),
        (radial, "50% 30% rotated 20deg", "'rotated' is not one of circle, ellipse, at, turned"),
        (radial, "50% 30% turned", "does not place a gradient"),
        (radial, "50% 30% turned left", "'left' is not a number"),
        (radial, "at 1% 1% at 2% 2%", "does not place a gradient"),
    ],
)
def test_a_mistyped_geometry_is_explained(read, layout, advice):
    with pytest.raises(BadValueError) as refusal:
        read(layout)
    assert advice in str(refusal.value)


@pytest.mark.parametrize("origin", ["from 0% 50% to 100% 50%", "90deg", "to right"])
def test_a_tint_carries_a_line_to_its_new_ends(origin):
    mixed = mix_paints(linear(origin), linear("from 100% 0% to 0% 100%"), 0.25)
    assert mixed.line(100, 200) == ((25, 75), (75, 125))


def test_a_line_whose_ends_pass_each_other_always_has_a_direction():
    start, end = mix_paints(linear("to right"), linear("from right to left"), 0.5).line(100, 100)
    assert start != end


def test_a_tint_carries_an_ellipse_and_its_focus():
    target = radial("10% 90% at 10% 10% turned 80deg from 90% 10%")
    mixed = mix_paints(radial("closest-side"), target, 0.25)
    assert (*mixed.radii, *mixed.centre) == pytest.approx((0.4, 0.6, 0.4, 0.4))
    assert (mixed.angle, *mixed.focus) == pytest.approx((20, 0.6, 0.4))
    assert min(mix_paints(radial("closest-side"), target, 1.5).radii) > 0


def test_a_layout_that_depends_on_the_box_changes_halfway():
    slanted = linear("30deg")
    target = linear("from 0% 0% to 10% 10%")
    assert mix_paints(slanted, target, 0.4).line(80, 30) == slanted.line(80, 30)
    assert mix_paints(slanted, target, 0.6).line(80, 30) == target.line(80, 30)
    circle = radial("circle")
    assert mix_paints(circle, radial("9% 9%"), 0.4).ellipse(80, 30) == circle.ellipse(80, 30)


def test_a_plain_colour_takes_the_geometry_of_the_gradient_that_it_tints_to():
    target = radial("50% 30% turned 20deg from 25% 60%")
    mixed = mix_paints((0, 0, 0), target, 0.1)
    assert (mixed.radii, mixed.angle, mixed.focus) == (target.radii, 20, target.focus)


@pytest.mark.parametrize(
    "layout",
    [
        "linear-gradient(from top left to 120% 80%",
        "radial-gradient(50% 30% at center turned 0.1turn from 25% 60%",
    ],
)
def test_the_studio_finds_the_stops_after_a_geometry(layout):
    text = f"frames: 1\nspeed: 1\nRect\ncolor: {layout}, red, blue)\n"
    script = Script(text)
    assert coloring.paint_on(script.lines[3]).stops == STOPS
    assert coloring.color_on_line(script, 4, column=30) == (255, 0, 0)
    assert coloring.color_on_line(script, 4, column=len(script.lines[3])) == (0, 0, 255)
