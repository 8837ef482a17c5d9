"""A path as the segments that it was written with, so that an arc stays an arc."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from attrs import frozen
from svg.path import Arc, Close, CubicBezier, Line, Move, QuadraticBezier, parse_path

from funfair.models.animation.importing.lengths import LARGEST
from funfair.models.animation.importing.matrices import area_factor, factors_of
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Curve
from funfair.models.animation.values.path_data import curves_of, readable_start
from funfair.models.geometry import Point

Segment = Any
"""A `Line`, `QuadraticBezier`, `CubicBezier` or `Arc` of svg.path. A point is `x + yj`."""


@frozen
class Contour:
    """Segments that are drawn without lifting the pen. A closed one ends with its line home."""

    segments: tuple[Segment, ...]
    is_closed: bool = False

    @classmethod
    def through(cls, points: Sequence[Point], is_closed: bool) -> "Contour":
        """Join points by straight lines."""
        corners = [complex(x, y) for x, y in points]
        if is_closed:
            corners.append(corners[0])
        return cls(tuple(Line(start, end) for start, end in pairwise(corners)), is_closed)

    @cached_property
    def curves(self) -> list[Curve]:
        """The segments as cubic curves."""
        return [curve for segment in self.segments for curve in curves_of(segment)]

    @cached_property
    def box(self) -> Bounds:
        """The box that just holds the contour."""
        start = self.segments[0].start
        xs = [start.real]
        ys = [start.imag]
        for a, b, c, d in self.curves:
            xs += _extremes(a.real, b.real, c.real, d.real)
            ys += _extremes(a.imag, b.imag, c.imag, d.imag)
        return min(xs), min(ys), max(xs), max(ys)

    def mapped(self, matrix: Affine) -> "Contour":
        """Return what a transform makes of the contour."""
        return Contour(tuple(_mapped(segment, matrix) for segment in self.segments), self.is_closed)


def contours_in(data: str) -> tuple[list[Contour], bool]:
    """Return the contours of path data up to any fault, and whether it has no fault."""
    readable, is_whole = readable_start(data)
    try:
        parsed = list(parse_path(readable))
    except (ValueError, ArithmeticError):
        return [], False
    contours: list[Contour] = []
    segments: list[Segment] = []
    for segment in (*parsed, Move(0j)):  # the extra move ends the last contour
        if not _is_measurable(segment):
            return contours, False
        if not isinstance(segment, Move):
            is_line = isinstance(segment, Close) or _is_flat_arc(segment)
            segments.append(Line(segment.start, segment.end) if is_line else segment)
        if segments and isinstance(segment, Move | Close):
            contours.append(Contour(tuple(segments), isinstance(segment, Close)))
            segments = []
    return contours, is_whole


def points_of(segment: Segment) -> list[complex]:
    """Return a segment's controls, if it has any, and its end."""
    if isinstance(segment, CubicBezier):
        return [segment.control1, segment.control2, segment.end]
    if isinstance(segment, QuadraticBezier):
        return [segment.control, segment.end]
    return [segment.end]


def arc_or_line(
    start: complex, radii: complex, turn: float, flags: Sequence[bool], end: complex
) -> Segment:
    """Return an arc with its two flags, or a line where there is no such arc."""
    is_large, is_clockwise = flags
    try:
        arc = Arc(start, radii, turn, is_large, is_clockwise, end)
    except (ValueError, ArithmeticError):
        return Line(start, end)
    return Line(start, end) if _is_flat_arc(arc) else arc


def _is_flat_arc(segment: Segment) -> bool:
    if not isinstance(segment, Arc):
        return False
    if segment.start == segment.end or not (segment.radius.real and segment.radius.imag):
        return True
    return not (segment.delta and math.isfinite(segment.delta))


def _is_measurable(segment: Segment) -> bool:
    points = points_of(segment)
    if isinstance(segment, Arc):
        points.append(segment.radius)
    return all(abs(point.real) < LARGEST and abs(point.imag) < LARGEST for point in points)


def _mapped(segment: Segment, matrix: Affine) -> Segment:
    points = [segment.start, *points_of(segment)]
    moved = [complex(*matrix.map((point.real, point.imag))) for point in points]
    if not isinstance(segment, Arc):
        return type(segment)(*moved)
    radii = segment.radius * segment.radius_scale
    ellipse = factors_of(
        Affine.placing((0, 0), segment.rotation, (radii.real, radii.imag)).within(matrix)
    )
    is_clockwise = bool(segment.sweep) == (area_factor(matrix) > 0)
    new_radii = complex(ellipse.across, abs(ellipse.down))
    return arc_or_line(
        moved[0], new_radii, ellipse.last_turn, (segment.arc, is_clockwise), moved[1]
    )


def _extremes(start: float, first: float, second: float, end: float) -> Iterator[float]:
    """Yield one coordinate of a curve at its end, and wherever that coordinate turns back."""
    yield end
    if min(start, end) <= min(first, second) and max(first, second) <= max(start, end):
        return
    # The derivative is a multiple of `a t² + b t + c`.
    a = end - start + 3 * (first - second)
    b = 2 * (start - 2 * first + second)
    c = first - start
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return
    q = -(b + math.copysign(math.sqrt(discriminant), b)) / 2  # this form loses no digits
    for t in (q / a if a else 0, c / q if q else 0):
        if 0 < t < 1:
            u = 1 - t
            yield u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end
