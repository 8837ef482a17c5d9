"""CSS, colours and gradients."""

import pytest
from drawings import BOX, imported, messages, only, shapes

from funfair.models.animation.values.gradient_text import MAX_STOPS

RED = (255, 0, 0)
STOPS = '<stop stop-color="black"/><stop offset="100%" stop-color="white"/>'
SHADED = '<rect x="20" width="40" height="20" fill="url(#g)"/>'


@pytest.mark.parametrize(
    ("css", "attributes"),
    [
        (".b { fill: red }", 'class="a b" fill="blue"'),
        ("#dot { fill: red } .a.b { fill: blue }", 'class="a b"'),
        ("circle { fill: blue } g > circle:first-child { fill: red }", ""),
        ("svg circle { fill: blue } svg circle { fill: RED }", ""),
        ("circle:first-of-type, rect ~ circle { fill: red }", ""),
        ("#dot { fill: blue }", 'style="fill: red"'),
        ("* { fill: red !important }", 'style="fill: blue"'),
        ("g { fill: currentColor; color: blue }", 'color="hsl(0 100% 50%)"'),
        ("g { fill: red } circle { fill: blue }", 'style="fill: inherit"'),
        ("g { fill: red; color: blue }", 'fill="unset" color="initial"'),
        (":root { --brand: var(--other, red) }", 'fill="var(--brand)"'),
        ("circle::before { fill: blue } @media print { * { fill: blue } }", 'fill="rgb(300,0,0)"'),
        ("", 'fill="red" style="fill: color(display-p3 1 0 0); /* a note */ cursor: pointer"'),
        ("", 'fill="#f00 icc-color(p, 0, 1, 1)"'),
    ],
)
def test_the_cascade(css, attributes):
    assert only(f'<g><circle id="dot" r="1" {attributes}/></g><style>{css}</style>').color == RED


def test_css_may_give_a_size():
    assert only('<style>circle { r: 2em; font-size: larger }</style><circle r="1"/>').r == 38.4


def test_opacities_multiply():
    circle = only('<circle r="1" fill="#ff000080" fill-opacity="50%" opacity=".3"/>')
    assert (circle.color, circle.opacity) == ((*RED, 64), 0.3)


def written(gradient, shape=SHADED):
    return str(only(gradient + shape).color).replace("#000000", "black").replace("#ffffff", "white")


@pytest.mark.parametrize(
    ("attributes", "line"),
    [
        ("", "from 0% 50% to 100% 50%"),
        ('gradientUnits="userSpaceOnUse" x1="30" x2="50%"', "from 25% 50% to 75% 50%"),
        ('gradientTransform="rotate(90)"', "from 50% 0% to 50% 100%"),
        # The bands run from corner to corner, and so the line doesn't.
        ('y2="1"', "from 30% -30% to 70% 130%"),
    ],
)
def test_a_linear_gradient(attributes, line):
    gradient = f'<linearGradient id="g" {attributes}>{STOPS}</linearGradient>'
    assert written(gradient) == f"linear-gradient({line}, black 0%, white 100%)"


@pytest.mark.parametrize(
    ("attributes", "layout"),
    [
        ('fx="0.25"', "50% 50% at 50% 50% from 25% 50%, black 0%"),
        ('fr="0.25"', "50% 50% at 50% 50%, black 50%"),
        (
            'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1"'
            ' gradientTransform="translate(30 5) rotate(30) scale(20 5)"',
            "50% 25% at 25% 25% turned 30deg, black 0%",
        ),
    ],
)
def test_a_radial_gradient(attributes, layout):
    gradient = f'<radialGradient id="g" {attributes}>{STOPS}</radialGradient>'
    assert written(gradient) == f"radial-gradient({layout}, white 100%)"


def test_a_gradient_takes_what_it_lacks_from_another_even_in_a_circle():
    gradients = (
        f'<linearGradient id="a" href="#g" x1="1" x2="0">{STOPS}</linearGradient>'
        '<linearGradient id="g" href="#a" x2=".5"/>'
    )
    assert written(gradients) == "linear-gradient(from 100% 50% to 50% 50%, black 0%, white 100%)"


def test_a_spread_is_unrolled_into_stops():
    linear = f'<linearGradient id="g" x1=".5" spreadMethod="reflect">{STOPS}</linearGradient>'
    assert written(linear).endswith("(from 0% 50% to 100% 50%, white 0%, black 50%, white 100%)")
    radial = f'<radialGradient id="g" spreadMethod="repeat">{STOPS}</radialGradient>'
    assert written(radial).endswith(
        "(100% 100% at 50% 50%, black 0%, white 50%, black 50%, white 100%)"
    )


def test_a_colour_that_fades_out_still_tints_as_it_does_in_svg():
    stops = '<stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0"/>'
    gradient = only(f'<linearGradient id="g">{stops}</linearGradient>{SHADED}').color
    assert gradient.color_at(0.4) == pytest.approx((153, 0, 102, 153), abs=3)


def test_a_smooth_run_of_many_stops_is_thinned():
    stops = "".join(
        f'<stop offset="{n / 200}" stop-color="rgb({n * n // 160},0,0)"/>' for n in range(201)
    )
    gradient = only(f'<linearGradient id="g">{stops}</linearGradient>{SHADED}').color
    assert len(gradient.stops) <= MAX_STOPS
    reds = [gradient.color_at(n / 200)[0] for n in range(201)]
    assert reds == pytest.approx([n * n // 160 for n in range(201)], abs=2)


def test_a_borders_gradient_is_laid_over_the_border_too():
    gradient = f'<linearGradient id="g">{STOPS}</linearGradient>'
    rect = only(f'{gradient}<rect {BOX} stroke="url(#g)" stroke-width="10"/>')
    assert (rect.border_color.start, rect.border_color.end) == ((0.25, 0.5), (0.75, 0.5))


@pytest.mark.parametrize("attributes", ['x2="0"', 'gradientTransform="scale(0)"'])
def test_a_gradient_of_no_length_is_its_last_colour(attributes):
    gradient = f'<linearGradient id="g" {attributes}>{STOPS}</linearGradient>'
    assert only(gradient + SHADED).color == (255, 255, 255)


def test_a_gradient_that_is_very_short_still_has_two_ends():
    short = 'x2="1e-7" gradientTransform="scale(1e-5 1e6)"'
    gradient = f'<linearGradient id="g" {short}>{STOPS}</linearGradient>'
    color = only(gradient + SHADED).color
    assert color.start != color.end


def test_a_paint_that_cannot_be_had_falls_back():
    drawing = imported('<circle id="dot" r="1" fill="url(#gone) red"/>')
    assert drawing.shapes[0].color == RED
    assert messages(drawing) == ["'dot' refers to something that the drawing doesn't hold"]
    gradient = f'<linearGradient id="g">{STOPS}</linearGradient>'
    (level_line,) = shapes(gradient + '<line x2="9" stroke="url(#g) red"/>')
    assert level_line.color == RED
