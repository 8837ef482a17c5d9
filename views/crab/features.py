"""Paints what the coast's beaches add: seaweed, pools, shells and the tide."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.models.crab.level import CrabLevel, Pool, Seaweed, Shell
from funfair.models.crab.rules import SAND
from funfair.views.crab.looks import DAY_POOL, colors_of
from funfair.views.style import art
from funfair.views.style.theme import CREAM, INK, RED, TEAL, faded, round_pen

_FROND_SIZE = 62
_FROND_SPACING = 19
_GOLDEN_ANGLE = 2.4
_MOST_FRONDS = 150
_SHELL_SIDE = 2.5 * Shell.RADIUS
_AIR_BAR = QRectF(-26, 36, 52, 7)
_LOW_AIR = 0.3
_FLOOD_OPACITY = 0.68
_OPEN_SEA = 30
_RIPPLE_RADII = (44, 38)
_TIDE_MARK_STEP = 34


def paint_pool(painter: QPainter, pool: Pool, water: str = DAY_POOL) -> None:
    """Paint a pool. The water is exactly where an otter is slowed."""
    art.draw_centred(painter, "crab/pool", pool.x, pool.y, 2.2 * pool.r, water)


def paint_seaweed(painter: QPainter, patch: Seaweed) -> None:
    """Paint a patch of seaweed, on a bed that is exactly where it hides the crab."""
    painter.setBrush(faded("#2F6B4F", 0.75))
    painter.drawEllipse(QPointF(patch.x, patch.y), patch.r, patch.r)
    count = min(math.ceil((patch.r / _FROND_SPACING) ** 2), _MOST_FRONDS)
    spread = max(patch.r - _FROND_SIZE / 4, 0)
    size = min(_FROND_SIZE, 2 * patch.r)
    # The fronds lie on a sunflower's spiral, which covers a disc evenly.
    fronds = []
    for number in range(count):
        radius = spread * math.sqrt((number + 0.5) / count)
        angle = number * _GOLDEN_ANGLE + patch.x
        fronds.append((radius * math.sin(angle), radius * math.cos(angle)))
    for y, x in sorted(fronds):  # from the back to the front
        art.draw_centred(painter, "crab/seaweed", patch.x + x, patch.y + y - size / 5, size)


def paint_fronds_over(painter: QPainter, x: float, y: float) -> None:
    """Paint a little seaweed in front of a crab that is hiding in it."""
    for side in (-1, 1):
        art.draw_centred(painter, "crab/seaweed", x + side * _FROND_SIZE / 4, y + 8, _FROND_SIZE)


def paint_shell(
    painter: QPainter, x: float, y: float, air: float = 1, is_shut: bool = False
) -> None:
    """Paint a shell, propped open or shut over the crab, with the share of its air that is left."""
    art.draw_centred(painter, "crab/shell-shut" if is_shut else "crab/shell", x, y, _SHELL_SIDE)
    if air < 1:
        paint_bar(painter, _AIR_BAR.translated(x, y), air, RED if air < _LOW_AIR else TEAL)


def paint_bar(painter: QPainter, bar: QRectF, share: float, color: str) -> None:
    """Paint a small bar that shrinks as something runs out."""
    painter.setBrush(QColor(CREAM))
    painter.drawRoundedRect(bar.adjusted(-2, -2, 2, 2), 5, 5)
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(bar.adjusted(0, 0, bar.width() * (share - 1), 0), 3, 3)


def paint_tide_mark(painter: QPainter, level: CrabLevel) -> None:
    """Paint the damp sand that the tide will cover, and a dotted line at high tide."""
    if level.tide:
        top = SAND.top
        bottom = SAND.top + level.tide
        painter.fillRect(QRectF(0, top, SAND.right, level.tide), faded(colors_of(level).wet, 0.45))
        across = range(0, int(SAND.right) + _TIDE_MARK_STEP, _TIDE_MARK_STEP)
        painter.setPen(round_pen(faded(INK, 0.5), 3, dotted=True))
        painter.drawPolyline([QPointF(x, bottom + 2 * math.sin(x)) for x in across])
        painter.setPen(Qt.PenStyle.NoPen)


def paint_flood(painter: QPainter, level: CrabLevel, waterline: float) -> None:
    """Paint the water that the tide has brought in. What is under it shows through."""
    water = faded(colors_of(level).sea, _FLOOD_OPACITY)
    painter.fillRect(QRectF(0, _OPEN_SEA, SAND.right, waterline - _OPEN_SEA).toRect(), water)


def paint_water_over(painter: QPainter, level: CrabLevel, x: float, y: float) -> None:
    """Paint a ring of ripples round a crab that is under water, and dim it a little."""
    painter.setPen(round_pen(faded(CREAM, 0.8), 2.5))
    painter.setBrush(faded(colors_of(level).sea, _FLOOD_OPACITY / 2))
    painter.drawEllipse(QPointF(x, y), *_RIPPLE_RADII)
    painter.setPen(Qt.PenStyle.NoPen)
