"""Keeps the pixels of a film's pictures, up to a number of bytes."""

from collections.abc import Iterable

from attrs import frozen
from cachetools import LRUCache
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from funfair.models.animation.values.pictures import MAX_PIXELS_IN_ALL
from funfair.models.pictures.picture import Crop, Picture
from funfair.views.animation.drawing.picture_pixels import decode_photo, decode_png, render_drawing

# Room for all the photographs that a film may have, so that no frame decodes one twice.
MOST_BYTES_OF_PHOTOS = 4 * MAX_PIXELS_IN_ALL
# An SVG can be drawn at any size. Those that don't fit as pixels are still kept as PNG.
MOST_BYTES_OF_DRAWINGS = 128 * 2**20
MOST_BYTES_OF_PNGS = 64 * 2**20

WHOLE_PICTURE = QRectF(0, 0, 1, 1)
"""A place in a picture is given as a share of its size."""


@frozen
class CroppedPicture:
    """A part of a picture, at one size."""

    picture: Picture
    crop: Crop

    @property
    def area(self) -> QRectF:
        """Where the crop lies, if the whole picture is a square of side 1."""
        return QRectF(*self.crop.shares())


class BitmapCache:
    """Decodes pictures for one renderer, which waits for them. An export draws this way."""

    def __init__(self) -> None:
        self._photos = LRUCache[CroppedPicture, QImage](MOST_BYTES_OF_PHOTOS, QImage.sizeInBytes)
        self._drawings = LRUCache[CroppedPicture, QImage](
            MOST_BYTES_OF_DRAWINGS, QImage.sizeInBytes
        )
        self._pngs = LRUCache[CroppedPicture, bytes](MOST_BYTES_OF_PNGS, len)

    def pixels_for(self, part: CroppedPicture) -> tuple[QImage, QRectF]:
        """Return an image to draw for a part, and the area that it covers. Raises `ExportError`."""
        if part.picture.drawing is not None:
            return self._drawing(part), part.area
        if part not in self._photos:
            self._photos[part] = decode_photo(part.picture, part.crop.whole_size)
        return self._photos[part], part.area

    def _drawing(self, part: CroppedPicture) -> QImage:
        if part in self._drawings:
            return self._drawings[part]
        png = self._pngs.get(part)
        if png is None:
            png = render_drawing(part.picture, part.crop)
        image = decode_png(png)
        if len(png) <= MOST_BYTES_OF_PNGS:
            self._pngs[part] = png
        if image.sizeInBytes() <= MOST_BYTES_OF_DRAWINGS:
            self._drawings[part] = image
        return image


class StageBitmapCache(BitmapCache):
    """The cache of a stage, which never waits for an SVG: it shows a coarser one meanwhile.

    Attributes:
        pictures: The pictures of the film that is on the stage.
        missing: The parts that were asked for, and have yet to be drawn.
    """

    def __init__(self) -> None:
        super().__init__()
        self.pictures: frozenset[Picture] = frozenset()
        self.missing: set[CroppedPicture] = set()
        self._failed: set[CroppedPicture] = set()
        self._previews = LRUCache[Picture, QImage](MOST_BYTES_OF_PNGS, QImage.sizeInBytes)

    def keep_only(self, pictures: Iterable[Picture]) -> None:
        """Let go of all that belongs to any other picture."""
        self.pictures = frozenset(pictures)
        self.missing.clear()
        self._failed = {part for part in self._failed if part.picture in self.pictures}
        self._previews.clear()
        for cache in (self._photos, self._drawings, self._pngs):
            for part in list(cache):
                if part.picture not in self.pictures:
                    del cache[part]

    def add(self, part: CroppedPicture, png: bytes | None) -> None:
        """Take a part that has been drawn elsewhere; with None, note that it can't be."""
        if part.picture not in self.pictures:
            return
        if png is None or len(png) > MOST_BYTES_OF_PNGS:
            self._failed.add(part)
        else:
            self._pngs[part] = png

    def pixels_for(self, part: CroppedPicture) -> tuple[QImage, QRectF]:
        drawing = part.picture.drawing
        if drawing is None or part in self._drawings or part in self._pngs:
            return super().pixels_for(part)
        if part not in self._failed:
            self.missing.add(part)
        stand_ins = [
            other
            for other in self._pngs
            if other.picture == part.picture and other.area.contains(part.area)
        ]
        if stand_ins:
            return super().pixels_for(max(stand_ins, key=lambda other: other.crop.whole_size))
        if part.picture not in self._previews:
            self._previews[part.picture] = decode_png(drawing.preview)
        return self._previews[part.picture], WHOLE_PICTURE
