"""Readies an export's bitmaps for Lottie's players.

- Lottie can't ask for square pixels, so a pixelated bitmap is enlarged before any player blurs it.
- rlottie never smooths, so a small bitmap that is shown much larger is smoothed for it.
- ThorVG draws a turned picture up to a pixel out of place, but a mask where it belongs. So such a
  picture gets a rim, which repeats its edge, and a mask cuts it back to its true size.
"""

import math
from collections.abc import Sequence
from functools import cache

from PIL import Image

from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.vector.artwork import MAX_SIDE, Bitmap
from funfair.models.animation.vector.boxes import corners
from funfair.models.animation.vector.data_addresses import opened, with_pixels
from funfair.models.animation.vector.image_node import ImageNode
from funfair.models.animation.vector.lottie_edges import still_path
from funfair.models.animation.vector.lottie_groups import PERCENT
from funfair.models.animation.vector.lottie_keys import Json, still
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.node_order import holders_first
from funfair.models.pictures.picture import PixelSize

_RIM = 8  # in the bitmap's pixels: one of JPEG's blocks, so that the others stay as they are
_ADD = "a"
_WIDEST_BLOCK = 3  # the export's pixels that one pixel of a smooth bitmap may span
_MAX_SMOOTHED_SIDE = 512  # beyond this, smoothing would add too much to the file


class LottieBitmaps:
    """The bitmaps of one film, as Lottie embeds them."""

    def __init__(self, roots: Sequence[VectorNode]) -> None:
        # If any use of a picture is turned, all get the rim, so that it is embedded only once.
        self._turned_addresses = {
            node.bitmap.address
            for node in _turned_nodes(roots)
            if isinstance(node, ImageNode) and node.bitmap
        }
        self._redrawn = cache(_redrawn)

    def embedded(self, bitmap: Bitmap, zoom: float) -> tuple[Bitmap, Json]:
        """Return the bitmap to embed for one that is seen at a zoom, and the keys for its layer."""
        size = _enlarged_size(bitmap, zoom)
        columns, rows = size
        rim = _RIM if bitmap.address in self._turned_addresses else 0
        if size == bitmap.size and not rim:
            return bitmap, {}
        left, top, right, bottom = bitmap.box
        rim_width = rim * (right - left) / columns
        rim_height = rim * (bottom - top) / rows
        redrawn = Bitmap(
            address=self._redrawn(bitmap, size, rim),
            size=(columns + 2 * rim, rows + 2 * rim),
            box=(left - rim_width, top - rim_height, right + rim_width, bottom + rim_height),
        )
        return redrawn, _mask_within_rim(size) if rim else {}


def _turned_nodes(roots: Sequence[VectorNode]) -> set[VectorNode]:
    """Return the nodes that may be turned: by their own angle, or by what holds or copies them."""
    turned = set()
    for node in holders_first(roots):
        if node.range_of("angle") != (0, 0):
            turned.add(node)
        if node in turned:
            turned.update(node.undelayed)
        if node.source and (node in turned or any(step.angle for step in node.copy_steps())):
            turned.add(node.source)
    return turned


def _enlarged_size(bitmap: Bitmap, zoom: float) -> PixelSize:
    """Return the size that a bitmap needs, which is never less than its own."""

    def enlarged(pixels: int, length: float) -> int:
        shown = length * zoom
        if bitmap.is_pixelated:  # so that no player need resample it
            return max(min(round(shown), MAX_SIDE), pixels)
        factor = min(math.ceil(shown / pixels / _WIDEST_BLOCK), _MAX_SMOOTHED_SIDE // pixels)
        return pixels * max(factor, 1)

    left, top, right, bottom = bitmap.box
    columns, rows = bitmap.size
    return enlarged(columns, right - left), enlarged(rows, bottom - top)


def _redrawn(bitmap: Bitmap, size: PixelSize, rim: int) -> str:
    resampling = Image.Resampling.NEAREST if bitmap.is_pixelated else Image.Resampling.BILINEAR
    with opened(bitmap.address) as picture:
        pixels = picture.resize(size, resampling)
    return with_pixels(bitmap.address, _with_rim(pixels, rim) if rim else pixels)


def _with_rim(pixels: Image.Image, rim: int) -> Image.Image:
    """Return a picture whose outermost columns, and then rows, are repeated outwards."""
    right = rim + pixels.width
    bottom = rim + pixels.height
    width = right + rim
    height = bottom + rim
    rimmed = Image.new(pixels.mode, (width, height))
    rimmed.paste(pixels, (rim, rim))
    for step in range(rim):
        rimmed.paste(rimmed.crop((rim, 0, rim + 1, height)), (step, 0))
        rimmed.paste(rimmed.crop((right - 1, 0, right, height)), (right + step, 0))
    for step in range(rim):
        rimmed.paste(rimmed.crop((0, rim, width, rim + 1)), (0, step))
        rimmed.paste(rimmed.crop((0, bottom - 1, width, bottom)), (0, bottom + step))
    return rimmed


def _mask_within_rim(size: PixelSize) -> Json:
    """Return a layer's mask, with its path `pt`, its opacity `o` and its expansion `x`."""
    columns, rows = size
    edge = Subpath.through(corners((_RIM, _RIM, _RIM + columns, _RIM + rows)), is_closed=True)
    path = still_path(edge, decimals=0)["ks"]
    mask = {"mode": _ADD, "inv": False, "pt": path, "o": still(PERCENT), "x": still(0)}
    return {"hasMask": True, "masksProperties": [mask]}
