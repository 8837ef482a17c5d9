"""Turns a picture into pixels, one way for the stage and for every export."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import Crop, Picture, PictureError, PixelSize
from funfair.models.text.problems import quoted
from funfair.views.animation.drawing.fonts import family_used_for

if TYPE_CHECKING:
    from PIL import Image

_LAYOUTS = {"RGB": QImage.Format.Format_RGB888, "RGBA": QImage.Format.Format_RGBA8888}

# The readers are slow to import, and most films have no picture, so each is imported where used.


def render_drawing(picture: Picture, crop: Crop) -> bytes:
    """Return a part of an SVG picture as a PNG. Raises `ExportError`."""
    from funfair.models.pictures import svg_renderer

    assert picture.drawing is not None
    with _as_export_error(picture):
        return svg_renderer.render(picture.drawing.markup, crop, family_used_for)


def decode_photo(picture: Picture, size: PixelSize) -> QImage:
    """Return a photograph at a size. Raises `ExportError` or `MemoryError`."""
    from funfair.models.pictures import photos

    with _as_export_error(picture):
        return _as_qimage(photos.decode(picture.data, size))


def decode_png(png: bytes) -> QImage:
    """Return the pixels of a PNG that the SVG renderer wrote. Raises `MemoryError`."""
    from io import BytesIO

    from PIL import PngImagePlugin  # Qt's reader gives up at 256 MB

    with PngImagePlugin.PngImageFile(BytesIO(png)) as image:
        return _as_qimage(image)


def encode_picture(picture: Picture, crop: Crop) -> tuple[str, bytes]:
    """Return a part of an SVG picture, or all of a photograph, as a media type and bytes."""
    from funfair.models.pictures import photos

    if picture.drawing is not None:
        return "image/png", render_drawing(picture, crop)
    with _as_export_error(picture):
        data = photos.encode(photos.decode(picture.data, crop.whole_size), picture.format)
    return f"image/{picture.format.lower()}", data


@contextmanager
def _as_export_error(picture: Picture) -> Iterator[None]:
    """Say which picture is at fault. It passed when it was read, so the size is the cause."""
    try:
        yield
    except PictureError as error:
        name = picture.path.name if picture.path else ""
        message = tr("at this size, {name} {fault}; try a smaller scale")
        raise ExportError(message.format(name=quoted(name), fault=error)) from None


def _as_qimage(image: "Image.Image") -> QImage:
    layout = _LAYOUTS[image.mode]
    data = image.tobytes()
    borrowed = QImage(data, image.width, image.height, len(data) // image.height, layout)
    result = borrowed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    if result.isNull():
        raise MemoryError
    return result
