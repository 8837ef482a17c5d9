"""The studio's side of the page: the text, and the tools above it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from funfair.models.animation.reader import EFFECTS
from funfair.models.animation.shapes import SHAPES
from funfair.views.animation.editor.pane import EditorPane
from funfair.views.i18n import tr
from funfair.views.widgets.controls import STRETCH, Button, column, row

_NARROWEST = 380


class ScriptPanel(QWidget):
    """The editor with its tools.

    Attributes:
        insert_chosen: Emitted with the class of the shape or effect to insert.
    """

    insert_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.pane = EditorPane()
        self.insert = Button(tr("Insert"), "add")
        self.insert_menu = QMenu(self.insert)
        for block_types in (SHAPES, EFFECTS):
            self.insert_menu.addSeparator()
            for block_type in block_types:
                action = self.insert_menu.addAction(block_type.word())
                action.triggered.connect(lambda _=False, it=block_type: self.insert_chosen.emit(it))
        self.insert.drop_down(self.insert_menu)
        self.color = Button(tr("Colour…"), "color")
        self.grid = Button(tr("Grid, which dragging snaps to"), "grid", role="icon")
        self.grid.setCheckable(True)
        self.find_text = Button(tr("Find"), "find", self.pane.show_find, role="icon")
        self.save = Button(tr("Save"), "save", role="icon")
        tools = row(
            self.insert, self.color, self.grid, STRETCH, self.find_text, self.save, spacing=4
        )
        self.setLayout(column(tools, self.pane))
        self.setMinimumWidth(_NARROWEST)
