"""One palette for a whole film, so that a colour is the same in every frame of a GIF."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from operator import itemgetter, mul
from typing import Any, NamedTuple

from PIL import Image

from funfair.views.export.encoders.nearest_color import (
    CELL_SIDE,
    Color,
    Indexer,
    exact_indexer,
    quick_indexer,
)

_MakeIndexer = Callable[[Sequence[Color]], Indexer]
_Weighted = tuple[float, ...]
"""Red, green, blue, and how much of the film has that colour."""

_MOST_IN_A_WHOLE_PICTURE = 1024
_SAMPLED_PIXELS = 30_000
_MOST_COUNTED = 60_000
_MERGING_SIDE = 8  # so there are at most 32,768 cells
_REFINEMENTS = 8
# In a coarse palette, a rare colour counts for more than its pixels: it is often what is watched.
_COARSE_POWER = 0.82
# A palette with less squared error than this is so fine that the quick indexer would spoil it.
_FINE_ERROR = 1.5
# A fine palette for a film of many colours does without some, which makes the file smaller.
_FINE_SHARE = 0.86
_MANY_COLORS = 1024
_RGB = range(3)
_WEIGHT = 3  # its index in a `_Weighted`


class Palette(NamedTuple):
    """Some colours for a film.

    Attributes:
        make_indexer: The way of finding the nearest colour, for which they were chosen.
        error: The mean squared error in a channel, over the pixels that were counted.
    """

    colors: list[Color]
    make_indexer: _MakeIndexer
    error: float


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

    def palette(self, size: int) -> Palette:
        """Return at most `size` colours: the film's own if they fit, or else the best for it."""
        if self.fit_in(size):
            return Palette(list(self._counts) or [(0, 0, 0)], exact_indexer, 0)
        counted: list[_Weighted] = [(*color, count) for color, count in self._counts.items()]
        colors = _best_colors(_cell_means(counted), size, quick_indexer, _COARSE_POWER)
        error = _squared_error(counted, colors, quick_indexer(colors))
        if error >= _FINE_ERROR:
            return Palette(colors, quick_indexer, error)
        if len(counted) > _MANY_COLORS:
            size = round(_FINE_SHARE * size)
        colors = _best_colors(counted, size, exact_indexer, 1)
        error = _squared_error(counted, colors, exact_indexer(colors))
        return Palette(colors, exact_indexer, error)

    def _merge_rare(self) -> None:
        """Give the count of each rare colour to the commonest one near it."""
        ranked = self._counts.most_common()
        kept = _MOST_COUNTED // 4
        self._counts = Counter(dict(ranked[:kept]))
        commonest_in_cell: dict[Color, Color] = {}
        for color, count in ranked[kept:]:
            cell = tuple(part // _MERGING_SIDE for part in color)
            commonest = commonest_in_cell.setdefault(cell, color)
            self._counts[commonest] += count


def _best_colors(
    counted: list[_Weighted], size: int, make_indexer: _MakeIndexer, power: float
) -> list[Color]:
    """Choose a palette by cutting the colours into boxes, and then refine it by k-means.

    For the cutting, each colour's count is raised to a power.
    """
    evened = [(*color[:_WEIGHT], color[_WEIGHT] ** power) for color in counted]
    palette = [_mean(box) for box in _boxes(evened, size)]
    strip = _strip(counted)
    for _ in range(_REFINEMENTS):
        indexer = make_indexer(palette)
        boxes: dict[int, list[_Weighted]] = {}
        for index, color in zip(indexer(strip).tobytes(), counted, strict=True):
            boxes.setdefault(index, []).append(color)
        refined = [_mean(box) for box in boxes.values()]
        if refined == palette:
            break
        palette = refined
    return palette


def _cell_means(counted: list[_Weighted]) -> list[_Weighted]:
    """Merge the colours that the quick indexer can't tell apart."""
    cells: dict[_Weighted, list[_Weighted]] = {}
    for color in counted:
        red, green, blue, _ = color
        cell = (red // CELL_SIDE, green // CELL_SIDE, blue // CELL_SIDE)
        cells.setdefault(cell, []).append(color)
    return [(*_mean(box), sum(color[_WEIGHT] for color in box)) for box in cells.values()]


def _squared_error(counted: list[_Weighted], palette: list[Color], indexer: Indexer) -> float:
    """Return the mean squared error in a channel, when the colours are shown in a palette."""
    total = 0.0
    for index, color in zip(indexer(_strip(counted)).tobytes(), counted, strict=True):
        total += math.dist(color[:_WEIGHT], palette[index]) ** 2 * color[_WEIGHT]
    return total / len(_RGB) / sum(color[_WEIGHT] for color in counted)


def _strip(colors: list[_Weighted]) -> Image.Image:
    """Return a picture with a pixel of each colour."""
    levels = bytes(int(level) for color in colors for level in color[:_WEIGHT])
    return Image.frombytes("RGB", (len(colors), 1), levels)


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
