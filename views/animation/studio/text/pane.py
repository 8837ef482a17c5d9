"""The editor with its find bar."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from funfair.views.animation.studio.text.find_bar import FindBar
from funfair.views.animation.studio.text.text_editor import TextEditor


class EditorPane(QWidget):
    """The text editor, and under it a find bar that shows when asked for."""

    def __init__(self) -> None:
        super().__init__()
        self.editor = TextEditor()
        self.find_bar = FindBar(self.editor)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.editor, 1)
        column.addWidget(self.find_bar)
        self.find_bar.hide()
        self.setFocusProxy(self.editor)

    def show_find(self) -> None:
        """Open the find bar and put the caret in it."""
        self.find_bar.open()
