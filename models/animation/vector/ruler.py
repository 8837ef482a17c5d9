"""Cuts a subpath by distances along it. Its curves stay curves."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, count, pairwise

from funfair.models.animation.values.outlines import Outline, Subpath, split
from funfair.models.animation.values.pens import Pen
from funfair.models.geometry import clamp


class Ruler:
    """A subpath, and the distance along it of each of its curves."""

    def __init__(self, subpath: Subpath) -> None:
        self._subpath = subpath
        curves = Outline(tuple(Subpath((curve,)) for curve in subpath.curves))
        self._polylines = curves.polylines
        self._distances = list(accumulate(curves.lengths, initial=0.0))
        self.length = self._distances[-1]

    def between(self, begin: float, end: float) -> Subpath:
        """Return the subpath from one distance to a greater one."""
        if begin <= 0 and end >= self.length:
            return self._subpath
        curves = []
        for index in self._indexes(begin, end):
            first = self._parameter(index, begin)
            last = self._parameter(index, end)
            curves.append(split(self._subpath.curves[index], first, last))
        return Subpath(tuple(curves))

    def whole_curves(self, begin: float, end: float) -> tuple[float, float]:
        """Return the nearest distances outside these two at which a curve starts or ends."""
        indexes = self._indexes(begin, end)
        return self._distances[indexes.start], self._distances[indexes.stop]

    def _indexes(self, begin: float, end: float) -> range:
        last_index = len(self._subpath.curves) - 1
        first = min(bisect_right(self._distances, begin) - 1, last_index)
        last = int(clamp(bisect_left(self._distances, end) - 1, first, last_index))
        return range(first, last + 1)

    def _parameter(self, index: int, distance: float) -> float:
        """Return where to `split` a curve. Its polyline takes even steps of that parameter."""
        left = distance - self._distances[index]
        if left <= 0:
            return 0
        steps = [math.dist(*step) for step in pairwise(self._polylines[index])]
        for number, step in enumerate(steps):
            if left < step and distance < self._distances[index + 1]:
                return (number + left / step) / len(steps)
            left -= step
        return 1


def dashes_between(pen: Pen, begin: float, end: float) -> Iterator[tuple[float, float]]:
    """Yield where each dash begins and ends, between two distances along a subpath.

    A dash of no length counts only if the pen has caps to show it by.
    """
    period = sum(pen.dash)
    for origin in count(begin - (begin + pen.dash_offset) % period, period):
        if origin >= end:
            return
        edges = list(accumulate(pen.dash, initial=origin))
        for start, length in zip(edges[:-1:2], pen.dash[::2], strict=True):
            if length:
                first = max(start, begin)
                last = min(start + length, end)
                if first < last:
                    yield first, last
            elif pen.cap != "butt" and begin <= start < end:
                yield start, start
