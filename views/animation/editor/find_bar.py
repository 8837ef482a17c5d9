"""The bar that finds text in the editor."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QPlainTextEdit, QToolButton, QWidget

from funfair.views.animation.editor.blocks import PARAGRAPH_END
from funfair.views.i18n import tr

MARGIN = 4
FIND_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class FindBar(QWidget):
    """Finds as you type. Enter goes to the next match, Shift+Enter back, and Esc closes."""

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__()
        self._editor = editor
        self.field = QLineEdit(placeholderText=tr("Find"))
        self.field.setAccessibleName(tr("Find"))
        self.field.textEdited.connect(self._find_from_match)
        self.field.installEventFilter(self)
        self.status = QLabel()

        row = QHBoxLayout(self)
        row.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        row.setSpacing(MARGIN)
        row.addWidget(self.field, 1)
        row.addWidget(self.status)
        for sign, name, act in (
            ("↑", tr("Previous match (Shift+Enter)"), self.find_previous),
            ("↓", tr("Next match (Enter)"), self.find_next),
            ("\N{MULTIPLICATION SIGN}", tr("Close (Esc)"), self.dismiss),
        ):
            button = QToolButton()
            button.setText(sign)
            button.setToolTip(name)
            button.setAccessibleName(name)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(act)
            row.addWidget(button)

    def open(self) -> None:
        """Show the bar, ready to find the selected words."""
        selected = self._editor.textCursor().selectedText()
        if selected and PARAGRAPH_END not in selected:
            self.field.setText(selected)
        self.status.clear()
        self.show()
        self.field.selectAll()
        self.field.setFocus()

    def dismiss(self) -> None:
        """Close the bar and go back to the text."""
        self._editor.setFocus()
        self.hide()

    def find_next(self) -> None:
        """Select the next match, going round at the end."""
        self._find(self._editor.textCursor().selectionEnd())

    def find_previous(self) -> None:
        """Select the match before, going round at the top."""
        self._find(self._editor.textCursor().selectionStart(), backward=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take Enter and Esc from the field, ahead of the window's shortcuts."""
        if not (isinstance(event, QKeyEvent) and event.key() in FIND_KEYS):
            return False
        if event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape:
                self.dismiss()
            elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.find_previous()
            else:
                self.find_next()
        event.accept()
        return True

    def _find_from_match(self) -> None:
        self._find(self._editor.textCursor().selectionStart())

    def _find(self, position: int, backward: bool = False) -> None:
        self.status.clear()
        wanted, document = self.field.text(), self._editor.document()
        if not wanted:
            return
        flags = QTextDocument.FindFlag.FindBackward if backward else QTextDocument.FindFlag(0)
        other_end = document.characterCount() - 1 if backward else 0
        for start in (position, other_end):
            match = document.find(wanted, start, flags)
            if not match.isNull():
                self._editor.setTextCursor(match)
                return
        self.status.setText(tr("No match"))
