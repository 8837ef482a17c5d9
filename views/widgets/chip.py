"""A small label over a tile's picture, such as a portrait and a name."""

from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, font, look

CHIP_HEIGHT = 20

_TEXT_PIXELS = 12
_ICON = 13
_END = 7
_GAP = 3


@frozen(kw_only=True)
class Chip:
    """A few words on a rounded label.

    Attributes:
        text: The words, always plain text.
        spoken: What the whole label means, for a screen reader.
        portrait: The name in `art` of a round picture at the label's start.
        icon: An icon before the words.
        action: Called when the label is clicked, in place of the tile's own action.
    """

    text: str
    spoken: str
    portrait: str = ""
    icon: str = ""
    action: Callable[[], object] | None = None

    def area(self, left: float, top: float, room: float) -> QRectF:
        """Return the label's rectangle, given its corner and the most width that it may have."""
        return QRectF(left, top, min(self._whole_width(), room), CHIP_HEIGHT)

    def is_cut_short(self, area: QRectF) -> bool:
        """Return whether the label's rectangle is too narrow for its words."""
        return area.width() < self._whole_width()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Paint the label, with its words cut short if they don't fit."""
        theme = look.theme
        painter.setRenderHints(SMOOTH)
        painter.setFont(font(_TEXT_PIXELS))
        painter.setPen(QColor(theme.text))
        painter.setBrush(QColor(theme.panel))
        painter.drawRoundedRect(area, CHIP_HEIGHT / 2, CHIP_HEIGHT / 2)
        line = area.adjusted(self._text_start(), 0, -_END, 0)
        metrics = QFontMetricsF(painter.font())
        text = metrics.elidedText(self.text, Qt.TextElideMode.ElideRight, line.width())
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, text)
        if self.portrait:
            square = QRectF(area.left(), area.top(), CHIP_HEIGHT, CHIP_HEIGHT)
            art.draw(painter, self.portrait, square)
        if self.icon:
            x = line.left() - _GAP - _ICON / 2
            art.draw_centred(painter, f"icons/{self.icon}", x, area.center().y(), _ICON, theme.text)

    def _whole_width(self) -> float:
        text_width = QFontMetricsF(font(_TEXT_PIXELS)).horizontalAdvance(self.text)
        return self._text_start() + text_width + 1 + _END

    def _text_start(self) -> float:
        start = CHIP_HEIGHT + _GAP if self.portrait else _END
        if self.icon:
            start += _ICON + _GAP
        return start
