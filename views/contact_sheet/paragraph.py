"""A few lines of plain text on a contact sheet."""

import math
import unicodedata

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from funfair.views.style.theme import font

_MOST_LETTERS = 2000
# Control codes, line breaks, and the halves that stand for a file name's undecodable bytes.
_UNSHOWN_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")


class Paragraph:
    """Text that is wrapped to a width. Whatever passes its last line gives way to an ellipsis.

    Attributes:
        width: The width of its longest line.
    """

    def __init__(
        self, text: str, color: str, pixels: int, room: float, lines: int = 1, bold: bool = False
    ) -> None:
        self._color = QColor(color)
        self._font = font(pixels, bold)
        self._font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # This turns ligatures off, since a PDF's search doesn't find "fi" as one glyph.
        self._font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
        self._metrics = QFontMetricsF(self._font)
        self._lines = self._wrapped(_showable(text), room, lines)
        self.width = max(self._metrics.horizontalAdvance(line) for line in self._lines)
        self.height = math.ceil(self._metrics.height() * len(self._lines))

    def paint(self, painter: QPainter, left: float, top: float) -> None:
        """Paint the text from its top left corner."""
        painter.setFont(self._font)
        painter.setPen(self._color)
        baseline = top + self._metrics.ascent()
        for line in self._lines:
            painter.drawText(QPointF(left, baseline), line)
            baseline += self._metrics.height()

    def _wrapped(self, text: str, room: float, most_lines: int) -> list[str]:
        lines: list[str] = []
        while len(lines) < most_lines - 1 and self._metrics.horizontalAdvance(text) > room:
            line = self._first_line(text, room)
            lines.append(line)
            text = text.removeprefix(line)
        # The end of a path, which names the file, matters as much as its start.
        return [*lines, self._metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)]

    def _first_line(self, text: str, room: float) -> str:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout = QTextLayout(text, self._font)
        layout.setTextOption(option)
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(room)
        layout.endLayout()
        return text.encode("utf-16-le")[: 2 * line.textLength()].decode("utf-16-le")  # as Qt counts


def _showable(text: str) -> str:
    return "".join(
        "?" if unicodedata.category(letter) in _UNSHOWN_CATEGORIES else letter
        for letter in text[:_MOST_LETTERS]
    )
