"""Reads the pictures that `Image` blocks name, from the animation's folder and nowhere else."""

from collections.abc import Callable
from pathlib import Path

from attrs import frozen

from funfair.models.animation.values.media_folder import MEGABYTE, FileName, MediaFolder
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import Picture, PictureError
from funfair.models.text.values import MAX_CANVAS_SIDE

DRAWING_SUFFIXES = (".svg", ".svgz")
PHOTO_SUFFIXES = (".png", ".jpg", ".jpeg")
MAX_PICTURE_MEGABYTES = 20
MAX_PIXELS_IN_ALL = 2 * MAX_CANVAS_SIDE**2
MAX_MEGABYTES_IN_ALL = 200


@frozen
class PictureName(FileName):
    """The name of a picture in or below the animation's folder."""


class PictureFolder(MediaFolder[Picture]):
    """The pictures of one animation. It keeps count of their size."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self._pixels = 0
        self._bytes = 0

    def _from_file(self, path: Path) -> Picture:
        return self._picture(path, path.stat().st_size, path.read_bytes)

    def _from_bytes(self, name: str, data: bytes) -> Picture:
        return self._picture(Path(name), len(data), lambda: data)

    def _picture(self, path: Path, size: int, read_bytes: Callable[[], bytes]) -> Picture:
        # These are slow to import, and most films have no picture.
        from funfair.models.pictures import photos
        from funfair.models.pictures.picture_reader import read_picture

        if size > MAX_PICTURE_MEGABYTES * MEGABYTE:
            raise PictureError(tr("is over the limit of {} MB").format(MAX_PICTURE_MEGABYTES))
        self._bytes += size
        if self._bytes > MAX_MEGABYTES_IN_ALL * MEGABYTE:
            raise PictureError(
                tr("takes the pictures over {} MB in all").format(MAX_MEGABYTES_IN_ALL)
            )
        data = read_bytes()
        if photos.is_photo(data):
            self._count_pixels(photos.pixels_in(data))
        return read_picture(data, path)

    def _count_pixels(self, pixels: int) -> None:
        if self._pixels + pixels > MAX_PIXELS_IN_ALL:
            raise PictureError(
                tr("takes the pictures over {:,} pixels in all").format(MAX_PIXELS_IN_ALL)
            )
        self._pixels += pixels
