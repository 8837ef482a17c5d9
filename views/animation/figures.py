"""How each shape is drawn. A figure holds an element's values in the current frame."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
    QTransform,
)

from funfair.models.animation import shapes
from funfair.models.animation.animation import Element
from funfair.models.text.values import Color

_NO_PEN = QPen(Qt.PenStyle.NoPen)
# Text is laid out at one size and scaled, so that it grows smoothly.
_FONT_PIXELS = 64
_ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}


@lru_cache(maxsize=16384)
def _brush(color: Color) -> QBrush:
    return QBrush(QColor(*color))


@lru_cache(maxsize=16384)
def _pen(color: Color, width: float, join: Qt.PenJoinStyle) -> QPen:
    return QPen(_brush(color), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, join)


class ShapePainter:
    """An element, ready to draw. Its attributes are named as the element's tracks are."""

    JOIN = Qt.PenJoinStyle.RoundJoin

    def __init__(self, element: Element) -> None:
        shape = element.shape
        self.shape: Any = shape
        self.x, self.y = shape.anchor
        self.visible = True
        self.opacity, self.angle, self.scale = shape.opacity, shape.angle, shape.scale
        self.color: Color = shape.initial("color")
        self.border_color: Color = shape.initial("border_color")
        self.border: float = shape.initial("border") or 0
        self.left, self.top, right, bottom = shape.box()
        self.width, self.height = right - self.left, bottom - self.top
        for name, track in element.tracks.items():
            setattr(self, name, track.at(1))

    def box(self) -> QRectF:
        """Return the box round its outline, before turning and scaling."""
        return QRectF(self.x + self.left, self.y + self.top, self.width, self.height)

    def transform(self) -> QTransform:
        """Return its turning and scaling, about its centre."""
        x, y = self.x + self.left + self.width / 2, self.y + self.top + self.height / 2
        turned = QTransform.fromTranslate(x, y).rotate(self.angle)
        return turned.scale(self.scale, self.scale).translate(-x, -y)

    def bounds(self) -> QRectF:
        """Return a box that holds all that it paints."""
        rim = self.border / 2
        box = self.box().adjusted(-rim, -rim, rim, rim) if rim else self.box()
        return self.transform().mapRect(box) if self.angle or self.scale != 1 else box

    def is_at(self, point: QPointF, slack: float) -> bool:
        """Return whether it can be seen at a point, or within `slack` of it."""
        near = self.bounds().adjusted(-slack, -slack, slack, slack).contains(point)
        if not (near and self.visible and self.opacity and self.scale):
            return False
        stroker, outline = QPainterPathStroker(), self.transform().map(self.outline())
        stroker.setWidth(self.border * self.scale + 2 * slack)
        return outline.contains(point) or stroker.createStroke(outline).contains(point)

    def draw(self, painter: QPainter) -> None:
        """Draw it as it is now."""
        if self.angle or self.scale != 1 or self.opacity != 1:
            if self.scale and self.opacity:
                painter.save()
                painter.setOpacity(self.opacity)
                painter.setTransform(self.transform(), True)
                self.trace(painter)
                painter.restore()
        else:
            self.trace(painter)

    def dress(self, painter: QPainter) -> None:
        """Set the painter's pen and brush. To Qt, a pen of width 0 would mean a hairline."""
        painter.setPen(_pen(self.border_color, self.border, self.JOIN) if self.border else _NO_PEN)
        painter.setBrush(_brush(self.color))

    def outline(self) -> QPainterPath:
        """Return its outline, before turning and scaling."""
        path = QPainterPath()
        path.addRect(self.box())
        return path

    def trace(self, painter: QPainter) -> None:
        """Draw it, before turning, scaling and fading."""
        self.dress(painter)
        painter.drawPath(self.outline())


class _Round(ShapePainter):
    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._box = self.box()  # moving a box costs less than making one

    def outline(self) -> QPainterPath:
        path = QPainterPath()
        path.addEllipse(self.box())
        return path

    def trace(self, painter: QPainter) -> None:
        # `dress` and `box`, written out: circles come in thousands, and each call tells.
        painter.setPen(_pen(self.border_color, self.border, self.JOIN) if self.border else _NO_PEN)
        painter.setBrush(_brush(self.color))
        self._box.moveTo(self.x + self.left, self.y + self.top)
        painter.drawEllipse(self._box)


class _Rect(ShapePainter):
    JOIN = Qt.PenJoinStyle.MiterJoin

    def trace(self, painter: QPainter) -> None:
        self.dress(painter)
        painter.drawRect(self.box())


class _Polygon(ShapePainter):
    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._path = QPainterPath()
        self._path.addPolygon(QPolygonF([QPointF(*point) for point in self.shape.points]))
        self._path.closeSubpath()
        self._path.setFillRule(Qt.FillRule.WindingFill)

    def outline(self) -> QPainterPath:
        return self._path.translated(self.x, self.y)


class _Line(ShapePainter):
    def outline(self) -> QPainterPath:
        path = QPainterPath(QPointF(self.x, self.y))
        path.lineTo(self._line().p2())
        return path

    def trace(self, painter: QPainter) -> None:
        if self.border:
            painter.setPen(_pen(self.color, self.border, self.JOIN))
            painter.drawLine(self._line())

    def _line(self) -> QLineF:
        across, down = self.shape.run
        return QLineF(self.x, self.y, self.x + across, self.y + down)


class _Text(ShapePainter):
    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._font = QFont()
        self._font.setPixelSize(_FONT_PIXELS)
        self._font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        metrics = QFontMetricsF(self._font)
        self._zoom = self.shape.size / _FONT_PIXELS
        self._baseline = QPointF(0, metrics.ascent())
        self.width = metrics.horizontalAdvance(self.shape.text) * self._zoom
        self.height = metrics.height() * self._zoom
        self.left = -self.width * _ALIGNMENTS[self.shape.align]
        self.border = self.shape.size / 2  # never drawn: room for letters that overhang

    def trace(self, painter: QPainter) -> None:
        if self._zoom:
            painter.save()
            painter.translate(self.x + self.left, self.y)
            painter.scale(self._zoom, self._zoom)
            painter.setFont(self._font)
            painter.setPen(QColor(*self.color))
            painter.drawText(self._baseline, self.shape.text)
            painter.restore()


_FIGURES: dict[type[shapes.Shape], type[ShapePainter]] = {
    shapes.Circle: _Round,
    shapes.Ellipse: _Round,
    shapes.Rect: _Rect,
    shapes.Polygon: _Polygon,
    shapes.Line: _Line,
    shapes.Text: _Text,
}


def figure_of(element: Element) -> ShapePainter:
    """Return an element as it is in frame 1."""
    return _FIGURES[type(element.shape)](element)
