"""Looks into the pictures that an export embeds, and blanks what it never shows of them."""

import io
import math
from base64 import b64decode, b64encode
from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageStat

from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.vector.node import Bitmap
from funfair.models.pictures.photos import JPEG_QUALITY

# Pixels that are kept round what shows, since a player blends each with its neighbours.
_RIM = 4
_FULL = 255


def is_solid(bitmap: Bitmap) -> bool:
    """Return whether none of its pixels is see-through."""
    with _opened(bitmap.address) as picture:
        return picture.convert("RGBA").getchannel("A").getextrema()[0] == _FULL


def blanked_but_for(address: str, shown: Iterable[tuple[Bitmap, Box]]) -> str:
    """Return a picture's `data:` address, with one plain colour outside some boxes.

    Args:
        address: The picture.
        shown: Each box, after a use of that picture, in whose terms it is measured.
    """
    with _opened(address) as picture:
        mask = Image.new("L", picture.size)
        pen = ImageDraw.Draw(mask)
        for bitmap, box in shown:
            pen.rectangle(_in_pixels(bitmap, box), fill=_FULL)
        if mask.getextrema()[0] == _FULL:
            return address
        if picture.format == "JPEG":
            pixels = picture.convert("RGB")
            average = tuple(map(round, ImageStat.Stat(pixels, mask).mean))
            blank = Image.new("RGB", picture.size, average)
        else:
            pixels = picture.convert("RGBA")
            blank = Image.new("RGBA", picture.size)
        blank.paste(pixels, mask=mask)
        file = io.BytesIO()
        blank.save(file, picture.format, quality=JPEG_QUALITY)
    return f"{address.partition(',')[0]},{b64encode(file.getvalue()).decode()}"


def _opened(address: str) -> Image.Image:
    return Image.open(io.BytesIO(b64decode(address.partition(",")[2])), formats=("PNG", "JPEG"))


def _in_pixels(bitmap: Bitmap, box: Box) -> tuple[int, int, int, int]:
    """Return the first and last column and row that are kept for a box."""
    left, top, right, bottom = bitmap.box
    across = bitmap.size[0] / (right - left)
    down = bitmap.size[1] / (bottom - top)
    return (
        math.floor((box[0] - left) * across) - _RIM,
        math.floor((box[1] - top) * down) - _RIM,
        math.ceil((box[2] - left) * across) + _RIM - 1,
        math.ceil((box[3] - top) * down) + _RIM - 1,
    )
