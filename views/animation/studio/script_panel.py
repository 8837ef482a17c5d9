"""The studio's side of the page: the text, the tools above it, and the properties under it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.animation.properties.panel import PropertiesPanel
from funfair.views.animation.studio.text.pane import EditorPane
from funfair.views.widgets.controls import STRETCH, Button, column, holder, row
from funfair.views.widgets.splitter import Splitter

_MIN_WIDTH = 380
# The splitter shares the height out in proportion to these.
_TEXT_HEIGHT = 4800
_PROPERTIES_HEIGHT = 5200


class ScriptPanel(QWidget):
    """The editor with its tools, and the properties panel."""

    def __init__(self) -> None:
        super().__init__()
        self.pane = EditorPane()
        self.properties = PropertiesPanel()
        self.insert = Button(tr("Insert"), "add")
        self.insert_menu = QMenu(self.insert)
        self.insert.drop_down(self.insert_menu)
        self.color = Button(tr("Colour…"), "color")
        self.reference = Button(tr("Reference: every block and key"), "book", role="icon")
        self.find_text = Button(tr("Find and replace"), "find", self.pane.show_find, role="icon")
        self.save = Button(tr("Save"), "save", role="icon")
        icons = (self.reference, self.find_text, self.save)
        self._tools = holder(row(self.insert, self.color, STRETCH, *icons, spacing=4))
        self._splitter = Splitter(Qt.Orientation.Vertical, self.pane, self.properties)
        self._share_height()
        self.properties.open_changed.connect(self._share_height)
        layout = column(self._tools, self._splitter)
        layout.setStretchFactor(self._splitter, 1)
        self.setLayout(layout)
        self.setMinimumWidth(_MIN_WIDTH)

    def show_parts(self, text: bool, properties: bool) -> None:
        """Show the text with its tools, the properties, or both. Alone, the panel can't fold."""
        self._tools.setVisible(text)
        self.pane.setVisible(text)
        self.properties.setVisible(properties)
        self.properties.fold.setVisible(text)
        if properties and not text and not self.properties.is_open:
            self.properties.set_open(True)
        self._share_height()

    def _share_height(self) -> None:
        self._splitter.setSizes([_TEXT_HEIGHT, _PROPERTIES_HEIGHT])
