"""How each shape with an outline is drawn."""

from functools import cached_property

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.values.colors import BLACK, NO_COLOR
from funfair.models.animation.values.gradients import Gradient
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.values.pens import Pen
from funfair.models.animation.values.tracing import DOT_LENGTH, Tracing
from funfair.views.animation.drawing import tangles
from funfair.views.animation.drawing.brushes import (
    NO_BRUSH,
    NO_PEN,
    brush_of,
    pen_of,
    plain_brush,
    plain_pen,
)
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.layers import color_ink, paint_on_layer
from funfair.views.animation.drawing.paths import kept_open, path_of
from funfair.views.animation.drawing.round_joins import needs_own_joins
from funfair.views.animation.drawing.stroked_area import stroked_area

_CROWD_OF_DASHES = 1000
# Qt strokes a curve to within a part of the shape's own pixel, which shows at this zoom.
_MAGNIFIED = 5


def _is_magnified(painter: QPainter) -> bool:
    return abs(painter.transform().determinant()) > _MAGNIFIED**2


class OutlinePainter(Figure):
    """Draws any shape from its outline. The commonest have quicker ways below."""

    shape: OutlinedShape
    drawn: float = 1
    erased: float = 0
    _qt_pen = NO_PEN
    _pen_key: object = None
    _fill_color: object = ()  # no colour is this, so the first paint makes a brush

    @property
    def is_filled(self) -> bool:
        return self.shape.FILL is not None and self.color != NO_COLOR

    @property
    def overlaps_itself(self) -> bool:
        return bool(self.border) and self.is_filled

    def outline(self) -> QPainterPath:
        return self._path.translated(self.x, self.y)

    def trace(self, painter: QPainter) -> None:
        self._set_pen_and_brush(painter)
        is_whole = self.drawn == 1 and self.erased == 0
        if not self.border or (is_whole and self._pen.is_plain and not _is_magnified(painter)):
            self._trace_whole(painter)
            return
        if self.is_filled:
            painter.setPen(NO_PEN)
            self._trace_whole(painter)
        self._stroke_in_parts(painter)

    def inside(self) -> QPainterPath:
        return QPainterPath() if self.shape.FILL is None else self.outline()

    def _trace_whole(self, painter: QPainter) -> None:
        painter.drawPath(self._painted_path.translated(self.x, self.y))

    def _stroke_in_parts(self, painter: QPainter) -> None:
        """Stroke a line that is unfinished, dashed, tangled or has arrowheads."""
        if self._pen.is_plain and not self._is_tangled:
            stretches = self._tracing.stretches(self.erased, self.drawn)
            if _is_magnified(painter) or needs_own_joins(self._pen):
                area = stroked_area(stretches, self._pen, painter.transform())
                painter.fillPath(area.translated(self.x, self.y), self._qt_pen.brush())
            else:
                inked = path_of(stretch.subpath for stretch in stretches)
                painter.strokePath(inked.translated(self.x, self.y), self._qt_pen)
        elif self.erased < self.drawn:
            paint_on_layer(painter, self._painted_box(), self._ink_parts)

    def _ink_parts(self, layer: QPainter) -> None:
        pen = self._pen
        ink = plain_pen(BLACK, pen)
        stretches = self._tracing.stretches(self.erased, self.drawn)
        layer.save()
        layer.translate(self.x, self.y)
        if self._is_tangled and pen.is_round and not pen.dash:
            for stretch in stretches:
                tangles.stroke_by_curves(layer, stretch.subpath, ink)
        else:
            area = stroked_area(stretches, pen, layer.transform())
            is_crowded = (
                self._is_tangled or pen.dashes_along(self._tracing.length) > _CROWD_OF_DASHES
            )
            tangles.fill_with_ink(layer, area, is_crowded)
        layer.fillPath(path_of(self._tracing.heads(self.erased, self.drawn)), ink.brush())
        layer.restore()
        color_ink(layer, self._qt_pen.brush())

    def _set_pen_and_brush(self, painter: QPainter) -> None:
        """A shape with no border gets no pen: to Qt, a width of 0 would mean a hairline."""
        if self.color is not self._fill_color:
            self._fill_color = self.color
            box = QRectF(self.left, self.top, self.width, self.height)
            self._brush = QBrush(brush_of(self.color, box) if self.is_filled else NO_BRUSH)
            is_gradient = isinstance(self.color, Gradient)
            self._gradient_placing = self._brush.transform() if is_gradient else None
        if self._gradient_placing is not None:  # it moves with the shape
            to_anchor = QTransform.fromTranslate(self.x, self.y)
            self._brush.setTransform(self._gradient_placing * to_anchor)
        if self.border:
            key = (self.x, self.y, self._stroke_paint)
            if key != self._pen_key:  # most shapes keep still within a group that moves
                self._pen_key = key
                self._qt_pen = pen_of(self._stroke_paint, self._pen, self.box())
        painter.setPen(self._qt_pen)
        painter.setBrush(self._brush)

    @property
    def _stroke_paint(self) -> Paint:
        return self.color if self.shape.STROKE == "color" else self.border_color

    def _painted_box(self) -> QRectF:
        if not self.border:
            return self.box()
        rim = self._rim
        return self.box().adjusted(-rim, -rim, rim, rim)

    @cached_property
    def _rim(self) -> float:
        """How far beyond the shape's box its border may go."""
        return self._pen.reach

    @cached_property
    def _pen(self) -> Pen:
        return self.shape.pen

    @cached_property
    def _edge(self) -> Outline:
        if self.shape.morphed:
            return self._drawable(self.shape.morphed)
        if self.shape.PRIMITIVE.is_convex and not (self.width or self.height):
            return Outline(())  # a circle or a rectangle of no size is not a dot
        return self._drawable(self.shape.outline() or Outline(()))

    def _drawable(self, outline: Outline) -> Outline:
        """Return an outline that Qt strokes as SVG does. A round end looks like a round corner."""
        dotted = outline.with_dots(DOT_LENGTH)
        return dotted if self._pen.is_round else kept_open(dotted)

    @cached_property
    def _path(self) -> QPainterPath:
        return path_of(self._edge.subpaths, self.shape.fills_even_odd)

    @cached_property
    def _painted_path(self) -> QPainterPath:
        """The same path, in pieces; but a border's joints would cost more than is saved."""
        return path_of(self._edge.subpaths, self.shape.fills_even_odd, in_pieces=not self.border)

    @cached_property
    def _tracing(self) -> Tracing:
        return Tracing(self._edge, self._pen)

    @cached_property
    def _is_tangled(self) -> bool:
        return tangles.is_tangled(self._edge)


