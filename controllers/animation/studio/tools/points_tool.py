"""The tool that drags, adds and deletes a polygon's corners and a path's points."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, Qt

from funfair.controllers.animation.studio.gestures import MoveGesture, within
from funfair.controllers.animation.studio.tools.point_gesture import PointGesture, ShownPoints
from funfair.controllers.animation.studio.tools.tool import HANDLE_REACH, Press, Tool, ToolContext
from funfair.controllers.services.notices import Topic
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.points.dragging import with_node_at
from funfair.models.animation.editing.points.editable_path import Control, EditablePath, Node
from funfair.models.animation.editing.points.finding import EdgeSpot, Part
from funfair.models.animation.editing.points.reshaping import (
    editable_path_of,
    outline_owner,
    reshape,
)
from funfair.models.animation.editing.points.splicing import with_node_added, without_node
from funfair.models.i18n.translation import tr
from funfair.models.text.values import BadValueError
from funfair.views.animation.reach import reach_of
from funfair.views.animation.studio.grid import GRID_STEP, Grid
from funfair.views.animation.studio.guides import Guides, SelectionMarks
from funfair.views.animation.studio.places import decimals_in
from funfair.views.animation.studio.point_marks import marks_of, point_of
from funfair.views.animation.timeline.labels import label_of
from funfair.views.style.theme import look
from funfair.views.widgets.controls import ARROW_KEYS


class PointsTool(Tool):
    """Edits the points of the one selected element. A click on any shape selects that itself."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context, tr("Edit the points of a polygon or a path"), "points")
        self._last_shown: ShownPoints | None = None
        # What was last written, which is shown until the text has been read again.
        self._written: ShownPoints | None = None
        # The point that the keys act on: its owner's index, and its command's.
        self._current: tuple[int, int] | None = None
        self._pressed_part: Part | None = None
        context.edits.preview.film_changed.connect(self._forget_written)

    @property
    def grid(self) -> Grid:
        return self._context.selection_grid

    def press(self, point: QPointF) -> Press:
        shown = self._shown()
        part = self._part_at(point)
        first_part = self._pressed_part
        self._pressed_part = part
        if shown is None or part is None:
            return self._press_off_points(point)
        if not self._context.may_pose:
            return Press()
        is_second_click = self._stage.is_second_click
        # The first click may have added the point that is here now, which is then not deleted.
        if is_second_click and isinstance(part, Node) and part == first_part:
            return self._press_on(point, shown, part, self._delete_current)
        if isinstance(part, EdgeSpot):
            if is_second_click:  # the first selected the shape
                return Press()
            path = with_node_added(shown.path, part.edge, part.share, self._decimals(shown))
            shown = evolve(shown, path=path)
            node = shown.path.nodes.get(part.edge)
            return Press() if node is None else self._press_on(point, shown, node)
        return self._press_on(point, shown, part)

    def hint(self, point: QPointF | None) -> str:
        edits = self._edits
        shown = self._shown()
        if shown is None:
            return self._reason_for_no_points()
        pointed_at = None if look.for_fingers else self._part_at(point)
        match pointed_at:
            case Node():
                return tr("Drag to move this point. Double-click to delete it.")
            case Control():
                return tr("Drag to bend the curve. Shift moves this handle alone.")
            case EdgeSpot():
                return tr("Click or drag to add a point here.")
        if shown.owner != shown.index:
            label = label_of(edits.animation.elements[shown.owner].shape)
            return tr("It has morphed: these are the points of {}.").format(label)
        if look.for_fingers:
            return tr("Drag a point, or double-tap to delete it. Tap an edge to add one.")
        return tr("Drag a point, or click an edge to add one. Esc goes back to Select.")

    def cursor(self, point: QPointF | None) -> Qt.CursorShape:
        part = self._part_at(point)
        if part is None:
            return Qt.CursorShape.ArrowCursor
        if isinstance(part, EdgeSpot):
            return Qt.CursorShape.CrossCursor
        return Qt.CursorShape.PointingHandCursor

    def marked(self, guides: Guides, point: QPointF | None) -> Guides:
        shown = self._shown()
        if shown is None:
            return evolve(guides, marks=SelectionMarks.FRAMES)
        marks = marks_of(shown.placed, self._current_node(shown), self._part_at(point))
        return evolve(guides, marks=SelectionMarks.NOTHING, points=marks)

    def take_key(self, key: int) -> bool:
        """Delete and the arrows act on the current point. With none, Delete does nothing."""
        shown = self._shown()
        if shown is None:
            return False
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._delete_current()
            return True
        if key in ARROW_KEYS and self._current_node(shown) is not None:
            step = GRID_STEP if self._stage.shift else 1
            self._change_current(partial(self._nudged, QPointF(*ARROW_KEYS[key]) * step))
            return True
        return False

    def _press_on(
        self,
        point: QPointF,
        shown: ShownPoints,
        part: Node | Control,
        click: Callable[[], object] = lambda: None,
    ) -> Press:
        if isinstance(part, Node):
            self._current = (shown.owner, part.command)
        current = self._current_node(shown)
        write = partial(self._write, shown)
        gesture = PointGesture(
            self._context, point, shown, part, current, self._decimals(shown), write
        )
        return Press(gesture, click)

    def _press_off_points(self, point: QPointF) -> Press:
        """Select the shape that is there, however deep in groups, and move it if it is dragged."""
        self._current = None
        hit = self._context.shape_at(point)
        if hit is None:
            return Press(click=lambda: self._edits.select_elements(()))
        self._edits.select_elements((hit,))
        if not self._context.may_pose:
            return Press()
        return Press(MoveGesture(self._edits, point, self.grid))

    def _reason_for_no_points(self) -> str:
        edits = self._edits
        index = edits.selection.only
        elements = edits.animation.elements
        frame = edits.playback.frame
        if index is not None and outline_owner(elements, index, frame) is None:
            return tr("It is morphing. Go to the start or the end of the Morph to edit points.")
        if look.for_fingers:
            return tr("Tap a polygon or a path to edit its points.")
        return tr("Click a polygon or a path to edit its points. Esc goes back to Select.")

    def _shown(self) -> ShownPoints | None:
        """Return the selected element's points, if it has any that can be edited in this frame."""
        edits = self._edits
        index = edits.selection.only
        if index is None or edits.playback.playing or not edits.posable():
            return None
        if self._written is not None and self._written.index == index:
            return self._written
        elements = edits.animation.elements
        owner = outline_owner(elements, index, edits.playback.frame)
        path = None if owner is None else editable_path_of(elements[owner].shape)
        to_canvas = edits.places().own(index)
        if owner is None or path is None or not to_canvas.isInvertible():
            return None
        shown = ShownPoints(index, owner, path, to_canvas)
        if self._last_shown is None or shown != self._last_shown:
            self._last_shown = shown  # which keeps all that has been measured on a long path
        return self._last_shown

    def _forget_written(self) -> None:
        self._written = None

    def _part_at(self, point: QPointF | None) -> Part | None:
        shown = self._shown()
        if shown is None or point is None:
            return None
        place = complex(point.x(), point.y())
        reach = reach_of(HANDLE_REACH) * self._stage.pixel
        return shown.placed.part_at(place, reach, self._current_node(shown))

    def _current_node(self, shown: ShownPoints) -> Node | None:
        if self._current is None:
            return None
        owner, command = self._current
        return shown.path.nodes.get(command) if owner == shown.owner else None

    def _decimals(self, shown: ShownPoints) -> int:
        """A point of the grid may fall between two rounded places, so it gets one more."""
        decimals = decimals_in(shown.to_canvas, self._stage.pixel)
        return decimals + 1 if self.grid.is_on else decimals

    def _delete_current(self) -> None:
        self._change_current(self._without)

    def _without(self, shown: ShownPoints, node: Node) -> EditablePath:
        self._current = None
        path = without_node(shown.path, node, self._decimals(shown))
        if path is None:
            self._tell(tr("A path needs at least two points."))
        return path or shown.path

    def _nudged(self, offset: QPointF, shown: ShownPoints, node: Node) -> EditablePath:
        place = within(shown.to_canvas, point_of(shown.placed.place_of(node)) + offset)
        return with_node_at(shown.path, node, complex(*place), self._decimals(shown) + 1)

    def _change_current(self, change: Callable[[ShownPoints, Node], EditablePath]) -> None:
        """Change the current point, once the text has been read."""

        def change_now() -> None:
            shown = self._shown()
            node = None if shown is None else self._current_node(shown)
            if shown is not None and node is not None:
                self._write(shown, change(shown, node))

        self._edits.preview.with_script(lambda _: change_now())

    def _write(self, shown: ShownPoints, path: EditablePath) -> bool:
        """Write new points, and return whether that has changed the text."""
        if path is editable_path_of(self._edits.animation.elements[shown.owner].shape):
            return False  # as after a click on a point

        def write(patch: ScriptPatch) -> None:
            try:
                reshape(patch, shown.owner, path, self._decimals(shown))
            except BadValueError as error:
                self._tell(tr("The shape can't have those points: {}.").format(error))

        revision = self._edits.state.revision
        self._edits.change(write, of=(shown.owner,))
        has_changed = self._edits.state.revision != revision
        if has_changed:
            self._written = evolve(shown, path=path)
        return has_changed

    def _tell(self, text: str) -> None:
        self._context.notices.tell(text, Topic.STUDIO)
