"""Shades the ground that the otter cannot see."""

import math
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from funfair.models.crab.level import CrabLevel, Rock
from funfair.models.crab.rules import SAND, SIGHT
from funfair.models.geometry import Point, clamp
from funfair.views.crab.looks import BeachColors, colors_of
from funfair.views.crab.painting import AREA
from funfair.views.style.theme import faded

_Bearings = tuple[float, float]
"""From one bearing clockwise to another, in radians within half a turn of east."""


def hidden_ground(x: float, y: float, rocks: Iterable[Rock], reach: float) -> QPainterPath:
    """Return all that can't be seen from a point: out of range, in a rock, or behind one.

    The path is the world with one hole in it. Filling a shadow for each rock is three times slower.
    """
    path = QPainterPath()
    path.addRect(AREA)
    circles = [_Occluder(rock.x - x, rock.y - y, rock.r) for rock in rocks]
    circles.sort(key=_Occluder.depth)
    if circles and circles[0].depth() <= 0:
        return path  # the eye is in a rock
    hole = QPainterPath()
    for span, blocker in _edges_of_view(circles, reach):
        if blocker is None:
            circle = _Occluder(0, 0, reach)
            start, end = span
        else:
            circle = blocker
            start, end = blocker.facing(span)
        box = QRectF(x + circle.x - circle.r, y + circle.y - circle.r, 2 * circle.r, 2 * circle.r)
        if hole.elementCount() == 0:
            hole.arcMoveTo(box, -math.degrees(start))
        hole.arcTo(box, -math.degrees(start), math.degrees(start - end))
    path.addPath(hole)
    return path


class _Occluder(NamedTuple):
    """A rock, or the limit of sight, with its centre measured from the eye."""

    x: float
    y: float
    r: float

    def depth(self) -> float:
        """Return the squared length of a tangent from the eye. The lesser of two is in front."""
        return self.x * self.x + self.y * self.y - self.r * self.r

    def spans(self, reach: float) -> list[_Bearings]:
        """Return the bearings that the rock blocks within range: two spans, if it is due west."""
        distance = math.hypot(self.x, self.y)
        if distance - self.r >= reach:
            return []
        rim = min(math.sqrt(self.depth()), reach)
        spread = math.acos(min((self.depth() + rim * rim) / (2 * distance * rim), 1))
        bearing = math.atan2(self.y, self.x)
        if abs(bearing) + spread <= math.pi:
            return [(bearing - spread, bearing + spread)]
        bearing %= math.tau
        return [(bearing - spread, math.pi), (-math.pi, bearing + spread - math.tau)]

    def facing(self, span: _Bearings) -> _Bearings:
        """Return the arc of the near side that lies in some bearings, as angles at the centre."""
        bearing = math.atan2(self.y, self.x)
        ratio = math.hypot(self.x, self.y) / self.r

        def angle_at_centre(edge: float) -> float:
            aside = math.remainder(edge - bearing, math.tau)
            return bearing + math.pi + aside - math.asin(clamp(ratio * math.sin(aside), -1, 1))

        start, end = span
        return angle_at_centre(start), angle_at_centre(end)


def _edges_of_view(
    rocks: list[_Occluder], reach: float
) -> list[tuple[_Bearings, _Occluder | None]]:
    """Divide the bearings, in order, by the rock that ends the view in them; None, if no rock does.

    The rocks must be sorted from the front to the back.
    """
    unblocked: list[_Bearings] = [(-math.pi, math.pi)]
    edges: list[tuple[_Bearings, _Occluder | None]] = []
    for rock in rocks:
        for first, last in rock.spans(reach):
            overlapped = [(start, end) for start, end in unblocked if start < last and first < end]
            for start, end in overlapped:
                edges.append(((max(start, first), min(end, last)), rock))
                unblocked.remove((start, end))
                if start < first:
                    unblocked.append((start, first))
                if last < end:
                    unblocked.append((last, end))
    edges += [(span, None) for span in unblocked]
    return sorted(edges, key=itemgetter(0))


def paint_shadows(
    painter: QPainter, hidden: QPainterPath, colors: BeachColors, top: float = 0
) -> None:
    """Darken the hidden ground below `top` evenly, however many shadows fall on it."""
    painter.save()
    painter.setClipRect(AREA.adjusted(0, top, 0, 0), Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(hidden, faded(colors.shade, colors.shade_opacity))
    painter.restore()


def paint_unseen(
    painter: QPainter, level: CrabLevel, otters: Iterable[Point], reach: float, top: float
) -> None:
    """Shade the ground below `top` that no otter can see."""
    hidden_from_each = [hidden_ground(x, y, level.rocks, reach) for x, y in otters]
    painter.save()
    # A smooth clip is quicker than intersecting the paths, which also fails where they nearly meet.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for hidden in hidden_from_each[1:]:
        painter.setClipPath(hidden, Qt.ClipOperation.IntersectClip)
    paint_shadows(painter, hidden_from_each[0], colors_of(level), top)
    painter.restore()


def paint_first_sight(painter: QPainter, level: CrabLevel) -> None:
    """Shade what the otters can't see from where they start."""
    if level.has_otter:
        starts = [(otter.x, otter.y) for otter in level.otters]
        paint_unseen(painter, level, starts, SIGHT, SAND.top)
