"""Breaks a text into the rows that fit its width."""

import unicodedata
from typing import NamedTuple

from PySide6.QtGui import QFont, QTextLayout, QTextOption

from funfair.models.animation.shapes.text import Text
from funfair.views.animation.drawing.fonts import FONT_PIXELS

_WIDEST_LINE = 1e6  # in the font's pixels
_LEFT_TO_RIGHT_MARK = "\u200e"
_RIGHT_TO_LEFT_MARK = "\u200f"
# By the bidirectional class of a letter.
_DIRECTION_MARKS = {"L": _LEFT_TO_RIGHT_MARK, "R": _RIGHT_TO_LEFT_MARK, "AL": _RIGHT_TO_LEFT_MARK}


class Row(NamedTuple):
    """One row of a text, as it is drawn.

    Attributes:
        wrapped_at: If it carries on the row above, any spaces that lay between the two.
    """

    words: str
    wrapped_at: str | None = None


def rows_of(text: Text, font: QFont) -> list[Row]:
    """Return a text's rows, broken to fit its width: between words, if that is enough."""
    if not (text.width and text.size):
        return [Row(line) for line in text.rows]
    width = min(text.width * FONT_PIXELS / text.size, _WIDEST_LINE)
    lines = [line.replace("\t", " ") for line in text.rows]  # as a tab is drawn
    return [row for line in lines for row in _wrapped(line, font, width)]


def _wrapped(line: str, font: QFont, width: float) -> list[Row]:
    direction = _direction_mark(line)
    rows = []
    wrapped_at = None
    for piece in _pieces(line, font, width):
        words = piece.rstrip()
        # Each row is drawn by itself, but must still run the way that its whole line does.
        has_own_direction = words and _direction_mark(words) != direction
        mark = direction if has_own_direction else ""
        rows.append(Row(mark + words, wrapped_at))
        wrapped_at = piece.removeprefix(words)
    return rows


def _pieces(line: str, font: QFont, width: float) -> list[str]:
    """Return a line cut where Qt would wrap it. Each piece keeps the spaces that follow it."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(line, font)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    units = line.encode("utf-16-le", "surrogatepass")  # Qt counts in UTF-16's two-byte units
    pieces = []
    layout.beginLayout()
    while (laid := layout.createLine()).isValid():
        laid.setLineWidth(width)
        start = 2 * laid.textStart()
        piece = units[start : start + 2 * laid.textLength()]
        pieces.append(piece.decode("utf-16-le", "surrogatepass"))
    layout.endLayout()
    return pieces


def _direction_mark(words: str) -> str:
    """Return the unseen mark for the direction of the first letter that has one."""
    for letter in words:
        if mark := _DIRECTION_MARKS.get(unicodedata.bidirectional(letter)):
            return mark
    return _LEFT_TO_RIGHT_MARK
