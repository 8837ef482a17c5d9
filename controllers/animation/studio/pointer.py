"""The pointer on the studio's stage: what a press takes hold of, and what the guides show."""

from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QPainter

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.gestures import (
    BandGesture,
    DrawGesture,
    Gesture,
    HandleGesture,
    MoveGesture,
)
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.i18n.translation import tr
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.guides import GRID_STEP, Guides
from funfair.views.animation.studio.places import Handle
from funfair.views.animation.studio.tool_bars import DrawingTools, ViewTools
from funfair.views.animation.timeline.labels import label_of

# In screen pixels: how near a click must be, and how far a press must move to be a drag.
_REACH = 3
_HANDLE_REACH = 7


@frozen
class _Click:
    """A press that has not yet become a drag, and what to do if it is released as a click."""

    place: QPointF
    act: Callable[[], object] = lambda: None


class PointerController(QObject):
    """Selects, and starts the gesture that a press calls for.

    Attributes:
        opened: Emitted on a double click of the selected element, with the shape that was hit.
    """

    opened = Signal(int)

    def __init__(
        self,
        edits: EditController,
        page: AnimationPage,
        tools: DrawingTools,
        view_tools: ViewTools,
    ) -> None:
        super().__init__(edits)
        self._edits = edits
        self._page = page
        self._stage = page.stage
        self._tools = tools
        self._view_tools = view_tools
        self._gesture: Gesture | None = None
        self._click: _Click | None = None
        stage = page.stage
        stage.painting_guides.connect(self._paint_guides)
        stage.pointer_pressed.connect(self._press)
        stage.pointer_moved.connect(self._move)
        stage.pointer_released.connect(self._release)
        for signal in (
            stage.view_moved,
            tools.changed,
            page.animate.toggled,
            view_tools.grid.toggled,
            view_tools.outlines.toggled,
            edits.selection_changed,
            edits.playback.moved,
        ):
            signal.connect(self.refresh)
        edits.playback.moved.connect(self.cancel)  # a gesture belongs to one frame of one reading

    def cancel(self) -> bool:
        """Give up any gesture, and return whether there was one."""
        gesture = self._gesture
        self._gesture = None
        self._click = None
        if gesture is not None:
            gesture.cancel()
            self.refresh()
        return gesture is not None

    def select_at(self, point: QPointF) -> None:
        """Select what is at a point, unless it is selected already."""
        index = self._element_at(point)
        if index not in self._edits.selection.indexes:
            self._edits.select_elements(() if index is None else (index,))

    def refresh(self) -> None:
        """Bring the guides, the read-out, the hint and the pointer's shape up to date."""
        if self._edits.state.mode is Mode.PLAYER:
            return
        point = self._stage.pointer()
        place = "" if point is None else tr("x: {}  y: {}").format(*point.toPoint().toTuple())
        self._page.read_out.setText(place)
        if self._gesture is None:
            handle = None if point is None else self._handle_at(point)
            self._page.hint.setText(self._hint(handle))
            self._stage.viewport().setCursor(self._cursor_shape(handle))
        self._stage.viewport().update()

    def _press(self, point: QPointF) -> None:
        edits = self._edits
        if edits.state.mode is Mode.PLAYER:
            return
        handle = self._handle_at(point)
        edits.playback.pause()
        index = self._element_at(point)
        self._click = _Click(point)
        if tool := self._tools.tool:
            self._gesture = DrawGesture(edits, point, self._grid_step(), tool)
        elif handle and self._may_pose():
            self._gesture = HandleGesture(edits, point, self._grid_step(), handle)
        elif self._stage.shift:
            self._press_with_shift(point, index)
        elif index is None:
            self._press_on_nothing(point)
        else:
            self._press_on_element(point, index)

    def _press_with_shift(self, point: QPointF, index: int | None) -> None:
        """A drag adds a band's elements to the selection. A click adds one, or takes it out."""
        edits = self._edits
        if index is not None:
            tree = edits.animation.tree
            self._click = _Click(point, lambda: edits.select(edits.selection.toggled(tree, index)))
        self._gesture = BandGesture(edits, point, self._grid_step())

    def _press_on_nothing(self, point: QPointF) -> None:
        """A drag selects within the entered group. A click leaves the group."""
        edits = self._edits
        edits.select(ElementSelection((), edits.selection.group))
        self._click = _Click(point, lambda: edits.select(ElementSelection()))
        self._gesture = BandGesture(edits, point, self._grid_step())

    def _press_on_element(self, point: QPointF, index: int) -> None:
        """A drag moves the selection. A click selects this alone, and a double click opens it."""
        edits = self._edits
        if self._stage.is_second_click and edits.selection.only == index:
            hit = edits.places().shape_at(point, _REACH)
            self._click = _Click(point, lambda: self.opened.emit(index if hit is None else hit))
        else:
            self._click = _Click(point, lambda: edits.select_elements((index,)))
        self.select_at(point)
        self._gesture = MoveGesture(edits, point, self._grid_step()) if self._may_pose() else None

    def _may_pose(self) -> bool:
        """Until the picture is that of the text, there is no telling what a drag should write."""
        return isinstance(self._edits.state.text, UpToDate)

    def _grid_step(self) -> int:
        return GRID_STEP if self._view_tools.grid.isChecked() else 0

    def _move(self, point: QPointF) -> None:
        if self._click is not None:
            distance = QLineF(self._click.place, point).length()
            if distance >= _REACH * self._stage.pixel:
                self._click = None
        if self._gesture is not None and self._click is None:
            self._gesture.drag(point, self._stage.shift)
        self.refresh()

    def _release(self, point: QPointF) -> None:
        if self._edits.state.mode is Mode.PLAYER:
            return
        self._move(point)
        gesture = self._gesture
        click = self._click
        self._gesture = None
        self._click = None
        if gesture is not None:
            gesture.finish()
        if click is not None:
            click.act()
        self._tools.choose(None)

    def _handle_at(self, point: QPointF) -> Handle | None:
        index = self._edits.selection.only
        if index is None or self._tools.tool or self._edits.playback.playing:
            return None
        handles = self._edits.places().handles(index, self._edits.animating)
        nearest = min(handles, key=lambda handle: QLineF(handle.place, point).length())
        is_near = QLineF(nearest.place, point).length() <= _HANDLE_REACH * self._stage.pixel
        return nearest if is_near else None

    def _element_at(self, point: QPointF) -> int | None:
        """Return the element that a press takes hold of.

        A selected element can be held even if it is unseen, or by its edge if it is covered.
        """
        places = self._edits.places()
        selection = self._edits.selection
        if selection.only is not None and places.can_be_held(selection.only, point, _REACH):
            return selection.only
        hit = None
        if self._view_tools.outlines.isChecked():
            hit = places.outline_at(point, _REACH)
        if hit is None:
            hit = places.shape_at(point, _REACH)
        if hit is not None:
            return selection.target(self._edits.animation.tree, hit)
        for index in selection.indexes:
            if places.is_in_frame(index, point):
                return index
        return None

    def _cursor_shape(self, handle: Handle | None) -> Qt.CursorShape:
        if self._tools.tool:
            return Qt.CursorShape.CrossCursor
        if handle is not None:
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.ArrowCursor

    def _hint(self, handle: Handle | None) -> str:
        edits = self._edits
        index = edits.selection.only
        group = edits.selection.group
        if self._tools.tool:
            return tr("Drag on the stage to draw.")
        if handle is not None:
            return {
                "turn": tr("Drag to turn it. Shift goes in steps."),
                "pivot": tr("Drag to the point that it should turn about."),
                "end": tr("Drag to move this end."),
                "size": tr("Drag to resize it. Shift keeps or frees its proportions."),
            }[handle.kind]
        if edits.playback.playing or (not edits.selection.indexes and group is None):
            return tr("Click a shape, draw one, or change the text.")
        if edits.animating:
            return tr("Drag, turn or resize: an effect brings it there by this frame.")
        if index is not None and edits.animation.tree.members(index):
            return tr("Double-click to go into the group.")
        if group is not None:
            label = label_of(edits.animation.elements[group].shape)
            return tr("In {}. Esc goes out.").format(label)
        if self._page.animate.isChecked():
            return tr("To animate it, go to a later frame and drag it.")
        return tr("Dragging changes what put it there, and adds no effect.")

    def _paint_guides(self, painter: QPainter) -> None:
        edits = self._edits
        tools = self._view_tools
        guides = Guides(
            selection=edits.selection,
            animating=edits.animating,
            playing=edits.playback.playing,
            grid=tools.grid.isChecked(),
            outlines=tools.outlines.isChecked(),
        )
        if self._gesture is not None:
            guides = self._gesture.marked(guides)
        guides.paint(painter, edits.places(), self._stage.viewportTransform())
