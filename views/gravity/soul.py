"""The soul: how it is drawn, and the squash, gaze and trail that bring it to life."""

import math
from collections import deque

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from funfair.models.geometry import Point
from funfair.models.gravity.physics.events import Bounced
from funfair.models.gravity.world import World
from funfair.views.gravity.brushes import NO_BRUSH, NO_PEN, pen, tinted
from funfair.views.style import art
from funfair.views.style.theme import CREAM, INK, SKY, look

_DRAWN_RADIUS = 15
_CHEEK = "#FFB0B5"
_TRAIL_SECONDS = 0.32
_SQUASH_SECONDS = 0.22
_HARDEST_HIT = 700
_DEEPEST_SQUASH = 0.4
_APPEAR_SECONDS = 0.25
_BLINK_EVERY = 3.4
_BLINK_SECONDS = 0.12
_THRILLING_SPEED = 480
_GAZE_RATE = 14
_FULL_GAZE_LENGTH = 60  # a weaker pull, or a lower speed, turns the eyes only part of the way


@frozen(kw_only=True)
class Face:
    """The expression of the soul's face, and the sway of its tuft."""

    gaze: Point = (0, 0)
    sway: float = 0
    eyes_shut: bool = False
    mouth_open: bool = False


def paint_soul(painter: QPainter, radius: float, face: Face) -> None:
    """Draw the soul round the origin."""
    painter.save()
    painter.scale(radius / _DRAWN_RADIUS, radius / _DRAWN_RADIUS)
    art.draw_centred(painter, "gravity/glow", 0, 0, 68, "#CFF1FF")
    body = QPainterPath(QPointF(3 + face.sway, -23))
    body.cubicTo(5 + face.sway / 2, -14, 15, -12, 15, 0)
    body.arcTo(QRectF(-15, -15, 30, 30), 0, -235)
    body.quadTo(0, -16, 3 + face.sway, -23)
    painter.setPen(pen(INK, 1.4))
    painter.setBrush(QColor(CREAM))
    painter.drawPath(body)
    painter.translate(face.gaze[0] * 3.6, face.gaze[1] * 4)
    _paint_face(painter, face)
    painter.restore()


def _paint_face(painter: QPainter, face: Face) -> None:
    painter.setPen(NO_PEN)
    for side in (-1, 1):
        painter.setBrush(QColor(_CHEEK))
        painter.drawEllipse(QPointF(side * 8, 3.6), 2.5, 1.7)
        if not face.eyes_shut:
            painter.setBrush(QColor(INK))
            painter.drawEllipse(QPointF(side * 5, -1.2), 2.7, 3.6)
            painter.setBrush(QColor("white"))
            painter.drawEllipse(QPointF(side * 5 - 0.7, -2.6), 1.1, 1.1)
    if face.mouth_open:
        painter.setBrush(QColor(INK))
        painter.drawEllipse(QPointF(0, 5), 1.9, 2.4)
    painter.setPen(pen(INK, 1.3))
    painter.setBrush(NO_BRUSH)
    if not face.mouth_open:
        painter.drawArc(QRectF(-2.2, 1.6, 4.4, 4), 200 * 16, 140 * 16)
    if face.eyes_shut:
        for side in (-1, 1):
            painter.drawArc(QRectF(side * 5 - 2.6, -2.5, 5.2, 5), 0, 180 * 16)


def place_of(world: World, blend: float) -> Point:
    """Return where the ball is in a picture between two ticks."""
    return (
        world.last_x + (world.x - world.last_x) * blend,
        world.last_y + (world.y - world.last_y) * blend,
    )


class BallSprite:
    """The ball of a world, as a character."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.place = place_of(world, 1)
        self.happy = False
        self._time = 0.0
        self._gaze: Point = (0, 0)
        self._trail: deque[tuple[float, Point]] = deque()
        self._hit: Bounced | None = None
        self._hit_at = -math.inf
        self._appeared_at = -math.inf

    def squash(self, hit: Bounced) -> None:
        """Flatten the ball against the surface that it has hit."""
        self._hit = hit
        self._hit_at = self._time

    def reappear(self) -> None:
        """Pop up in a new place, with no trail from the old one."""
        self._trail.clear()
        self._appeared_at = self._time

    def animate(self, seconds: float, blend: float) -> None:
        """Follow the ball."""
        world = self._world
        self._time += seconds
        self.place = place_of(world, 1 if self.happy else blend)
        # The soul looks the way that gravity pulls or, with none, the way that it is going.
        across, down = world.gravity
        if across == 0 and down == 0:
            across = world.vx
            down = world.vy
        length = max(math.hypot(across, down), _FULL_GAZE_LENGTH)
        share = 1 - math.exp(-_GAZE_RATE * seconds)
        x, y = self._gaze
        self._gaze = x + (across / length - x) * share, y + (down / length - y) * share
        if seconds:
            self._trail.append((self._time, self.place))
        while self._trail and self._trail[0][0] < self._time - _TRAIL_SECONDS:
            self._trail.popleft()

    def paint(self, painter: QPainter) -> None:
        """Draw the ball in the level's coordinates."""
        world = self._world
        lively = not look.reduced_motion
        if lively:
            self._paint_trail(painter)
        painter.save()
        painter.translate(*self.place)
        if lively:
            self._deform(painter)
        blinking = self._time % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS
        face = Face(
            gaze=self._gaze,
            sway=2.5 * math.sin(self._time * 5) - 6 * self._gaze[0] if lively else 0,
            eyes_shut=self.happy or (lively and blinking),
            mouth_open=self.happy or math.hypot(world.vx, world.vy) > _THRILLING_SPEED,
        )
        paint_soul(painter, world.radius, face)
        painter.restore()

    def _deform(self, painter: QPainter) -> None:
        grown = min((self._time - self._appeared_at) / _APPEAR_SECONDS, 1)
        size = 1 - 0.7 * (1 - grown) ** 2
        painter.scale(size, size)
        age = (self._time - self._hit_at) / _SQUASH_SECONDS
        if self._hit and age < 1:
            force = _DEEPEST_SQUASH * math.sqrt(min(abs(self._hit.speed) / _HARDEST_HIT, 1))
            depth = force * (1 - age) * math.cos(age * 1.5 * math.pi)
            angle = math.degrees(math.atan2(self._hit.ny, self._hit.nx))
            painter.rotate(angle)
            painter.translate(-depth * self._world.radius, 0)
            painter.scale(1 - depth, 1 + depth)
            painter.rotate(-angle)

    def _paint_trail(self, painter: QPainter) -> None:
        """Draw a ribbon that tapers to nothing."""
        left = []
        right = []
        before = None
        for when, (x, y) in self._trail:
            if before and (step := math.hypot(x - before[0], y - before[1])):
                half = 0.85 * self._world.radius * (1 - (self._time - when) / _TRAIL_SECONDS)
                across = (before[1] - y) / step * half
                down = (x - before[0]) / step * half
                left.append(QPointF(x + across, y + down))
                right.append(QPointF(x - across, y - down))
            before = x, y
        painter.setPen(NO_PEN)
        painter.setBrush(tinted(SKY, 0.45))
        painter.drawPolygon(left + right[::-1], Qt.FillRule.WindingFill)
