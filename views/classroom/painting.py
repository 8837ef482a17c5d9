"""Paints the cells and the headings of a class's table. All of their text is drawn as it is."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from funfair.views.classroom.table_model import Cell, ClassModel, Index
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, font, look
from funfair.views.widgets.controls import draw_ring

ROW_HEIGHT = 34
HEADING_HEIGHT = 30

_PADDING = 8
_PICTURE = 18
_FIGURE_PIXELS = 14
_DETAIL_PIXELS = 12
_NAMES_WIDTHS = (120, 230)  # the least and the most
_ON_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


def cells_width(cells: Sequence[Cell]) -> int:
    """Return the width at which all of some cells show. Measuring every text would be slow."""
    figure = max((cell.figure for cell in cells), key=len, default="")
    detail = max((cell.detail for cell in cells), key=len, default="")
    pictures = max((len(cell.awards) + len(cell.marks) for cell in cells), default=0)
    figure_width = QFontMetrics(font(_FIGURE_PIXELS)).horizontalAdvance(figure)
    detail_width = QFontMetrics(font(_DETAIL_PIXELS, bold=False)).horizontalAdvance(detail)
    return max(figure_width, detail_width) + _PICTURE * pictures + 3 * _PADDING


def heading_width(text: str) -> int:
    """Return the width at which all of a heading shows, with its arrow."""
    return QFontMetrics(font(_FIGURE_PIXELS)).horizontalAdvance(text) + _PICTURE + 3 * _PADDING


class CellDelegate(QStyledItemDelegate):
    """Paints a figure, and on its right any marks and awards."""

    def __init__(self, model: ClassModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = self._model.cell_at(index)
        theme = look.theme
        area = QRectF(option.rect)
        painter.save()
        painter.setRenderHints(SMOOTH)
        is_pointed_at = option.state & QStyle.StateFlag.State_MouseOver
        if is_pointed_at and self._model.win_at(index) is not None:
            painter.fillRect(area, QColor(theme.hover))
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_ring(painter, area, theme.focus, 6)
        room = area.adjusted(_PADDING, 2, -_PADDING, -2)
        for picture in reversed([*cell.marks, *(f"awards/{award}" for award in cell.awards)]):
            x = room.right() - _PICTURE / 2
            art.draw_centred(painter, picture, x, room.center().y(), _PICTURE, theme.warning)
            room.setRight(room.right() - _PICTURE)
        if cell.detail:
            lower_half = room.adjusted(0, room.height() / 2, 0, 0)
            painter.setFont(font(_DETAIL_PIXELS, bold=False))
            _draw_text(painter, lower_half, cell.detail, theme.muted)
            room.setBottom(lower_half.top() + 2)
        painter.setFont(font(_FIGURE_PIXELS))
        _draw_text(painter, room, cell.figure, theme.text)
        painter.restore()


class Headings(QHeaderView):
    """The levels' names above the table, or the players' beside it."""

    def __init__(self, orientation: Qt.Orientation, model: ClassModel) -> None:
        super().__init__(orientation)
        self._model = model
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sectionSizeFromContents(self, section: int) -> QSize:
        """Leave room for the cells, however long a name is."""
        least, most = _NAMES_WIDTHS
        width = min(max(heading_width(self._text(section)), least), most)
        return QSize(width, look.target_size(HEADING_HEIGHT))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme = look.theme
        painter.fillRect(rect, QColor(theme.line))
        painter.fillRect(rect.adjusted(0, 0, -1, -1), QColor(theme.window))
        painter.setRenderHints(SMOOTH)
        room = QRectF(rect).adjusted(_PADDING, 0, -_PADDING, 0)
        if self.isSortIndicatorShown() and section == self.sortIndicatorSection():
            is_reversed = self.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
            arrow = "icons/up" if is_reversed else "icons/down"
            x = room.right() - _PICTURE / 2
            art.draw_centred(painter, arrow, x, room.center().y(), _PICTURE, theme.accent)
            room.setRight(room.right() - _PICTURE)
        painter.setFont(font(_FIGURE_PIXELS))
        _draw_text(painter, room, self._text(section), theme.text)

    def _text(self, section: int) -> str:
        return self._model.headerData(section, self.orientation()) or ""


def _draw_text(painter: QPainter, room: QRectF, text: str, color: str) -> None:
    painter.setPen(QColor(color))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
    painter.drawText(room, _ON_ONE_LINE | Qt.TextFlag.TextDontClip, text)
