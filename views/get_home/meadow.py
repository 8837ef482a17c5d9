"""The meadow that a round is played on. It is only scenery, and differs from round to round."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from funfair.models.get_home.layout import CANVAS, Layout
from funfair.views.style import art
from funfair.views.style.theme import CREAM, faded

_GRASS = ("#B5DC8C", "#97CC7A")
_TUFT = "#7DB868"
_PATH, _PATH_EDGE, _PEBBLE = "#E6CB9A", "#D2B27C", "#CBA972"
_PETALS = (CREAM, "#F7A8B8", "#C9B6F2", CREAM)
# Each picture's size, and how many to try for.
_SCENERY = (("pond", 190, 1), ("tree", 128, 5), ("bush", 66, 5), ("toadstool", 30, 4))
_TRIES = 30
_TUFTS, _DAISIES, _PATCHES, _PEBBLES = 60, 30, 12, 26


def paint_meadow(painter: QPainter, layout: Layout) -> None:
    """Paint the grass, the path home, and what grows round them."""
    random = Random(layout.hero_top + int(layout.walls[0].blocks[0].top) * 1000)
    side = CANVAS.right
    grass = QLinearGradient(0, 0, 0, side)
    grass.setStops([(0, QColor(_GRASS[0])), (1, QColor(_GRASS[1]))])
    painter.fillRect(QRectF(0, 0, side, side), grass)

    def anywhere() -> QPointF:
        return QPointF(random.uniform(0, side), random.uniform(0, side))

    painter.setBrush(faded(CREAM, 0.1))
    for _ in range(_PATCHES):
        radius = random.uniform(50, 120)
        painter.drawEllipse(anywhere(), radius, radius * 0.45)
    for index in range(_TUFTS + _DAISIES):
        place = anywhere()
        if index < _TUFTS:
            art.draw_centred(painter, "scenery/tuft", place.x(), place.y(), 15, _TUFT)
        else:
            petals = random.choice(_PETALS)
            art.draw_centred(painter, "scenery/daisy", place.x(), place.y(), 18, petals)
    _paint_path(painter, layout, random)
    for name, area in _place_scenery(layout, random):
        art.draw(painter, f"scenery/{name}", area)


def _paint_path(painter: QPainter, layout: Layout, random: Random) -> None:
    top, bottom = layout.lane.top - 2, layout.lane.bottom + 9
    across = range(-10, int(CANVAS.right) + 20, 10)
    for color, rim in ((_PATH_EDGE, 3), (_PATH, 0)):
        upper = [QPointF(x, top - rim + 2.5 * math.sin(x / 31)) for x in across]
        lower = [QPointF(x, bottom + rim + 2.5 * math.sin(x / 43 + 2)) for x in reversed(across)]
        path = QPainterPath()
        path.addPolygon(upper + lower)
        painter.fillPath(path, QColor(color))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_PEBBLE))
    for _ in range(_PEBBLES):
        size = random.uniform(1.5, 4)
        place = QPointF(random.uniform(0, CANVAS.right), random.uniform(top + 9, bottom - 7))
        painter.drawEllipse(place, size, size * 0.65)


def _place_scenery(layout: Layout, random: Random) -> list[tuple[str, QRectF]]:
    """Keep big things off the path and the walls' rails, where they would look like obstacles."""
    side = CANVAS.right
    taken = [QRectF(0, layout.lane.top - 14, side, layout.lane.bottom - layout.lane.top + 30)]
    for block in (wall.blocks[0] for wall in layout.walls):
        taken.append(QRectF(block.left, 0, block.right - block.left, side))
    placed = []
    for name, size, count in _SCENERY:
        spots = (
            QRectF(
                random.uniform(-15, side - size + 15), random.uniform(0, side - size), size, size
            )
            for _ in range(_TRIES * count)
        )
        free = (spot for spot in spots if not any(spot.intersects(other) for other in taken))
        for _, spot in zip(range(count), free, strict=False):
            taken.append(spot)
            placed.append((name, spot))
    return placed
