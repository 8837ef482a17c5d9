"""The pen: a click puts down a corner, and a drag a curve's point."""

from typing import ClassVar

from attrs import evolve
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from funfair.controllers.animation.studio.gestures import Gesture, within
from funfair.controllers.animation.studio.tools.shape_tools import regular_end
from funfair.controllers.animation.studio.tools.tool import HANDLE_REACH, Press, Tool, ToolContext
from funfair.models.animation.editing.new_shapes import color_over
from funfair.models.animation.editing.points.pen_path import PenPath, path_in_group
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.values.colors import BLACK, Rgba
from funfair.models.i18n.translation import tr
from funfair.views.animation.drawing.new_figures import figure_of
from funfair.views.animation.reach import reach_of
from funfair.views.animation.studio.guides import Guides, SelectionMarks, Sketch
from funfair.views.animation.studio.places import affine_of, decimals_in
from funfair.views.animation.studio.point_marks import PointMarks, point_of
from funfair.views.style.theme import look
from funfair.views.widgets.controls import ENTER_KEYS


class PenTool(Tool):
    """Gathers points on the canvas, and writes them as one path, in the group that is entered.

    Attributes:
        path: The points so far.
    """

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context, tr("Draw with the pen: corners and curves"), "pen")
        self.path = PenPath()
        self._color: Rgba = BLACK

    def press(self, point: QPointF) -> Press:
        if self._stage.is_second_click:
            return Press(click=self.finish)
        if not self.path.points:
            behind = self._edits.places().color_behind(QRectF(point, point))
            self._color = color_over(Path, behind)
        if self._finishes_at(point):
            return Press(click=self.finish)
        return Press(_PenGesture(self._context, point, self, self._path_through(point)))

    def hint(self, point: QPointF | None) -> str:
        if self.path.points and look.for_fingers:
            return tr("Tap the last point to finish, or the first to close. Undo takes one back.")
        if not self.path.points:
            if look.for_fingers:
                return tr("Tap for a corner, or drag for a curve.")
            return tr("Click for a corner, or drag for a curve.")
        if self._closes_at(point):
            return tr("Click to close the path.")
        return tr("Double-click to finish, or click the first point. Backspace takes one back.")

    def marked(self, guides: Guides, point: QPointF | None) -> Guides:
        guides = evolve(guides, marks=SelectionMarks.NOTHING)
        path = self.path
        if not path.points:
            return guides
        if path.draws_something:
            sketch = Sketch(figure_of(path.shape(self._color)), QTransform())
            guides = evolve(guides, sketches=(*guides.sketches, sketch))
        last = path.points[0 if path.is_closed else -1]
        place = point_of(last.place)
        reaches = (last.reach, -last.reach) if last.reach else ()
        marks = PointMarks(
            outline=self._rubber_band(point),
            points=QPolygonF([point_of(pen_point.place) for pen_point in path.points]),
            handles=tuple(QLineF(place, place + point_of(reach)) for reach in reaches),
            current=place,
            target=point_of(path.points[0].place) if self._closes_at(point) else None,
        )
        return evolve(guides, points=marks)

    def take_key(self, key: int) -> bool:
        if key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.take_back()
            return True  # one press too many must not delete the path before
        if key in (*ENTER_KEYS, Qt.Key.Key_Escape):
            return self.finish()
        return False

    def take_back(self) -> bool:
        had_points = bool(self.path.points)
        self.path = self.path.without_last()
        return had_points

    def finish(self) -> bool:
        path = self.path
        self.path = PenPath()
        if path.draws_something:
            destination = self._context.drawings.destination()
            to_canvas = self._edits.places().inside(destination.group)
            to_group, _ = to_canvas.inverted()
            decimals = decimals_in(to_canvas, self._stage.pixel)
            shape = path_in_group(path.shape(self._color), affine_of(to_group), decimals)
            self._context.drawings.add(shape, destination)
        return bool(path.points)

    def _rubber_band(self, point: QPointF | None) -> QPainterPath:
        """Return the outline that the path would have after a click at a point."""
        path = self.path if point is None else self._path_through(point)
        if not path.draws_something:
            return QPainterPath()
        return figure_of(path.shape(self._color)).outline()

    def _path_through(self, point: QPointF) -> PenPath:
        """With Shift, the new edge is level, upright or diagonal."""
        if self._closes_at(point):
            return self.path.closed()
        place = within(QTransform(), self.grid.snapped(point))
        if self._stage.pointer_shift and self.path.points:
            last = self.path.points[-1].place
            place = regular_end((last.real, last.imag), place, is_line=True)
        return self.path.with_point(complex(*place))

    def _closes_at(self, point: QPointF | None) -> bool:
        return self.path.can_close and self._is_on(0, point)

    def _finishes_at(self, point: QPointF) -> bool:
        return bool(self.path.points) and self._is_on(-1, point) and not self._closes_at(point)

    def _is_on(self, number: int, point: QPointF | None) -> bool:
        if point is None:
            return False
        place = point_of(self.path.points[number].place)
        is_near = QLineF(place, point).length() <= reach_of(HANDLE_REACH) * self._stage.pixel
        return is_near or place == self.grid.snapped(point)


class _PenGesture(Gesture):
    """Puts down a point, and pulls its handles out. Closing the path finishes it."""

    HOLDS_ELEMENTS: ClassVar[bool] = False

    def __init__(self, context: ToolContext, start: QPointF, pen: PenTool, path: PenPath) -> None:
        super().__init__(context.edits, start, context.grid)
        self._pen = pen
        self._path_before = pen.path
        pen.path = path

    def drag(self, point: QPointF, shift: bool) -> None:
        start = within(QTransform(), self._grid.snapped(self._start))
        end = within(QTransform(), self._grid.snapped(point))
        if shift:
            end = regular_end(start, end, is_line=True)
        self._pen.path = self._pen.path.pulled(complex(*end) - complex(*start))

    def finish(self) -> None:
        if self._pen.path.is_closed:
            self._pen.finish()

    def cancel(self) -> None:
        self._pen.path = self._path_before
