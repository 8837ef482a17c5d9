"""The strip of line numbers, problem marks and colours."""

from collections.abc import Container
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from funfair.models.animation.editing.coloring import paint_on
from funfair.models.animation.values.paints import Paint
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.reach import reach_of
from funfair.views.animation.studio.text.blocks import blocks_in_view
from funfair.views.style.theme import look

MARK_COLUMN = 20
SWATCH_SIDE = 13
SWATCH_RADIUS = 3
MARK_RADIUS = 3.5
PADDING = 6
FEWEST_DIGITS = 3

# The gutter is painted at each key, and nearly all of its lines are as they were.
_paint_on = lru_cache(maxsize=512)(paint_on)


class Gutter(QWidget):
    """Numbers the lines of an editor, with a dot beside a problem and a swatch beside a colour.

    Attributes:
        swatch_clicked: Emitted with the number of a line that has a colour.
    """

    swatch_clicked = Signal(int)

    def __init__(self, editor: QPlainTextEdit, problem_lines: Container[int]) -> None:
        super().__init__(editor)
        self._editor = editor
        self._problem_lines = problem_lines
        self.setMouseTracking(True)

    def needed_width(self) -> int:
        """Return the width that the last line's number needs."""
        digits = max(len(str(self._editor.blockCount())), FEWEST_DIGITS)
        return MARK_COLUMN + self._editor.fontMetrics().horizontalAdvance("9" * digits) + PADDING

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        current = self._editor.textCursor().block()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._editor.font())
            painter.fillRect(self.rect(), QColor(theme.panel))
            for block, top, height in blocks_in_view(self._editor):
                number = block.blockNumber() + 1
                row = QRectF(0, top, self.width(), painter.fontMetrics().height())
                if block == current:
                    painter.fillRect(row, QColor(theme.hover))
                centre = QPointF(MARK_COLUMN / 2, top + min(height, row.height()) / 2)
                if number in self._problem_lines:
                    _draw_problem_mark(painter, centre)
                elif paint := _paint_on(block.text()):
                    _draw_swatch(painter, centre, paint)
                painter.setPen(QColor(theme.text if block == current else theme.muted))
                number_area = row.adjusted(0, 0, -PADDING, 0)
                painter.drawText(number_area, Qt.AlignmentFlag.AlignRight, str(number))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._swatch_line_at(event) is None:
            self.setCursor(Qt.CursorShape.ArrowCursor)
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        line = self._swatch_line_at(event)
        if event.button() == Qt.MouseButton.LeftButton and line is not None:
            self.swatch_clicked.emit(line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take the press, or the release would go elsewhere."""

    def _swatch_line_at(self, event: QMouseEvent) -> int | None:
        """Return the number of the nearest line with a swatch, if the pointer can reach one."""
        distances = {}
        for block, top, height in blocks_in_view(self._editor):
            distance = abs(top + height / 2 - event.position().y())
            if distance <= reach_of(height / 2) and _paint_on(block.text()):
                distances[block.blockNumber() + 1] = distance
        return min(distances, key=distances.__getitem__, default=None)


def _draw_problem_mark(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(look.theme.accent))
    painter.drawEllipse(centre, MARK_RADIUS, MARK_RADIUS)


def _draw_swatch(painter: QPainter, centre: QPointF, paint: Paint) -> None:
    swatch = QRectF(0, 0, SWATCH_SIDE, SWATCH_SIDE)
    swatch.moveCenter(centre)
    painter.setPen(QColor(look.theme.muted))
    painter.setBrush(brush_of(paint, swatch))
    painter.drawRoundedRect(swatch, SWATCH_RADIUS, SWATCH_RADIUS)
