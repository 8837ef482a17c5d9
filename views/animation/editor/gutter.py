"""The strip of line numbers and problem marks."""

from collections.abc import Container

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from funfair.views.animation.editor.blocks import blocks_in_view
from funfair.views.style.theme import look

MARK_COLUMN = 16
MARK_RADIUS = 3.5
PADDING = 6
FEWEST_DIGITS = 3


class Gutter(QWidget):
    """Numbers the lines of an editor, with a dot beside each that has a problem."""

    def __init__(self, editor: QPlainTextEdit, problem_lines: Container[int]) -> None:
        super().__init__(editor)
        self._editor = editor
        self._problem_lines = problem_lines

    def needed_width(self) -> int:
        """Return the width that the last line's number needs."""
        digits = max(len(str(self._editor.blockCount())), FEWEST_DIGITS)
        return MARK_COLUMN + self._editor.fontMetrics().horizontalAdvance("9" * digits) + PADDING

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, current = look.theme, self._editor.textCursor().block()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._editor.font())
            painter.fillRect(self.rect(), QColor(theme.panel))
            for block, top, height in blocks_in_view(self._editor):
                number = block.blockNumber() + 1
                row = QRectF(0, top, self.width(), painter.fontMetrics().height())
                if block == current:
                    painter.fillRect(row, QColor(theme.hover))
                if number in self._problem_lines:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(theme.accent))
                    centre = QPointF(MARK_COLUMN / 2, top + min(height, row.height()) / 2)
                    painter.drawEllipse(centre, MARK_RADIUS, MARK_RADIUS)
                painter.setPen(QColor(theme.text if block == current else theme.muted))
                right = Qt.AlignmentFlag.AlignRight
                painter.drawText(row.adjusted(0, 0, -PADDING, 0), right, str(number))
