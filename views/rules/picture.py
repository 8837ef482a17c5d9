"""One moving picture: a demonstration, painted by its game's own renderer."""

from collections.abc import Callable
from typing import Any

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from funfair.models.rules.demonstration import ASPECT, Demonstration, Playback
from funfair.views.stage.renderer import GameRenderer
from funfair.views.stage.still_picture import StillPicture
from funfair.views.style import art
from funfair.views.style.theme import CREAM, INK, SMOOTH, look, round_pen
from funfair.views.widgets.reading import follow_width

_RADIUS = 9
_KEY_SIZE = 26
_KEY_GAP = 6
_KEY_ICONS = {"L": "left", "U": "up", "D": "down", "R": "right", "H": "next"}


@frozen
class Illustration:
    """A demonstration, and what makes the renderer for its game."""

    demonstration: Demonstration[Any]
    make_renderer: Callable[[Any], GameRenderer]


@frozen
class Showing:
    """One playing of a demonstration, and the renderer that draws it."""

    playback: Playback[Any]
    renderer: GameRenderer


class MovingPicture(QWidget):
    """Paints its part of a game's canvas, and in a corner the keys that are being pressed.

    Attributes:
        showing: What is painted.
        needed: Emitted when the picture is about to be painted, and `showing` has yet to be set.
    """

    needed = Signal()

    def __init__(self, illustration: Illustration) -> None:
        super().__init__()
        self.illustration = illustration
        self.showing: Showing | None = None
        view = illustration.demonstration.view
        self._view = QRectF(QPointF(view.left, view.top), QPointF(view.right, view.bottom))
        self._still = StillPicture(self._view)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # so nothing behind is repainted
        follow_width(self)

    def heightForWidth(self, width: int) -> int:
        return int(width / ASPECT)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.showing is None:
            self.needed.emit()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.fillRect(self.rect(), QColor(look.theme.panel))
            if self.showing is not None:
                self._paint_game(painter, self.showing.renderer)
                self._paint_keys(painter, self.showing.playback.pressed)
                self._round_corners(painter)

    def _paint_game(self, painter: QPainter, renderer: GameRenderer) -> None:
        scale = self.width() / self._view.width()
        painter.save()
        painter.scale(scale, scale)
        painter.translate(-self._view.topLeft())
        if renderer.scenery is not None:
            self._still.paint(painter, renderer.scenery, renderer.paint_still)
        renderer.paint_moving(painter)
        painter.restore()

    def _paint_keys(self, painter: QPainter, control: str) -> None:
        icons = [icon for letter, icon in _KEY_ICONS.items() if letter in control]
        key = QRectF(_KEY_GAP, self.height() - _KEY_GAP - _KEY_SIZE, _KEY_SIZE, _KEY_SIZE)
        for icon in icons:
            painter.setPen(round_pen(INK, 1.5))
            painter.setBrush(QColor(CREAM))
            painter.drawRoundedRect(key, 6, 6)
            centre = key.center()
            art.draw_centred(painter, f"icons/{icon}", centre.x(), centre.y(), 18, INK)
            key.translate(_KEY_SIZE + _KEY_GAP, 0)

    def _round_corners(self, painter: QPainter) -> None:
        """Paint the corners out. A clip would be slower, and jagged."""
        corners = QPainterPath()
        corners.addRect(self.rect())
        corners.addRoundedRect(self.rect(), _RADIUS, _RADIUS)
        painter.fillPath(corners, QColor(look.theme.panel))
