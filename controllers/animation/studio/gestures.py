"""The drags that can be made on the stage. Each is shown as it goes, and written on release."""

import math
from abc import ABC, abstractmethod

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from funfair.controllers.animation.studio.edits import EditController
from funfair.models.animation.editing import handles
from funfair.models.animation.editing.arranging import add_shape
from funfair.models.animation.editing.new_shapes import color_over, new_shape
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import Rgba
from funfair.models.geometry import Point, clamp
from funfair.models.text.values import MAX_COORDINATE
from funfair.views.animation.drawing.renderer import figure_of
from funfair.views.animation.studio.guides import Guides
from funfair.views.animation.studio.places import Handle

_ANGLE_STEP = 15
_FULL_TURN = 360


class Gesture(ABC):
    """One drag. Its points are on the canvas, and `grid` is the step to snap to, or 0."""

    def __init__(self, edits: EditController, start: QPointF, grid: int) -> None:
        self._edits = edits
        self._start = start
        self._grid = grid
        self._places = edits.places()

    @abstractmethod
    def drag(self, point: QPointF, shift: bool) -> None:
        """Follow the pointer."""

    @abstractmethod
    def finish(self) -> None:
        """Carry the gesture out, as the button has been released."""

    def cancel(self) -> None:  # noqa: B027 - most leave nothing to undo
        """Put back whatever the drag has changed on the stage."""

    def marked(self, guides: Guides) -> Guides:
        """Return the guides with whatever shows this gesture."""
        return guides

    def _snapped(self, point: QPointF) -> QPointF:
        if not self._grid:
            return point
        steps = (point / self._grid).toPoint()
        return QPointF(steps * self._grid)


class BandGesture(Gesture):
    """Selects what lies wholly inside a box, as well as what was selected."""

    _band = QRectF()

    def drag(self, point: QPointF, shift: bool) -> None:
        self._band = QRectF(self._start, point).normalized()

    def finish(self) -> None:
        selection = self._edits.selection
        tree = self._edits.animation.tree
        members = tree.drawn_members(selection.group) if self._band else ()
        inside = [index for index in members if self._holds(self._places.bounds([index]))]
        indexes = sorted({*selection.indexes, *inside})
        self._edits.select(ElementSelection(tuple(indexes), selection.group))

    def marked(self, guides: Guides) -> Guides:
        return evolve(guides, band=self._band)

    def _holds(self, box: QRectF) -> bool:
        """Test by the corners, since Qt says that nothing contains a level line's flat box."""
        return self._band.contains(box.topLeft()) and self._band.contains(box.bottomRight())


class DrawGesture(Gesture):
    """Draws a new shape in the group that has been entered."""

    def __init__(self, edits: EditController, start: QPointF, grid: int, tool: type[Shape]) -> None:
        super().__init__(edits, start, 0 if tool is Path else grid)
        self._tool = tool
        self._group = edits.selection.group
        self._to_canvas = self._places.inside(self._group)
        self._trail = [_within(self._to_canvas, self._snapped(start))]
        self._color = self._color_up_to(start)

    def drag(self, point: QPointF, shift: bool) -> None:
        """With Shift, a box is square and a line is level, upright or diagonal."""
        end = _within(self._to_canvas, self._snapped(point))
        if self._tool is Path:
            self._trail.append(end)
        elif shift:
            self._trail = [self._trail[0], self._constrained(end)]
        else:
            self._trail = [self._trail[0], end]

    def finish(self) -> None:
        self._color = self._color_up_to(self._to_canvas.map(QPointF(*self._trail[-1])))
        picked = () if self._group is None else (self._group,)
        self._edits.change(lambda patch: add_shape(patch, self._shape(), self._group), of=picked)

    def marked(self, guides: Guides) -> Guides:
        if len(self._trail) == 1:
            return guides
        return evolve(guides, draft=figure_of(self._shape()))

    def _constrained(self, end: Point) -> Point:
        """Return the nearest end that makes a square, or a level, upright or diagonal line."""
        start_x, start_y = self._trail[0]
        across = end[0] - start_x
        down = end[1] - start_y
        side = max(abs(across), abs(down))

        def evened(distance: float) -> float:
            if self._tool is Line and abs(distance) <= side / 2:
                return 0.0
            return math.copysign(side, distance)

        return start_x + evened(across), start_y + evened(down)

    def _color_up_to(self, end: QPointF) -> Rgba:
        behind = self._places.color_behind(QRectF(self._start, end).normalized())
        return color_over(self._tool, behind, len(self._edits.animation.elements))

    def _shape(self) -> Shape:
        return new_shape(self._tool, self._trail, self._color)


