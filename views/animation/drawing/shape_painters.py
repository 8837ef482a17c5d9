"""How each shape with an outline is drawn."""

from functools import cached_property

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.animation.values.outlines import Outline, Route
from funfair.views.animation.drawing import tangles
from funfair.views.animation.drawing.brushes import (
    NO_BRUSH,
    NO_PEN,
    brush_of,
    pen_of,
    plain_brush,
)
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.paths import path_of, path_through

# Qt leaves out a line of no length, so a dot is drawn as one that is too short to see.
_DOT_LENGTH = 0.001


class OutlinePainter(Figure):
    """Draws any shape from its outline. The commonest have quicker ways below."""

    join = Qt.PenJoinStyle.RoundJoin
    _pen_and_brush_key: object = None

    @property
    def is_filled(self) -> bool:
        return self.color != NO_COLOR

    @property
    def overlaps_itself(self) -> bool:
        return bool(self.border) and self.is_filled

    def outline(self) -> QPainterPath:
        return self._path.translated(self.x, self.y)

    def trace(self, painter: QPainter) -> None:
        self._set_pen_and_brush(painter)
        if self.drawn == 1:
            self._trace_whole(painter)
            return
        pen = painter.pen()
        painter.setPen(NO_PEN)
        self._trace_whole(painter)
        if self.drawn and self._edge.subpaths:
            begun = path_through(self._route.up_to(self.drawn))
            painter.strokePath(begun.translated(self.x, self.y), pen)

    def _trace_whole(self, painter: QPainter) -> None:
        painter.drawPath(self.outline())

    def _set_pen_and_brush(self, painter: QPainter) -> None:
        """A shape with no border gets no pen: to Qt, a width of 0 would mean a hairline."""
        key = (self.x, self.y, self.color, self.border_color, self.border)
        if key != self._pen_and_brush_key:  # most shapes keep still within a group that moves
            box = self.box()
            self._pen_and_brush_key = key
            self._pen = (
                pen_of(self.border_color, self.border, self.join, box) if self.border else NO_PEN
            )
            self._brush = brush_of(self.color, box) if self.is_filled else NO_BRUSH
        painter.setPen(self._pen)
        painter.setBrush(self._brush)

    @cached_property
    def _edge(self) -> Outline:
        outline = self.shape.outline() or Outline(())
        return outline.with_dots(_DOT_LENGTH)

    @cached_property
    def _path(self) -> QPainterPath:
        return path_of(self._edge.subpaths)

    @cached_property
    def _route(self) -> Route:
        return Route(self._edge.polylines)


class PathPainter(OutlinePainter):
    """Draws a shape that has no quicker way. Its outline may be a tangle of thousands of curves."""

    def trace(self, painter: QPainter) -> None:
        if not self._is_tangled:
            super().trace(painter)
            return
        self._set_pen_and_brush(painter)
        if self.is_filled:
            self._paint_on_layer(painter, self._fill_tangle)
        if self.border and self.drawn:
            self._paint_on_layer(painter, self._stroke_tangle)

    def _fill_tangle(self, layer: QPainter) -> None:
        tangles.fill_finely(layer, self.outline(), self._brush)

    def _stroke_tangle(self, layer: QPainter) -> None:
        if self.drawn == 1:
            pieces = tangles.curves_of(self._edge)
        else:
            pieces = tangles.steps_of(self._route.up_to(self.drawn))
        placed = (piece.translated(self.x, self.y) for piece in pieces)
        tangles.stroke_pieces(layer, placed, self._pen)

    @cached_property
    def _is_tangled(self) -> bool:
        return tangles.is_tangled(self._edge)


class EllipsePainter(OutlinePainter):
    """Draws a circle or an ellipse."""

    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._box = self.box()  # moving a box costs less than making one

    def trace(self, painter: QPainter) -> None:
        if self.border or not isinstance(self.color, tuple):
            super().trace(painter)
            return
        # The plainest case, written out: circles come in thousands, and each call costs.
        painter.setPen(NO_PEN)
        painter.setBrush(plain_brush(self.color))
        self._box.moveTo(self.x + self.left, self.y + self.top)
        painter.drawEllipse(self._box)

    def _trace_whole(self, painter: QPainter) -> None:
        painter.drawEllipse(self.box())


class RectPainter(OutlinePainter):
    """Draws a rectangle, with sharp or round corners."""

    join = Qt.PenJoinStyle.MiterJoin

    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._corner_radius = element.shape.corner_radius

    def _trace_whole(self, painter: QPainter) -> None:
        if self._corner_radius:
            painter.drawRoundedRect(self.box(), self._corner_radius, self._corner_radius)
        else:
            painter.drawRect(self.box())


class LinePainter(OutlinePainter):
    """Draws a line, whose colour is its pen's."""

    shape: Line

    @property
    def is_filled(self) -> bool:
        return False

    def trace(self, painter: QPainter) -> None:
        if self.border and self.drawn:
            whole_across, whole_down = self.shape.run
            across = whole_across * self.drawn
            down = whole_down * self.drawn
            if not (across or down):
                across = _DOT_LENGTH
            painter.setPen(pen_of(self.color, self.border, self.join, self.box()))
            painter.drawLine(QLineF(self.x, self.y, self.x + across, self.y + down))
