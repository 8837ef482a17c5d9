"""The tool that selects elements, and moves, resizes and turns them."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt

from funfair.controllers.animation.studio.gestures import BandGesture, HandleGesture, MoveGesture
from funfair.controllers.animation.studio.tools.tool import (
    REACH,
    Press,
    Tool,
    ToolContext,
)
from funfair.models.animation.editing.points.reshaping import has_points
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.sound import Sound
from funfair.models.i18n.translation import tr
from funfair.views.animation.studio.grid import Grid
from funfair.views.animation.studio.guides import Guides
from funfair.views.animation.studio.handles import Handle
from funfair.views.animation.timeline.labels import label_of
from funfair.views.style.theme import look


class SelectTool(Tool):
    """Takes hold of a handle, of an element, or of nothing, which begins a band."""

    def __init__(self, context: ToolContext, open_selected: Callable[[int], object]) -> None:
        """`open_selected` is called on a double click, with the shape that was hit."""
        super().__init__(context, tr("Select and move (Esc)"), "select")
        self._open_selected = open_selected

    @property
    def grid(self) -> Grid:
        return self._context.selection_grid

    def press(self, point: QPointF) -> Press:
        handle = self._context.handle_at(point)
        if handle and self._context.may_pose:
            return self._press_on_handle(point, handle)
        index = self._element_at(point)
        if self._stage.pointer_shift:
            return self._press_with_shift(point, index)
        if index is None:
            return self._press_on_nothing(point)
        return self._press_on_element(point, index)

    def select_at(self, point: QPointF) -> None:
        """Select what is at a point, unless it is selected already."""
        index = self._element_at(point)
        if index not in self._edits.selection.indexes:
            self._edits.select_elements(() if index is None else (index,))

    def hint(self, point: QPointF | None) -> str:
        edits = self._edits
        index = edits.selection.only
        group = edits.selection.group
        if handle := self._context.handle_at(point):
            return {
                "turn": tr("Drag to turn it. Shift goes in steps."),
                "pivot": tr("Drag to the point that it should turn about."),
                "end": tr("Drag to move this end."),
                "width": tr("Drag to set the width at which it wraps."),
                "size": tr("Drag to resize it. Shift keeps or frees its proportions."),
            }[handle.kind]
        if edits.playback.playing or (not edits.selection.indexes and group is None):
            if look.for_fingers:
                return tr("Tap a shape, draw one, or change the text.")
            return tr("Click a shape, draw one, or change the text.")
        if index is not None and not edits.posable():
            return self._reason_for_no_frame(index)
        if self._is_over_points(point):
            if look.for_fingers:
                return tr("Drag to move it. Double-tap to edit its points.")
            return tr("Drag to move it. Double-click to edit its points.")
        if edits.animating:
            return tr("Drag, turn or resize: an effect brings it there by this frame.")
        if index is not None and edits.animation.tree.members(index):
            if look.for_fingers:
                return tr("Double-tap to go into the group.")
            return tr("Double-click to go into the group.")
        if group is not None:
            label = label_of(edits.animation.elements[group].shape)
            if look.for_fingers:
                return tr("In {}. A tap on nothing goes out.").format(label)
            return tr("In {}. Esc goes out.").format(label)
        if self._context.page.animate.isChecked():
            return tr("To animate it, go to a later frame and drag it.")
        return tr("Dragging changes what put it there, and adds no effect.")

    def cursor(self, point: QPointF | None) -> Qt.CursorShape:
        if self._context.handle_at(point) is not None:
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.ArrowCursor

    def marked(self, guides: Guides, point: QPointF | None) -> Guides:
        return guides

    def _press_on_handle(self, point: QPointF, handle: Handle) -> Press:
        """The first of two clicks on a thin shape may have put a handle under the second."""
        gesture = HandleGesture(self._edits, point, self.grid, handle)
        hit = self._edits.places().shape_at(point, REACH) if self._stage.is_second_click else None
        if hit is None:
            return Press(gesture)
        return Press(gesture, lambda: self._open_selected(hit))

    def _press_with_shift(self, point: QPointF, index: int | None) -> Press:
        """A drag adds a band's elements to the selection. A click adds one, or takes it out."""
        edits = self._edits
        band = BandGesture(edits, point, self.grid)
        if index is None:
            return Press(band)
        tree = edits.animation.tree
        return Press(band, lambda: edits.select(edits.selection.toggled(tree, index)))

    def _press_on_nothing(self, point: QPointF) -> Press:
        """A drag selects within the entered group. A click leaves the group."""
        edits = self._edits
        edits.select(ElementSelection((), edits.selection.group))
        band = BandGesture(edits, point, self.grid)
        return Press(band, lambda: edits.select(ElementSelection()))

    def _press_on_element(self, point: QPointF, index: int) -> Press:
        """A drag moves the selection. A click selects this alone, and a double click opens it."""
        edits = self._edits
        is_opening = self._stage.is_second_click and edits.selection.only == index
        if index not in edits.selection.indexes:
            edits.select_elements((index,))
        move = MoveGesture(edits, point, self.grid) if self._context.may_pose else None
        if is_opening:
            hit = edits.places().shape_at(point, REACH)
            return Press(move, lambda: self._open_selected(index if hit is None else hit))
        return Press(move, lambda: edits.select_elements((index,)))

    def _reason_for_no_frame(self, index: int) -> str:
        film = self._edits.animation
        shape = film.elements[index].shape
        is_on = self._edits.playback.frame in film.frames_of(index)
        if isinstance(shape, Scene):
            if is_on:
                return tr("Draw in this scene. Its length and fade are in the properties.")
            return tr("Another scene is on the stage. Choose this one's card to see it.")
        if isinstance(shape, Sound):
            return tr("Drag this sound along the timeline. Its volume is in the properties.")
        if isinstance(shape, Direction) and is_on:
            return tr("It has no place on the stage. Change it in the properties.")
        return tr("It is in another scene. Go there to see it.")

    def _is_over_points(self, point: QPointF | None) -> bool:
        edits = self._edits
        index = edits.selection.only
        if index is None or point is None or not edits.places().is_in_frame(index, point):
            return False
        return has_points(edits.animation.elements, index, edits.playback.frame)

    def _element_at(self, point: QPointF) -> int | None:
        """Return the element that a press takes hold of.

        A selected element can be held even if it is unseen, or by its edge if it is covered.
        """
        places = self._edits.places()
        selection = self._edits.selection
        if selection.only is not None and places.can_be_held(selection.only, point, REACH):
            return selection.only
        hit = self._context.shape_at(point)
        if hit is not None:
            return selection.target(self._edits.animation.tree, hit)
        for index in selection.indexes:
            if places.is_in_frame(index, point):
                return index
        return None
