"""The editor of an animation's text."""

import html
from collections.abc import Iterable
from typing import Protocol

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QFocusEvent,
    QFont,
    QHelpEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from funfair.models.animation.editing.line_edits import LineEdit
from funfair.models.i18n.translation import tr
from funfair.models.text.decoding import with_plain_newlines, without_controls
from funfair.models.text.lines import split_at_value
from funfair.models.text.problems import Problem
from funfair.views.animation.mime_types import has_artwork
from funfair.views.animation.studio.text.blocks import (
    PARAGRAPH_END,
    apply_line_edits,
    blocks_in_view,
    end_of,
    qt_length,
)
from funfair.views.animation.studio.text.gutter import Gutter
from funfair.views.animation.studio.text.highlighting import highlight_view
from funfair.views.animation.studio.text.loader import ChunkedLoader
from funfair.views.animation.studio.text.popup import POPUP_KEYS, CompletionPopup
from funfair.views.animation.studio.text.undo_points import UndoPoints
from funfair.views.input.shortcuts import COMPLETION, key_sequences
from funfair.views.style.theme import faded, look, monospace_families

TAB_SPACES = 4
FONT_POINTS = 10
_MARK_OPACITY = 0.5
# How many lines round a line are brought into view with it.
_LINES_ABOVE = 3
_LINES_BELOW = 6
# On macOS, Qt calls the Control key Meta.
CONTROL_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class TextClipboard(Protocol):
    """Looks after whatever is copied or pasted besides text."""

    def data_of(self, text: str) -> QMimeData:
        """Return what goes on the clipboard for a part of the text."""

    def take_from_text(self, data: QMimeData) -> bool:
        """Take what is pasted in the text and return True, unless it is only text."""


