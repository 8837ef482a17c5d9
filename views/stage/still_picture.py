"""Something that seldom changes, kept as a picture at the screen's own resolution."""

from collections.abc import Callable

from cachetools import LRUCache
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from funfair.views.stage.picture_layer import SCALES_KEPT
from funfair.views.style.theme import SMOOTH, look

_Placing = tuple[float, float, float, float]
"""The scale across and down, and the offset across and down."""


class StillPicture:
    """A cached picture. Having no alpha, it is copied twice as fast as a graphics item's cache."""

    def __init__(self, area: QRectF) -> None:
        self._area = area
        self._subject: object = None
        self._images = LRUCache[_Placing, QImage](SCALES_KEPT)

    def paint(self, painter: QPainter, subject: object, paint: Callable[[QPainter], None]) -> None:
        """Copy the picture, which `paint` makes anew for another subject or a new scale."""
        ratio = painter.device().devicePixelRatioF()
        to_device = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        pixels = to_device.mapRect(self._area).toAlignedRect()
        if subject is not self._subject:
            self._subject = subject
            self._images.clear()
        placing = (to_device.m11(), to_device.m22(), to_device.dx(), to_device.dy())
        if placing not in self._images:
            image = QImage(pixels.size(), QImage.Format.Format_RGB32)
            image.fill(QColor(look.theme.window))
            with QPainter(image) as inner:
                inner.setRenderHints(SMOOTH)
                inner.setPen(Qt.PenStyle.NoPen)
                inner.setTransform(to_device * QTransform.fromTranslate(-pixels.x(), -pixels.y()))
                paint(inner)
            self._images[placing] = image
        painter.save()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.drawImage(pixels.topLeft(), self._images[placing])
        painter.restore()
