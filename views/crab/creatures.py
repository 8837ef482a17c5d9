"""Puts the crab, the otter and the worms together from their pictures.

A part's `viewBox` is its place, in px from its joint or the creature's centre.
The painter that is passed in must have no pen.
"""

import math
from functools import cache
from importlib.resources import files

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from funfair.views.style import art
from funfair.views.style.theme import INK, faded

_SHADOW = faded(INK, 0.18)
_CRAB_STRIDE = 44
_OTTER_STRIDE = 76
_CRAB_SCALE = 0.9
_CLAW_DROOP = 38
_BODY_SLUMP = 4
_WORM_HEIGHT = 52
_WORM_LIFT = 16
_HOLE_LIP = 16


@frozen
class Pose:
    """Where a creature is and looks, how far it has walked, and the time for its idle motion."""

    x: float
    y: float
    facing: tuple[float, float] = (0, 0)
    walked: float = 0
    time: float = 0


def paint_crab(painter: QPainter, pose: Pose, face: str = "happy") -> None:
    """Paint Scot, who is `happy`, `worried`, `tired` or `caught`."""
    gait = math.sin(math.tau * pose.walked / _CRAB_STRIDE)
    is_weary = face in ("tired", "caught")
    painter.save()
    painter.translate(pose.x, pose.y)
    painter.scale(_CRAB_SCALE, _CRAB_SCALE)
    _paint_shadow(painter, 24, 33)
    for side in (1, -1):
        _paint_limb(painter, "crab-legs", 0, 0, 11 * gait, side)
    slump = _BODY_SLUMP if is_weary else 0
    bob = 1.5 * abs(gait)
    breath = 0.7 * math.sin(3 * pose.time)
    painter.translate(0, slump - bob + breath)
    wave = 7 * math.sin(2.4 * pose.time)
    if is_weary:
        wave += _CLAW_DROOP
    for side in (1, -1):
        _paint_limb(painter, "crab-claw", 21 * side, 1, wave + 9 * gait * side, side)
    paint_part(painter, f"crab-{face}")
    if not is_weary:
        across, down = pose.facing
        paint_part(painter, "crab-pupils", 3 * across, 3 * down)
    painter.restore()


def paint_otter(painter: QPainter, pose: Pose, mood: str = "wandering") -> None:
    """Paint the otter, which is `wandering`, `chasing` or `searching`."""
    gait = math.sin(math.tau * pose.walked / _OTTER_STRIDE)
    side = -1 if pose.facing[0] < 0 else 1
    lean = abs(pose.facing[0]) * (11 if mood == "chasing" else 4)
    if mood == "searching":
        lean += 8 * math.sin(5 * pose.time)
    painter.save()
    painter.translate(pose.x, pose.y)
    _paint_shadow(painter, 31, 30)
    tail_swing = 10 * gait + 5 * math.sin(3 * pose.time)
    _paint_limb(painter, "otter-tail", -9 * side, 20, tail_swing, side)
    _paint_limb(painter, f"otter-{mood}", 0, -2 * abs(gait), lean + 4 * gait, side)
    for foot in (1, -1):
        paint_part(painter, "otter-foot", 12 * foot, 29 + 3 * gait * foot)
    painter.restore()


def paint_burrow(painter: QPainter, x: float, y: float) -> None:
    """Paint an empty hole."""
    paint_part(painter, "burrow", x, y)


def paint_worm(
    painter: QPainter, x: float, y: float, out: float = 1, sway: float = 0, face: str = "happy"
) -> None:
    """Paint a worm, `happy` or `sleepy`, a share of the way `out` of its hole."""
    painter.save()
    painter.translate(x, y + _HOLE_LIP)
    painter.setClipRect(QRectF(-50, -100, 100, 100), Qt.ClipOperation.IntersectClip)
    painter.rotate(sway)
    top = _WORM_HEIGHT * (1 - out) - _WORM_LIFT - _HOLE_LIP
    paint_part(painter, f"worm-{face}", 0, top)
    painter.restore()


def paint_part(painter: QPainter, name: str, x: float = 0, y: float = 0) -> None:
    """Paint `resources/crab/NAME.svg` with its origin at a point."""
    art.draw(painter, f"crab/{name}", _view_box(name).translated(x, y))


@cache
def _view_box(name: str) -> QRectF:
    source = files("funfair.resources").joinpath(f"crab/{name}.svg").read_bytes()
    return QSvgRenderer(source).viewBoxF()


def _paint_shadow(painter: QPainter, y: float, radius: float) -> None:
    painter.setBrush(_SHADOW)
    painter.drawEllipse(QPointF(0, y), radius, 9)


def _paint_limb(painter: QPainter, name: str, x: float, y: float, turn: float, side: int) -> None:
    """Draw a part turned about its joint, and mirrored if `side` is -1."""
    painter.save()
    painter.translate(x, y)
    painter.scale(side, 1)
    painter.rotate(turn)
    paint_part(painter, name)
    painter.restore()
