"""The tools that draw a shape with one drag: a box, a line, or the pencil's stroke."""

import math
from abc import abstractmethod
from typing import ClassVar

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from funfair.controllers.animation.studio.gestures import Gesture, within
from funfair.controllers.animation.studio.tools.tool import Press, Tool, ToolContext
from funfair.models.animation.editing.measuring import pixel_in
from funfair.models.animation.editing.new_shapes import color_over, new_shape
from funfair.models.animation.editing.points.pen_path import path_in_group
from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import Rgba
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.views.animation.drawing.new_figures import figure_of
from funfair.views.animation.studio.guides import Guides, Sketch
from funfair.views.animation.studio.places import affine_of, decimals_in
from funfair.views.style.theme import look


class ShapeTool(Tool):
    """Draws one shape of a kind, and then gives way to Select."""

    STAYS_ON: ClassVar[bool] = False

    def __init__(self, context: ToolContext, shape_type: type[Shape], text: str, icon: str) -> None:
        super().__init__(context, text, icon)
        self._shape_type = shape_type

    def press(self, point: QPointF) -> Press:
        return Press(_ShapeGesture(self._context, point, self._shape_type))

    def hint(self, point: QPointF | None) -> str:
        return tr("Drag on the stage to draw.")


class PencilTool(Tool):
    """Draws a path that follows the pointer, stroke after stroke."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context, tr("Draw a path freehand"), "pencil")

    def press(self, point: QPointF) -> Press:
        return Press(_PencilGesture(self._context, point))

    def hint(self, point: QPointF | None) -> str:
        if look.for_fingers:
            return tr("Drag to draw each stroke. Another tool puts the pencil down.")
        return tr("Drag to draw each stroke. Esc puts the pencil down.")


class _DrawGesture(Gesture):
    """Draws a new shape in the group that has been entered."""

    HOLDS_ELEMENTS: ClassVar[bool] = False

    def __init__(self, context: ToolContext, start: QPointF, shape_type: type[Shape]) -> None:
        super().__init__(context.edits, start, context.grid)
        self._shape_type = shape_type
        self._drawings = context.drawings
        self._destination = context.drawings.destination()
        self._to_canvas = self._places.inside(self._destination.group)
        self._end = start
        self._color = self._color_so_far()

    def finish(self) -> None:
        self._color = self._color_so_far()
        self._drawings.add(self._shape(), self._destination)

    def marked(self, guides: Guides) -> Guides:
        if self._end == self._start:
            return guides
        sketch = Sketch(figure_of(self._shape()), self._to_canvas)
        return evolve(guides, sketches=(*guides.sketches, sketch))

    def _color_so_far(self) -> Rgba:
        behind = self._places.color_behind(QRectF(self._start, self._end).normalized())
        return color_over(self._shape_type, behind, len(self._edits.animation.elements))

    @abstractmethod
    def _shape(self) -> Shape:
        """Return what has been drawn, as a member of the group."""


class _ShapeGesture(_DrawGesture):
    """Draws a shape from corner to corner. With Shift, a box is square and a line is regular."""

    _is_regular = False

    def drag(self, point: QPointF, shift: bool) -> None:
        self._end = point
        self._is_regular = shift

    def _shape(self) -> Shape:
        start = within(self._to_canvas, self._grid.snapped(self._start))
        end = within(self._to_canvas, self._grid.snapped(self._end))
        if self._is_regular:
            end = regular_end(start, end, is_line=self._shape_type is Line)
        pixel = pixel_in(affine_of(self._to_canvas))
        return new_shape(self._shape_type, [start, end], self._color, pixel)


class _PencilGesture(_DrawGesture):
    """Draws a stroke, which is as thick and as fine in a scaled group as on the canvas."""

    def __init__(self, context: ToolContext, start: QPointF) -> None:
        super().__init__(context, start, Path)
        self._trail = [within(QTransform(), start)]

    def drag(self, point: QPointF, shift: bool) -> None:
        self._end = point
        self._trail.append(within(QTransform(), point))

    def _shape(self) -> Shape:
        stroke = Path.from_drag(Drag(self._trail), self._color)
        to_group, _ = self._to_canvas.inverted()
        return path_in_group(stroke, affine_of(to_group), decimals_in(self._to_canvas))


def regular_end(start: Point, end: Point, is_line: bool) -> Point:
    """Return the nearest end that makes a square, or a level, upright or diagonal line."""
    start_x, start_y = start
    across = end[0] - start_x
    down = end[1] - start_y
    side = max(abs(across), abs(down))

    def evened(distance: float) -> float:
        if is_line and abs(distance) <= side / 2:
            return 0.0
        return math.copysign(side, distance)

    return start_x + evened(across), start_y + evened(down)
