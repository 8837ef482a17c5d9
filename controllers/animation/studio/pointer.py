"""The pointer on the studio's stage: which tool has it, and what the guides show."""

from functools import partial

from attrs import define, evolve
from PySide6.QtCore import QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QPainter

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.new_drawings import NewDrawings
from funfair.controllers.animation.studio.tools.camera_tool import CameraTool
from funfair.controllers.animation.studio.tools.pen_tool import PenTool
from funfair.controllers.animation.studio.tools.points_tool import PointsTool
from funfair.controllers.animation.studio.tools.select_tool import SelectTool
from funfair.controllers.animation.studio.tools.shape_tools import PencilTool, ShapeTool
from funfair.controllers.animation.studio.tools.tool import REACH, Press, Tool, ToolContext
from funfair.controllers.services.notices import Notices
from funfair.models.animation.editing.points.reshaping import has_points
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.star import Star
from funfair.models.animation.shapes.text import Text
from funfair.models.i18n.translation import tr
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.guides import Guides, SelectionMarks
from funfair.views.animation.studio.tool_bars import DrawingTools, ViewTools


@define
class _Held:
    """A press that has not been released, and where it was made."""

    press: Press
    start: QPointF
    has_dragged: bool = False


class PointerController(QObject):
    """Gives presses and keys to the current tool, and tells a click from a drag.

    Attributes:
        opened: Emitted on a double click of the selected element, with the shape that was hit.
        camera_wanted: Emitted by the camera's button, to have a camera selected.
    """

    opened = Signal(int)
    camera_wanted = Signal()

    def __init__(
        self,
        notices: Notices,
        edits: EditController,
        page: AnimationPage,
        tool_bar: DrawingTools,
        view_tools: ViewTools,
    ) -> None:
        super().__init__(edits)
        self._edits = edits
        self._page = page
        self._stage = page.stage
        self._tool_bar = tool_bar
        self._view_tools = view_tools
        self._held: _Held | None = None
        self._drawings = NewDrawings(edits, notices)
        context = ToolContext(edits, page, view_tools, self._drawings, notices)
        self._select = SelectTool(context, self.opened.emit)
        self._points = PointsTool(context)
        self._camera = CameraTool(context)
        self._tool: Tool = self._select
        tools = [self._select, self._points, *_drawing_tools(context), self._camera]
        self._buttons = {tool: tool_bar.add(tool.text, tool.icon) for tool in tools}
        for tool, button in self._buttons.items():
            button.clicked.connect(partial(self._tool_clicked, tool))
        tool_bar.show_chosen(self._buttons[self._select])
        stage = page.stage
        stage.painting_guides.connect(self._paint_guides)
        stage.pointer_pressed.connect(self._press)
        stage.pointer_moved.connect(self._move)
        stage.pointer_released.connect(self._release)
        stage.drag_cancelled.connect(self._cancel)
        edits.selection_changed.connect(self._follow_selection)
        for signal in (
            stage.view_moved,
            page.animate.toggled,
            view_tools.grid.toggled,
            view_tools.outlines.toggled,
            edits.selection_changed,
            edits.playback.moved,
        ):
            signal.connect(self.refresh)
        edits.playback.moved.connect(self._let_go_of_elements)

    def choose_select(self) -> None:
        """Make Select the current tool."""
        self._choose(self._select)

    def edit_points(self) -> bool:
        """Choose the points tool if the selected element has points, and return whether it has."""
        edits = self._edits
        index = edits.selection.only
        if index is None or not edits.posable():
            return False
        if not has_points(edits.animation.elements, index, edits.playback.frame):
            return False
        self._choose(self._points)
        return True

    def select_at(self, point: QPointF) -> None:
        """Select what is at a point, unless it is selected already or a camera is framed."""
        if self._edits.framed_camera is None:
            self._select.select_at(point)

    def take_key(self, key: int) -> bool:
        """Offer a key to the tool, and return whether it was used. Esc ends a drag, or the tool."""
        is_escape = key == Qt.Key.Key_Escape
        if self._held is not None and self._held.press.gesture is not None:
            if is_escape:
                self._cancel()
            return is_escape or self._tool is not self._select
        if self._tool.take_key(key):
            self.refresh()
            return True
        if is_escape and self._tool is not self._select:
            self.choose_select()
            return True
        return False

    def interrupt(self) -> bool:
        """Give up a drag, or else finish the pen's path. Return whether there was either."""
        was_busy = self._cancel() or self._tool.finish()
        self.refresh()
        return was_busy

    def take_back(self) -> bool:
        """Undo the last thing that is not yet in the text, and return whether there was one."""
        has_undone = self._cancel() or self._tool.take_back() or self._drawings.take_back()
        self.refresh()
        return has_undone

    def finish_drawing(self) -> None:
        """Put into the text, at once, all that has been drawn or begun."""
        self._cancel()
        self._tool.finish()
        self._drawings.write_all()
        self.refresh()

    def forget_drawings(self) -> None:
        """Drop the shapes that wait for a text which is going."""
        self._drawings.clear()

    def refresh(self) -> None:
        """Bring the guides, the read-out, the hint and the pointer's shape up to date."""
        if self._edits.state.mode is Mode.PLAYER:
            return
        point = self._stage.pointer()
        read_out = ""
        if point is not None:
            place = self._tool.grid.place_of(point)
            read_out = tr("x: {}  y: {}").format(round(place.x()), round(place.y()))
        self._page.read_out.setText(read_out)
        if self._held is None:
            self._page.show_studio_hint(self._tool.hint(point))
            self._stage.viewport().setCursor(self._tool.cursor(point))
        self._stage.viewport().update()

    def _tool_clicked(self, tool: Tool, _checked: bool = False) -> None:
        if tool is self._points:
            self._edits.playback.pause()  # points are shown only on a still picture
        if tool is not self._camera:
            self._choose(tool)
            return
        was_on = self._tool is self._camera
        self.choose_select()
        if not was_on:
            self.camera_wanted.emit()

    def _follow_selection(self) -> None:
        """The camera's tool is the current one exactly while a camera is selected."""
        if self._is_camera_selected() != (self._tool is self._camera):
            self._choose(self._camera if self._is_camera_selected() else self._select)

    def _is_camera_selected(self) -> bool:
        index = self._edits.selection.only
        return index is not None and isinstance(self._edits.animation.elements[index].shape, Camera)

    def _choose(self, tool: Tool) -> None:
        self._cancel()
        last_tool = self._tool
        self._tool = tool
        last_tool.finish()
        if tool is not self._camera and self._is_camera_selected():
            self._edits.select_elements(())
        self._tool_bar.show_chosen(self._buttons[tool])
        self.refresh()

    def _cancel(self) -> bool:
        """Give up any gesture, and return whether there was one."""
        gesture = None if self._held is None else self._held.press.gesture
        self._held = None
        if gesture is not None:
            gesture.cancel()
            self.refresh()
        return gesture is not None

    def _let_go_of_elements(self) -> None:
        """Another frame or reading is on the stage. Only the drawing of a new shape can go on."""
        gesture = None if self._held is None else self._held.press.gesture
        if gesture is None or gesture.HOLDS_ELEMENTS:
            self._cancel()

    def _press(self, point: QPointF) -> None:
        if self._edits.state.mode is Mode.PLAYER:
            return
        self._cancel()
        framed_camera = self._edits.framed_camera
        self._edits.playback.pause()
        if self._edits.framed_camera == framed_camera:  # or the picture under the point has changed
            self._held = _Held(self._tool.press(point), point)
        self.refresh()

    def _move(self, point: QPointF) -> None:
        held = self._held
        if held is not None:
            if QLineF(held.start, point).length() >= REACH * self._stage.pixel:
                held.has_dragged = True
            if held.has_dragged and held.press.gesture is not None:
                held.press.gesture.drag(point, self._stage.pointer_shift)
        self.refresh()

    def _release(self, point: QPointF) -> None:
        held = self._held
        if held is None:
            return
        self._move(point)
        self._held = None
        tool = self._tool
        if held.press.gesture is not None:
            held.press.gesture.finish()
        if not held.has_dragged:
            held.press.click()
        if not tool.STAYS_ON:
            self.choose_select()
        self.refresh()

    def _paint_guides(self, painter: QPainter) -> None:
        edits = self._edits
        guides = Guides(
            selection=edits.selection,
            animating=edits.animating,
            marks=SelectionMarks.FRAMES if edits.playback.playing else SelectionMarks.HANDLES,
            grid=self._tool.grid,
            outlines=self._view_tools.outlines.isChecked(),
            sketches=self._drawings.sketches,
        )
        if edits.preview.provisional is not None:
            self._paint_provisional_guides(painter, guides, edits.preview.provisional)
            return
        gesture = None if self._held is None else self._held.press.gesture
        guides = self._tool.marked(guides, self._stage.pointer() if gesture is None else None)
        if gesture is not None:
            guides = gesture.marked(guides)
        guides.paint(painter, edits.places(), self._stage.viewportTransform())

    def _paint_provisional_guides(self, painter: QPainter, guides: Guides, script: Script) -> None:
        """Mark the element that is being typed in. The tools know only the state's film."""
        scene = self._edits.playback.scene
        guides = evolve(guides, selection=self._edits.selection_at_caret(script))
        if scene.shows_world:
            if scene.renderer.shot.camera is None:
                return
            guides = evolve(guides, camera=scene.renderer.shot.camera)
        elif self._tool is not self._select:
            guides = evolve(guides, marks=SelectionMarks.FRAMES)
        places = self._edits.places_in(scene.renderer)
        guides.paint(painter, places, self._stage.viewportTransform())


def _drawing_tools(context: ToolContext) -> list[Tool]:
    return [
        PenTool(context),
        PencilTool(context),
        ShapeTool(context, Rect, tr("Draw a rectangle"), "rect"),
        ShapeTool(context, Line, tr("Draw a line"), "line"),
        ShapeTool(context, Circle, tr("Draw a circle"), "circle"),
        ShapeTool(context, Ellipse, tr("Draw an ellipse"), "ellipse"),
        ShapeTool(context, Star, tr("Draw a star"), "star"),
        ShapeTool(context, Text, tr("Draw a text"), "text"),
    ]
