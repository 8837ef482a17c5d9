"""Shades the ground that the otter cannot see."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from funfair.models.crab.level import Rock
from funfair.views.crab.looks import Colors
from funfair.views.crab.painting import AREA
from funfair.views.theme import faded

# A shadow ends in two straight edges, which at this many times the range stay outside it.
_OVERSHOOT = 1.5


def hidden_ground(x: float, y: float, rocks: Iterable[Rock], reach: float) -> QPainterPath:
    """Return all that can't be seen from a point: out of range, in a rock, or behind one."""
    path = QPainterPath()
    # Shadows wind the same way as the world, so they add up; only the range winds against it.
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addRect(AREA)
    path.moveTo(x + reach, y)
    path.arcTo(QRectF(x - reach, y - reach, 2 * reach, 2 * reach), 0, 360)
    for rock in rocks:
        distance = math.hypot(rock.x - x, rock.y - y)
        if distance <= rock.r:
            path.addRect(AREA)
        elif distance - rock.r < reach:
            bearing, spread = math.atan2(rock.y - y, rock.x - x), math.asin(rock.r / distance)
            far = _OVERSHOOT * max(reach, distance)
            first, last = bearing - spread, bearing + spread
            path.moveTo(x + far * math.cos(first), y + far * math.sin(first))
            path.lineTo(x + far * math.cos(bearing), y + far * math.sin(bearing))
            path.lineTo(x + far * math.cos(last), y + far * math.sin(last))
            disc = QRectF(rock.x - rock.r, rock.y - rock.r, 2 * rock.r, 2 * rock.r)
            # Round the rock's near side, from one tangent to the other.
            path.arcTo(disc, -math.degrees(last) - 90, 2 * math.degrees(spread) - 180)
            path.closeSubpath()
    return path


def paint_shadows(painter: QPainter, hidden: QPainterPath, colors: Colors) -> None:
    """Darken the hidden ground evenly, however many shadows fall on it."""
    painter.save()
    painter.setClipRect(AREA, Qt.ClipOperation.IntersectClip)
    # Smoothing edges this long would cost more than all the rest of a frame.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillPath(hidden, faded(colors.shade, colors.shade_opacity))
    painter.restore()
