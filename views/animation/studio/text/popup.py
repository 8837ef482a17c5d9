"""The list of words that fit at the cursor.

This is a child of the editor, and not a `QCompleter`, whose list is a popup window that grabs the
mouse and the keyboard. With `QCompleter` in its place, on X11 with Qt 6.12, while the list showed:

- a click in the text or on the stage only closed the list, and had to be made again;
- the wheel and Page Up no longer scrolled the text;
- Up from the first word chose no word, rather than the last;
- at the foot of the editor, the list covered the Play button, rather than opening upwards.

The list opens unasked as one types, so it must not get in the way. Nor would `QCompleter` save
much: choosing the words, inserting one, the keys and the style would all still be ours.
"""

from collections.abc import Container, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit

from funfair.models.animation.editing.completion import complete
from funfair.models.animation.shapes.shape import Shape
from funfair.models.i18n.translation import tr
from funfair.views.animation.studio.text.blocks import lines_above, lines_below, qt_length
from funfair.views.input.announcements import announce
from funfair.views.style.theme import FINGER_WIDTH, look
from funfair.views.widgets.controls import tip_text

MOST_ROWS = 8
WIDTH = 200
ACCEPT_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
POPUP_KEYS = (*ACCEPT_KEYS, *STEPS, Qt.Key.Key_Escape)


class CompletionPopup(QListWidget):
    """Floats over an editor, which keeps the focus and passes on the keys in `POPUP_KEYS`."""

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._editor = editor
        self._prefix = ""
        self._named_shapes: Sequence[Shape] = ()
        self._in_other_scenes: Container[str] = ()
        self.setAccessibleName(tr("Suggestions"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._insert)
        self.hide()

    def set_named_shapes(self, shapes: Sequence[Shape]) -> None:
        """Offer these shapes' names from now on, after keys such as `in` and `of`."""
        self._named_shapes = shapes

    def leave_out_groups(self, names: Container[str]) -> None:
        """Don't offer these names after `in`, as they are in other scenes than the caret."""
        self._in_other_scenes = names

    def offer(self, asked: bool) -> None:
        """Show the words that fit. Unless asked, only at the end of a half-typed word."""
        cursor = self._editor.textCursor()
        block = cursor.block()
        cursor.clearSelection()
        in_word = self._editor.document().characterAt(cursor.position()).isalnum()
        cursor.setPosition(block.position(), QTextCursor.MoveMode.KeepAnchor)
        typed = cursor.selectedText()
        found = complete(
            typed, lines_above(block), lines_below(block), self._named_shapes, self._in_other_scenes
        )
        # After a whole word, Enter must start a new line.
        unwanted = in_word or not found.prefix or found.is_complete
        if not found.words or (unwanted and not asked):
            self.hide()
            return
        self._prefix = found.prefix
        self.clear()
        for word in found.words:
            item = QListWidgetItem(word.text, self)
            if look.for_fingers:
                item.setSizeHint(QSize(FINGER_WIDTH, FINGER_WIDTH))
            if word.help:
                item.setToolTip(tip_text(tr(word.help)))
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, tr(word.help))
        self.setCurrentRow(0)
        self._show_at_cursor()
        if asked:
            announce(self, self.currentItem().text())

    def press(self, key: int) -> None:
        """Act on one of `POPUP_KEYS`."""
        if key in STEPS:
            self.setCurrentRow((self.currentRow() + STEPS[key]) % self.count())
            announce(self, self.currentItem().text())
        elif key in ACCEPT_KEYS:
            self._insert(self.currentItem())
        else:
            self.hide()

    def _insert(self, item: QListWidgetItem) -> None:
        cursor = self._editor.textCursor()
        cursor.clearSelection()
        start = cursor.position() - qt_length(self._prefix)
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(item.text())
        self._editor.setTextCursor(cursor)
        self.hide()

    def _show_at_cursor(self) -> None:
        theme = look.theme
        editor = self._editor
        self.setStyleSheet(
            f"QListWidget {{ background: {theme.panel}; color: {theme.text}; padding: 0;"
            f" border: 1px solid {theme.muted}; border-radius: 4px; }}"
            "QListWidget::item { padding: 2px 4px; margin: 0; border: none; border-radius: 0; }"
            f"QListWidget::item:selected {{ background: {theme.focus}; color: {theme.field}; }}"
        )
        self.setFont(editor.font())
        self.ensurePolished()
        height = min(self.count(), MOST_ROWS) * self.sizeHintForRow(0) + 2 * self.frameWidth()
        caret = editor.cursorRect().translated(editor.viewport().pos())
        left = caret.left() - editor.fontMetrics().horizontalAdvance(self._prefix)
        left = max(min(left, editor.width() - WIDTH), 0)
        room_above = caret.top()
        room_below = editor.height() - caret.bottom() - 1
        height = min(height, max(room_above, room_below))
        top = caret.bottom() + 1 if height <= room_below else caret.top() - height
        self.setGeometry(left, top, WIDTH, height)
        self.show()
        self.raise_()
