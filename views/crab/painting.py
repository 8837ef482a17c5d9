"""Paints the beach and its items at rest. This needs no scene, and works on any thread."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPolygonF

from funfair.models.crab.level import (
    Burrow,
    CrabLevel,
    CrabStart,
    GroundPatch,
    Otter,
    Pool,
    Rock,
    Seaweed,
    SecondOtter,
    Shell,
)
from funfair.models.crab.rules import WORLD
from funfair.models.level.items import Item
from funfair.views.crab import creatures, features
from funfair.views.crab.looks import colors_of
from funfair.views.style import art
from funfair.views.style.theme import CREAM, INK, faded, round_pen

SIZE = round(WORLD.right), round(WORLD.bottom)
AREA = QRectF(0, 0, *SIZE)

_DEEP_EDGE = 34
_WATER_EDGE = 56
_WET_EDGE = 80
_SURF = QRectF(0, 26, AREA.width(), 42)
_MOON = QRectF(780, 0, 180, 32)
_SHARPEST_SURF = 6
_WAVE_LENGTH = 150
_WAVE_STEP = 5
_LAP_SECONDS = 5
_LAP_REACH = 8
_RIPPLES = 46
_GRAINS = 420
_SPARKLES = 60
_GLINTS = 30
_DECORATIONS = 26
_DECORATION_KINDS = ("scallop", "starfish", "whelk", "grass")
_DECORATION_CLEARANCE = 36
_ROCK_KINDS = 3


def paint_ground(painter: QPainter, level: CrabLevel) -> None:
    """Paint the sand and the sea, with none of the level's items."""
    paint_sand(painter, level)
    paint_surf(painter, level, 0)


def paint_item(painter: QPainter, item: Item) -> None:
    """Paint one item at rest: the start as the crab, and a burrow with its worm up."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    match item:
        case Rock():
            _paint_rock(painter, item)
        case Burrow():
            creatures.paint_burrow(painter, item.x, item.y)
            creatures.paint_worm(painter, item.x, item.y)
        case CrabStart():
            creatures.paint_crab(painter, creatures.Pose(item.x, item.y))
        case Otter() | SecondOtter():
            creatures.paint_otter(painter, creatures.Pose(item.x, item.y))
        case Pool():
            features.paint_pool(painter, item)
        case Seaweed():
            features.paint_seaweed(painter, item)
        case Shell():
            features.paint_shell(painter, item.x, item.y)
    painter.restore()


def paint_items(painter: QPainter, level: CrabLevel, items: Sequence[Item]) -> None:
    """Paint some items at rest, with the ground that can be walked on lowest."""
    patches = [item for item in items if isinstance(item, GroundPatch)]
    others = [item for item in items if not isinstance(item, GroundPatch)]
    for item in (*patches, *others):
        if isinstance(item, Pool):
            features.paint_pool(painter, item, colors_of(level).pool)
        else:
            paint_item(painter, item)


def paint_sand(painter: QPainter, level: CrabLevel) -> None:
    """Paint the part of the ground that never moves."""
    colors = colors_of(level)
    random = Random(level.look)
    painter.save()
    painter.setClipRect(AREA, Qt.ClipOperation.IntersectClip)
    sand = QLinearGradient(AREA.topLeft(), AREA.bottomLeft())
    sand.setColorAt(0, QColor(colors.sand))
    sand.setColorAt(1, QColor(colors.far_sand))
    painter.fillRect(AREA, sand)
    for color in (colors.ripple, CREAM):
        painter.setPen(round_pen(faded(color, 0.8), 2.5))
        for _ in range(_GRAINS):
            painter.drawPoint(_random_place(random))
    ripple_pen = round_pen(faded(colors.ripple, 0.6), 3)
    faint_ripple_pen = round_pen(faded(colors.ripple, 0.35), 3)
    for _ in range(_RIPPLES):
        ripple = _ripple(_random_place(random), random.randint(2, 4))
        painter.strokePath(ripple, ripple_pen)
        painter.strokePath(ripple.translated(9, 10), faint_ripple_pen)
    features.paint_tide_mark(painter, level)
    _paint_decorations(painter, level, random)
    painter.setPen(Qt.PenStyle.NoPen)
    for color, edge in ((colors.wet, _WET_EDGE), (colors.sea, _DEEP_EDGE + 2 * _LAP_REACH)):
        painter.setBrush(QColor(color))
        painter.drawPolygon(_band(-_LAP_REACH, edge))
    glint_pen = round_pen(faded(colors.glint, 0.75), 2)
    for index in range(_GLINTS):
        x = (index + random.random()) * AREA.width() / _GLINTS
        y = random.uniform(5, 22)
        painter.strokePath(_ripple(QPointF(x, y), humps=1), glint_pen)
    if colors.has_moon:
        _paint_moonlight(painter, random)
    painter.restore()


def _paint_moonlight(painter: QPainter, random: Random) -> None:
    """Paint the moon's reflection in the sea, and the grains of sand that catch its light."""
    art.draw(painter, "crab/moon", _MOON)
    for _ in range(_SPARKLES):
        place = _random_place(random)
        art.draw_centred(painter, "crab/sparkle", place.x(), place.y(), random.uniform(9, 18))


