"""The picture of the two players' rockers, over the world."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.models.geometry import Point
from funfair.models.gravity.rockers import LEFT_ROCKER, RIGHT_ROCKER, ROCKERS, Rocker
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.views.gravity.camera import VIEW
from funfair.views.stage.stage import Layer
from funfair.views.style import art
from funfair.views.style.theme import CREAM, GOLD, INK, SKY, faded, round_pen

_COLORS = {LEFT_ROCKER: GOLD, RIGHT_ROCKER: SKY}
_ICONS = {Action.UP: "up", Action.DOWN: "down", Action.LEFT: "left", Action.RIGHT: "right"}
_HALF_WIDTH = 48
_BUTTON_OFFSET = 44
_BUTTON_RADIUS = 39
_ARROW_SIZE = 48
_BALL_ROOM = 40
_PLAYING_OPACITY = 0.7
_FADED_OPACITY = 0.25


def area_of(rocker: Rocker) -> QRectF:
    """Return the part of the stage that a rocker's picture covers."""
    first = _button_centre(rocker, -1)
    second = _button_centre(rocker, 1)
    return QRectF(first, second).adjusted(-_HALF_WIDTH, -_HALF_WIDTH, _HALF_WIDTH, _HALF_WIDTH)


def _button_centre(rocker: Rocker, side: int) -> QPointF:
    along = QPointF(1, 0) if rocker.axis == 0 else QPointF(0, 1)
    return QPointF(*rocker.pivot) + along * side * _BUTTON_OFFSET


class RockerLayer(Layer):
    """Two arrows in each bottom corner. One that is held is filled, and the ball shows through.

    Attributes:
        held: The directions that are shown as held.
    """

    def __init__(self) -> None:
        super().__init__(QRectF(0, 0, *VIEW), self._paint_rockers)
        self.held: Collection[ActionEvent] = ()
        self._ball = QPointF()
        self._is_waiting = True
        self.hide()

    def show_play(self, held: Collection[ActionEvent], ball: Point, is_waiting: bool) -> None:
        """Follow the fingers and the ball. While the game waits, a line parts the two halves."""
        self.held = held
        self._ball = QPointF(*ball)
        self._is_waiting = is_waiting
        self.update()

    def _paint_rockers(self, painter: QPainter) -> None:
        if self._is_waiting:
            width, height = VIEW
            painter.setPen(round_pen(faded(CREAM, 0.6), 4, dotted=True))
            painter.drawLine(QPointF(width / 2, 0), QPointF(width / 2, height))
        for rocker in ROCKERS:
            self._paint_rocker(painter, rocker)
        painter.setOpacity(1)

    def _paint_rocker(self, painter: QPainter, rocker: Rocker) -> None:
        area = area_of(rocker)
        color = _COLORS[rocker]
        if area.adjusted(-_BALL_ROOM, -_BALL_ROOM, _BALL_ROOM, _BALL_ROOM).contains(self._ball):
            painter.setOpacity(_FADED_OPACITY)
        else:
            painter.setOpacity(1 if self._is_waiting else _PLAYING_OPACITY)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(INK, 0.7))
        painter.drawRoundedRect(area, _HALF_WIDTH, _HALF_WIDTH)
        for side, direction in zip((-1, 1), rocker.directions, strict=True):
            is_held = ActionEvent(direction, rocker.player) in self.held
            centre = _button_centre(rocker, side)
            painter.setPen(round_pen(color, 4))
            painter.setBrush(QColor(color) if is_held else faded(color, 0.15))
            painter.drawEllipse(centre, _BUTTON_RADIUS, _BUTTON_RADIUS)
            icon = f"icons/{_ICONS[direction]}"
            tint = INK if is_held else color
            art.draw_centred(painter, icon, centre.x(), centre.y(), _ARROW_SIZE, tint)
