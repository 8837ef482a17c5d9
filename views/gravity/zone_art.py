"""What moves in a zone, to show what it does: sludge heaves, and a booster throws sparks."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from funfair.models.gravity.obstacles.zones import Zone
from funfair.views.gravity.brushes import pen, tinted

_AREA_A_SPECK = 7000
_MOST_SPECKS = 9
_BUBBLE_SECONDS = 3.2
_BUBBLE_RADIUS = 11
_SPARK_SECONDS = 0.6
_SPARK_WAY = 34
# Steps that never fall into a pattern: the plastic number's, across and down, and the golden angle.
_SCATTER = (0.7549, 0.5698)
_TURN = 2.4


def paint_bubbles(painter: QPainter, zone: Zone, time: float) -> None:
    """Draw bubbles that swell slowly, and burst."""
    painter.setPen(pen("#B8925A", 2))
    painter.setBrush(tinted("#846338", 0.8))
    for _, place, age in _specks(zone, time / _BUBBLE_SECONDS, _BUBBLE_RADIUS):
        radius = _BUBBLE_RADIUS * math.sqrt(age)
        painter.drawEllipse(place, radius, radius * 0.85)


def paint_sparks(painter: QPainter, zone: Zone, time: float) -> None:
    """Draw streaks that gather speed. They go every way, since a booster has no way of its own."""
    streaks = []
    for number, place, age in _specks(zone, time / _SPARK_SECONDS, _SPARK_WAY):
        way = QPointF(math.cos(number * _TURN), math.sin(number * _TURN)) * 2 * _SPARK_WAY
        streaks.append(QLineF(place + way * (age**3 - 0.5), place + way * (age**1.5 - 0.5)))
    painter.setPen(pen("#F2FFD2", 2.5))
    painter.drawLines(streaks)


def _specks(zone: Zone, lives: float, reach: float) -> Iterator[tuple[int, QPointF, float]]:
    """Yield each one's number, its place at least `reach` inside the zone, and its age, to 1."""
    width = zone.width - 2 * reach
    height = zone.height - 2 * reach
    count = min(math.ceil(zone.width * zone.height / _AREA_A_SPECK), _MOST_SPECKS)
    for speck in range(count if min(width, height) >= 0 else 0):
        life, age = divmod(lives + (speck + 0.5) / count, 1)
        number = speck + int(life) * count
        across, down = (number * step % 1 - 0.5 for step in _SCATTER)
        yield number, QPointF(across * width, down * height), age
