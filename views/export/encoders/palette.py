"""One palette for a whole film, so that a colour is the same in every frame of a GIF."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from operator import itemgetter, mul
from typing import Any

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
# A rare colour counts for more than its pixels: it is often the thing that one is watching.
_CHOOSING_POWER = 0.65
# Once chosen, a colour is drawn towards the commonest of those that it stands for.
_REFINING_POWER = 0.9
_RGB = range(3)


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
            sample = _every(stride, self._pictures % stride, picture)
            found = sample.getcolors(sample.height)
            duration = duration * stride
        self._pictures += 1
        for count, color in found:
            if color[3:] != (0,):
                self._counts[color[:3]] += count * duration
        if len(self._counts) > _MOST_COUNTED:
            self._merge_rare()

    def fit_in(self, size: int) -> bool:
        """Return whether there are no more than so many."""
        return len(self._counts) <= size

    def palette(self, size: int) -> list[Color]:
        """Return at most so many colours: the film's own, if it has no more."""
        if self.fit_in(size):
            return list(self._counts) or [(0, 0, 0)]
        colors = self._weighted(_REFINING_POWER)
        palette = [_mean(box) for box in _boxes(self._weighted(_CHOOSING_POWER), size)]
        strip = Image.frombytes("RGB", (len(colors), 1), b"".join(map(bytes, self._counts)))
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
        leaders = dict[Color, Color]()
        for color, count in ranked[kept:]:
            cell = tuple(part // _CELL_SIDE for part in color)
            self._counts[leaders.setdefault(cell, color)] += count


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
    """With no factor in common with the width, a stride lands in every column as well as row."""
    stride = math.ceil(width * height / _SAMPLED_PIXELS)
    while math.gcd(stride, width) > 1:
        stride -= 1
    return stride


def _every(stride: int, first: int, picture: Image.Image) -> Image.Image:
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
    while len(heap) < count and heap[0][0] < 0:
        _, axis, box = heapq.heappop(heap)
        box.sort(key=itemgetter(axis))
        weights = list(accumulate(color[3] for color in box))
        sums = list(accumulate(color[axis] * color[3] for color in box))
        # The cut that leaves the least spread is the one whose halves' means lie furthest apart.
        _, cut = max(
            (below**2 / weight + (sums[-1] - below) ** 2 / (weights[-1] - weight), index)
            for index, (below, weight) in enumerate(zip(sums[:-1], weights, strict=False), 1)
        )
        heapq.heappush(heap, _ranked(box[:cut]))
        heapq.heappush(heap, _ranked(box[cut:]))
    return [box for _, _, box in heap]


def _ranked(box: list[_Weighted]) -> tuple[float, int, list[_Weighted]]:
    """Return a box after its spread, negated, and the axis along which that is greatest."""
    if len(box) == 1:
        return 0, 0, box
    mean = _mean(box)
    spreads = [sum((color[it] - mean[it]) ** 2 * color[3] for color in box) for it in _RGB]
    return -sum(spreads), spreads.index(max(spreads)), box
