"""The sand shows exactly what the otter can see."""

import math
from random import Random

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, qGray

from funfair.models.crab.coast import coast_levels
from funfair.models.crab.level import Rock, shipped_levels
from funfair.models.crab.rules import SIGHT
from funfair.models.crab.sight import can_see
from funfair.views.crab.features import paint_flood
from funfair.views.crab.looks import colors_of
from funfair.views.crab.painting import paint_ground, paint_items
from funfair.views.crab.shadows import hidden_ground, paint_shadows, paint_unseen

AROUND = [(across, down) for across in (-1.5, 0, 1.5) for down in (-1.5, 0, 1.5)]


def shaded(level, eye, rocks, ground=False):
    image = QImage(1200, 800, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if ground:
            paint_ground(painter, level)
        paint_shadows(painter, hidden_ground(*eye, rocks, SIGHT), colors_of(level))
    return image


@pytest.mark.parametrize("seed", range(8))
def test_painted_shadows_agree_with_the_rules(qapp, seed):
    random = Random(seed)
    eye = (random.uniform(30, 1170), random.uniform(100, 770))
    scattered = (
        Rock(x=random.uniform(0, 1200), y=random.uniform(70, 800), r=random.uniform(15, 90))
        for _ in range(14)
    )
    rocks = [rock for rock in scattered if math.dist(eye, (rock.x, rock.y)) > rock.r + 30]
    rocks.append(Rock(x=eye[0] + 100, y=eye[1], r=70))  # one that the otter is touching
    image = shaded(shipped_levels()[0], eye, rocks)
    greys = {True: set(), False: set()}
    for _ in range(1000):
        x, y = random.randrange(1200), random.randrange(800)
        seen = {can_see(eye, (x + 0.5 + dx, y + 0.5 + dy), rocks, SIGHT) for dx, dy in AROUND}
        if len(seen) == 1:  # a pixel on an edge may go either way
            greys[seen.pop()].add(qGray(image.pixel(x, y)))
    assert greys[True] == {255}
    assert max(greys[False]) < 220


@pytest.mark.parametrize("index", range(3))
def test_safe_sand_is_darker_even_without_colour(qapp, index):
    image = shaded(shipped_levels()[index], (100, 400), [], ground=True)

    def grey(x):
        return sorted(qGray(image.pixel(x, y)) for y in range(380, 421))[20]

    assert grey(100 + SIGHT - 10) - grey(100 + SIGHT + 10) > 35


def unseen_by(otters, level):
    image = QImage(1200, 800, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint_unseen(painter, level, otters, SIGHT, 0)
    return image


@pytest.mark.parametrize("apart", [0, 0.01, 5, 200, 900])
@pytest.mark.parametrize("index", [4, 7, 8])
def test_sand_is_dark_only_where_neither_otter_sees(qapp, index, apart):
    level = coast_levels()[index]
    random = Random(index + apart)
    first = (random.uniform(30, 1170), random.uniform(100, 770))
    otters = [first, ((first[0] + apart) % 1200, first[1])]
    image = unseen_by(otters, level)
    for _ in range(300):
        x, y = random.randrange(1200), random.randrange(800)
        seen = {
            any(can_see(eye, (x + 0.5 + dx, y + 0.5 + dy), level.rocks, SIGHT) for eye in otters)
            for dx, dy in AROUND
        }
        if len(seen) == 1:
            assert (qGray(image.pixel(x, y)) == 255) == seen.pop()


@pytest.mark.parametrize("otters", [[(0, 100)], [(0, 100), (-900, 100)], [(-900, 100), (0, 100)]])
def test_the_edge_of_sight_has_shades_between_bright_and_dark(qapp, otters):
    image = unseen_by(otters, evolve(shipped_levels()[0], items=()))
    greys = {qGray(image.pixel(x, y)) for x in range(600, 700) for y in range(380, 420)}
    assert len(greys) > 10


def test_at_night_sand_is_warm_and_water_is_blue_whether_seen_or_not(qapp):
    level = coast_levels()[8]
    pool = level.pools[0]
    assert level.look == "night"
    for otter in ((600, 400), (-900, -900)):
        image = QImage(1200, 800, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            paint_ground(painter, level)
            paint_items(painter, level, [pool])
            paint_unseen(painter, evolve(level, items=()), [otter], SIGHT, 70)
            paint_flood(painter, level, 200)
        sand = image.pixelColor(600, 780)
        assert 0 <= sand.hue() < 60
        for x, y in ((600, 28), (600, 150), (pool.x, pool.y)):
            assert 195 < image.pixelColor(int(x), int(y)).hue() < 250
