"""The bar that finds and replaces text in the editor."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLabel, QLineEdit, QPlainTextEdit, QToolButton, QWidget

from funfair.models.i18n.translation import tr, tr_n
from funfair.models.text.decoding import without_controls
from funfair.views.animation.studio.text.blocks import PARAGRAPH_END
from funfair.views.input.announcements import announce
from funfair.views.widgets.controls import column, row, set_tip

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

        self.replacement = QLineEdit(placeholderText=tr("Replace with"))
        self.replacement.setAccessibleName(tr("Replace with"))
        self.replacement.installEventFilter(self)
        find_buttons = (
            _button("↑", tr("Previous match (Shift+Enter)"), self.find_previous),
            _button("↓", tr("Next match (Enter)"), self.find_next),
            _button("\N{MULTIPLICATION SIGN}", tr("Close (Esc)"), self.dismiss),
        )
        replace_buttons = (
            _button(tr("Replace"), tr("Replace this match (Enter)"), self.replace),
            _button(tr("All"), tr("Replace every match"), self.replace_all),
        )
        rows = (
            row(self.field, self.status, *find_buttons, spacing=MARGIN),
            row(self.replacement, *replace_buttons, spacing=MARGIN),
        )
        self.setLayout(column(*rows, spacing=MARGIN, margin=MARGIN))
        QWidget.setTabOrder(self.field, self.replacement)

    def open(self, replacing: bool = False) -> None:
        """Show the bar, ready to find the selected words."""
        selected = self._editor.textCursor().selectedText()
        if selected and PARAGRAPH_END not in selected:
            self.field.setText(selected)
        self.status.clear()
        self.show()
        field = self.replacement if replacing and selected else self.field
        field.selectAll()
        field.setFocus()

    def replace(self) -> None:
        """Replace the match that is selected, and go to the next."""
        cursor = self._editor.textCursor()
        is_match = cursor.selectedText().lower() == self.field.text().lower()
        if is_match and cursor.hasSelection() and not self._editor.isReadOnly():
            self._editor.insertPlainText(without_controls(self.replacement.text()))
        self.find_next()

    def replace_all(self) -> None:
        """Replace every match, as one undo step."""
        wanted = self.field.text()
        document = self._editor.document()
        new = without_controls(self.replacement.text())
        count = 0
        match = document.find(wanted, 0)
        if not match.isNull() and not self._editor.isReadOnly():
            step = QTextCursor(match)
            step.beginEditBlock()
            while not match.isNull():
                match.insertText(new)
                match = document.find(wanted, match)
                count += 1
            step.endEditBlock()
        if count:
            self._report(tr_n("{} replaced", "{} replaced", count).format(count))
        else:
            self._report(tr("No match"))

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
            elif watched is self.replacement:
                self.replace()
            elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.find_previous()
            else:
                self.find_next()
        event.accept()
        return True

    def _find_from_match(self) -> None:
        """Search from the start of the current match, which may still fit what is being typed."""
        self._find(self._editor.textCursor().selectionStart())

    def _find(self, position: int, backward: bool = False) -> None:
        self.status.clear()
        wanted = self.field.text()
        document = self._editor.document()
        if not wanted:
            return
        flags = QTextDocument.FindFlag.FindBackward if backward else QTextDocument.FindFlag(0)
        other_end = document.characterCount() - 1 if backward else 0
        for start in (position, other_end):
            match = document.find(wanted, start, flags)
            if not match.isNull():
                self._editor.setTextCursor(match)
                return
        self._report(tr("No match"))

    def _report(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)


def _button(text: str, name: str, act: Callable[[], None]) -> QToolButton:
    button = QToolButton()
    button.setText(text)
    set_tip(button, name)
    button.setAccessibleName(name)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(act)
    return button