class _PoseGesture(Gesture):
    """Gives the selected elements another look in this frame."""

    def __init__(self, edits: EditController, start: QPointF, grid: int) -> None:
        super().__init__(edits, start, grid)
        self._frame = edits.playback.frame
        self._animating = edits.animating
        elements = edits.animation.elements
        indexes = edits.selection.indexes
        self._before = {index: elements[index].shape_at(self._frame) for index in indexes}
        self._after: dict[int, Shape] = {}
        self._to_canvas = self._places.outer(indexes[0])

    def drag(self, point: QPointF, shift: bool) -> None:
        self._after = self._posed(point, shift)
        for index, shape in self._after.items():
            self._places.renderer.show_instead(index, shape)
        self._edits.playback.scene.redraw_all()

    def finish(self) -> None:
        def write(patch: ScriptPatch) -> None:
            for index, shape in self._written(patch.script.tree).items():
                pose(patch, index, self._frame, shape, self._animating)

        self._edits.change(write, of=self._after)
        if isinstance(self._edits.state.text, UpToDate):  # nothing was written
            self.cancel()

    def cancel(self) -> None:
        for index in self._after:
            self._places.renderer.show_instead(index, None)
        self._edits.playback.scene.redraw_all()

    def _written(self, tree: ElementTree) -> dict[int, Shape]:
        """Return the shapes to write into the text, by their elements' indexes."""
        return self._after

    @abstractmethod
    def _posed(self, point: QPointF, shift: bool) -> dict[int, Shape]:
        """Return the selected shapes as they look with the pointer at a point."""


class MoveGesture(_PoseGesture):
    """Moves the selection; with Shift, only across or only down."""

    def _posed(self, point: QPointF, shift: bool) -> dict[int, Shape]:
        drag = point - self._start
        if shift:
            drag = QPointF(drag.x(), 0) if abs(drag.x()) > abs(drag.y()) else QPointF(0, drag.y())
        first_shape = next(iter(self._before.values()))
        x, y = first_shape.anchor
        on_canvas = self._to_canvas.map(QPointF(x, y)) + drag
        to_x, to_y = _within(self._to_canvas, self._snapped(on_canvas))
        offset = (self._rounded_distance(x, to_x), self._rounded_distance(y, to_y))
        return {index: handles.moved(shape, offset) for index, shape in self._before.items()}

    def _rounded_distance(self, start: float, end: float) -> float:
        """Round whichever is written: an effect names the place, and an edit adds the distance."""
        is_place_round = self._animating or self._grid
        if is_place_round and abs(end - start) >= 1 / 2:
            return round(end) - start
        return round(end - start)

    def _written(self, tree: ElementTree) -> dict[int, Shape]:
        """A copy that is dragged with its original is already carried along by it."""
        offsets = {}
        for index, shape in self._after.items():
            old_x, old_y = self._before[index].anchor
            new_x, new_y = shape.anchor
            offsets[index] = (new_x - old_x, new_y - old_y)
        written = dict(self._after)
        for index, own_offset in handles.own_offsets(tree, offsets, self._frame).items():
            if own_offset != offsets[index]:
                written[index] = handles.moved(self._before[index], own_offset)
        return written


class HandleGesture(_PoseGesture):
    """Resizes or turns the one selected element, or moves its pivot or an end."""

    def __init__(self, edits: EditController, start: QPointF, grid: int, handle: Handle) -> None:
        super().__init__(edits, start, grid)
        self._index = edits.selection.indexes[0]
        self._shape = self._before[self._index]
        self._handle = handle
        self._box = self._places.box(self._index)
        held_point = handle.place
        if handle.kind == "size":  # such a handle stands off from the point that it moves
            held_point = self._places.grip_place(self._index, handle.grip)
        self._offset = held_point - start
        self._first_bearing = self._bearing(start)
        self._degrees_turned = 0.0

    def _posed(self, point: QPointF, shift: bool) -> dict[int, Shape]:
        shape = self._shape
        kind = self._handle.kind
        grip = self._handle.grip
        to = _within(self._to_canvas, self._snapped(point + self._offset))
        if kind == "turn":
            after = self._turned(point, shift)
        elif kind == "pivot":
            after = handles.with_pivot(shape, self._box, to)
        elif kind == "end" and isinstance(shape, Line):
            is_start = grip[0] == 0
            after = handles.with_start(shape, to) if is_start else handles.with_end(shape, to)
        elif self._animating:
            after = handles.scaled(shape, self._box, grip, to, shift)
        else:
            after = handles.resized(shape, self._box, grip, to, shift)
        return {self._index: after}

    def _turned(self, point: QPointF, shift: bool) -> Shape:
        """The angle is counted on from the last, so that going round twice is two turns."""
        further = self._bearing(point) - self._first_bearing - self._degrees_turned
        self._degrees_turned += math.remainder(further, _FULL_TURN)
        step = _ANGLE_STEP if shift else 1
        angle = round((self._shape.angle + self._degrees_turned) / step) * step
        return evolve(self._shape, angle=angle)

    def _bearing(self, point: QPointF) -> float:
        return handles.bearing(self._shape, self._box, _within(self._to_canvas, point))


def _within(to_canvas: QTransform, point: QPointF) -> Point:
    """Return a point of the canvas as a group's members would write it."""
    to_group, _ = to_canvas.inverted()
    place = to_group.map(point)
    x = clamp(place.x(), -MAX_COORDINATE, MAX_COORDINATE)
    y = clamp(place.y(), -MAX_COORDINATE, MAX_COORDINATE)
    return x, y
