"""A drawing's shapes keep their kinds, and get only the keys that show."""

import math

import pytest
from drawings import BOX, imported, messages, only, shapes, words

from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.values.colors import BLACK, NO_COLOR
from funfair.models.animation.values.path_data import MAX_PATH_CHARACTERS

PEN = 'fill="none" stroke="black"'


def test_the_text_is_a_see_through_film_of_one_frame():
    text = imported('<rect id="door" x="5" width="20" height="30" fill="red"/>').text()
    assert text.split("\n") == [
        *("frames: 1", "speed: 30", "size: 100, 100", "background: none", ""),
        *("Rect", "name: door", "x: 5", "color: 255, 0, 0", "height: 30", "width: 20", ""),
    ]


@pytest.mark.parametrize(
    ("body", "shape"),
    [
        ('<circle cx="5" cy="6" r="4"/>', Circle(x=11, y=14, r=8, color=BLACK)),
        ('<ellipse rx="4" ry="3"/>', Ellipse(x=1, y=2, rx=8, ry=6, color=BLACK)),
        ('<ellipse ry="3"/>', Circle(x=1, y=2, r=6, color=BLACK)),
        (f'<rect {BOX} rx="2"/>', Rect(x=1, y=2, width=20, length=20, corner=4, color=BLACK)),
        ('<rect width="10%" height="1pc"/>', Rect(x=1, y=2, width=20, length=32, color=BLACK)),
        (
            '<line x2="5" stroke="red"/>',
            Line(start_x=1, start_y=2, end_x=11, end_y=2, border=2, color=(255, 0, 0), cap="butt"),
        ),
        (
            '<polygon points="0,0 4,0 0,4 0,0"/>',
            Polygon(x=5, y=6, points=((-4, -4), (4, -4), (-4, 4)), color=BLACK),
        ),
    ],
)
def test_a_shift_and_an_enlargement_go_into_the_numbers(body, shape):
    assert only(f'<g transform="translate(1 2)"><g transform="scale(2)">{body}</g></g>') == shape


@pytest.mark.parametrize(
    ("element", "transform", "keys"),
    [
        ('circle r="5"', "rotate(30)", {"r": 5, "angle": 0}),
        ('circle r="5"', "scale(2 1)", {"rx": 10, "ry": 5, "scale": 1}),
        (f'circle r="5" {PEN}', "scale(2 1)", {"r": 10, "border": 2, "scale": (1, 0.5)}),
        ('rect width="10" height="4"', "rotate(30)", {"width": 10, "angle": 30}),
        ('rect width="10" height="4"', "rotate(90)", {"x": -4, "width": 4, "angle": 0}),
        ('rect width="10" height="4"', "scale(-1 1)", {"x": -10, "scale": 1}),
        (f'rect {BOX} rx="2"', "scale(1 3)", {"corner": 6, "scale": (0.3333, 1)}),
        (f'path d="M0 0H10" {PEN}', "scale(1 4)", {"border": 4, "scale": (0.25, 1)}),
        (
            f'path d="M0 0H10" {PEN} vector-effect="non-scaling-stroke"',
            "scale(1 4)",
            {"border": 1, "scale": 1},
        ),
    ],
)
def test_keys_say_what_numbers_cannot(element, transform, keys):
    shape = only(f'<{element} transform="{transform}"/>')
    assert {name: getattr(shape, name) for name in keys} == keys


def test_a_skewed_rectangle_is_a_rectangle_in_a_group():
    group, rect = shapes(f'<rect {BOX} transform="skewX(45)"/>')
    placed = rect.placement().within(group.placement())
    corners = [*placed.map((0, 0)), *placed.map((rect.width, rect.length))]
    assert rect.word() == "Rect" and corners == pytest.approx([0, 0, 20, 10], abs=0.02)


def test_oval_corners_need_a_path():
    assert only(f'<rect {BOX} rx="4" ry="2"/>').d.count("A 4 2") == 4


@pytest.mark.parametrize(
    ("transform", "place"),
    [
        ('transform="matrix(1,0,0,1,3-4)"', (13, -4)),
        ('transform="rotate(90, 10 10)"', (20, 10)),
        ('transform="translate(5), skewY(45)"', (15, 10)),
        ('style="transform: translateY(10%) rotate(0.25turn)"', (0, 20)),
        ('style="transform: scaleX(2) scaleY(3) skew(0deg, 45deg)"', (20, 30)),
        ('transform="rotate(180)" transform-origin="bottom"', (90, 200)),
        ('style="transform: scale(3); transform-box: fill-box; transform-origin: left"', (12, 0)),
    ],
)
def test_each_way_to_write_a_transform(transform, place):
    assert only(f'<circle cx="10" r="1" {transform}/>').anchor == place


@pytest.mark.parametrize(
    ("element", "cap", "join", "limit"),
    [
        ('circle r="5"', "round", "round", 4),
        ('path d="M0 0Q5 5 10 0"', "butt", "round", 4),
        ('polyline points="0 0 5 0 5 5"', "butt", "miter", 4),
        ('path d="M0 0H5V5H0Z" stroke-miterlimit="10"', "round", "miter", 4),
        ('path d="M0 0H50L0 15Z" stroke-miterlimit="10"', "round", "miter", 10),
        (f'rect {BOX} stroke-linejoin="bevel" stroke-linecap="square"', "round", "bevel", 4),
        ('path d="M5 5Z" stroke-linecap="square"', "square", "round", 4),
    ],
)
def test_a_cap_or_a_join_is_written_only_where_it_shows(element, cap, join, limit):
    shape = only(f"<{element} {PEN}/>")
    assert (shape.cap, shape.join, shape.miter_limit, shape.color) == (cap, join, limit, NO_COLOR)