class TextEditor(QPlainTextEdit):
    """Plain text with line numbers, colours, completion and marked problems.

    Attributes:
        edited: Emitted when the text has been changed by typing, undo or `apply_edits`.
        loaded: Emitted when all of the text given to `load_text` is in.
        left: Emitted when the keyboard goes elsewhere.
    """

    edited = Signal()
    loaded = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._problems: dict[int, list[str]] = {}
        self._line_to_go_to = 0
        self._marked: list[range] = []
        self._loader = ChunkedLoader(self.document(), self)
        self._undo_points = UndoPoints(self.document(), self)
        self.gutter = Gutter(self, self._problems)
        self.popup = CompletionPopup(self)
        self.clipboard: TextClipboard | None = None

        font = QFont(monospace_families())
        font.setStyleHint(QFont.StyleHint.Monospace)
        font.setPointSize(FONT_POINTS)
        self.setFont(font)
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(" " * TAB_SPACES))
        self.setTabChangesFocus(True)
        self.setAccessibleName(tr("Animation text"))

        self._loader.begun.connect(self._go_to_top)
        self._loader.finished.connect(self._finish_loading)
        self.document().contentsChanged.connect(self._report_change)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(self._repaint_gutter)
        self.cursorPositionChanged.connect(self._close_popup)
        self.verticalScrollBar().valueChanged.connect(self._close_popup)

    @property
    def loading(self) -> bool:
        """Whether a text is still going in. Until it is, it can be read but not typed in."""
        return self._loader.text is not None

    @property
    def undo_point(self) -> int:
        """A number for the text. Undo and Redo go back to an earlier one; other edits don't."""
        return self._undo_points.current

    def load_text(self, text: str) -> None:
        """Show a new text, with no undo history and no problems."""
        self._line_to_go_to = 0
        self._marked = []
        self.popup.hide()
        self.show_problems(())
        self.setReadOnly(True)
        self._loader.start(text)

    def text(self) -> str:
        """Return the exact text: `toPlainText` would turn no-break spaces into plain ones."""
        if self._loader.text is not None:
            return self._loader.text
        return self.document().toRawText().replace(PARAGRAPH_END, "\n")

    def show_problems(self, problems: Iterable[Problem]) -> None:
        """Mark these problems, in place of any before."""
        messages: dict[int, list[str]] = {}
        for problem in problems:
            messages.setdefault(problem.line, []).append(problem.message)
        if messages == self._problems:
            return
        self._problems.clear()  # the gutter has this very dict
        self._problems.update(messages)
        self.viewport().update()
        self.gutter.update()

    def current_line(self) -> int:
        """Return the caret's line, from 1."""
        return self.textCursor().blockNumber() + 1

    def go_to_line(self, line: int, select_value: bool = False) -> None:
        """Put the caret at the end of a line. With `select_value`, its value can be typed over."""
        if self.loading:
            self._line_to_go_to = line
            return
        line = min(max(line, 1), self.blockCount())
        block = self.document().findBlockByNumber(line - 1)
        cursor = QTextCursor(block)
        if select_value:
            before_value, _, _ = split_at_value(block.text())
            cursor.setPosition(block.position() + qt_length(before_value))
            cursor.setPosition(end_of(block), QTextCursor.MoveMode.KeepAnchor)
        else:
            cursor.setPosition(end_of(block))
        shown = [shown_block for shown_block, _, _ in blocks_in_view(self)]
        is_in_view = block in shown[:-_LINES_BELOW]
        self.setTextCursor(cursor)
        if not is_in_view:
            lines_above = min(_LINES_ABOVE, len(shown) // _LINES_ABOVE)  # fewer in a short view
            self.verticalScrollBar().setValue(block.firstLineNumber() - lines_above)

    def mark_lines(self, spans: Iterable[range]) -> None:
        """Tint the lines of what is selected on the stage."""
        marked = list(spans)
        if marked != self._marked:
            self._marked = marked
            self.viewport().update()

    def apply_edits(self, edits: Iterable[LineEdit], joins_last_step: bool = False) -> bool:
        """Make edits as one undo step, or as part of the last; return whether the text changed."""
        self._loader.finish_now()
        self.popup.hide()
        return apply_line_edits(self.document(), edits, joins_last_step)

    def event(self, event: QEvent) -> bool:
        """Give the popup its keys ahead of shortcuts and the Tab order, and show tooltips."""
        if isinstance(event, QKeyEvent) and self.popup.isVisible() and event.key() in POPUP_KEYS:
            if event.type() == QEvent.Type.KeyPress:
                self.popup.press(event.key())
            event.accept()
            return True
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._explain_problem(event.globalPos())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Type, and offer the words that fit."""
        if QKeySequence(event.keyCombination()) in key_sequences([COMPLETION]):
            if not self.isReadOnly():
                self.popup.offer(asked=True)
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # Shift+Enter would make a break that looks like a line but has no number.
            event.setModifiers(event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier)
        shortens_word = self.popup.isVisible() and event.key() == Qt.Key.Key_Backspace
        revision = self.document().revision()
        super().keyPressEvent(event)
        is_letter = event.text().isalpha() and not event.modifiers() & CONTROL_KEYS
        if self.document().revision() != revision and (is_letter or shortens_word):
            self.popup.offer(asked=False)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Offer words after the letters of an on-screen keyboard too, which may send no keys."""
        super().inputMethodEvent(event)
        if event.commitString().isalpha() and not self.isReadOnly():
            self.popup.offer(asked=False)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Add to Qt's menu a way to list the words that fit, with no keyboard."""
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        suggest = menu.addAction(tr("Suggest Words"), lambda: self.popup.offer(asked=True))
        suggest.setEnabled(not self.isReadOnly())
        menu.popup(event.globalPos())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.popup.hide()
        super().focusOutEvent(event)
        self.left.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Leave dropped files to the window, and drawings to the page."""
        if event.mimeData().hasUrls() or has_artwork(event.mimeData()):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def createMimeDataFromSelection(self) -> QMimeData:
        if self.clipboard is None:
            return super().createMimeDataFromSelection()
        return self.clipboard.data_of(self.textCursor().selectedText().replace(PARAGRAPH_END, "\n"))

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return has_artwork(source) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Paste with plain line ends, so that lines are numbered as the reader numbers them."""
        if self.isReadOnly() or (self.clipboard and self.clipboard.take_from_text(source)):
            return
        if source.hasText():
            self.insertPlainText(without_controls(with_plain_newlines(source.text())))
            self.ensureCursorVisible()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Colour what is in view, then draw it."""
        highlight_view(self, self._problems)
        with QPainter(self.viewport()) as painter:
            for block, top, height in blocks_in_view(self):
                if any(block.blockNumber() + 1 in span for span in self._marked):
                    area = QRectF(0, top, self.width(), height)
                    painter.fillRect(area, faded(look.theme.hover, _MARK_OPACITY))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()

    def _go_to_top(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _finish_loading(self) -> None:
        self._undo_points.restart()
        self.setReadOnly(False)
        if self._line_to_go_to:
            self.go_to_line(self._line_to_go_to)
        self.loaded.emit()

    def _report_change(self) -> None:
        if not self.loading:
            self._undo_points.note_change()
            self.edited.emit()

    def _close_popup(self) -> None:
        self.popup.hide()

    def _repaint_gutter(self) -> None:
        self.gutter.update()

    def _place_gutter(self) -> None:
        width = self.gutter.needed_width()
        if width != self.viewportMargins().left():
            self.setViewportMargins(width, 0, 0, 0)
        view = self.viewport().geometry()
        self.gutter.setGeometry(view.left() - width, view.top(), width, view.height())

    def _explain_problem(self, on_screen: QPoint) -> None:
        cursor = self.cursorForPosition(self.viewport().mapFromGlobal(on_screen))
        messages = self._problems.get(cursor.blockNumber() + 1, [])
        escaped = "<br>".join(html.escape(message) for message in messages)
        QToolTip.showText(on_screen, f"<qt>{escaped}</qt>" if messages else "", self)
