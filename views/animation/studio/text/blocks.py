"""Walks and changes a text document by its lines."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtGui import QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextEdit

from funfair.models.animation.editing.line_edits import LineEdit

PARAGRAPH_END = "\u2029"


class _Replacement(NamedTuple):
    """The text that goes in place of what lies between two positions."""

    start: int
    end: int
    text: str


def qt_length(text: str) -> int:
    """Return a text's length as Qt counts it, where an emoji takes two places."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def end_of(block: QTextBlock) -> int:
    """Return the position after a line's last character."""
    return block.position() + block.length() - 1


def lines_above(block: QTextBlock) -> Iterator[str]:
    """Yield the lines above a line, nearest first."""
    while (block := block.previous()).isValid():
        yield block.text()


def lines_below(block: QTextBlock) -> Iterator[str]:
    """Yield the lines below a line."""
    while (block := block.next()).isValid():
        yield block.text()


def blocks_in_view(editor: QPlainTextEdit) -> Iterator[tuple[QTextBlock, float, float]]:
    """Yield each line that can be seen, with its top and its height."""
    block = editor.firstVisibleBlock()
    top = editor.blockBoundingGeometry(block).translated(editor.contentOffset()).top()
    while block.isValid() and top <= editor.viewport().height():
        height = editor.blockBoundingRect(block).height()
        yield block, top, height
        block = block.next()
        top += height


def apply_line_edits(
    document: QTextDocument, edits: Iterable[LineEdit], joins_last_step: bool = False
) -> bool:
    """Make edits as one undo step, or as part of the last, and return whether the text changed.

    They are all numbered against the text as it is now.
    """
    changes = [edit for edit in edits if _changes_text(document, edit)]
    if not changes:
        return False  # Qt reports even an empty step as a change
    changes.sort(key=lambda edit: (edit.line, edit.count))
    cursor = QTextCursor(document)
    cursor.setPosition(_replacement(document, changes[0]).start)  # where Undo puts the caret
    if joins_last_step:
        cursor.joinPreviousEditBlock()
    else:
        cursor.beginEditBlock()
    # From the bottom up, so that no edit moves the lines of the next.
    for edit in reversed(changes):
        start, end, text = _replacement(document, edit)
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(text)
    cursor.endEditBlock()
    return True


def _changes_text(document: QTextDocument, edit: LineEdit) -> bool:
    numbers = range(edit.line - 1, min(edit.line - 1 + edit.count, document.blockCount()))
    old_lines = [document.findBlockByNumber(number).text() for number in numbers]
    return old_lines != list(edit.lines)


def _replacement(document: QTextDocument, edit: LineEdit) -> _Replacement:
    first = document.findBlockByNumber(edit.line - 1)
    text_end = end_of(document.lastBlock())
    if not first.isValid():  # lines are added after the last
        return _Replacement(text_end, text_end, "".join("\n" + line for line in edit.lines))
    following = document.findBlockByNumber(edit.line - 1 + edit.count)
    if edit.count and edit.lines:  # lines are replaced
        end = following.position() - 1 if following.isValid() else text_end
        return _Replacement(first.position(), end, "\n".join(edit.lines))
    if following.isValid():  # lines are only inserted, or only deleted
        text = "".join(line + "\n" for line in edit.lines)
        return _Replacement(first.position(), following.position(), text)
    # The last line is deleted. It has no line end of its own, so the one before it goes.
    return _Replacement(max(first.position() - 1, 0), text_end, "")
