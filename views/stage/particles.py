"""Confetti, dust and sparks. They are only for show, and nothing waits on them."""

import math
from collections.abc import Sequence
from random import Random

from attrs import define, frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from funfair.views.style.theme import FESTIVE, look

_MOST_PARTICLES = 400
_DRAG = 2.2


@frozen(kw_only=True)
class Burst:
    """A kind of burst. Speeds are in px/s, `life` in seconds; `flakes` tumble like paper."""

    colors: Sequence[str]
    count: int = 12
    speed: float = 160
    size: float = 4
    life: float = 0.5
    fall: float = 0
    flakes: bool = False


CONFETTI = Burst(colors=FESTIVE, count=80, speed=620, size=5, life=1.6, fall=420, flakes=True)


@define
class _Particle:
    burst: Burst
    color: QColor
    x: float
    y: float
    vx: float
    vy: float
    life: float
    phase: float


class Particles:
    """The particles that are in the air."""

    def __init__(self) -> None:
        self._alive: list[_Particle] = []
        self._random = Random(0)

    def __bool__(self) -> bool:
        return bool(self._alive)

    def burst(self, burst: Burst, x: float, y: float) -> None:
        """Throw particles out from a point, unless the user prefers little motion."""
        if look.reduced_motion:
            return
        for _ in range(min(burst.count, _MOST_PARTICLES - len(self._alive))):
            angle = self._random.uniform(0, math.tau)
            speed = burst.speed * self._random.uniform(0.25, 1)
            vx = speed * math.cos(angle)
            vy = speed * math.sin(angle)
            life = burst.life * self._random.uniform(0.6, 1)
            color = QColor(self._random.choice(burst.colors))
            self._alive.append(_Particle(burst, color, x, y, vx, vy, life, angle * 7))

    def clear(self) -> None:
        """Remove every particle."""
        self._alive.clear()

    def advance(self, seconds: float) -> None:
        """Move the particles, and drop those whose life is over."""
        slowing = math.exp(-_DRAG * seconds)
        for particle in self._alive:
            particle.vx *= slowing
            particle.vy = particle.vy * slowing + particle.burst.fall * seconds
            particle.x += particle.vx * seconds
            particle.y += particle.vy * seconds
            particle.life -= seconds
        self._alive = [particle for particle in self._alive if particle.life > 0]

    def paint(self, painter: QPainter) -> None:
        """Draw the particles with a painter that has no pen."""
        for particle in self._alive:
            size = particle.burst.size * min(1, 3 * particle.life / particle.burst.life)
            painter.setBrush(particle.color)
            if particle.burst.flakes:
                height = size * (0.2 + abs(math.sin(particle.phase + particle.life * 9)))
                painter.save()
                painter.translate(particle.x, particle.y)
                painter.rotate(particle.phase * 57 + particle.life * 200)
                painter.drawRect(QRectF(-size, -height / 2, 2 * size, height))
                painter.restore()
            else:
                painter.drawEllipse(QPointF(particle.x, particle.y), size, size)
