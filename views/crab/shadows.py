"""Shades the ground that the otter cannot see."""

import math
from collections.abc import Iterable
from functools import reduce
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from funfair.models.crab.level import CrabLevel, Rock
from funfair.models.crab.rules import SAND, SIGHT
from funfair.models.geometry import Point, clamp
from funfair.views.crab.looks import BeachColors, colors_of
from funfair.views.crab.painting import AREA
from funfair.views.style.theme import faded

_ARC_TOLERANCE = 0.2  # px: how far the straight pieces of an arc may be from the circle

_Bearings = tuple[float, float]
"""From one bearing clockwise to another, in radians within half a turn of east."""


def hidden_ground(x: float, y: float, rocks: Iterable[Rock], reach: float) -> QPainterPath:
    """Return all that can't be seen from a point: out of range, in a rock, or behind one."""
    return _all_but(_seen_ground(x, y, rocks, reach))


def _all_but(seen: QPainterPath) -> QPainterPath:
    """Return the world with a hole in it. Filling a shadow for each rock is three times slower."""
    path = QPainterPath()
    path.addRect(AREA)
    path.addPath(seen)
    return path


def _seen_ground(x: float, y: float, rocks: Iterable[Rock], reach: float) -> QPainterPath:
    """Return all that can be seen from a point, as a polygon: curves are far slower to unite."""
    path = QPainterPath()
    circles = [_Occluder(rock.x - x, rock.y - y, rock.r) for rock in rocks]
    circles.sort(key=_Occluder.depth)
    if circles and circles[0].depth() <= 0:
        return path  # the eye is in a rock
    corners = []
    for span, blocker in _edges_of_view(circles, reach):
        if blocker is None:
            corners += _Occluder(0, 0, reach).arc(*span)
        else:
            corners += blocker.arc(*blocker.facing(span))
    path.addPolygon(corners)
    path.closeSubpath()
    return path.translated(x, y)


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

    def arc(self, start: float, end: float) -> list[QPointF]:
        """Return points on the rim, from one angle at the centre to another."""
        pieces = math.ceil(abs(end - start) * math.sqrt(self.r / (8 * _ARC_TOLERANCE))) or 1
        angles = (start + (end - start) * number / pieces for number in range(pieces + 1))
        return [
            QPointF(self.x + self.r * math.cos(angle), self.y + self.r * math.sin(angle))
            for angle in angles
        ]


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
    views = [_seen_ground(x, y, level.rocks, reach) for x, y in otters]
    seen = reduce(QPainterPath.united, views)
    paint_shadows(painter, _all_but(seen), colors_of(level), top)


def paint_first_sight(painter: QPainter, level: CrabLevel) -> None:
    """Shade what the otters can't see from where they start."""
    if level.has_otter:
        starts = [(otter.x, otter.y) for otter in level.otters]
        paint_unseen(painter, level, starts, SIGHT, SAND.top)
