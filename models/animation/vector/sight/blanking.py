"""Looks into the pictures that an export embeds, and blanks what it never shows of them."""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageStat

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.artwork import Bitmap
from funfair.models.animation.vector.data_addresses import opened, with_pixels

# Pixels that are kept round what shows, since a player blends each with its neighbours.
_RIM = 4
_FULL = 255


def is_solid(bitmap: Bitmap) -> bool:
    """Return whether none of a bitmap's pixels is see-through."""
    with opened(bitmap.address) as picture:
        return _is_full(picture.convert("RGBA").getchannel("A"))


def blank_outside(address: str, shown: Iterable[tuple[Bitmap, Bounds]]) -> str:
    """Return a picture's `data:` address, with one plain colour outside some boxes.

    Args:
        address: The picture.
        shown: Pairs of a use of the picture and a box to keep, measured as that use's own box is.
    """
    with opened(address) as picture:
        mask = Image.new("L", picture.size)
        pen = ImageDraw.Draw(mask)
        for bitmap, box in shown:
            pen.rectangle(_in_pixels(bitmap, box), fill=_FULL)
        if _is_full(mask):
            return address
        if picture.format == "JPEG":
            pixels = picture.convert("RGB")
            average = tuple(round(level) for level in ImageStat.Stat(pixels, mask).mean)
            blank = Image.new("RGB", picture.size, average)
        else:
            pixels = picture.convert("RGBA")
            blank = Image.new("RGBA", picture.size)
        blank.paste(pixels, mask=mask)
    return with_pixels(address, blank)


def _is_full(channel: Image.Image) -> bool:
    lowest_level = channel.getextrema()[0]
    return lowest_level == _FULL


def _in_pixels(bitmap: Bitmap, box: Bounds) -> tuple[int, int, int, int]:
    """Return the first and last column and row that are kept for a box."""
    bitmap_left, bitmap_top, bitmap_right, bitmap_bottom = bitmap.box
    columns, rows = bitmap.size
    across = columns / (bitmap_right - bitmap_left)
    down = rows / (bitmap_bottom - bitmap_top)
    left, top, right, bottom = box
    return (
        math.floor((left - bitmap_left) * across) - _RIM,
        math.floor((top - bitmap_top) * down) - _RIM,
        math.ceil((right - bitmap_left) * across) + _RIM - 1,
        math.ceil((bottom - bitmap_top) * down) + _RIM - 1,
    )
