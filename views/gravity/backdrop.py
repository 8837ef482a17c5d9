"""The sky behind a level, which takes the colour of gravity and points its way."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from funfair.models.geometry import Point
from funfair.views.gravity.brushes import NO_PEN, tinted
from funfair.views.gravity.looks import WorldLook
from funfair.views.style.theme import CREAM, look

LEFT = QColor("#CB4550")
UP = QColor("#F0C030")
RIGHT = QColor("#2A9C66")
DOWN = QColor("#3470D2")

# Slow enough that drumming on the keys gives a steady mixture, and never a flash.
_COLOR_RATE = 3.5
_CALM_COLOR_RATE = 1.5
# How much red, green and blue are left overhead. An even darkening would turn yellow to olive.
_SHADE = (0.8, 0.66, 0.74)
_MOTE_SCATTER = (604, 342)
_ARROW_RATE = 14
# Shares of the arrow's full opacity. A faint arrow turns at once, and an invisible one isn't drawn.
_FAINT_ARROW = 0.1
_INVISIBLE_ARROW = 0.02
_ARROW_CORNERS = ((-125, -40), (10, -40), (10, -105), (145, 0), (10, 105), (10, 40), (-125, 40))


def color_of(gravity: Point, calm: str) -> QColor:
    """Return the sky's colour under a steady pull."""
    across, down = gravity
    if not (across or down):
        return QColor(calm)
    share = abs(down) / (abs(across) + abs(down))
    horizontal = RIGHT if across > 0 else LEFT
    vertical = DOWN if down > 0 else UP
    return _mixed(horizontal, vertical, share)


def _mixed(start: QColor, end: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )


def paint_twilight(painter: QPainter, area: QRectF, color: QColor) -> None:
    """Fill an area with sky, darker overhead."""
    gradient = QLinearGradient(area.topLeft(), area.bottomLeft())
    red = color.redF() * _SHADE[0]
    green = color.greenF() * _SHADE[1]
    blue = color.blueF() * _SHADE[2]
    gradient.setColorAt(0, QColor.fromRgbF(red, green, blue))
    gradient.setColorAt(1, color.lighter(106))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(area, gradient)
    painter.restore()


def _rounded_arrow() -> QPainterPath:
    corners = [QPointF(*corner) for corner in _ARROW_CORNERS]
    path = QPainterPath((corners[-1] + corners[0]) / 2)
    for index, corner in enumerate(corners):
        before = corners[index - 1]
        after = corners[(index + 1) % len(corners)]
        path.lineTo(corner + (before - corner) * 0.14)
        path.quadTo(corner, corner + (after - corner) * 0.14)
    path.closeSubpath()
    return path


ARROW = _rounded_arrow()


class Backdrop:
    """The sky's colour and the great arrow, which both ease after gravity, and the motes."""

    def __init__(self, world_look: WorldLook) -> None:
        self._look = world_look
        self.color = QColor(world_look.sky)
        self._arrow_angle = 0.0
        self._arrow_opacity = 0.0

    def animate(self, seconds: float, gravity: Point) -> None:
        """Ease the sky's colour and the arrow towards those of the present gravity."""
        rate = _CALM_COLOR_RATE if look.reduced_motion else _COLOR_RATE
        target_color = color_of(gravity, self._look.sky)
        self.color = _mixed(self.color, target_color, 1 - math.exp(-rate * seconds))
        share = 1 - math.exp(-_ARROW_RATE * seconds)
        across, down = gravity
        target_opacity = 0
        if across or down:
            target_opacity = 1
            target_angle = math.degrees(math.atan2(down, across))
            turn = (target_angle - self._arrow_angle + 180) % 360 - 180  # the shorter way round
            if look.reduced_motion or self._arrow_opacity < _FAINT_ARROW:
                self._arrow_angle += turn
            else:
                self._arrow_angle += turn * share
        self._arrow_opacity += (target_opacity - self._arrow_opacity) * share

    def paint_motes(self, painter: QPainter, area: QRectF, time: float) -> None:
        """Draw the specks in the world's air. Each has its own pace, and wraps round the area."""
        motes = self._look.motes
        if motes is None:
            return
        painter.save()
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(motes.color))
        for number in range(motes.count):
            pace = 0.6 + number % 5 / 5
            phase = time + number * 1.7
            x = number * _MOTE_SCATTER[0] + motes.drift[0] * pace * time
            y = number * _MOTE_SCATTER[1] + motes.drift[1] * pace * time
            x = x + motes.sway * math.sin(phase * 0.7)
            y = y + motes.sway * math.cos(phase * 0.5)
            twinkle = 0.4 * math.sin(phase * 2.1) if motes.twinkles else 0
            painter.setOpacity(0.5 + twinkle)
            painter.drawEllipse(QPointF(x % area.width(), y % area.height()), *motes.size)
        painter.restore()

    def paint_arrow(self, painter: QPainter, centre: QPointF) -> None:
        """Draw the arrow, if anything pulls."""
        if self._arrow_opacity > _INVISIBLE_ARROW:
            painter.save()
            painter.translate(centre)
            painter.rotate(self._arrow_angle)
            painter.fillPath(ARROW, tinted(CREAM, 0.26 * self._arrow_opacity))
            painter.restore()
