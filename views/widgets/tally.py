"""A row of small pictures that counts something at a glance."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, look
from funfair.views.widgets.controls import draw_ring

_FAINT = 0.32
_GAP = 4
_SMALLEST = 22


@frozen
class TallyToken:
    """One picture. It is faint until it is earned, and ringed while it is the current one."""

    picture: str
    is_earned: bool = True
    is_current: bool = False


class Tally(QWidget):
    """Centres its tokens, and shrinks them where there is little room."""

    def __init__(self, name: str, size: int, tokens: Sequence[TallyToken] = ()) -> None:
        super().__init__()
        self.tokens = tuple(tokens)
        self._size = size
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_tokens(self, tokens: Sequence[TallyToken], spoken: str = "") -> None:
        """Change the pictures. A screen reader is given `spoken`, or else how many are earned."""
        if tuple(tokens) != self.tokens:
            self.tokens = tuple(tokens)
            self.update()
        earned = [token for token in tokens if token.is_earned]
        spoken = spoken or tr("{} of {}").format(len(earned), len(tokens))
        if spoken != self.accessibleDescription():
            self.setAccessibleDescription(spoken)

    def sizeHint(self) -> QSize:
        return QSize(self._size, self._size)

    def minimumSizeHint(self) -> QSize:
        return QSize(_SMALLEST, _SMALLEST)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            paint_tokens(painter, QRectF(self.rect()), self.tokens)


def paint_tokens(painter: QPainter, area: QRectF, tokens: Sequence[TallyToken]) -> None:
    """Paint tokens in the middle of an area, as large as fits."""
    side = min(area.height(), area.width() / max(len(tokens), 1))
    left = area.center().x() - side * len(tokens) / 2
    top = area.center().y() - side / 2
    for place, token in enumerate(tokens):
        cell = QRectF(left + place * side, top, side, side)
        painter.setOpacity(1 if token.is_earned else _FAINT)
        art.draw_centred(painter, token.picture, cell.center().x(), cell.center().y(), side - _GAP)
        painter.setOpacity(1)
        if token.is_current:
            draw_ring(painter, cell, look.theme.text, side / 2)
