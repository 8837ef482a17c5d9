"""Finds whether a join, a cap or a fill rule can show on some contours."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from funfair.models.animation.importing.contours import Contour
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.outlines import Curve

# A bend of fewer radians than this looks the same with any join.
_SMOOTH = 0.1
_STEPS_A_CURVE = 6
# Past this many comparisons for each box, two are taken to meet.
_MOST_COMPARISONS = 30
_SAME_POINT = 1e-9


class _TooManyComparisonsError(Exception):
    """So many boxes lie side by side that it would be slow to compare them all."""


def directions_of(curve: Curve) -> tuple[complex, complex] | None:
    """Return the way that a curve sets out and the way that it arrives; None for a point."""
    start, first, second, end = curve
    outward = [point - start for point in (first, second, end) if abs(point - start) > _SAME_POINT]
    inward = [end - point for point in (second, first, start) if abs(end - point) > _SAME_POINT]
    return (outward[0], inward[0]) if outward and inward else None


def longest_miter(contours: Sequence[Contour]) -> float | None:
    """Return the sharpest corner's miter, in thicknesses of the pen; None if there is no corner."""
    sharpest = 0.0
    for contour in contours:
        directions = [pair for pair in map(directions_of, contour.curves) if pair]
        if contour.is_closed:
            directions += directions[:1]
        for (_, arriving), (leaving, _) in pairwise(directions):
            sharpest = max(sharpest, abs(cmath.phase(leaving / arriving)))
    return 1 / math.cos(sharpest / 2) if sharpest > _SMOOTH else None


def has_ends(contours: Sequence[Contour]) -> bool:
    """Return whether any contour is open, or is a single point."""
    return any(not contour.is_closed or contour.box[:2] == contour.box[2:] for contour in contours)


def may_overlap(contours: Sequence[Contour]) -> bool:
    """Return whether some area may be inside twice over, so that the fill rule can matter."""
    try:
        first_pair = next(_meeting_pairs([contour.box for contour in contours]), None)
        return first_pair is not None or any(_may_cross_itself(contour) for contour in contours)
    except _TooManyComparisonsError:
        return True


def _may_cross_itself(contour: Contour) -> bool:
    points = list(_points_along(contour))
    edges = [
        edge for edge in pairwise([*points, points[0]]) if abs(edge[1] - edge[0]) > _SAME_POINT
    ]
    boxes = [
        (min(a.real, b.real), min(a.imag, b.imag), max(a.real, b.real), max(a.imag, b.imag))
        for a, b in edges
    ]
    for first, second in _meeting_pairs(boxes):
        are_neighbours = abs(first - second) in (1, len(edges) - 1)
        if not are_neighbours and _edges_meet(edges[first], edges[second]):
            return True
    return False


def _points_along(contour: Contour) -> Iterator[complex]:
    yield contour.segments[0].start
    for start, first, second, end in contour.curves:
        if (first, second) != (start, end):
            for step in range(1, _STEPS_A_CURVE):
                t = step / _STEPS_A_CURVE
                u = 1 - t
                yield u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end
        yield end


def _meeting_pairs(boxes: Sequence[Bounds]) -> Iterator[tuple[int, int]]:
    """Yield the indexes of boxes that touch. Raises `_TooManyComparisonsError`."""
    comparisons_left = _MOST_COMPARISONS * len(boxes)
    still_open: list[int] = []
    for index in sorted(range(len(boxes)), key=boxes.__getitem__):
        left, top, _, bottom = boxes[index]
        still_open = [other for other in still_open if boxes[other][2] >= left]
        comparisons_left -= len(still_open)
        if comparisons_left < 0:
            raise _TooManyComparisonsError
        for other in still_open:
            if boxes[other][1] <= bottom and top <= boxes[other][3]:
                yield other, index
        still_open.append(index)


def _edges_meet(first: tuple[complex, complex], second: tuple[complex, complex]) -> bool:
    def straddles(edge: tuple[complex, complex], other: tuple[complex, complex]) -> bool:
        start, end = edge
        sides = [((end - start).conjugate() * (point - start)).imag for point in other]
        return min(sides) <= 0 <= max(sides)

    return straddles(first, second) and straddles(second, first)
