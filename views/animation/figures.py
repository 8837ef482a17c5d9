"""How each shape is drawn. A figure holds an element's values in the current frame."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen

from funfair.models.animation import shapes
from funfair.models.animation.animation import Element
from funfair.models.text.values import Color

_NO_PEN = QPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=4096)
def _brush(color: Color) -> QBrush:
    return QBrush(QColor(*color))


@lru_cache(maxsize=4096)
def _pen(color: Color, width: float) -> QPen:
    if not width:
        return _NO_PEN  # to Qt, a width of 0 means a hairline
    style = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.MiterJoin
    return QPen(_brush(color), width, *style)


class Figure:
    """An element, ready to draw. Its attributes are named as the element's tracks are."""

    def __init__(self, element: Element) -> None:
        self.shape: Any = element.shape
        self.x, self.y = element.shape.anchor
        self.visible = True
        self.color: Color = element.shape.initial("color")
        self.border_color: Color = element.shape.initial("border_color") or self.color
        self.border: float = element.shape.initial("border") or 0
        self.left, self.top, right, bottom = element.shape.box()
        self.width, self.height = right - self.left, bottom - self.top
        for name, track in element.tracks.items():
            setattr(self, name, track.at(1))

    def box(self) -> QRectF:
        """Return the box round its outline."""
        return QRectF(self.x + self.left, self.y + self.top, self.width, self.height)

    def draw(self, painter: QPainter) -> None:
        """Draw it as it is now."""
        painter.setPen(_pen(self.border_color, self.border))
        painter.setBrush(_brush(self.color))
        self.trace(painter)

    def trace(self, painter: QPainter) -> None:
        """Draw its outline with the painter's pen and brush."""
        raise NotImplementedError


class _Round(Figure):
    def trace(self, painter: QPainter) -> None:
        painter.drawEllipse(self.box())


class _Rect(Figure):
    def trace(self, painter: QPainter) -> None:
        painter.drawRect(self.box())


class _Line(Figure):
    def draw(self, painter: QPainter) -> None:
        painter.setPen(_pen(self.color, self.border))
        self.trace(painter)

    def trace(self, painter: QPainter) -> None:
        across, down = self.shape.run
        painter.drawLine(QLineF(self.x, self.y, self.x + across, self.y + down))


_FIGURES: dict[type[shapes.Shape], type[Figure]] = {
    shapes.Circle: _Round,
    shapes.Rect: _Rect,
    shapes.Line: _Line,
}


def figure_of(element: Element) -> Figure:
    """Return an element as it is in frame 1."""
    return _FIGURES[type(element.shape)](element)
