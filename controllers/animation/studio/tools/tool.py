"""The base class of the stage's tools, and what they all work with."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from attrs import evolve, frozen
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QTransform

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.gestures import Gesture
from funfair.controllers.animation.studio.new_drawings import NewDrawings
from funfair.controllers.services.notices import Notices
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.geometry import clamp
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.reach import reach_of
from funfair.views.animation.studio.grid import Grid
from funfair.views.animation.studio.guides import Guides, SelectionMarks
from funfair.views.animation.studio.handles import Handle, handles_of
from funfair.views.animation.studio.tool_bars import ViewTools
from funfair.views.style.theme import look

# In screen pixels: how near a mouse's click must be to a shape, and to a handle.
REACH = 3
HANDLE_REACH = 7


@frozen
class ToolContext:
    """The parts of the studio that a tool uses."""

    edits: EditController
    page: AnimationPage
    view_tools: ViewTools
    drawings: NewDrawings
    notices: Notices

    @property
    def grid(self) -> Grid:
        """The grid for a new shape, in the group that has been entered."""
        return self._grid_for(self.edits.selection.group)

    @property
    def selection_grid(self) -> Grid:
        """The grid for the selected elements, or else for a new shape."""
        if self.edits.framed_camera is not None:
            return Grid(self.view_tools.grid.isChecked(), QTransform())
        indexes = self.edits.selection.indexes
        return self._grid_for(indexes[0]) if indexes else self.grid

    @property
    def may_pose(self) -> bool:
        """Until the picture is that of the text, there is no telling what a drag should write."""
        return isinstance(self.edits.state.text, UpToDate)

    def shape_at(self, point: QPointF) -> int | None:
        """Return the shape or the copy that is at a point, or whose outline is, if those show."""
        hit = self._shape_within(point, REACH)
        if hit is None and look.for_fingers:  # what is right under a finger comes first
            return self._shape_within(point, reach_of(REACH))
        return hit

    def handle_at(self, point: QPointF | None) -> Handle | None:
        """Return the handle of the one selected element that is at a point, if any is."""
        edits = self.edits
        index = edits.selection.only
        if point is None or index is None or edits.playback.playing or not edits.posable():
            return None
        handles = handles_of(edits.places(), index, edits.animating)
        nearest = min(handles, key=lambda handle: QLineF(handle.place, point).length())
        is_near = QLineF(nearest.place, point).length() <= self._handle_reach(index, point)
        return nearest if is_near else None

    def _shape_within(self, point: QPointF, reach: float) -> int | None:
        places = self.edits.places()
        hit = places.outline_at(point, reach) if self.view_tools.outlines.isChecked() else None
        return places.shape_at(point, reach) if hit is None else hit

    def _handle_reach(self, index: int, point: QPointF) -> float:
        """Return a length on the canvas. A small element keeps its middle, to be moved by."""
        places = self.edits.places()
        reach = reach_of(HANDLE_REACH) * places.pixel
        if not places.is_in_frame(index, point):
            return reach
        top_left, top_right, bottom_right, _ = places.frame(index).toList()
        width = QLineF(top_left, top_right).length()
        height = QLineF(top_right, bottom_right).length()
        return clamp(min(width, height) / 4, HANDLE_REACH * places.pixel, reach)

    def _grid_for(self, index: int | None) -> Grid:
        return Grid(self.view_tools.grid.isChecked(), self.edits.places().ruler(index))


@frozen
class Press:
    """What a press has begun.

    Attributes:
        gesture: Follows the pointer if it is dragged, and is finished on the release either way.
        click: Called after that, if the pointer was not dragged.
    """

    gesture: Gesture | None = None
    click: Callable[[], object] = lambda: None


class Tool(ABC):
    """What the pointer does on the stage. Points are on the canvas; None is off the stage.

    Attributes:
        STAYS_ON: Whether the tool is still the current one after it has been used.
        text: What the tool's button says.
        icon: The name of that button's picture.
    """

    STAYS_ON: ClassVar[bool] = True

    def __init__(self, context: ToolContext, text: str, icon: str) -> None:
        self.text = text
        self.icon = icon
        self._context = context
        self._edits = context.edits
        self._stage = context.page.stage

    @property
    def grid(self) -> Grid:
        """The grid that this tool snaps to, and that the read-out measures by."""
        return self._context.grid

    @abstractmethod
    def press(self, point: QPointF) -> Press:
        """Begin whatever a press calls for."""

    @abstractmethod
    def hint(self, point: QPointF | None) -> str:
        """Return a line that says what can be done."""

    def cursor(self, point: QPointF | None) -> Qt.CursorShape:
        """Return the pointer's shape."""
        return Qt.CursorShape.CrossCursor

    def marked(self, guides: Guides, point: QPointF | None) -> Guides:
        """Return the guides with whatever this tool shows. `point` is None during a drag too."""
        return evolve(guides, marks=SelectionMarks.NOTHING)

    def take_key(self, key: int) -> bool:
        """Act on a key, and return whether it is this tool's."""
        return False

    def take_back(self) -> bool:
        """Undo a step of work that is not yet in the text, and return whether there was any."""
        return False

    def finish(self) -> bool:
        """Write any work that is not yet in the text, and return whether there was any."""
        return False
