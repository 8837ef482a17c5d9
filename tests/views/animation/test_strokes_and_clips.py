"""Pens, fill rules and clips on the stage. Pens are checked against resvg's drawing of an SVG."""

import io

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter
from player_films import differ_only_at_edges, still_picture
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QTransform

from funfair.models.animation.reading.reader import read_animation
from funfair.views.animation.drawing import tangles
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.animation.frames import AnimationFrames

pytestmark = [pytest.mark.every_version, pytest.mark.usefixtures("qapp")]
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
ZIGZAG = "M 15 80 L 30 20 L 45 80 C 60 90 90 60 80 20"
SHEET = "Rect|x: -200|y: -200|width: 500|height: 500|color: black"
DOT = "Circle|name: dot|template: yes|x: 20|y: 20|r: 8"
GLIDE = "Move|start: 1|end: 11"


def film(lines, folder=None):
    text = f"frames: 30|speed: 10|size: 100, 100|{lines}".replace("|", "\n")
    loaded = read_animation(text, folder)
    assert not loaded.warnings
    return loaded.value


def as_pillow(image):
    size = (image.width(), image.height())
    return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")


def picture(lines, frame=1, side=100, folder=None):
    source = AnimationFrames(film(lines, folder))
    source.seek(frame)
    return as_pillow(source.image(QSize(side, side)))


def inked(lines, *points, frame=1):
    pixels = picture(lines, frame)
    return [pixels.getpixel(point) == BLACK for point in points]


def pixels_apart(first, second):
    return sum(ImageChops.difference(first, second).convert("L").histogram()[100:])


@pytest.mark.parametrize("side", [100, 600])
@pytest.mark.parametrize(
    ("keys", "attributes"),
    [
        ("border: 10|cap: butt|join: bevel", 'stroke-width="10" stroke-linejoin="bevel"'),
        ("border: 6|cap: square|join: miter", 'stroke-width="6" stroke-linecap="square"'),
        ("border: 6|cap: butt|join: miter|miterLimit: 9", 'stroke-width="6" stroke-miterlimit="9"'),
        (
            "border: 5|cap: butt|join: miter|dash: 9, 4, 2|dashOffset: -5",
            'stroke-width="5" stroke-dasharray="9 4 2" stroke-dashoffset="-5"',
        ),
        (
            "border: 7|dash: 0, 13",
            'stroke-width="7" stroke-linecap="round" stroke-dasharray="0 13"',
        ),
        ("border: 0.8|cap: butt|dash: 9, 9", 'stroke-width="0.8" stroke-dasharray="9 9"'),
    ],
)
def test_a_pen_draws_as_in_svg(keys, attributes, side):
    path = f'<path d="{ZIGZAG}" fill="none" stroke="black" {attributes}/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{path}</svg>'
    data = resvg_py.svg_to_bytes(svg_string=svg, width=side, height=side, background="white")
    theirs = Image.open(io.BytesIO(bytes(data))).convert("RGB")
    ours = picture(f"Path|d: {ZIGZAG}|{keys}", side=side)
    difference = ImageChops.difference(ours, theirs).convert("L")
    if side > 100:  # enlarged, the two programs' curves lie up to a pixel apart
        difference = difference.filter(ImageFilter.MinFilter(3))
    assert sum(difference.histogram()[100:]) < 12


@pytest.mark.parametrize(
    "data",
    [
        "M 10 85 C 10 0 90 0 90 85",
        "M 15 15 H 85 V 80 L 50 50 L 15 85",
        "M 15 85 L 50 50 L 85 80 V 15 H 15",
    ],
)
def test_only_the_corners_of_butt_dashes_are_round(data):
    for offset in range(0, 40, 3):
        pen = f'stroke-width="16" stroke-dasharray="24.5 16" stroke-dashoffset="{offset}"'
        path = f'<path d="{data}" fill="none" stroke="black" stroke-linejoin="round" {pen}/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{path}</svg>'
        keys = f"border: 16|cap: butt|dash: 24.5, 16|dashOffset: {offset}"
        ours = picture(f"Path|d: {data}|color: none|{keys}")
        assert differ_only_at_edges(ours, still_picture(svg)), offset


def test_the_butt_tip_of_a_draw_stays_square_round_a_circle():
    ring = "Circle|x: 50|y: 50|r: 40|border: 16|cap: butt|Draw|start: 1|end: 2|to: 50.5%"
    assert inked(ring, (51, 90), (45, 90), frame=2) == [True, False]


