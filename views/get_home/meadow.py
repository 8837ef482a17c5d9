"""The meadow that a round is played on. It is only scenery, and differs from round to round."""

import math
from random import Random

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from funfair.models.get_home.layout import CANVAS, Layout
from funfair.views.style import art
from funfair.views.style.theme import CREAM, faded


@frozen
class _Scenery:
    """A big picture, such as a tree, with its size and how many to place if there is room."""

    picture: str
    size: int
    count: int


@frozen(kw_only=True)
class _Season:
    """A meadow's colours and pictures.

    Attributes:
        ground: The colours at the top and at the bottom.
        tuft: The colour of the tufts of grass.
        path: The colours of the path's surface, its edge and its pebbles.
        speck: The small picture that is scattered over the ground.
    """

    ground: tuple[str, str]
    tuft: str
    path: tuple[str, str, str]
    speck: str
    speck_colors: tuple[str, ...]
    scenery: tuple[_Scenery, ...]


_SEASONS = {
    "summer": _Season(
        ground=("#B5DC8C", "#97CC7A"),
        tuft="#7DB868",
        path=("#E6CB9A", "#D2B27C", "#CBA972"),
        speck="daisy",
        speck_colors=(CREAM, "#F7A8B8", "#C9B6F2", CREAM),
        scenery=(
            _Scenery("pond", 190, 1),
            _Scenery("tree", 128, 5),
            _Scenery("bush", 66, 5),
            _Scenery("toadstool", 30, 4),
        ),
    ),
    "autumn": _Season(
        ground=("#DCCB7E", "#C3B565"),
        tuft="#A89A4E",
        path=("#F1DDB4", "#C99F66", "#D3B584"),
        speck="leaf",
        speck_colors=("#D9622B", "#E99A2C", "#B8442F"),
        scenery=(
            _Scenery("pond", 190, 1),
            _Scenery("autumn-tree", 128, 6),
            _Scenery("pumpkin", 44, 5),
            _Scenery("toadstool", 30, 6),
        ),
    ),
    "winter": _Season(
        ground=("#F1F6FC", "#D3E2F3"),
        tuft="#B4C8DE",
        path=("#B9CFE6", "#9DB7D4", "#E4EEF8"),
        speck="snowflake",
        speck_colors=("#FFFFFF", "#A9C4E2"),
        scenery=(
            _Scenery("snowy-fir", 128, 7),
            _Scenery("snowman", 76, 2),
            _Scenery("snowy-fir", 72, 5),
        ),
    ),
    "night": _Season(
        ground=("#2F4F63", "#35625F"),
        tuft="#4B8077",
        path=("#B7AE9F", "#857F86", "#99918C"),
        speck="firefly",
        speck_colors=("#FFE58A", "#D8F59B"),
        scenery=(
            _Scenery("night-tree", 128, 6),
            _Scenery("lantern", 84, 4),
            _Scenery("toadstool", 30, 5),
        ),
    ),
}
_TRIES_A_PICTURE = 30
_TUFTS = 60
_SPECKS = 30
_PATCHES = 12
_PEBBLES = 26


def paint_meadow(painter: QPainter, layout: Layout) -> None:
    """Paint the grass, the path home, and what grows round them."""
    seed = layout.hero_top + int(layout.walls[0].blocks[0].top) * 1000  # the same for a round
    random = Random(seed)
    side = CANVAS.right
    season = _SEASONS[layout.season]
    grass = QLinearGradient(0, 0, 0, side)
    top_color, bottom_color = season.ground
    grass.setStops([(0, QColor(top_color)), (1, QColor(bottom_color))])
    painter.fillRect(QRectF(0, 0, side, side), grass)

    def anywhere() -> QPointF:
        return QPointF(random.uniform(0, side), random.uniform(0, side))

    painter.setBrush(faded(CREAM, 0.1))
    for _ in range(_PATCHES):
        radius = random.uniform(50, 120)
        painter.drawEllipse(anywhere(), radius, radius * 0.45)
    for _ in range(_TUFTS):
        place = anywhere()
        art.draw_centred(painter, "scenery/tuft", place.x(), place.y(), 15, season.tuft)
    for _ in range(_SPECKS):
        place = anywhere()
        color = random.choice(season.speck_colors)
        art.draw_centred(painter, f"scenery/{season.speck}", place.x(), place.y(), 18, color)
    _paint_path(painter, layout, random)
    for name, area in _place_scenery(layout, random):
        art.draw(painter, f"scenery/{name}", area)


def _paint_path(painter: QPainter, layout: Layout, random: Random) -> None:
    top = layout.lane.top - 2
    bottom = layout.lane.bottom + 9
    across = range(-10, int(CANVAS.right) + 20, 10)
    surface, edge, pebble = _SEASONS[layout.season].path
    for color, rim in ((edge, 3), (surface, 0)):
        upper = [QPointF(x, top - rim + 2.5 * math.sin(x / 31)) for x in across]
        lower = [QPointF(x, bottom + rim + 2.5 * math.sin(x / 43 + 2)) for x in reversed(across)]
        path = QPainterPath()
        path.addPolygon(upper + lower)
        painter.fillPath(path, QColor(color))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(pebble))
    for _ in range(_PEBBLES):
        size = random.uniform(1.5, 4)
        place = QPointF(random.uniform(0, CANVAS.right), random.uniform(top + 9, bottom - 7))
        painter.drawEllipse(place, size, size * 0.65)


def _place_scenery(layout: Layout, random: Random) -> list[tuple[str, QRectF]]:
    """Keep big things off the path and the walls' rails, where they would look like obstacles."""
    side = CANVAS.right
    taken = [QRectF(0, layout.lane.top - 14, side, layout.lane.bottom - layout.lane.top + 30)]
    for wall in layout.walls:
        block = wall.blocks[0]
        taken.append(QRectF(block.left, 0, block.right - block.left, side))
    placed = []
    for scenery in _SEASONS[layout.season].scenery:
        size = scenery.size
        still_wanted = scenery.count
        for _ in range(_TRIES_A_PICTURE * scenery.count):
            x = random.uniform(-15, side - size + 15)
            y = random.uniform(0, side - size)
            spot = QRectF(x, y, size, size)
            if not any(spot.intersects(other) for other in taken):
                taken.append(spot)
                placed.append((scenery.picture, spot))
                still_wanted -= 1
                if still_wanted == 0:
                    break
    return placed
