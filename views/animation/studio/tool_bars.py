"""The tools on either side of the stage."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.style.theme import look
from funfair.views.widgets.controls import STRETCH, Button, column, tool_button

_GAP = 2
_COLUMNS = 2  # one would be taller than the stage of a small window


class DrawingTools(QWidget):
    """The buttons that choose what the pointer does on the stage.

    Attributes:
        buttons: A button for each tool, in the order in which they were added.
        shift: Stands for the Shift key while it is down. It shows only at finger size.
    """

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[Button] = []
        self.shift = tool_button(
            tr("Hold Shift: select several, or keep a drag straight"), "shift", checkable=True
        )
        self.shift.setParent(self)
        self.shift.setVisible(look.for_fingers)
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self.setLayout(column(self._grid, STRETCH, spacing=_GAP))

    def add(self, text: str, icon: str) -> Button:
        """Add a tool's button. Its text is its tooltip."""
        button = tool_button(text, icon, checkable=True)
        self._grid.removeWidget(self.shift)
        for place, placed in enumerate((button, self.shift), len(self.buttons)):
            row, place_in_row = divmod(place, _COLUMNS)
            self._grid.addWidget(placed, row, place_in_row)
        QWidget.setTabOrder(button, self.shift)
        self.buttons.append(button)
        return button

    def show_chosen(self, chosen: Button) -> None:
        """Press one button in, and let the others out."""
        for button in self.buttons:
            button.setChecked(button is chosen)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.shift.setVisible(look.for_fingers)
            if not look.for_fingers:
                self.shift.setChecked(False)
        super().changeEvent(event)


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
