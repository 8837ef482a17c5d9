"""What groups, copies, paths and paints put in pixels."""

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QSize

from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.values.path_data import outline_of
from funfair.views.animation.drawing import tangles
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.frames import AnimationFrames

pytestmark = [pytest.mark.every_version, pytest.mark.usefixtures("qapp")]
BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
DOT = "Circle|name: dot|template: yes|r: 4|color: black"


def film(lines, folder=None):
    loaded = read_animation(
        f"frames: 30|speed: 10|size: 100, 100|{lines}".replace("|", "\n"), folder
    )
    assert not loaded.warnings
    return AnimationFrames(loaded.value)


def picture(source, frame=1):
    source.seek(frame)
    bits = bytes(source.image(QSize(100, 100)).constBits())
    return Image.frombytes("RGB", (100, 100), bits, "raw", "BGRX")


def colors(lines, *points, frame=1):
    return list(map(picture(film(lines), frame).getpixel, points))


def test_a_see_through_shape_and_its_border_fade_as_one_picture():
    lines = "Rect|x: 20|y: 20|color: red|border: 20|borderColor: blue|opacity: 0.5"
    outer, inner = colors(lines, (15, 40), (25, 40))
    assert outer == inner == pytest.approx((128, 128, 255), abs=1)


def test_a_group_fades_as_one_picture():
    lines = "Group|name: g|opacity: 50%|Rect|in: g|color: blue|Rect|in: g|x: 25|color: red"
    overlap, alone = colors(lines, (40, 9), (60, 9))
    assert overlap == alone == pytest.approx((255, 128, 128), abs=1)


def test_a_group_is_drawn_at_its_own_place_in_the_file():
    lines = "Group|name: g|Rect|color: red|Rect|in: g|color: black"
    assert colors(lines, (9, 9)) == [RED]


def test_members_turn_and_scale_about_their_groups_pivot():
    lines = "Group|name: g|x: 40|y: 50|pivot: 10, 0|angle: 90|scale: 2"
    lines += "|Circle|in: g|x: 30|r: 2|color: black"
    assert colors(lines, (50, 90), (70, 50)) == [BLACK, WHITE]


def test_each_copy_is_shifted_and_later():
    lines = f"{DOT}|Move|start: 1|end: 9|dy: 80"
    lines += "|Copy|of: dot|x: 10|y: 10|count: 3|stepX: 30|delay: 1|stepDelay: 2"
    assert colors(lines, (10, 50), (40, 30), (70, 10), (0, 50), frame=6) == [*[BLACK] * 3, WHITE]


def test_copies_turn_about_the_copys_origin():
    lines = f"{DOT}|x: 30|Copy|of: dot|x: 50|y: 50|count: 3|stepAngle: 90"
    assert colors(lines, (80, 50), (50, 80), (20, 50), (50, 20)) == [*[BLACK] * 3, WHITE]


def test_an_outline_draws_itself_from_its_first_point():
    lines = "Path|d: M 10 10 H 90 V 90|color: none|border: 4|Draw|start: 3|end: 7"
    assert colors(lines, (10, 10), frame=2) == [WHITE]
    assert colors(lines, (80, 10), (90, 25), frame=5) == [BLACK, WHITE]
    assert colors(lines, (90, 85), (70, 30), frame=7) == [BLACK, WHITE]


def test_paints_and_corners():
    box = "Rect|width: 100|height: 100"
    left, right = colors(f"{box}|color: linear-gradient(90deg, red, blue)", (0, 50), (99, 50))
    assert (left, right) == (pytest.approx(RED, abs=3), pytest.approx((0, 0, 255), abs=3))
    middle, corner = colors(f"{box}|color: radial-gradient(red, black)", (50, 50), (0, 0))
    assert (middle, corner) == (pytest.approx(RED, abs=4), pytest.approx(BLACK, abs=4))
    assert colors(f"{box}|color: #00000080", (9, 9)) == [pytest.approx((127,) * 3, abs=1)]
    assert colors(f"{box}|color: black|corner: 30", (3, 3), (50, 1)) == [WHITE, BLACK]


