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
from funfair.views.crab.looks import Colors, colors_of
from funfair.views.crab.painting import AREA
from funfair.views.style.theme import faded

_Span = tuple[float, float]
"""From one bearing clockwise to another, in radians within half a turn of east."""


def hidden_ground(x: float, y: float, rocks: Iterable[Rock], reach: float) -> QPainterPath:
    """Return all that can't be seen from a point: out of range, in a rock, or behind one.

    It is the world with one hole in it. Qt is three times as slow to fill a shadow for each rock.
    """
    path = QPainterPath()
    path.addRect(AREA)
    sights = sorted((_Sight(rock.x - x, rock.y - y, rock.r) for rock in rocks), key=_Sight.depth)
    if sights and sights[0].depth() <= 0:
        return path
    unblocked: list[_Span] = [(-math.pi, math.pi)]
    edges: list[tuple[_Span, _Sight | None]] = []
    for sight in sights:
        for first, last in sight.spans(reach):
            met = [span for span in unblocked if span[0] < last and first < span[1]]
            for start, end in met:
                edges.append(((max(start, first), min(end, last)), sight))
                unblocked.remove((start, end))
                unblocked += [(a, b) for a, b in ((start, first), (last, end)) if a < b]
    edges += [(span, None) for span in unblocked]
    hole = QPainterPath()
    for span, blocker in sorted(edges, key=itemgetter(0)):
        circle, (start, end) = (
            (blocker, blocker.facing(span)) if blocker else (_Sight(0, 0, reach), span)
        )
        box = QRectF(x + circle.x - circle.r, y + circle.y - circle.r, 2 * circle.r, 2 * circle.r)
        if hole.elementCount() == 0:
            hole.arcMoveTo(box, -math.degrees(start))
        hole.arcTo(box, -math.degrees(start), math.degrees(start - end))
    path.addPath(hole)
    return path


class _Sight(NamedTuple):
    """A rock, measured from the eye."""

    x: float
    y: float
    r: float

    def depth(self) -> float:
        """Return the square of the way to its rim. Of two rocks, the lesser is in front."""
        return self.x * self.x + self.y * self.y - self.r * self.r

    def spans(self, reach: float) -> list[_Span]:
        """Return the bearings in which it is met within range: two spans, if it lies due west."""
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

    def facing(self, span: _Span) -> _Span:
        """Return the part of its near side that lies in some bearings, as seen from its centre."""
        bearing = math.atan2(self.y, self.x)
        ratio = math.hypot(self.x, self.y) / self.r
        start, end = (
            bearing + math.pi + aside - math.asin(clamp(ratio * math.sin(aside), -1, 1))
            for aside in (math.remainder(side - bearing, math.tau) for side in span)
        )
        return start, end


def paint_shadows(painter: QPainter, hidden: QPainterPath, colors: Colors, top: float = 0) -> None:
    """Darken the hidden ground below `top` evenly, however many shadows fall on it."""
    painter.save()
    painter.setClipRect(AREA.adjusted(0, top, 0, 0), Qt.ClipOperation.IntersectClip)
    # Smoothing edges this long would cost more than all the rest of a frame.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(hidden, faded(colors.shade, colors.shade_opacity))
    painter.restore()


def paint_unseen(
    painter: QPainter, level: CrabLevel, otters: Iterable[Point], reach: float, top: float
) -> None:
    """Shade the ground below `top` that no otter can see."""
    first, *others = (hidden_ground(x, y, level.rocks, reach) for x, y in otters)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for hidden in others:
        painter.setClipPath(hidden, Qt.ClipOperation.IntersectClip)
    paint_shadows(painter, first, colors_of(level), top)
    painter.restore()


def paint_first_sight(painter: QPainter, level: CrabLevel) -> None:
    """Shade what the otters can't see from where they start."""
    if level.has_otter:
        paint_unseen(painter, level, [(it.x, it.y) for it in level.otters], SIGHT, SAND.top)
