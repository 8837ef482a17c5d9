"""The tool that moves, zooms and turns the selected camera's frame."""

from attrs import evolve
from PySide6.QtCore import QPointF, Qt

from funfair.controllers.animation.studio.gestures import HandleGesture, MoveGesture
from funfair.controllers.animation.studio.tools.tool import Press, Tool, ToolContext
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.i18n.translation import tr
from funfair.views.animation.studio.grid import Grid
from funfair.views.animation.studio.guides import Guides, SelectionMarks
from funfair.views.style.theme import look


class CameraTool(Tool):
    """The current tool whenever a camera is selected. Its points are those of the world."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context, tr("Move, zoom and turn the camera"), "camera")

    @property
    def grid(self) -> Grid:
        return self._context.selection_grid

    def press(self, point: QPointF) -> Press:
        """A drag from anywhere but a handle moves the frame, however small or large that is."""
        edits = self._edits
        if edits.framed_camera is None:
            return Press(click=lambda: self._select_shape_at(point))
        if not self._context.may_pose:
            return Press()
        if handle := self._context.handle_at(point):
            return Press(HandleGesture(edits, point, self.grid, handle))
        move = MoveGesture(edits, point, self.grid)
        places = edits.places()
        if self._stage.is_second_click:
            on_canvas = places.inside(None).map(point)
            return Press(move, lambda: self._select_shape_at(on_canvas))
        if places.frame(edits.framed_camera).containsPoint(point, Qt.FillRule.WindingFill):
            return Press(move)
        return Press(move, lambda: edits.select_elements(()))

    def hint(self, point: QPointF | None) -> str:
        edits = self._edits
        if edits.playback.playing:
            return tr("This is what the camera sees. Pause to drag its frame.")
        if edits.framed_camera is None:
            return tr("This camera doesn't film this frame.")
        if handle := self._context.handle_at(point):
            if handle.kind == "turn":
                return tr("Drag to turn it. Shift goes in steps.")
            return tr("Drag to zoom: the smaller the frame, the closer the view.")
        if look.for_fingers:
            return tr("Drag the frame to aim the camera. Tap its button again to see its view.")
        if edits.animating:
            return tr("Drag the frame: an effect brings the camera there. Esc shows its view.")
        return tr("Drag the frame to aim the camera. Esc shows its view.")

    def cursor(self, point: QPointF | None) -> Qt.CursorShape:
        if self._edits.framed_camera is None:
            return Qt.CursorShape.ArrowCursor
        if self._context.handle_at(point) is not None:
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.SizeAllCursor

    def marked(self, guides: Guides, point: QPointF | None) -> Guides:
        return evolve(guides, marks=SelectionMarks.NOTHING, camera=self._edits.framed_camera)

    def _select_shape_at(self, point: QPointF) -> None:
        """Select what is at a point of the canvas, or else nothing."""
        hit = self._context.shape_at(point)
        tree = self._edits.animation.tree
        self._edits.select_elements(() if hit is None else (ElementSelection().target(tree, hit),))