def test_a_dashed_circle_begins_on_the_right_as_it_did():
    dashed = f'<circle r="10" {PEN} stroke-dasharray="25 75" stroke-dashoffset="5" pathLength="100"'
    circle = only(dashed + "/>")
    assert (circle.angle, circle.cap, circle.dash_offset) == (90, "butt", 3.14)
    assert circle.dash == pytest.approx((5 * math.pi, 15 * math.pi), rel=1e-3)
    assert only(dashed + ' transform="rotate(-90)"/>').angle == 0


@pytest.mark.parametrize("dashes", ["0", "5 -1", "none", "4 0"])
def test_dashes_with_no_gap_are_a_plain_line(dashes):
    assert only(f'<path d="M0 0H9" {PEN} stroke-dasharray="{dashes}"/>').dash == ()


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        ("M0 0H9V9H0Z", "nonzero"),
        ("M0 0C9 0 9 9 0 9Z M20 0H29V9Z", "nonzero"),
        ("M0 0H9V9H0Z M2 2H7V7H2Z", "evenodd"),
        ("M5 0L8 9L0 3H10L2 9Z", "evenodd"),
        ("M0 0" + "".join(f"L{90 * (n % 2)} {n / 9}" for n in range(200)), "evenodd"),
    ],
)
def test_a_fill_rule_is_written_only_where_it_can_matter(data, rule):
    assert only(f'<path d="{data}" fill-rule="evenodd"/>').fill_rule == rule


def test_a_stroke_under_the_fill_is_a_second_shape():
    group, below, above = shapes('<circle id="sun" r="5" stroke="red" paint-order="stroke"/>')
    assert (group.name, below.border, below.color) == ("sun", 1, NO_COLOR)
    assert (above.border, above.color) == (0, BLACK)


def test_a_path_is_measured_from_its_middle_and_keeps_its_commands():
    path = only('<path d="m10 10h20q10 10 0 20a10 10 0 01-20 0c0-5 0-5 0-20z"/>')
    assert path.anchor == (22, 25)
    assert path.d == "M -12 -15 L 8 -15 Q 18 -5 8 5 A 10 10 0 0 1 -12 5 C -12 0 -12 0 -12 -15 Z"


@pytest.mark.parametrize("data", ["M10 50a40 40 0 1 1 80 0", "M50 10a40 40 0 1 1 -.003 .00001"])
@pytest.mark.parametrize("angle", range(0, 90, 7))
def test_rounding_moves_no_arc(data, angle):
    path = only(f'<path d="{data}" transform="rotate({angle} 50 50) " {PEN}/>')
    (points,) = path.outline().polylines
    centre = 50 - path.x, 50 - path.y
    if "-.003" in data:  # so short a chord places the circle, and is itself rounded away
        centre = [(max(side) + min(side)) / 2 for side in zip(*points, strict=True)]
        assert math.dist(centre, (50 - path.x, 50 - path.y)) < 0.2
    assert [math.dist(point, centre) for point in points] == pytest.approx(
        [40] * len(points), abs=0.04
    )


@pytest.mark.parametrize(("side", "radius"), [(24, 1.235), (256, 1.23), (2000, 1.2)])
def test_a_small_drawing_keeps_more_decimals(side, radius):
    assert only('<circle r="1.23456"/>', f'viewBox="0 0 {side} {side}"').r == radius


def test_a_hairline_is_not_rounded_away():
    assert only(f'<circle r="9" {PEN} stroke-width="0.00123"/>').border == 0.0012


@pytest.mark.parametrize("fault", ["L 5", "X 3", "ſ 1 1 2 2", "L 1e99 0", "Z 4"])
def test_a_path_is_drawn_as_far_as_its_fault(fault):
    drawing = imported(f'<path id="hill" d="M0 0H8V8Z {fault} M 9 9 H 20 V 20"/>')
    assert drawing.shapes[0].box() == (-4, -4, 4, 4)
    assert messages(drawing) == [
        "'hill' has a fault in its path data, and is drawn only as far as that"
    ]


def test_a_path_that_is_too_long_is_split_between_its_holes():
    ring = "M{} {}h.77v.77h-.77z m.11 .11v.33h.33v-.33z"
    data = "".join(ring.format(n % 40, n // 40) for n in range(1100))
    group, *paths = shapes(f'<path id="dots" d="{data}"/>')
    assert group.name == "dots" and len(paths) == 2
    assert all(len(path.d) <= MAX_PATH_CHARACTERS for path in paths)
    counts = [path.d.count("M") for path in paths]
    assert sum(counts) == 2200 and counts[0] % 2 == 0


@pytest.mark.parametrize(
    "element",
    ['circle r="0"', 'rect width="-1" height="5"', 'polygon points="1 1"', 'path d=""', "line"],
)
def test_a_shape_with_nothing_to_draw_is_no_element(element):
    assert words(shapes(f'<{element}/><rect {BOX} fill="none"/><circle r="1"/>')) == ["Circle"]


def test_markers_are_shapes_at_the_vertices():
    marker = (
        '<marker id="m" orient="auto-start-reverse" viewBox="0 0 6 6" refX="1" overflow="visible">'
        '<circle cx="3" r="1" fill="context-stroke"/></marker>'
    )
    line = (
        '<path d="M10 10H30V30" fill="none" stroke="red" stroke-width="2" style="marker:url(#m)"/>'
    )
    _, *dots = shapes(marker + line)
    assert [dot.anchor for dot in dots] == [(8, 10), (31.41, 11.41), (30, 32)]
    assert {(dot.r, dot.color) for dot in dots} == {(1, (255, 0, 0))}
