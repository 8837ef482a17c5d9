"""The studio's side of the page: the text, and the tools above it."""

from PySide6.QtWidgets import QMenu, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.animation.studio.text.pane import EditorPane
from funfair.views.widgets.controls import STRETCH, Button, column, row

_MIN_WIDTH = 380


class ScriptPanel(QWidget):
    """The editor with its tools."""

    def __init__(self) -> None:
        super().__init__()
        self.pane = EditorPane()
        self.insert = Button(tr("Insert"), "add")
        self.insert_menu = QMenu(self.insert)
        self.insert.drop_down(self.insert_menu)
        self.color = Button(tr("Colour…"), "color")
        self.reference = Button(tr("Reference: every block and key"), "book", role="icon")
        self.find_text = Button(tr("Find and replace"), "find", self.pane.show_find, role="icon")
        self.save = Button(tr("Save"), "save", role="icon")
        tools = row(
            self.insert, self.color, STRETCH, self.reference, self.find_text, self.save, spacing=4
        )
        self.setLayout(column(tools, self.pane))
        self.setMinimumWidth(_MIN_WIDTH)