class PathPainter(OutlinePainter):
    """Draws a shape that has no quicker way. Its outline may be a tangle of thousands of curves."""

    def trace(self, painter: QPainter) -> None:
        if not self._is_tangled:
            super().trace(painter)
            return
        self._set_pen_and_brush(painter)
        if self.is_filled:
            paint_on_layer(painter, self._painted_box(), self._fill_tangle)
        if self.border:
            self._stroke_in_parts(painter)

    def trace_inside(self, painter: QPainter) -> None:
        tangles.fill_with_ink(painter, self.inside(), self._is_tangled)

    def _fill_tangle(self, layer: QPainter) -> None:
        tangles.fill_with_ink(layer, self.outline(), is_tangle=True)
        color_ink(layer, self._brush)


class MorphPainter(PathPainter):
    """Draws a shape whose outline changes. Its pivot and its gradients keep to its own box."""

    @property
    def morphed(self) -> Outline:
        """The outline in this frame, which the track of this name sets."""
        return self._edge

    @morphed.setter
    def morphed(self, outline: Outline) -> None:
        """Take an outline, and forget all that was worked out from the last."""
        self._edge = self._drawable(outline)
        for name in ("_path", "_painted_path", "_tracing", "_is_tangled"):
            vars(self).pop(name, None)

    def _painted_box(self) -> QRectF:
        rim = self._rim
        return self.outline().controlPointRect().adjusted(-rim, -rim, rim, rim)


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

    def __init__(self, element: Element) -> None:
        super().__init__(element)
        self._corner_radius = element.shape.corner_radius

    def _trace_whole(self, painter: QPainter) -> None:
        if self._corner_radius:
            painter.drawRoundedRect(self.box(), self._corner_radius, self._corner_radius)
        else:
            painter.drawRect(self.box())

    @cached_property
    def _rim(self) -> float:
        """A right angle's miter ends at the corner of the box."""
        if self._corner_radius and self._pen.cap == "square":  # which may stand aslant
            return self._pen.reach
        return self.border / 2


class LinePainter(OutlinePainter):
    """Draws a line, whose colour is its pen's."""

    shape: Line

    def _trace_whole(self, painter: QPainter) -> None:
        across, down = self.shape.run
        if not (across or down):
            across = DOT_LENGTH  # Qt leaves out a line of no length
        painter.drawLine(QLineF(self.x, self.y, self.x + across, self.y + down))
