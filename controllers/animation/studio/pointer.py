"""The pointer on the studio's stage: what a press takes hold of, and what the guides show."""

from collections.abc import Callable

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
from funfair.models.animation.editing.selection import Selection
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
        self._pressed_at: QPointF | None = None
        """Until the press has become a drag."""
        self._on_click: Callable[[], object] = lambda: None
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
        self._pressed_at = None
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
        shapes = Qt.CursorShape
        place = "" if point is None else tr("x: {}  y: {}").format(*point.toPoint().toTuple())
        self._page.read_out.setText(place)
        if self._gesture is None:
            handle = None if point is None else self._handle_at(point)
            self._page.hint.setText(self._hint(handle))
            idle = shapes.PointingHandCursor if handle else shapes.ArrowCursor
            self._stage.viewport().setCursor(shapes.CrossCursor if self._tools.tool else idle)
        self._stage.viewport().update()

    def _press(self, point: QPointF) -> None:
        if self._edits.state.mode is Mode.PLAYER:
            return
        edits = self._edits
        grid = GRID_STEP * self._view_tools.grid.isChecked()
        handle = self._handle_at(point)
        edits.playback.pause()
        tree = edits.animation.tree
        index = self._element_at(point)
        self._pressed_at = point
        self._on_click = lambda: None
        # Until the picture is that of the text, there is no telling what a drag should write.
        is_read = isinstance(edits.state.text, UpToDate)
        if tool := self._tools.tool:
            self._gesture = DrawGesture(edits, point, grid, tool)
        elif is_read and handle:
            self._gesture = HandleGesture(edits, point, grid, handle)
        elif self._stage.shift or index is None:
            if not self._stage.shift:
                edits.select(Selection((), edits.selection.group))
                self._on_click = lambda: edits.select(Selection())
            elif index is not None:
                self._on_click = lambda: edits.select(edits.selection.toggled(tree, index))
            self._gesture = BandGesture(edits, point, grid)
        else:
            hit = edits.places().shape_at(point, _REACH)
            if self._stage.is_second_click and edits.selection.only == index:
                self._on_click = lambda: self.opened.emit(index if hit is None else hit)
            else:
                self._on_click = lambda: edits.select_elements((index,))
            self.select_at(point)
            self._gesture = MoveGesture(edits, point, grid) if is_read else None

    def _move(self, point: QPointF) -> None:
        start = self._pressed_at
        if start is not None and QLineF(start, point).length() >= _REACH * self._stage.pixel:
            self._pressed_at = None
        if self._gesture is not None and self._pressed_at is None:
            self._gesture.drag(point, self._stage.shift)
        self.refresh()

    def _release(self, point: QPointF) -> None:
        if self._edits.state.mode is Mode.PLAYER:
            return
        self._move(point)
        gesture = self._gesture
        is_click = self._pressed_at is not None
        self._gesture = self._pressed_at = None
        if gesture is not None:
            gesture.finish()
        if is_click:
            self._on_click()
        self._tools.choose(None)

    def _handle_at(self, point: QPointF) -> Handle | None:
        index = self._edits.selection.only
        if index is None or self._tools.tool or self._edits.playback.playing:
            return None
        handles = self._edits.places().handles(index, self._edits.animating)
        nearest = min(handles, key=lambda it: QLineF(it.place, point).length())
        is_near = QLineF(nearest.place, point).length() <= _HANDLE_REACH * self._stage.pixel
        return nearest if is_near else None

    def _element_at(self, point: QPointF) -> int | None:
        """What is selected can be held even if it is unseen, or by its edge if it is covered."""
        edits = self._edits
        places = self._edits.places()
        selection = edits.selection
        tree = edits.animation.tree
        if (index := selection.only) is not None and places.can_be_held(index, point, _REACH):
            return index
        hit = places.outline_at(point, _REACH) if self._view_tools.outlines.isChecked() else None
        hit = places.shape_at(point, _REACH) if hit is None else hit
        if hit is not None:
            return selection.target(tree, hit)
        return next((it for it in selection.indexes if places.is_in_frame(it, point)), None)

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
            return tr("In {}. Esc goes out.").format(
                label_of(edits.animation.elements[group].shape)
            )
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
        guides = self._gesture.marked(guides) if self._gesture else guides
        guides.paint(painter, edits.places(), self._stage.viewportTransform())
