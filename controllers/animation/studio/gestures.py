"""A drag on the stage, which is shown as it goes and written on release; and Select's drags."""

import math
from abc import ABC, abstractmethod
from typing import ClassVar

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from funfair.controllers.animation.studio.edits import EditController
from funfair.models.animation.editing import framing, handles
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.text import Text
from funfair.models.geometry import Point, clamp
from funfair.models.text.values import MAX_COORDINATE
from funfair.views.animation.studio.grid import Grid
from funfair.views.animation.studio.guides import Guides
from funfair.views.animation.studio.handles import Handle
from funfair.views.animation.studio.places import affine_of, decimals_in, measured_box

_ANGLE_STEP = 15
_FULL_TURN = 360


class Gesture(ABC):
    """One drag. Its points are on the canvas.

    Attributes:
        HOLDS_ELEMENTS: Whether it belongs to one frame of one reading, and must end with it.
    """

    HOLDS_ELEMENTS: ClassVar[bool] = True

    def __init__(self, edits: EditController, start: QPointF, grid: Grid) -> None:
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


class BandGesture(Gesture):
    """Selects what lies wholly inside a box, as well as what was selected."""

    _band = QRectF()

    def drag(self, point: QPointF, shift: bool) -> None:
        self._band = QRectF(self._start, point).normalized()

    def finish(self) -> None:
        selection = self._edits.selection
        tree = self._edits.animation.tree
        members = tree.drawn_members(selection.group) if self._band else ()
        on_stage = filter(self._places.is_on_stage, members)
        inside = [index for index in on_stage if self._holds(self._places.bounds([index]))]
        kept = [index for index in selection.indexes if index not in tree.scenes]
        indexes = sorted({*kept, *inside})
        self._edits.select(ElementSelection(tuple(indexes), selection.group))

    def marked(self, guides: Guides) -> Guides:
        return evolve(guides, band=self._band)

    def _holds(self, box: QRectF) -> bool:
        """Test by the corners, since Qt says that nothing contains a level line's flat box."""
        return self._band.contains(box.topLeft()) and self._band.contains(box.bottomRight())


class _PoseGesture(Gesture):
    """Gives the selected elements another look in this frame."""

    def __init__(self, edits: EditController, start: QPointF, grid: Grid) -> None:
        super().__init__(edits, start, grid)
        self._frame = edits.playback.frame
        self._animating = edits.animating
        elements = edits.animation.elements
        indexes = edits.posable()
        self._before = {
            index: handles.shape_to_pose(elements[index], self._frame) for index in indexes
        }
        self._after: dict[int, Shape] = {}
        self._to_canvas = self._places.outer(indexes[0])
        self._decimals = decimals_in(self._to_canvas)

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
        drag = straightened(point - self._start) if shift else point - self._start
        first_shape = next(iter(self._before.values()))
        x, y = first_shape.anchor
        on_canvas = self._to_canvas.map(QPointF(x, y)) + drag
        to_x, to_y = within(self._to_canvas, self._grid.snapped(on_canvas))
        offset = (self._rounded_distance(x, to_x), self._rounded_distance(y, to_y))
        return {
            index: handles.moved(shape, self._offset_of(index, offset))
            for index, shape in self._before.items()
        }

    def _offset_of(self, index: int, first_offset: Point) -> Point:
        """Return an offset that looks like the first shape's, though only one of them is fixed."""
        to_canvas = self._places.outer(index)
        if to_canvas == self._to_canvas:
            return first_offset
        on_canvas = affine_of(self._to_canvas).map_way(first_offset)
        from_canvas, _ = to_canvas.inverted()
        across, down = affine_of(from_canvas).map_way(on_canvas)
        decimals = decimals_in(to_canvas)
        return round(across, decimals), round(down, decimals)

    def _rounded_distance(self, start: float, end: float) -> float:
        """Round whichever is written: an effect names the place, and an edit adds the distance."""
        is_place_round = self._animating or self._grid.is_on
        distance = round(end - start, self._decimals)
        if is_place_round and distance:
            return round(end, self._decimals) - start
        return distance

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
    """Resizes, zooms or turns the one selected element, or moves its pivot or an end."""

    def __init__(self, edits: EditController, start: QPointF, grid: Grid, handle: Handle) -> None:
        super().__init__(edits, start, grid)
        self._index = edits.selection.indexes[0]
        self._shape = self._before[self._index]
        self._handle = handle
        self._box = self._places.box(self._index)
        held_point = handle.place
        if handle.kind in ("size", "width"):  # it stands off from the point that it moves
            held_point = self._places.grip_place(self._index, handle.grip)
        self._offset = held_point - start
        self._first_bearing = self._bearing(start)
        self._degrees_turned = 0.0

    def _posed(self, point: QPointF, shift: bool) -> dict[int, Shape]:
        shape = self._shape
        kind = self._handle.kind
        grip = self._handle.grip
        to = within(self._to_canvas, self._grid.snapped(point + self._offset))
        if kind == "turn":
            after = self._turned(point, shift)
        elif kind == "pivot":
            after = handles.with_pivot(shape, self._box, to, self._decimals)
        elif kind == "end" and isinstance(shape, Line):
            with_end_at = handles.with_start if grip[0] == 0 else handles.with_end
            after = with_end_at(shape, to, self._decimals)
        elif kind == "width" and isinstance(shape, Text):
            after = handles.with_width(shape, measured_box, grip, to, self._decimals)
        elif isinstance(shape, Camera):
            after = framing.zoomed(shape, grip, to)
        elif self._animating:
            after = handles.scaled(shape, self._box, grip, to, shift)
        else:
            after = handles.resized(shape, self._box, grip, to, shift, self._decimals)
        return {self._index: after}

    def _turned(self, point: QPointF, shift: bool) -> Shape:
        """The angle is counted on from the last, so that going round twice is two turns."""
        further = self._bearing(point) - self._first_bearing - self._degrees_turned
        self._degrees_turned += math.remainder(further, _FULL_TURN)
        step = _ANGLE_STEP if shift else 1
        angle = round((self._shape.angle + self._degrees_turned) / step) * step
        return evolve(self._shape, angle=angle)

    def _bearing(self, point: QPointF) -> float:
        return handles.bearing(self._shape, self._box, within(self._to_canvas, point))


def straightened(drag: QPointF) -> QPointF:
    """Return a drag that goes only across, or only down."""
    return QPointF(drag.x(), 0) if abs(drag.x()) > abs(drag.y()) else QPointF(0, drag.y())


def within(to_canvas: QTransform, point: QPointF) -> Point:
    """Return a point of the canvas as a group's members would write it."""
    to_group, _ = to_canvas.inverted()
    place = to_group.map(point)
    x = clamp(place.x(), -MAX_COORDINATE, MAX_COORDINATE)
    y = clamp(place.y(), -MAX_COORDINATE, MAX_COORDINATE)
    return x, y