def test_an_image_fills_its_box(tmp_path):
    Image.new("RGB", (4, 4), RED).save(tmp_path / "a.png")
    shown = picture(film("Image|file: a.png|x: 10|y: 20|width: 30|height: 60", tmp_path))
    assert ImageChops.invert(shown).getbbox() == (10, 20, 40, 80)


def test_playing_on_and_seeking_give_the_same_picture():
    lines = f"{DOT}|Move|start: 2|end: 6|dx: 50|repeat: 3"
    lines += "|Copy|of: dot|y: 9|count: 9|stepY: 9|stepDelay: 1"
    playing = film(lines)
    for frame in (*range(1, 31), 4, 29):
        difference = ImageChops.difference(picture(playing, frame), picture(film(lines), frame))
        assert max(high for _, high in difference.getextrema()) <= 3


@pytest.mark.parametrize(
    "shape",
    [
        "Path|d: M50 50h0",
        "Path|d: M50 50z",
        "Path|d: M50 50h.01",
        "Path|d: M0 0h1 M50 50l0 0",
        "Path|d: M50 50c0 0 0 0 0 0",
        "Polygon|points: 50, 50, 50, 50, 50, 50",
        "Line|x: 50|y: 50|endX: 50|endY: 50",
    ],
)
def test_a_line_of_no_length_is_a_round_dot(shape):
    places = (50, 50), (58, 50), (50, 41), (58, 58), (61, 50)
    assert colors(f"{shape}|border: 20", *places) == [BLACK, BLACK, BLACK, WHITE, WHITE]


def test_a_dot_is_drawn_when_the_tip_reaches_it():
    lines = "Path|d: M10 10h80 M50 50h0 M10 90h80|border: 6|Draw|start: 1|end: 11"
    assert colors(lines, (50, 50), frame=5) == [WHITE]
    assert colors(lines, (50, 50), frame=7) == [BLACK]


@pytest.mark.parametrize("frame", [6, 11])
@pytest.mark.parametrize(
    "paints",
    [
        "borderColor: #ff000080",
        "color: #00ff0080|borderColor: linear-gradient(red, blue)|opacity: 0.5|angle: 20",
    ],
)
def test_a_tangle_is_painted_in_pieces_and_looks_the_same(paints, frame, monkeypatch):
    laps = "L70 0 Q70 70 0 70 L0 0 M20 20 L50 50 M0 0" * 60
    lines = f"Path|x: 15|y: 15|d: M0 0{laps}|border: 8|{paints}|Draw|start: 1|end: 11"
    pieces = []
    stroke_by_curves = tangles.stroke_by_curves

    def counting(layer, subpath, pen):
        pieces.extend(subpath.curves)
        stroke_by_curves(layer, subpath, pen)

    monkeypatch.setattr(tangles, "stroke_by_curves", counting)
    in_pieces = picture(film(lines), frame)
    assert len(pieces) == {6: 120, 11: 240}[frame]  # half of its curves, or all
    monkeypatch.setattr(tangles, "is_tangled", lambda _: False)
    difference = ImageChops.difference(in_pieces, picture(film(lines), frame))
    assert sum(difference.convert("L").histogram()[16:]) < 100


@pytest.mark.parametrize(
    "keys",
    [
        "text: Happy birthday, Grandma!",
        "text: WELCOME TO THE FAIR|bold: yes",
        "text: illimitable little list|font: monospace",
        "text: One|lines: Two\x00Three|y: 280",
        "text: Round and round|align: center|angle: 90|y: 250",
    ],
)
def test_a_canvas_with_no_size_grows_to_hold_its_words(keys):
    text = f"frames: 1|speed: 1|Text|x: 350|size: 40|{keys}".replace("|", "\n")
    animation = read_animation(text.replace("\x00", "|")).value
    figure = AnimationRenderer(animation).figures[0]
    ink = figure.transform().mapRect(figure.letters().boundingRect())
    width, height = animation.size
    assert ink.right() <= width < max(ink.right(), 400) * 1.3
    assert ink.bottom() <= height < max(ink.bottom(), 300) * 1.3


def test_one_far_point_untangles_nothing():
    laps = "M0 0" + "L70 0 L0 70 L0 0" * 100
    assert tangles.is_tangled(outline_of(laps + "L40000 0"))
    assert not tangles.is_tangled(outline_of("M0 0" + "l9 9 l9 -9" * 200))
