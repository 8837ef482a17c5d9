"""How each shape with an outline is drawn."""

from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from funfair.models.animation.elements import Element
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.animation.values.outlines import Outline, Route
from funfair.views.animation.drawing.brushes import NO_BRUSH, NO_PEN, brush_of, pen_of, plain_brush
from funfair.views.animation.drawing.figure import Figure


class OutlinePainter(Figure):
    """Draws any shape from its outline. The commonest have quicker ways below."""

    join = Qt.PenJoinStyle.RoundJoin
    _dressed_for: object = None

    @property
    def is_filled(self) -> bool:
        return self.color != NO_COLOR

    @property
    def overlaps_itself(self) -> bool:
        return bool(self.border) and self.is_filled

    def outline(self) -> QPainterPath:
        return self._path.translated(self.x, self.y)

    def trace(self, painter: QPainter) -> None:
        self._dress(painter)
        if self.drawn == 1:
            self._trace_whole(painter)
            return
        pen = painter.pen()
        painter.setPen(NO_PEN)
        self._trace_whole(painter)
        if self.drawn and self.shape.outline():
            begun = QPainterPath()
            for line in self._route.up_to(self.drawn):
                begun.addPolygon(QPolygonF([QPointF(*point) for point in line]))
            painter.strokePath(begun.translated(self.x, self.y), pen)

    def _trace_whole(self, painter: QPainter) -> None:
        painter.drawPath(self.outline())

    def _dress(self, painter: QPainter) -> None:
        """Set the pen and the brush. To Qt, a pen of width 0 would mean a hairline."""
        look = self.x, self.y, self.color, self.border_color, self.border
        if look != self._dressed_for:  # most shapes keep still within a group that moves
            box, self._dressed_for = self.box(), look
            self._pen = (
                pen_of(self.border_color, self.border, self.join, box) if self.border else NO_PEN
            )
            self._brush = brush_of(self.color, box) if self.is_filled else NO_BRUSH
        painter.setPen(self._pen)
        painter.setBrush(self._brush)

    @cached_property
    def _path(self) -> QPainterPath:
        return _path_of(self.shape.outline() or Outline(()))

    @cached_property
    def _route(self) -> Route:
        return Route(self.shape.outline().polylines)


class EllipsePainter(OutlinePainter):
    """Draws a circle or an ellipse."""

    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._box = self.box()  # moving a box costs less than making one

    def trace(self, painter: QPainter) -> None:
        if self.border or not isinstance(self.color, tuple):
            super().trace(painter)
            return
        # The plainest case, written out: circles come in thousands, and each call tells.
        painter.setPen(NO_PEN)
        painter.setBrush(plain_brush(self.color))
        self._box.moveTo(self.x + self.left, self.y + self.top)
        painter.drawEllipse(self._box)

    def _trace_whole(self, painter: QPainter) -> None:
        painter.drawEllipse(self.box())


class RectPainter(OutlinePainter):
    """Draws a rectangle, with sharp or round corners."""

    join = Qt.PenJoinStyle.MiterJoin

    def _trace_whole(self, painter: QPainter) -> None:
        if self.shape.corner:
            painter.drawRoundedRect(self.box(), self.shape.rounding, self.shape.rounding)
        else:
            painter.drawRect(self.box())


class LinePainter(OutlinePainter):
    """Draws a line, whose colour is its pen's."""

    @property
    def is_filled(self) -> bool:
        return False

    def trace(self, painter: QPainter) -> None:
        if self.border and self.drawn:
            across, down = (side * self.drawn for side in self.shape.run)
            painter.setPen(pen_of(self.color, self.border, self.join, self.box()))
            painter.drawLine(QLineF(self.x, self.y, self.x + across, self.y + down))


def _path_of(outline: Outline) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for subpath in outline.subpaths:
        path.moveTo(subpath.curves[0][0].real, subpath.curves[0][0].imag)
        for start, first, second, end in subpath.curves:
            if (first, second) == (start, end):
                path.lineTo(end.real, end.imag)
            else:
                path.cubicTo(first.real, first.imag, second.real, second.imag, end.real, end.imag)
        if subpath.is_closed:
            path.closeSubpath()
    return path
