"""Scenes, fades and cameras, as they are painted. A bar is a line end."""

import random

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.animation.reading.reader import read_animation
from funfair.models.documents.background import Background
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.animation.frames import AnimationFrames

pytestmark = [pytest.mark.every_version, pytest.mark.usefixtures("qapp")]
SIZE = QSize(100, 100)
DOT = "Circle|x: 60|y: 50|r: 3|color: black"
BLACK = (0, 0, 0, 255)
WHITE = (255, 255, 255, 255)
CROWD = "".join(f"Rect|x: {x}|width: 1|height: 9|color: green|" for x in range(0, 100, 2))
STORY = (
    f"{CROWD}Group|name: sky|Move|start: 1|end: 30|dy: 9|"
    f"Scene|duration: 12|fadeIn: 3|background: gold|{DOT}|name: dot|Move|start: 2|end: 9|dx: -30|"
    f"Scene|duration: 12|fadeIn: 4|Camera|Scale|start: 7|end: 9|factor: 2|{DOT}|in: sky|"
    "Rect|fixed: yes|y: 80|Hide: 11|Rect|y: 40|width: 90|clip: dot|"
    "Scene|duration: 6|Copy|of: dot"
)


def film(lines):
    loaded = read_animation(f"speed: 10|size: 100, 100|{lines}".replace("|", "\n"))
    assert not loaded.warnings
    return loaded.value


def colors(lines, frame, *points, background=Background.OVER_WHITE):
    source = AnimationFrames(film(lines))
    source.background = background
    source.seek(frame)
    image = source.image(SIZE)
    return [image.pixelColor(*point).getRgb() for point in points]


def test_a_scenes_background_is_behind_what_lasts_the_whole_film():
    lines = f"{DOT}|Scene|duration: 5|Scene|background: red|Rect|x: 60|y: 50|color: blue"
    assert colors(lines, 5, (5, 5), (61, 51)) == [WHITE, BLACK]
    assert colors(lines, 6, (5, 5), (58, 49), (61, 51)) == [
        (255, 0, 0, 255),
        BLACK,
        (0, 0, 255, 255),
    ]


def test_a_group_of_the_whole_film_shows_its_own_members_and_only_this_scenes():
    def dot(x):
        return f"Circle|in: g|x: {x}|y: 50|r: 3|color: black"

    scene = "Scene|duration: 2"
    lines = (
        f"frames: 7|Group|name: g|{dot(10)}|{scene}|{dot(30)}|{dot(50)}|{scene}|{scene}|{dot(70)}"
    )
    places = (10, 30, 50, 70)
    seen = []
    for frame in range(1, 8):
        found = colors(lines, frame, *((x, 50) for x in places))
        seen.append([x for x, color in zip(places, found, strict=True) if color == BLACK])
    assert seen == [[10, 30, 50], [10, 30, 50], [10], [10], [10, 70], [10, 70], [10]]


def test_a_scene_fades_in_over_the_last_picture_of_the_one_before():
    lines = f"Scene|duration: 5|{DOT}|Move|start: 1|end: 9|dx: -80|Scene|fadeIn: 4"
    assert colors(lines, 6, (20, 50)) == [BLACK]
    assert colors(lines, 8, (20, 50))[0] == pytest.approx((128, 128, 128, 255), abs=1)
    assert colors(lines, 10, (20, 50)) == [WHITE]


def test_a_fade_between_see_through_scenes_leaves_nothing_behind():
    lines = f"background: none|Scene|duration: 5|{DOT}|Scene|fadeIn: 4"
    (color,) = colors(lines, 9, (60, 50), background=Background.SEE_THROUGH)
    assert color == pytest.approx((0, 0, 0, 64), abs=1)


@pytest.mark.parametrize(
    ("camera", "place"),
    [("zoom: 3", (80, 50)), ("x: 60|y: 70", (50, 30)), ("angle: 90", (50, 40))],
)
def test_a_camera_moves_the_picture(camera, place):
    assert colors(f"{DOT}|Scene|Camera|{camera}", 1, place, (60, 50)) == [BLACK, WHITE]


@pytest.mark.parametrize(
    "fixed",
    [
        f"{DOT}|fixed: yes",
        f"Group|name: g|fixed: yes|{DOT}|in: g|fixed: yes",
        f"Group|name: g|y: -9|opacity: 0.999|Rect|in: g|{DOT.replace('50', '59')}|in: g|fixed: yes",
        f"{DOT}|name: d|template: yes|fixed: yes|Copy|of: d",
        f"{DOT}|name: d|template: yes|fixed: yes|Rect|width: 999|height: 999|color: black|clip: d",
    ],
)
def test_a_camera_leaves_what_is_fixed(fixed):
    lines = f"Scene|Camera|x: 70|y: 70|zoom: 3|angle: 30|{fixed}"
    still, moved = colors(lines, 1, (60, 50), (66, 50))
    assert still == pytest.approx(BLACK, abs=2)
    assert moved == WHITE


def painted(animation, frame):
    renderer = AnimationRenderer(animation)
    renderer.seek(frame)
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        renderer.paint(painter)
    return image


def largest_difference(first, second):
    pairs = zip(bytes(first.constBits()), bytes(second.constBits()), strict=True)
    return max(abs(one - other) for one, other in pairs)


def test_the_stage_shows_a_frame_alike_however_it_got_there():
    animation = film(STORY)
    renderer = AnimationRenderer(animation)
    stage = StageImage(renderer, SIZE, QTransform())
    for frame in [*range(1, 31), *random.Random(1).choices(range(1, 31), k=30)]:
        stage.invalidate(renderer.seek(frame))
        assert largest_difference(stage.image(), painted(animation, frame)) <= 3, frame


def test_no_change_is_missed_by_an_export_that_skips_still_frames():
    animation = film("Scene|duration: 9|Camera|Jump|start: 4|x: 9|Scene|duration: 9|fadeIn: 2")
    renderer = AnimationRenderer(animation)
    frames = []
    while frame := renderer.next_change():
        frames.append(frame)
        renderer.seek(frame)
    assert frames == [4, 10, 11, 12]


def test_a_scene_that_is_not_showing_has_no_figures_to_draw():
    renderer = AnimationRenderer(film(f"Scene|duration: 5|{CROWD}Scene|{DOT}"))
    renderer.seek(6)
    assert len(renderer.figures) == 1
