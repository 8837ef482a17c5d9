"""Paints what is behind the stalls: by day in the light theme, and by night in the dark one.

All measures are in the fairground's own units, which the page scales to the window.
"""

import random

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from funfair.views.style import art
from funfair.views.style.bunting import paint_swag
from funfair.views.style.lettering import draw_title
from funfair.views.style.theme import CREAM, DARK, GOLD, RED, faded, look

_LANDMARK_OFFSET = 318  # from the middle to the big wheel, and to the big top
_TALLEST_LANDMARK = 330
_LANDMARK_FOOT = 70  # how far below the stalls' tops the landmarks stand
_HORIZON = 132  # likewise
_SWAG_WIDTH = 240
_TREE_SPACING = 178
_STAR_SPACING = 11
_FLOWER_SPACING = 26
# Each cloud's place across the sky and down it, from 0 to 1, and its width.
_CLOUDS = ((0.03, 0.5, 84), (0.31, 0.95, 70), (0.67, 0.97, 84), (0.96, 0.7, 76))


@frozen
class _Light:
    """The colours of a time of day. The sky's go from the top down."""

    sky: tuple[str, str, str]
    cloud: str
    title: str


_DAY = _Light(("#6FBFEC", "#C4E9F7", "#FFF6DC"), "#FFFFFF", RED)
_NIGHT = _Light(("#3A2F70", "#8A5FB0", "#FFB0A0"), "#B49CD0", GOLD)
_MOONLIGHT = "#7878B8"  # at night, the scenery is multiplied by this


def paint_scenery(painter: QPainter, size: QSizeF, stalls: QRectF) -> None:
    """Fill a page with the sky, the rides and the lawn, round the place where the stalls stand."""
    light = _NIGHT if look.theme is DARK else _DAY
    page = QRectF(QPointF(), size)
    painter.setPen(Qt.PenStyle.NoPen)
    _paint_sky(painter, page, stalls.top(), light)
    wheel = _landmark(page.center().x() - _LANDMARK_OFFSET, stalls.top(), 240 / 260)
    big_top = _landmark(page.center().x() + _LANDMARK_OFFSET, stalls.top(), 260 / 200, 0.86)
    _paint_hills(painter, page, stalls.top() + _LANDMARK_FOOT)
    art.draw_once(painter, "fairground/wheel", wheel)
    art.draw_once(painter, "fairground/big-top", big_top)
    _paint_lawn(painter, page, stalls)
    if light is _NIGHT:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(page, QColor(_MOONLIGHT))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        art.draw_centred(painter, "fairground/moon", page.center().x() + 208, 62, 40)
        _paint_stars(painter, page.width(), stalls.top(), [wheel, big_top])
        art.draw_once(painter, "fairground/wheel-lights", wheel)
    _paint_bunting(painter, page.width())
    title = QRectF(0, 0, 330, 76)
    title.moveCenter(QPointF(page.center().x(), stalls.top() / 2 + 10))
    draw_title(painter, "Funfair", title, light.title)


def _landmark(middle: float, stalls_top: float, aspect: float, share: float = 1) -> QRectF:
    """Return the place of a ride, which takes a share of the height that the sky has for it."""
    foot = stalls_top + _LANDMARK_FOOT
    height = min(foot - 22, _TALLEST_LANDMARK) * share
    width = height * aspect
    return QRectF(middle - width / 2, foot - height, width, height)


def _paint_sky(painter: QPainter, page: QRectF, height: float, light: _Light) -> None:
    sky = QLinearGradient(0, 0, 0, height + _LANDMARK_FOOT)
    for place_in_sky, color in zip((0, 0.55, 1), light.sky, strict=True):
        sky.setColorAt(place_in_sky, QColor(color))
    painter.fillRect(page, sky)
    for across, down, width in _CLOUDS:
        place = QRectF(0, 0, width, width * 44 / 120)
        place.moveCenter(QPointF(across * page.width(), down * height))
        art.draw(painter, "fairground/cloud", place, light.cloud)


def _paint_stars(painter: QPainter, width: float, height: float, rides: list[QRectF]) -> None:
    chance = random.Random(1)
    for left in range(0, int(width), _STAR_SPACING):
        star = QPointF(left, chance.uniform(0, height))
        radius = chance.uniform(0.5, 1.3)
        painter.setBrush(faded(CREAM, chance.uniform(0.3, 0.9)))
        if not any(ride.contains(star) for ride in rides):
            painter.drawEllipse(star, radius, radius)


def _paint_hills(painter: QPainter, page: QRectF, foot: float) -> None:
    width = page.width()
    hills = QPainterPath(QPointF(0, foot - 30))
    hills.cubicTo(width * 0.2, foot + 10, width * 0.3, foot - 70, width * 0.5, foot - 44)
    hills.cubicTo(width * 0.7, foot - 16, width * 0.85, foot - 4, width, foot - 46)
    hills.lineTo(page.bottomRight())
    hills.lineTo(page.bottomLeft())
    painter.fillPath(hills, QColor("#B5DDA0"))


def _paint_lawn(painter: QPainter, page: QRectF, stalls: QRectF) -> None:
    horizon = stalls.top() + _HORIZON
    grass = QLinearGradient(0, horizon, 0, page.bottom())
    grass.setColorAt(0, QColor("#98CF7E"))
    grass.setColorAt(1, QColor("#6DB562"))
    painter.fillRect(QRectF(0, horizon, page.width(), page.height()), grass)
    first_tree = int(stalls.left()) % _TREE_SPACING - _TREE_SPACING
    for middle in range(first_tree, int(page.width()) + _TREE_SPACING, _TREE_SPACING):
        art.draw_centred(painter, "scenery/tree", middle, horizon - 34, 112)
    path = QRectF(-20, stalls.bottom() - 22, page.width() + 40, 32)
    painter.fillRect(path, QColor("#EDD5A4"))
    chance = random.Random(2)
    for left in range(0, int(page.width()), _FLOWER_SPACING):
        top = chance.uniform(path.bottom() + 10, page.bottom())
        if chance.random() < 0.5:
            art.draw_centred(painter, "scenery/tuft", left, top, 14, "#559F52")
        else:
            art.draw_centred(painter, "scenery/daisy", left, top, 16, CREAM)
    for middle in (stalls.left() - 2, stalls.right() + 2):
        place = QRectF(middle - 24, stalls.top() - 14, 48, 80)
        art.draw(painter, "fairground/balloons", place)


def _paint_bunting(painter: QPainter, width: float) -> None:
    swags = max(round(width / _SWAG_WIDTH), 1)
    for number in range(swags):
        swag = QRectF(number * width / swags, 0, width / swags, 16)
        paint_swag(painter, swag, flags=9, flag_length=18, number=number)
