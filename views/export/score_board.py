"""The strip under a film of a game, which says what the panel beside the stage said."""

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from funfair.views.style.theme import CREAM, GOLD, INK, faded, font

BOARD_HEIGHT = 56

_MARGIN = 20
_GAP = 28
_NAME_PIXELS = 24
_CAPTION_PIXELS = 12
_FIGURE_PIXELS = 22
_CAPTION_SHARE = 0.4


@frozen
class ScoreBoard:
    """A level's name, and some figures under their captions."""

    name: str
    figures: dict[str, object]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Paint the name on the left and the figures on the right."""
        painter.fillRect(area, QColor(INK))
        caption_font = font(_CAPTION_PIXELS)
        figure_font = font(_FIGURE_PIXELS)
        right = area.right() - _MARGIN
        split = area.top() + area.height() * _CAPTION_SHARE
        across = Qt.AlignmentFlag.AlignHCenter
        for caption, value in reversed(self.figures.items()):
            # Wide enough for a few digits, so that the others keep their places as it counts.
            figure = str(value)
            width = max(
                QFontMetricsF(caption_font).horizontalAdvance(caption),
                QFontMetricsF(figure_font).horizontalAdvance("0" * max(len(figure), len("0,000"))),
            )
            left = right - width
            painter.setFont(caption_font)
            painter.setPen(faded(CREAM, 0.75))
            above = QRectF(left, area.top(), width, split - area.top())
            painter.drawText(above, across | Qt.AlignmentFlag.AlignBottom, caption)
            painter.setFont(figure_font)
            painter.setPen(QColor(CREAM))
            painter.drawText(QRectF(left, split, width, area.bottom() - split), across, figure)
            right = left - _GAP
        room = QRectF(
            area.left() + _MARGIN, area.top(), right - area.left() - _MARGIN, area.height()
        )
        painter.setFont(font(_NAME_PIXELS))
        painter.setPen(QColor(GOLD))
        name = painter.fontMetrics().elidedText(
            self.name, Qt.TextElideMode.ElideRight, int(room.width())
        )
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, name)
