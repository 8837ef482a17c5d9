"""The animation that shows what a zone does: sludge bubbles, and a booster throws sparks."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from funfair.models.gravity.obstacles.zones import Zone
from funfair.views.gravity.brushes import pen, tinted

_AREA_PER_SPECK = 7000
_MOST_SPECKS = 9
_BUBBLE_SECONDS = 3.2
_BUBBLE_RADIUS = 11
_SPARK_SECONDS = 0.6
_SPARK_REACH = 34
# Steps that never fall into a pattern: the plastic number's, across and down, and the golden angle.
_SCATTER = (0.7549, 0.5698)
_GOLDEN_ANGLE = 2.4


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
    for number, place, age in _specks(zone, time / _SPARK_SECONDS, _SPARK_REACH):
        angle = number * _GOLDEN_ANGLE
        path = QPointF(math.cos(angle), math.sin(angle)) * 2 * _SPARK_REACH
        tail = place + path * (age**3 - 0.5)
        head = place + path * (age**1.5 - 0.5)
        streaks.append(QLineF(tail, head))
    painter.setPen(pen("#F2FFD2", 2.5))
    painter.drawLines(streaks)


def _specks(zone: Zone, lifetimes: float, reach: float) -> Iterator[tuple[int, QPointF, float]]:
    """Yield each speck's number, its place at least `reach` inside the zone, and its age, to 1."""
    width = zone.width - 2 * reach
    height = zone.height - 2 * reach
    count = min(math.ceil(zone.width * zone.height / _AREA_PER_SPECK), _MOST_SPECKS)
    if width < 0 or height < 0:
        return
    for speck in range(count):
        life, age = divmod(lifetimes + (speck + 0.5) / count, 1)
        number = speck + int(life) * count
        across = (number * _SCATTER[0]) % 1 - 0.5
        down = (number * _SCATTER[1]) % 1 - 0.5
        yield number, QPointF(across * width, down * height), age