def waterline(time: float) -> float:
    """Return a height that the surf covers all along the shore at a time."""
    return _SURF.center().y() + _LAP_REACH * math.sin(math.tau * time / _LAP_SECONDS)


def paint_surf(painter: QPainter, level: CrabLevel, time: float, tide: float = 0) -> None:
    """Paint the shallows and their foam, moved up the sand by the lapping and by the tide."""
    scale = min(math.sqrt(abs(painter.deviceTransform().determinant())), _SHARPEST_SURF)
    strip = _surf(colors_of(level).shallows, round(AREA.width() * scale))
    painter.save()
    painter.translate(0, waterline(time) + tide - _SURF.height() / 2)
    painter.scale(AREA.width() / strip.width(), AREA.width() / strip.width())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(0, 0, strip)
    painter.restore()


@lru_cache(maxsize=8)
def _surf(color: str, pixels: int) -> QImage:
    """Return the surf as a picture so many pixels wide, which is far quicker than its curves."""
    scale = max(pixels, 1) / AREA.width()
    height = math.ceil(_SURF.height() * scale)
    image = QImage(max(pixels, 1), height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(scale, scale)
        painter.translate(0, -_SURF.top())
        painter.setBrush(QColor(color))
        painter.drawPolygon(_band(_DEEP_EDGE, _WATER_EDGE))
        painter.setBrush(QColor(CREAM))
        painter.drawPolygon(_band(_WATER_EDGE - 4, _WATER_EDGE + 3))
    return image


@cache
def _band(top: float, bottom: float) -> QPolygonF:
    """Return a wavy strip across the world."""
    across = range(0, int(AREA.width()) + _WAVE_STEP, _WAVE_STEP)

    def edge(y: float) -> list[QPointF]:
        points = []
        for x in across:
            phase = math.tau * x / _WAVE_LENGTH
            points.append(QPointF(x, y + 4 * math.sin(phase + y / 14) + 3 * math.sin(phase / 2.7)))
        return points

    return QPolygonF(edge(top) + edge(bottom)[::-1])


def _random_place(random: Random) -> QPointF:
    return QPointF(random.uniform(0, AREA.width()), random.uniform(_WET_EDGE, AREA.height()))


def _ripple(start: QPointF, humps: int) -> QPainterPath:
    path = QPainterPath(start)
    for hump in range(humps):
        left = start + QPointF(20 * hump, 0)
        path.quadTo(left + QPointF(10, -6 if hump % 2 else 6), left + QPointF(20, 0))
    return path


def _paint_decorations(painter: QPainter, level: CrabLevel, random: Random) -> None:
    """Scatter shells, small and pale so that none is taken for a part of the game."""
    for index in range(_DECORATIONS):
        place = _random_place(random)
        size = random.uniform(22, 32)
        turn = random.uniform(-30, 30)
        if _is_clear_of_items(level, place):
            kind = _DECORATION_KINDS[index % len(_DECORATION_KINDS)]
            painter.save()
            painter.translate(place)
            painter.rotate(turn)
            art.draw_centred(painter, f"crab/{kind}", 0, 0, size)
            painter.restore()


def _is_clear_of_items(level: CrabLevel, place: QPointF) -> bool:
    for item in level.items:
        if isinstance(item, CrabStart | Otter):
            continue
        gap = math.dist((place.x(), place.y()), (item.x, item.y))
        if gap <= item.frame().width / 2 + _DECORATION_CLEARANCE:
            return False
    return True


def _paint_rock(painter: QPainter, rock: Rock) -> None:
    painter.setBrush(faded(INK, 0.14))
    painter.drawEllipse(QPointF(rock.x + 2, rock.y + 5), rock.r, rock.r)
    kind = int(math.hypot(rock.x, rock.y)) % _ROCK_KINDS
    art.draw_centred(painter, f"crab/rock-{kind}", rock.x, rock.y, 2 * rock.r)
