"""How an image is drawn."""

import math
from functools import lru_cache
from weakref import WeakValueDictionary

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from funfair.models.animation.values.pictures import Picture
from funfair.models.geometry import clamp
from funfair.views.animation.drawing.figure import Figure

_SVG_SIDES = (16, 4096)
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied

# The bitmaps that painters hold, so that a picture which is used many times is decoded once.
_in_use: WeakValueDictionary[tuple[Picture, int], QImage] = WeakValueDictionary()


class ImagePainter(Figure):
    """Draws a bitmap of about the size on the screen: Qt shrinks well only down to a half."""

    _bitmap: QImage | None = None

    def trace(self, painter: QPainter) -> None:
        picture = self.shape.picture
        if picture is None or not (self.width and self.height):
            return
        placed = painter.transform()
        zoom = max(
            math.hypot(placed.m11(), placed.m12()) * self.width / picture.size[0],
            math.hypot(placed.m21(), placed.m22()) * self.height / picture.size[1],
        )
        longest = max(picture.size)
        limits = _SVG_SIDES if picture.format == "SVG" else (1, longest)
        wanted = 2 ** math.ceil(math.log2(clamp(longest * zoom, *limits)))
        key = picture, int(min(wanted, limits[1]))
        self._bitmap = _in_use[key] = _in_use.get(key) or decoded(*key)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.box(), self._bitmap)
        painter.restore()


@lru_cache(maxsize=4)  # which spares the studio decoding again at each keystroke
def decoded(picture: Picture, longest: int) -> QImage:
    """Return a picture with its longer side at a size."""
    size = QSize(*(max(round(side * longest / max(picture.size)), 1) for side in picture.size))
    if picture.format == "SVG":
        from PySide6.QtSvg import QSvgRenderer

        renderer = QSvgRenderer()
        renderer.setAnimationEnabled(False)  # or it starts a timer, which a worker thread can't
        renderer.load(picture.data)
        image = QImage(size, _FORMAT)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            renderer.render(painter)
        return image
    source = QBuffer()
    source.setData(picture.data)
    reader = QImageReader(source, picture.format.encode())
    reader.setAutoTransform(True)
    whole = reader.read()
    if whole.isNull():
        return whole
    modes = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    return whole.convertToFormat(_FORMAT).scaled(size, *modes)
