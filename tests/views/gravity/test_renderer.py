"""Gravity Ball's picture: the drawings, the sky's colour, and the camera."""

from itertools import pairwise

import pytest
from attrs import evolve
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, qGray

from funfair.models.gravity.catalogue import level_index, shipped_levels
from funfair.models.gravity.level import LOOKS, OBSTACLES, GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch
from funfair.models.gravity.obstacles.solids import Spike, Wall
from funfair.models.gravity.obstacles.zones import Booster, Sludge, Wind
from funfair.models.gravity.physics.obstacle import TICK
from funfair.models.gravity.world import World
from funfair.views.gravity import painting, renderer
from funfair.views.gravity.badges import deal_badges
from funfair.views.gravity.obstacle_art import OBSTACLE_ART
from funfair.views.gravity.painting import BEYOND, paint_item, paint_items, paint_thumbnail
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.style import theme

pytestmark = pytest.mark.usefixtures("qapp")


def picture(paint, ratio=1):
    image = QImage(800 * ratio, 600 * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return image


def sky_of(*items, size=(800, 600), vx=0):
    items = (Start(x=200, y=200, vx=vx), Orb(x=40, y=40), *items)
    return GravityRenderer(World(GravityLevel(size=size, items=items, max_speed=30_000)))


def play(sky, control, ticks):
    for _ in range(ticks):
        sky.react(sky.world.step(control))
        sky.animate(TICK)


def test_every_obstacle_has_a_drawing_of_its_own():
    assert set(OBSTACLE_ART) == set(OBSTACLES)
    images = [picture(lambda p, kind=kind: paint_item(p, kind(x=200, y=200))) for kind in OBSTACLES]
    images.append(picture(lambda _: None))
    assert len({bytes(image.constBits()) for image in images}) == len(OBSTACLES) + 1


def test_a_spike_is_drawn_wherever_it_kills():
    image = picture(lambda p: paint_item(p, Spike(x=100, y=100, width=90, height=25)))
    assert all(image.pixelColor(x, y).alpha() > 250 for x in range(100, 190) for y in (100, 124))


@pytest.mark.parametrize(
    ("control", "hue"), [("L", 0), ("U", 50), ("R", 140), ("D", 220), ("UL", 25), ("DR", 190)]
)
def test_the_sky_takes_the_colour_of_gravity(control, hue):
    sky = sky_of()
    play(sky, control, 120)
    seen = picture(sky.paint).pixelColor(700, 330).hue()
    assert abs((seen - hue + 180) % 360 - 180) < 20


def test_runs_share_their_scenery_but_each_look_and_size_has_its_own(monkeypatch):
    def sky_picture(look, ratio):
        level = GravityLevel(look=look, items=(Start(x=200, y=200), Orb(x=40, y=40)))
        return picture(GravityRenderer(World(level)).paint, ratio)

    cases = [(look, ratio) for ratio in (1, 2) for look in LOOKS]
    fresh = {}
    for case in cases:
        renderer._scenery_tiles.cache_clear()
        fresh[case] = sky_picture(*case)
    assert all(sky_picture(*case) == fresh[case] for case in cases)
    monkeypatch.delattr(painting, "paint_scenery")  # so that it can't be painted again
    assert sky_picture(*cases[-1]) == fresh[cases[-1]]


def test_drumming_on_the_keys_never_flashes():
    sky, brightness = sky_of(), []
    for control in "UD" * 10:
        play(sky, control, 12)
        brightness.append(qGray(sky.backdrop.color.rgb()) / 255)
    assert max(abs(a - b) for a, b in pairwise(brightness[4:])) < 0.1


@pytest.mark.parametrize("speed", [300, 20_000])
def test_the_camera_keeps_the_soul_in_view_and_stays_in_the_level(speed):
    sky = sky_of(size=(5000, 2000), vx=speed)
    for _ in range(400):
        play(sky, "DR", 1)
        assert sky.camera.view.contains(sky.world.x, sky.world.y)
        assert QRectF(0, 0, 5000, 2000).contains(sky.camera.view)


def test_a_small_level_is_centred():
    sky = sky_of(size=(400, 300))
    play(sky, "R", 60)
    assert sky.camera.view == QRectF(-200, -150, 800, 600)
    assert picture(sky.paint).pixelColor(190, 300) == QColor(BEYOND)


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_wall_is_drawn_in_its_place_after_the_camera_moves(ratio):
    sky = sky_of(Wall(x=900, y=400, width=30, height=30), size=(3000, 600), vx=600)
    play(sky, "N", 120)
    image, left = picture(sky.paint, ratio), 900 - sky.camera.view.left()
    greys = [
        image.pixelColor(round((left + x) * ratio), 408 * ratio).saturation() < 60
        for x in (-8, 5, 25, 38)
    ]
    assert greys == [False, True, True, False]


def test_an_open_door_looks_different():
    sky = sky_of(Switch(x=260, y=200), Door(x=500, y=400), vx=200)
    shut = picture(sky.paint).pixelColor(520, 404)
    play(sky, "N", 40)
    assert picture(sky.paint).pixelColor(520, 404).lightness() < shut.lightness() - 40


def test_no_two_links_share_a_badge():
    assert len(set(deal_badges(["ab", "ba", "a", "i", "a"]).values())) == 4


def test_it_is_busy_only_briefly_after_an_event():
    sky = sky_of(Spike(x=240, y=180), vx=200)
    assert not sky.busy
    play(sky, "N", 30)
    assert sky.busy
    play(sky, "N", 120)
    assert not sky.busy


def test_a_thumbnail_stays_in_its_area():
    level = sky_of(Wall(x=-900, y=0, width=4000)).world.level
    image = picture(lambda p: paint_thumbnail(level, p, QRectF(100, 100, 200, 100)))
    assert [image.pixelColor(x, 102).alpha() for x in (98, 102, 298, 302)] == [0, 255, 255, 0]


def test_each_chapter_has_a_world_of_its_own_and_a_look_changes_no_record():
    assert [level.look for level in shipped_levels()] == [it for it in LOOKS[1:] for _ in range(8)]
    levels = [evolve(shipped_levels()[0], look=look) for look in LOOKS]
    images = [picture(GravityRenderer(World(level)).paint) for level in levels]
    assert len({bytes(image.constBits()) for image in images}) == len(LOOKS)
    assert {(level.identity(), level_index(level)) for level in levels} == {
        (levels[0].identity(), 0)
    }


@pytest.mark.parametrize("look", LOOKS)
def test_walls_that_touch_look_like_one(look):
    def drawn(*walls):
        return picture(lambda p: paint_items(p, GravityLevel(look=look), walls)).copy(
            99, 99, 99, 99
        )

    halves = Wall(x=50, y=50, width=200, height=93), Wall(x=50, y=143, width=200, height=107)
    assert drawn(*halves) == drawn(Wall(x=50, y=50, width=200, height=200))


@pytest.mark.parametrize("kind", [Sludge, Booster, Wind])
@pytest.mark.parametrize("is_calm", [False, True])
def test_a_zone_moves_unless_motion_is_reduced(kind, is_calm, monkeypatch):
    monkeypatch.setattr(theme.look, "reduced_motion", is_calm)
    sky = sky_of(kind(x=400, y=300, width=200, height=200))
    before = picture(sky.paint).copy(400, 300, 200, 200)
    sky.animate(0.25)
    assert (picture(sky.paint).copy(400, 300, 200, 200) == before) is is_calm


def test_a_large_level_is_seen_whole_until_it_starts():
    sky = sky_of(Wall(x=2800, y=200, width=150, height=200), size=(3200, 600))
    sky.camera.show_whole()
    sky.animate(5)
    assert sky.camera.view.contains(QRectF(0, 0, 3200, 600))
    assert picture(sky.paint).pixelColor(718, 300).saturation() < 60
    assert sky.camera.to_world(sky.camera.to_stage((2800, 200))) == pytest.approx((2800, 200))
    play(sky, "N", 80)
    assert sky.camera.view == QRectF(0, 0, 800, 600)
