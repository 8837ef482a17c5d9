"""The stage's one cache: images of what has been painted, up to a number of bytes."""

from collections.abc import Hashable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

from funfair.views.animation.drawing.layers import Paints

MOST_BYTES = 128 * 2**20
_BYTES_A_PIXEL = 4


class ImageCache:
    """Takes no more images once it is full, and what has no image is painted afresh.

    Each frame uses the images in the same order, so dropping the oldest would drop each just
    before it is needed.
    """

    def __init__(self) -> None:
        self.size_in_bytes = 0
        self._images: dict[Hashable, QImage] = {}

    def get(self, key: Hashable) -> QImage | None:
        """Return the image that is kept under a key, if there is one."""
        return self._images.get(key)

    def keep(self, key: Hashable, pixels: QRect, paint: Paints) -> QImage | None:
        """Paint a box of pixels, and keep it with its corner as its `offset`, if there is room."""
        size_in_bytes = pixels.width() * pixels.height() * _BYTES_A_PIXEL
        if self.size_in_bytes + size_in_bytes > MOST_BYTES:
            return None
        image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        if image.isNull():
            return None
        image.fill(Qt.GlobalColor.transparent)
        image.setOffset(pixels.topLeft())
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-pixels.topLeft())
            paint(painter)
        self._images[key] = image
        self.size_in_bytes += size_in_bytes
        return image

    def forget(self, key: Hashable) -> None:
        """Drop an image, if it is kept."""
        if key in self._images:
            self.size_in_bytes -= self._images.pop(key).sizeInBytes()
