"""The soft shadow under a card."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from funfair.views.style.theme import INK, faded

_CARD_RADIUS = 22
_DROP = 4
_REACH = 9
_RING_WIDTH = 2
_RING_OPACITY = 0.05


class CardShadow:
    """A shadow that is kept as a picture: over a stage that moves, it is painted in every frame."""

    def __init__(self) -> None:
        self._image = QImage()
        self._card_size = QSize()

    def paint(self, painter: QPainter, card: QRect) -> None:
        """Paint the shadow of a card that has this place."""
        ratio = painter.device().devicePixelRatioF()
        if card.size() != self._card_size or ratio != self._image.devicePixelRatio():
            self._card_size = card.size()
            self._image = _shadow_image(card.size(), ratio)
        painter.drawImage(card.topLeft() + QPoint(-_REACH, _DROP - _REACH), self._image)


def _shadow_image(card_size: QSize, ratio: float) -> QImage:
    size = card_size + QSize(2 * _REACH, 2 * _REACH)
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    card = QRectF(QPoint(_REACH, _REACH), card_size)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(INK, _RING_OPACITY))
        for ring in range(1, _REACH + 1, _RING_WIDTH):
            radius = _CARD_RADIUS + ring
            painter.drawRoundedRect(card.adjusted(-ring, -ring, ring, ring), radius, radius)
    return image
