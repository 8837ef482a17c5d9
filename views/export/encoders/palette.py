"""One palette for a whole film, so that a colour is the same in every frame of a GIF."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter, mul
from typing import Any, NamedTuple

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, qRgb

Color = tuple[int, ...]
_Weighted = tuple[float, ...]
"""Red, green, blue, and how much of the film has that colour."""

_MOST_IN_A_WHOLE_PICTURE = 1024
_SAMPLED_PIXELS = 30_000
_MOST_COUNTED = 60_000
_CELL_SIDE = 8  # so there are at most 32,768 cells
_REFINEMENTS = 6
# A rare colour counts for more than its pixels: it is often what the viewer is watching.
_CHOOSING_POWER = 0.65
# Once chosen, a colour is drawn towards the commonest of those that it stands for.
_REFINING_POWER = 0.9
_RGB = range(3)
_WEIGHT = 3  # its index in a `_Weighted`


class _RankedBox(NamedTuple):
    """Some colours, which sort before those that are less spread out.

    Attributes:
        negated_spread: Minus their squared distances from their mean, since a heap gives the least.
        axis: The channel along which they are most spread out.
    """

    negated_spread: float
    axis: int
    colors: list[_Weighted]


class ColorCount:
    """Counts a film's colours in bounded memory."""

    def __init__(self) -> None:
        self._counts: Counter[Color] = Counter()
        self._pictures = 0

    def add(self, picture: Image.Image, duration: int) -> None:
        """Count a picture's pixels, or a sample if it is very colourful, but not clear ones."""
        if picture.mode == "RGBA":  # so that all the clear pixels are one colour
            blank = Image.new("RGBA", picture.size)
            picture = Image.composite(picture, blank, picture.getchannel("A"))
        found: Any = picture.getcolors(_MOST_IN_A_WHOLE_PICTURE)
        if found is None:
            stride = _stride_for(*picture.size)
            sample = _every_nth_pixel(stride, self._pictures % stride, picture)
            found = sample.getcolors(sample.height)
            duration = duration * stride
        self._pictures += 1
        for count, color in found:
            if color[3:] != (0,):  # it has no alpha, or is not clear
                self._counts[color[:3]] += count * duration
        if len(self._counts) > _MOST_COUNTED:
            self._merge_rare()

    def fit_in(self, size: int) -> bool:
        """Return whether the colours fit in a palette of this size."""
        return len(self._counts) <= size

    def palette(self, size: int) -> list[Color]:
        """Return at most `size` colours: the film's own if they fit, or else the best for it.

        They are chosen by cutting the colours into boxes, and then refined by k-means.
        """
        if self.fit_in(size):
            return list(self._counts) or [(0, 0, 0)]
        colors = self._weighted(_REFINING_POWER)
        palette = [_mean(box) for box in _boxes(self._weighted(_CHOOSING_POWER), size)]
        pixels = b"".join(bytes(color) for color in self._counts)
        strip = Image.frombytes("RGB", (len(colors), 1), pixels)
        for _ in range(_REFINEMENTS):
            boxes: dict[int, list[_Weighted]] = {}
            for index, color in zip(indexed(strip, palette).tobytes(), colors, strict=True):
                boxes.setdefault(index, []).append(color)
            refined = [_mean(box) for box in boxes.values()]
            if refined == palette:
                break
            palette = refined
        return palette

    def _weighted(self, power: float) -> list[_Weighted]:
        return [(*color, count**power) for color, count in self._counts.items()]

    def _merge_rare(self) -> None:
        """Give the count of each rare colour to the commonest one near it."""
        ranked = self._counts.most_common()
        kept = _MOST_COUNTED // 4
        self._counts = Counter(dict(ranked[:kept]))
        commonest_in_cell: dict[Color, Color] = {}
        for color, count in ranked[kept:]:
            cell = tuple(part // _CELL_SIDE for part in color)
            commonest = commonest_in_cell.setdefault(cell, color)
            self._counts[commonest] += count


def indexed(picture: Image.Image, palette: Sequence[Color]) -> Image.Image:
    """Return each pixel's nearest colour, as a grey image of indexes. Pillow's own is inexact."""
    width, height = picture.size
    data = picture.convert("RGB").tobytes("raw", "BGRX")
    image = QImage(data, width, height, QImage.Format.Format_RGB32)
    table = [qRgb(*color) for color in palette]
    plain = Qt.ImageConversionFlag.ThresholdDither
    found = image.convertToFormat(QImage.Format.Format_Indexed8, table, plain)
    return Image.frombytes("L", picture.size, found.constBits(), "raw", "L", found.bytesPerLine())


def _stride_for(width: int, height: int) -> int:
    """Return a step between samples. It shares no factor with the width, to reach every column."""
    stride = math.ceil(width * height / _SAMPLED_PIXELS)
    while math.gcd(stride, width) > 1:
        stride -= 1
    return stride


def _every_nth_pixel(stride: int, first: int, picture: Image.Image) -> Image.Image:
    """Return a column of every so many pixels, taken in reading order."""
    rows = picture.width * picture.height // stride
    folded = Image.frombytes(picture.mode, (stride, rows), picture.tobytes())
    return folded.crop((first, 0, first + 1, rows))


def _mean(box: Sequence[_Weighted]) -> Color:
    *channels, weights = zip(*box, strict=True)
    total = sum(weights)
    return tuple(round(sum(map(mul, channel, weights)) / total) for channel in channels)


def _boxes(colors: list[_Weighted], count: int) -> list[list[_Weighted]]:
    """Cut the colours in two again and again, always the box that is furthest from its mean."""
    heap = [_ranked(list(colors))]
    while len(heap) < count and heap[0].negated_spread < 0:
        widest = heapq.heappop(heap)
        box = sorted(widest.colors, key=itemgetter(widest.axis))
        cut = _best_cut(box, widest.axis)
        heapq.heappush(heap, _ranked(box[:cut]))
        heapq.heappush(heap, _ranked(box[cut:]))
    return [ranked.colors for ranked in heap]


def _best_cut(box: list[_Weighted], axis: int) -> int:
    """Return the index at which to cut colours that are sorted along an axis.

    The cut that leaves the least spread is the one whose halves' means lie furthest apart.
    """
    weights = list(accumulate(color[_WEIGHT] for color in box))
    sums = list(accumulate(color[axis] * color[_WEIGHT] for color in box))
    scored_cuts = []
    for cut in range(1, len(box)):
        sum_below = sums[cut - 1]
        weight_below = weights[cut - 1]
        sum_above = sums[-1] - sum_below
        weight_above = weights[-1] - weight_below
        score = sum_below**2 / weight_below + sum_above**2 / weight_above
        scored_cuts.append((score, cut))
    _, best = max(scored_cuts)
    return best


def _ranked(box: list[_Weighted]) -> _RankedBox:
    if len(box) == 1:
        return _RankedBox(0, 0, box)
    mean = _mean(box)
    spreads = [
        sum((color[axis] - mean[axis]) ** 2 * color[_WEIGHT] for color in box) for axis in _RGB
    ]
    return _RankedBox(-sum(spreads), spreads.index(max(spreads)), box)