@pytest.mark.parametrize(("rule", "is_filled"), [("nonzero", True), ("evenodd", False)])
def test_the_fill_rule_decides_whether_an_overlap_is_a_hole(rule, is_filled):
    lines = f"Path|d: M0 0H80V80H0Z M20 20H60V60H20Z|color: black|fillRule: {rule}"
    assert inked(lines, (10, 10), (40, 40)) == [True, is_filled]


def test_dashes_stay_put_as_a_line_is_rubbed_out():
    lines = "Line|y: 50|endX: 100|endY: 50|border: 9|cap: butt|dash: 11, 6|Erase|start: 1|end: 11"
    whole = picture(lines)
    half = picture(lines, frame=6)
    assert pixels_apart(whole.crop((50, 0, 100, 100)), half.crop((50, 0, 100, 100))) == 0
    assert half.crop((0, 0, 50, 100)).getcolors() == [(5000, WHITE)]


def test_a_see_through_arrow_is_one_even_colour():
    pixels = picture("Line|y: 50|endX: 90|endY: 50|border: 10|color: #00000080|arrow: end")
    assert {pixels.getpixel((x, 50)) for x in range(10, 80)} == {(127, 127, 127)}
    assert pixels.getpixel((57, 38)) == (127, 127, 127)


def test_a_morph_is_drawn_and_can_be_clicked_where_it_has_got_to():
    lines = "Rect|width: 20|height: 20|color: black|Morph|start: 1|end: 11|to: wide"
    lines += "|Rect|name: wide|template: yes|width: 100|height: 20"
    assert inked(lines, (55, 9), (65, 9), frame=6) == [True, False]
    renderer = AnimationRenderer(film(lines))
    renderer.seek(6)
    assert renderer.figures[0].is_at(QPointF(55, 9), 0, QTransform())


def test_a_clip_is_where_its_own_groups_and_effects_put_it():
    lines = f"Group|name: a|x: 9|angle: 30|scale: 2|{SHEET}|in: a|clip: dot"
    lines += f"|Group|name: b|{GLIDE}|y: 50|{DOT}|in: b|{GLIDE}|x: 70"
    assert inked(lines, (20, 20), (70, 70)) == [True, False]
    assert inked(lines, (20, 20), (70, 70), frame=11) == [False, True]


def test_a_clips_paint_and_hiding_make_no_difference_but_a_hidden_member_does():
    lines = f"{SHEET}|clip: g|Group|name: g|opacity: 0|Hide: 1"
    lines += "|Circle|in: g|x: 20|y: 20|color: none|border: 30|Circle|in: g|x: 70|y: 20|Show: 5"
    assert inked(lines, (20, 20), (20, 35), (70, 20)) == [True, False, False]
    assert inked(lines, (70, 20), frame=5) == [True]


def test_a_clips_own_clip_cuts_it():
    lines = f"{SHEET}|clip: dot|{DOT}|clip: half|Rect|name: half|template: yes|width: 20"
    assert inked(lines, (16, 20), (24, 20), (5, 5)) == [True, False, False]


def test_a_copied_clip_is_the_copys_own_at_the_copys_time():
    lines = f"Group|name: g|template: yes|{SHEET}|in: g|clip: dot|{DOT}|in: g|{GLIDE}|y: 80"
    lines += "|Copy|of: g|count: 2|stepX: 50|stepDelay: 10"
    assert inked(lines, (20, 80), (70, 20), (20, 20), (70, 80), frame=11) == [
        True,
        True,
        False,
        False,
    ]


def test_a_clip_that_was_not_copied_stays_where_and_when_it_is():
    lines = f"{DOT}|{GLIDE}|y: 80|{SHEET}|name: sheet|template: yes|clip: dot"
    lines += "|Copy|of: sheet|x: 50|delay: 10"
    assert inked(lines, (20, 80), (70, 80), (20, 20), frame=11) == [True, False, False]


def test_a_copy_within_a_copy_takes_the_clip_of_the_outer_one():
    lines = f"{SHEET}|name: sheet|template: yes|clip: dot|Group|name: g|template: yes"
    lines += f"|{DOT}|in: g|Copy|in: g|of: sheet|y: 30|Copy|of: g|x: 50"
    assert inked(lines, (70, 20), (20, 20), (70, 50)) == [True, False, False]


def test_a_clips_edge_is_as_smooth_as_its_shape():
    disc = "Circle|name: disc|x: 50|y: 50|r: 40|color: black"
    clipped = picture(f"{SHEET}|clip: disc|{disc}|template: yes")
    assert ImageChops.difference(clipped, picture(disc)).convert("L").getextrema()[1] < 40


