"""Something that seldom changes, kept as a picture at the screen's own resolution."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from funfair.views.style.theme import SMOOTH, look


class StillPicture:
    """A cached picture. Having no alpha, it is copied twice as fast as a graphics item's cache."""

    def __init__(self, area: QRectF) -> None:
        self._area = area
        self._image = QImage()
        self._subject: object = None
        self._transform = QTransform()

    def paint(self, painter: QPainter, subject: object, paint: Callable[[QPainter], None]) -> None:
        """Copy the picture, which `paint` makes anew if the subject or the scale has changed."""
        ratio = painter.device().devicePixelRatioF()
        to_device = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        pixels = to_device.mapRect(self._area).toAlignedRect()
        if subject is not self._subject or to_device != self._transform:
            self._subject = subject
            self._transform = to_device
            self._image = QImage(pixels.size(), QImage.Format.Format_RGB32)
            self._image.fill(QColor(look.theme.window))
            with QPainter(self._image) as inner:
                inner.setRenderHints(SMOOTH)
                inner.setPen(Qt.PenStyle.NoPen)
                inner.setTransform(to_device * QTransform.fromTranslate(-pixels.x(), -pixels.y()))
                paint(inner)
        painter.save()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.drawImage(pixels.topLeft(), self._image)
        painter.restore()
