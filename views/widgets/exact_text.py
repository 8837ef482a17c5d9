"""Puts a file's text into a Qt document without losing a character of it."""

from PySide6.QtGui import QTextCursor, QTextDocument

TURNED_INTO_LINE_ENDS = "\ufdd0\ufdd1"
"""Qt keeps these two characters for its own use, so no document can hold them."""


def append_exactly(document: QTextDocument, text: str) -> None:
    """Add text at the end. PySide would drop a byte-order mark that begins a string."""
    cursor = QTextCursor(document)
    cursor.movePosition(QTextCursor.MoveOperation.End)
    start = cursor.position()
    cursor.beginEditBlock()
    cursor.insertText(" " + text)
    cursor.setPosition(start)
    cursor.setPosition(start + 1, QTextCursor.MoveMode.KeepAnchor)
    cursor.removeSelectedText()
    cursor.endEditBlock()
