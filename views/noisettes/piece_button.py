"""A button of the puzzle editor's palette: a piece, as the board draws it, over its name."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from funfair.models.noisettes.arranging import FLOWER
from funfair.models.noisettes.board import Squirrel
from funfair.views.noisettes.painting import CELL, cell_rect, paint_flower, paint_squirrel
from funfair.views.style.theme import font, look
from funfair.views.widgets.controls import Button

_SIZE = QSize(48, 48)
_PADDING = 5
_CAPTION_HEIGHT = 17
_CAPTION_PIXELS = 12
_SQUARES_ACROSS = 2  # the largest piece's, so that all are drawn to one scale


class PieceButton(Button):
    """Chooses a piece: a squirrel's colour, or the flower."""

    def __init__(self, piece: str, name: str) -> None:
        super().__init__(name, role="icon")
        self._piece = piece
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        return _SIZE

    def minimumSizeHint(self) -> QSize:
        return _SIZE

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inside = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        with QPainter(self) as painter:
            self._paint_name(painter, inside.adjusted(-_PADDING, 0, _PADDING, 0))
            _paint_piece(painter, self._piece, inside.adjusted(0, 0, 0, -_CAPTION_HEIGHT))

    def _paint_name(self, painter: QPainter, area: QRectF) -> None:
        painter.setFont(font(_CAPTION_PIXELS))
        painter.setPen(QColor(look.theme.panel if self.isChecked() else look.theme.text))
        name = painter.fontMetrics().elidedText(
            self.accessibleName(), Qt.TextElideMode.ElideRight, int(area.width())
        )
        painter.drawText(area, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, name)


def _paint_piece(painter: QPainter, piece: str, area: QRectF) -> None:
    """Paint a piece upright, in the middle of an area."""
    squirrel = None if piece == FLOWER else Squirrel(piece, (0, 0), "U")
    covered = cell_rect(0, 0)
    if squirrel is not None:
        for cell in squirrel.cells:
            covered = covered.united(cell_rect(*cell))
    scale = min(area.width(), area.height()) / (_SQUARES_ACROSS * CELL)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.translate(-covered.center())
    if squirrel is None:
        paint_flower(painter, (0, 0))
    else:
        paint_squirrel(painter, squirrel)