@pytest.mark.parametrize("clip", [DOT, "Group|name: dot|template: yes|x: 20|Circle|in: dot|y: 20"])
@pytest.mark.parametrize(
    "clipped", [f"{SHEET}|clip: dot", f"Group|name: g|clip: dot|{SHEET}|in: g"]
)
def test_a_click_goes_through_what_is_clipped_away(clipped, clip):
    renderer = AnimationRenderer(film(f"{clipped}|{clip}"))
    (figure,) = renderer.figures
    assert [figure.is_at(QPointF(x, 20), 0, QTransform()) for x in (20, 60)] == [True, False]


def test_the_stages_short_cuts_follow_a_moving_clip():
    lines = f"{SHEET}|clip: dot|{DOT}|{GLIDE}|x: 80" + "|Circle|x: 50|y: 90|r: 3" * 50
    renderer = AnimationRenderer(film(lines))
    stage = StageImage(renderer, QSize(100, 100), QTransform())
    for frame in range(1, 13):
        stage.invalidate(renderer.seek(frame))
        assert pixels_apart(as_pillow(stage.image()), picture(lines, frame)) == 0


@pytest.mark.parametrize(("smooth", "is_square"), [("no", True), ("yes", False)])
def test_pixels_stay_square_unless_smooth(tmp_path, smooth, is_square):
    Image.frombytes("L", (2, 2), bytes([0, 255, 255, 0])).save(tmp_path / "a.png")
    pixels = picture(f"Image|file: a.png|width: 100|smooth: {smooth}", folder=tmp_path)
    assert (len(pixels.getcolors()) == 2) is is_square


@pytest.mark.parametrize(
    "keys",
    [
        "border: 6|join: miter",
        "border: 2|dash: 30, 9",
        "template: yes|Rect|color: black|clip: laps",
    ],
)
def test_a_tangle_looks_the_same_the_quick_way(keys, monkeypatch):
    lines = f"Path|name: laps|x: 15|y: 15|d: M0 0{'L70 0 Q70 70 0 70 L0 0 L20 50 Z' * 60}|{keys}"
    assert tangles.is_tangled(film(lines).elements[0].shape.outline())
    quick = picture(lines)
    monkeypatch.setattr(tangles, "is_tangled", lambda _: False)
    difference = ImageChops.difference(quick, picture(lines)).convert("L")
    assert difference.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 30


def test_looking_for_a_clip_leaves_a_late_copy_at_its_own_time():
    scene = (
        "Group|name: all|template: yes|Group|name: late|in: all|template: yes"
        f"|Rect|in: late|width: 9|height: 9|clip: lens|{DOT}|in: late"
        f"|Circle|in: late|x: 10|y: 70|r: 5|color: black|{GLIDE}|x: 90"
        "|Circle|name: lens|in: all|template: yes|r: 30|clip: dot"
        "|Copy|of: late|in: all|delay: 5|Copy|of: all"
    )
    pixels = picture(scene, frame=11)
    assert (pixels.getpixel((50, 70)), pixels.getpixel((90, 70))) == (BLACK, WHITE)


def test_the_border_of_a_flat_rectangle_stops_at_its_ends():
    flat = "Rect|x: 50|y: 30|width: 0|height: 40|border: 20"
    assert inked(flat, (50, 25), (50, 35), (50, 65), (50, 75)) == [False, True, True, False]


def test_a_head_on_a_tight_curl_is_not_cut_off():
    curl = "Path|x: 60|y: 50|d: M -2 0 V -15 H 2 V 0 H 0|border: 10|arrow: end"
    assert inked(curl, (30, 50), (20, 50)) == [True, False]


@pytest.mark.parametrize("side", [100, 600])
@pytest.mark.parametrize(("ending", "corner"), [("Z", BLACK), ("V 20", WHITE)])
def test_a_path_that_only_returns_to_its_start_has_ends_there(ending, corner, side):
    square = f"Path|d: M 20 20 H 80 V 80 H 20 {ending}|border: 20|cap: butt|join: miter"
    place = 15 * side // 100
    assert picture(square, side=side).getpixel((place, place)) == corner


@pytest.mark.parametrize("side", [100, 600])
@pytest.mark.parametrize("shape", ["Circle|r: 0", "Rect|width: 0|height: 0"])
def test_a_shape_of_no_size_has_no_border_at_any_zoom(shape, side):
    lines = f"Circle|r: 1|color: white|{shape}|x: 50|y: 50|border: 9"
    assert picture(lines, side=side).getcolors() == [(side * side, WHITE)]
