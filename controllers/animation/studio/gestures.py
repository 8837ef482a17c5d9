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
from funfair.models.animation.editing.patch import Patch
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.selection import Selection
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import Rgba
from funfair.models.text.values import MAX_COORDINATE, Point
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
        """Carry it out."""

    def cancel(self) -> None:  # noqa: B027 - most leave nothing to undo
        """Leave all as it was."""

    def marked(self, guides: Guides) -> Guides:
        """Return the guides with whatever shows this gesture."""
        return guides

    def _snapped(self, point: QPointF) -> QPointF:
        return QPointF((point / self._grid).toPoint() * self._grid) if self._grid else point


class BandGesture(Gesture):
    """Selects what lies wholly inside a box, as well as what was selected."""

    _band = QRectF()

    def drag(self, point: QPointF, shift: bool) -> None:
        self._band = QRectF(self._start, point).normalized()

    def finish(self) -> None:
        selection = self._edits.selection
        tree = self._edits.animation.tree
        members = tree.drawn_members(selection.group) if self._band else ()
        inside = [it for it in members if self._holds(self._places.bounds([it]))]
        self._edits.select(Selection(tuple(sorted({*selection.indexes, *inside})), selection.group))

    def marked(self, guides: Guides) -> Guides:
        return evolve(guides, band=self._band)

    def _holds(self, box: QRectF) -> bool:
        """By its corners, since Qt finds a level line's flat box in nothing."""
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
        x, y = self._trail[0]
        to_x, to_y = _within(self._to_canvas, self._snapped(point))
        if shift and self._tool is not Path:
            side = max(abs(to_x - x), abs(to_y - y))
            to_x, to_y = (
                origin + math.copysign(side, way) * (self._tool is not Line or abs(way) > side / 2)
                for origin, way in ((x, to_x - x), (y, to_y - y))
            )
        self._trail[len(self._trail) if self._tool is Path else 1 :] = [(to_x, to_y)]

    def finish(self) -> None:
        group = self._group
        self._color = self._color_up_to(self._to_canvas.map(QPointF(*self._trail[-1])))
        self._edits.change(
            lambda patch: add_shape(patch, self._shape(), group), () if group is None else (group,)
        )

    def marked(self, guides: Guides) -> Guides:
        return evolve(guides, draft=figure_of(self._shape())) if self._trail[1:] else guides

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
        def write(patch: Patch) -> None:
            for index, shape in self._written(patch.script.tree).items():
                pose(patch, index, self._frame, shape, self._animating)

        self._edits.change(write, self._after)
        if isinstance(self._edits.state.text, UpToDate):  # nothing was written
            self.cancel()

    def cancel(self) -> None:
        for index in self._after:
            self._places.renderer.show_instead(index, None)
        self._edits.playback.scene.redraw_all()

    def _written(self, tree: ElementTree) -> dict[int, Shape]:
        return self._after

    @abstractmethod
    def _posed(self, point: QPointF, shift: bool) -> dict[int, Shape]: ...


class MoveGesture(_PoseGesture):
    """Moves the selection; with Shift, only across or only down."""

    def _posed(self, point: QPointF, shift: bool) -> dict[int, Shape]:
        way = point - self._start
        if shift:
            way = QPointF(way.x(), 0) if abs(way.x()) > abs(way.y()) else QPointF(0, way.y())
        anchor = next(iter(self._before.values())).anchor
        wanted = _within(
            self._to_canvas, self._snapped(self._to_canvas.map(QPointF(*anchor)) + way)
        )
        # A new effect names the place, and an edit adds the way: whichever is written is round.
        is_place_round = self._animating or self._grid
        across, down = (
            round(to) - origin
            if is_place_round and abs(to - origin) >= 1 / 2
            else round(to - origin)
            for origin, to in zip(anchor, wanted, strict=True)
        )
        return {it: handles.moved(shape, (across, down)) for it, shape in self._before.items()}

    def _written(self, tree: ElementTree) -> dict[int, Shape]:
        pairs = {it: (self._before[it].anchor, shape.anchor) for it, shape in self._after.items()}
        ways = {it: (new[0] - old[0], new[1] - old[1]) for it, (old, new) in pairs.items()}
        own = handles.own_ways(tree, ways, self._frame)
        return {
            it: shape if own[it] == ways[it] else handles.moved(self._before[it], own[it])
            for it, shape in self._after.items()
        }


class HandleGesture(_PoseGesture):
    """Resizes or turns the one selected element, or moves its pivot or an end."""

    def __init__(self, edits: EditController, start: QPointF, grid: int, handle: Handle) -> None:
        super().__init__(edits, start, grid)
        ((self._index, self._shape),) = self._before.items()
        self._handle, self._box = handle, self._places.box(self._index)
        # A handle stands off from the point that it moves.
        is_off = handle.kind == "size"
        held = self._places.grip_place(self._index, handle.grip) if is_off else handle.place
        self._offset = held - start
        self._first_bearing = self._bearing(start)
        self._turned = 0.0

    def _posed(self, point: QPointF, shift: bool) -> dict[int, Shape]:
        shape = self._shape
        box = self._box
        kind, grip = (self._handle.kind, self._handle.grip)
        to = _within(self._to_canvas, self._snapped(point + self._offset))
        if kind == "turn":
            # Counted on from the last, so that going round twice is two turns.
            further = self._bearing(point) - self._first_bearing - self._turned
            self._turned += math.remainder(further, _FULL_TURN)
            step = _ANGLE_STEP if shift else 1
            after = evolve(shape, angle=round((shape.angle + self._turned) / step) * step)
        elif kind == "pivot":
            after = handles.with_pivot(shape, box, to)
        elif kind == "end" and isinstance(shape, Line):
            after = handles.with_end(shape, int(grip[0]), to)
        else:
            resize = handles.scaled if self._animating else handles.resized
            after = resize(shape, box, grip, to, shift)
        return {self._index: after}

    def _bearing(self, point: QPointF) -> float:
        return handles.bearing(self._shape, self._box, _within(self._to_canvas, point))


def _within(to_canvas: QTransform, point: QPointF) -> Point:
    """Return a point of the canvas as a group's members would write it."""
    place = to_canvas.inverted()[0].map(point)
    x, y = (max(min(it, MAX_COORDINATE), -MAX_COORDINATE) for it in (place.x(), place.y()))
    return x, y
