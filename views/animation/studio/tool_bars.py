"""The tools on either side of the stage."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.text import Text
from funfair.models.i18n.translation import tr
from funfair.views.widgets.controls import STRETCH, Button, column, tool_button

_GAP = 2


class DrawingTools(QWidget):
    """The buttons that choose what a drag on the stage does: select, or draw a shape.

    Attributes:
        tool: The class of the shape to draw, or None to select.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tool: type[Shape] | None = None
        self.buttons: dict[type[Shape] | None, Button] = {
            None: tool_button(tr("Select and move (Esc)"), "select", checkable=True),
            Rect: tool_button(tr("Draw a rectangle"), "rect", checkable=True),
            Circle: tool_button(tr("Draw a circle"), "circle", checkable=True),
            Ellipse: tool_button(tr("Draw an ellipse"), "ellipse", checkable=True),
            Line: tool_button(tr("Draw a line"), "line", checkable=True),
            Path: tool_button(tr("Draw a path freehand"), "pencil", checkable=True),
            Text: tool_button(tr("Draw a text"), "text", checkable=True),
        }
        for tool, button in self.buttons.items():
            button.clicked.connect(partial(self._tool_clicked, tool))
        self.setLayout(column(*self.buttons.values(), STRETCH, spacing=_GAP))
        self.choose(None)

    def choose(self, tool: type[Shape] | None) -> None:
        """Make a tool the current one."""
        self.tool = tool
        for button_tool, button in self.buttons.items():
            button.setChecked(button_tool is tool)
        self.changed.emit()

    def _tool_clicked(self, tool: type[Shape] | None, _checked: bool = False) -> None:
        self.choose(tool)


class ViewTools(QWidget):
    """The Arrange menu, and the buttons for the stage's outlines, grid and zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.arrange = tool_button(tr("Arrange: group, order, align and more"), "arrange")
        self.menu = QMenu(self.arrange)
        self.arrange.drop_down(self.menu)
        self.outlines = tool_button(
            tr("Outlines, of hidden and off-canvas shapes too"), "outlines", checkable=True
        )
        self.grid = tool_button(tr("Grid, which dragging snaps to"), "grid", checkable=True)
        self.zoom_in = tool_button(tr("Zoom in on the stage (wheel)"), "zoom-in")
        self.zoom_out = tool_button(tr("Zoom out of the stage (wheel)"), "zoom-out")
        buttons = (self.arrange, self.outlines, self.grid, self.zoom_in, self.zoom_out)
        self.setLayout(column(*buttons, STRETCH, spacing=_GAP))
