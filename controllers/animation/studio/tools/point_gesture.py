"""The selected shape's points, as the stage shows them, and the drag that moves one."""

from collections.abc import Callable
from functools import cached_property

from attrs import evolve, frozen
from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from funfair.controllers.animation.studio.gestures import Gesture, straightened, within
from funfair.controllers.animation.studio.tools.tool import ToolContext
from funfair.models.animation.editing.points.dragging import with_control_at, with_node_at
from funfair.models.animation.editing.points.editable_path import Control, EditablePath, Node
from funfair.models.animation.editing.points.finding import PlacedPath
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.views.animation.drawing.tangles import is_tangled
from funfair.views.animation.studio.guides import Guides
from funfair.views.animation.studio.places import affine_of
from funfair.views.animation.studio.point_marks import marks_of, point_of


@frozen
class ShownPoints:
    """The points that an element shows in a frame.

    Attributes:
        index: The element.
        owner: The element whose text has the points: another, if a morph has made it like that.
        to_canvas: Places the points, which are measured from the element's x, y.
    """

    index: int
    owner: int
    path: EditablePath
    to_canvas: QTransform

    @cached_property
    def placed(self) -> PlacedPath:
        """The points on the canvas."""
        return PlacedPath(self.path, affine_of(self.to_canvas))


class PointGesture(Gesture):
    """Drags a point or a handle. Shift keeps a point's drag straight, and frees a handle."""

    def __init__(
        self,
        context: ToolContext,
        start: QPointF,
        shown: ShownPoints,
        part: Node | Control,
        current: Node | None,
        decimals: int,
        write: Callable[[EditablePath], bool],
    ) -> None:
        """`write` is given the path on the release, and returns whether the text has changed."""
        super().__init__(context.edits, start, context.selection_grid)
        self._after = shown
        self._before = shown
        self._part = part
        self._current = current
        self._decimals = decimals
        self._write = write
        self._held_place = point_of(shown.placed.place_of(part))
        self._is_slow_to_paint = is_tangled(shown.path.outline)
        element = self._edits.animation.elements[shown.index]
        self._shape = element.shape_at(self._edits.playback.frame)

    def drag(self, point: QPointF, shift: bool) -> None:
        path = self._before.path
        drag = self._grid.snapped(self._held_place + point - self._start) - self._held_place
        if shift and isinstance(self._part, Node):
            drag = straightened(drag)
        place = complex(*within(self._before.to_canvas, self._held_place + drag))
        if isinstance(self._part, Node):
            path = with_node_at(path, self._part, place, self._decimals)
        else:
            path = with_control_at(path, self._part, place, self._decimals, is_free=shift)
        self._after = evolve(self._before, path=path)
        # As a morph, which leaves the pivot where it is.
        assert isinstance(self._shape, OutlinedShape)
        self._show(evolve(self._shape, morphed=path.outline))

    def finish(self) -> None:
        if not self._write(self._after.path):
            self.cancel()

    def cancel(self) -> None:
        if self._after is not self._before:
            self._show(None)

    def marked(self, guides: Guides) -> Guides:
        shown = self._after
        current = None if self._current is None else shown.path.nodes.get(self._current.command)
        return evolve(guides, points=marks_of(shown.placed, current))

    def _show(self, shape: OutlinedShape | None) -> None:
        if self._is_slow_to_paint:
            return  # the marks alone show the drag
        self._places.renderer.show_instead(self._after.index, shape)
        self._edits.playback.scene.redraw_all()
