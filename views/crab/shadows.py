"""Shades the ground that the otter cannot see."""

import math
from bisect import insort
from collections.abc import Iterable
from operator import itemgetter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from funfair.models.crab.level import CrabLevel, Rock
from funfair.models.crab.rules import SAND, SIGHT
from funfair.views.crab.looks import Colors, colors_of
from funfair.views.crab.painting import AREA
from funfair.views.style.theme import faded

# A shadow ends in two straight edges, which at this many times the range stay outside it.
_OVERSHOOT = 1.5

_Wedge = tuple[float, float, float]
"""Two bearings, and a distance beyond which all between them is hidden."""


def hidden_ground(x: float, y: float, rocks: Iterable[Rock], reach: float) -> QPainterPath:
    """Return all that can't be seen from a point: out of range, in a rock, or behind one."""
    path = QPainterPath()
    # Shadows wind the same way as the world, so they add up; only the range winds against it.
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addRect(AREA)
    path.moveTo(x + reach, y)
    path.arcTo(QRectF(x - reach, y - reach, 2 * reach, 2 * reach), 0, 360)
    # Rocks that lie wholly in a nearer shadow are left out, as every edge is slow to paint.
    blocked: list[_Wedge] = []
    placed = ((math.hypot(rock.x - x, rock.y - y), rock) for rock in rocks)
    for distance, rock in sorted(placed, key=itemgetter(0)):
        near = distance - rock.r
        if near <= 0:
            path.addRect(AREA)
        elif near < reach:
            bearing, spread = math.atan2(rock.y - y, rock.x - x), math.asin(rock.r / distance)
            first, last = bearing - spread, bearing + spread
            if _covered(first, last, near, blocked):
                continue
            insort(blocked, (first, last, distance))
            far = _OVERSHOOT * max(reach, distance)
            path.moveTo(x + far * math.cos(first), y + far * math.sin(first))
            path.lineTo(x + far * math.cos(bearing), y + far * math.sin(bearing))
            path.lineTo(x + far * math.cos(last), y + far * math.sin(last))
            # Round the rock's near side, from one tangent to the other.
            disc = (rock.x - rock.r, rock.y - rock.r, 2 * rock.r, 2 * rock.r)
            path.arcTo(*disc, -math.degrees(last) - 90, 2 * math.degrees(spread) - 180)
            path.closeSubpath()
    return path


def _covered(first: float, last: float, near: float, blocked: Iterable[_Wedge]) -> bool:
    """Return whether sorted wedges hide everything between two bearings, from `near` on."""
    for start, end, distance in blocked:
        if start > first:
            return False
        if end > first and distance <= near:
            if end >= last:
                return True
            first = end
    return False


def paint_shadows(painter: QPainter, hidden: QPainterPath, colors: Colors, top: float = 0) -> None:
    """Darken the hidden ground below `top` evenly, however many shadows fall on it."""
    painter.save()
    painter.setClipRect(AREA.adjusted(0, top, 0, 0), Qt.ClipOperation.IntersectClip)
    # Smoothing edges this long would cost more than all the rest of a frame.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(hidden, faded(colors.shade, colors.shade_opacity))
    painter.restore()


def paint_first_sight(painter: QPainter, level: CrabLevel) -> None:
    """Shade what the otter can't see from where it starts."""
    if level.has_otter:
        hidden = hidden_ground(level.otter.x, level.otter.y, level.rocks, SIGHT)
        paint_shadows(painter, hidden, colors_of(level), SAND.top)
