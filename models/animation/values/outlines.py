"""Outlines made of curves, and routes that follow them at an even pace."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from attrs import frozen

from funfair.models.geometry import Point, clamp

Curve = tuple[complex, complex, complex, complex]
"""A cubic Bézier curve: its start, two controls and end, each as `x + yj`."""

# A curve is followed in straight steps of about this length, within these numbers of them.
_STEP = 3
_FEWEST_STEPS = 16
_MOST_STEPS = 96
_STEPS_AN_OUTLINE = 50_000
_FULL_TURN = 360
_TOP = -90
# A bend of this many degrees between two steps is a corner, and not a part of a curve.
_CORNER = 20
# A long outline is measured by its furthest points in this many directions.
_DIRECTIONS = 64
_MOST_DEGREES_A_CURVE = 45


def straight(start: complex, end: complex) -> Curve:
    """Return a straight line as a curve."""
    return start, start, end, end


def is_straight(curve: Curve) -> bool:
    """Return whether a curve is a line, with its controls at its ends."""
    start, first, second, end = curve
    return (first, second) == (start, end)


def rough_length(curve: Curve) -> float:
    """Return the length of the way through a curve's controls. The curve is no longer."""
    start, first, second, end = curve
    return abs(first - start) + abs(second - first) + abs(end - second)


def evenly_paced(curve: Curve) -> Curve:
    """Return a straight line with its controls at thirds, and any other curve as it is.

    With its controls at its ends, a line scallops as it morphs, and Chromium misplaces its dashes.
    """
    start, _, _, end = curve
    if not is_straight(curve):
        return curve
    return start, (2 * start + end) / 3, (start + 2 * end) / 3, end


def split(curve: Curve, begin: float, end: float) -> Curve:
    """Return the part of a curve between two values of its parameter. A line stays a line."""
    if (begin, end) == (0, 1):
        return curve
    if is_straight(curve):
        start, _, _, last = curve
        return straight(start + (last - start) * begin, start + (last - start) * end)
    return (
        _blossom(curve, begin, begin, begin),
        _blossom(curve, begin, begin, end),
        _blossom(curve, begin, end, end),
        _blossom(curve, end, end, end),
    )


def _blossom(curve: Curve, first_share: float, second_share: float, third_share: float) -> complex:
    """Return the point that de Casteljau's three steps give, with a parameter for each."""
    start, first_control, second_control, end = curve
    early = start + (first_control - start) * first_share
    middle = first_control + (second_control - first_control) * first_share
    late = second_control + (end - second_control) * first_share
    before = early + (middle - early) * second_share
    after = middle + (late - middle) * second_share
    return before + (after - before) * third_share


def arc(centre: complex, radii: Point, first: float, sweep: float) -> list[Curve]:
    """Return part of an upright ellipse. Angles are in degrees, clockwise from the right."""
    count = math.ceil(abs(sweep) / _MOST_DEGREES_A_CURVE)
    step = math.radians(sweep / max(count, 1))
    handle = 4 / 3 * math.tan(step / 4)  # the length that fits a Bézier curve to an arc of radius 1
    radius_x, radius_y = radii

    def point(angle: float, along_tangent: float = 0) -> complex:
        cos = math.cos(angle)
        sin = math.sin(angle)
        x = radius_x * (cos - along_tangent * sin)
        y = radius_y * (sin + along_tangent * cos)
        return centre + complex(x, y)

    angles = [math.radians(first) + step * number for number in range(count + 1)]
    return [
        (point(start), point(start, handle), point(end, -handle), point(end))
        for start, end in pairwise(angles)
    ]


@frozen
class Subpath:
    """Curves that are drawn without lifting the pen.

    Attributes:
        commands: If it came from path data, each command's letter and its number of curves.
    """

    curves: tuple[Curve, ...]
    is_closed: bool = False
    commands: tuple[tuple[str, int], ...] = ()

    @classmethod
    def through(cls, points: Sequence[Point], is_closed: bool = False) -> "Subpath":
        """Join points by straight lines."""
        corners = [complex(x, y) for x, y in points]
        if is_closed:
            corners += corners[:1]
        return cls(tuple(straight(start, end) for start, end in pairwise(corners)), is_closed)

    @property
    def start(self) -> complex:
        """The point at which the first curve starts."""
        return self.curves[0][0]

    @property
    def end(self) -> complex:
        """The point at which the last curve ends."""
        return self.curves[-1][-1]

    def is_shorter_than(self, length: float) -> bool:
        """Return whether no point of the subpath is as far as this from its start."""
        first = self.start
        return all(abs(point - first) < length for curve in self.curves for point in curve)


@frozen(cache_hash=True)
class Outline:
    """The edge of a shape, measured from its anchor.

    Attributes:
        keeps_direction: Whether a morph to it must not take it backward, as an arrow's must not.
    """

    subpaths: tuple[Subpath, ...]
    keeps_direction: bool = False

    @classmethod
    def polygon(cls, corners: Sequence[Point]) -> "Outline":
        """Return the closed outline that joins some corners by straight lines."""
        return cls((Subpath.through(corners, is_closed=True),))

    @classmethod
    def ellipse(cls, radius_x: float, radius_y: float) -> "Outline":
        """Return an ellipse round 0, 0, which runs clockwise from its top."""
        curves = arc(0j, (radius_x, radius_y), _TOP, _FULL_TURN)
        return cls((Subpath(tuple(curves), is_closed=True),))

    @property
    def curve_count(self) -> int:
        """How many curves the outline has in all."""
        return sum(len(subpath.curves) for subpath in self.subpaths)

    def with_dots(self, length: float) -> "Outline":
        """Return the outline with each shorter subpath made a line of this length.

        With round ends such a line is a dot. Painters and players leave out one of no length.
        """
        subpaths = []
        for subpath in self.subpaths:
            if subpath.is_shorter_than(length):
                middle = (subpath.start + subpath.end) / 2
                subpaths.append(Subpath((straight(middle - length / 2, middle + length / 2),)))
            else:
                subpaths.append(subpath)
        return self if tuple(subpaths) == self.subpaths else Outline(tuple(subpaths))

    @cached_property
    def polylines(self) -> list[list[Point]]:
        """Each subpath as short straight steps."""
        most = min(_MOST_STEPS, _STEPS_AN_OUTLINE // max(self.curve_count, 1) + 1)
        return [_flattened(subpath.curves, most) for subpath in self.subpaths]

    @cached_property
    def lengths(self) -> list[float]:
        """The length of each subpath."""
        return [sum(math.dist(*step) for step in pairwise(line)) for line in self.polylines]

    @cached_property
    def extremes(self) -> list[Point]:
        """A few of the outline's points, among which is the furthest in any direction."""
        points = [point for line in self.polylines for point in line]
        if len(points) <= 4 * _DIRECTIONS:
            return points
        angles = [math.tau * step / _DIRECTIONS for step in range(_DIRECTIONS)]
        return list({_furthest(points, angle) for angle in angles})

    @cached_property
    def box(self) -> tuple[float, float, float, float]:
        """The outline's left, top, right and bottom."""
        xs, ys = zip(*(point for line in self.polylines for point in line), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


class Route:
    """A path along polylines, measured by the share of its length. It leaps any gaps."""

    def __init__(self, polylines: Iterable[Sequence[Point]]) -> None:
        lines = list(polylines)
        first = lines[0][0]
        steps = [(start, end) for line in lines for start, end in pairwise(line) if start != end]
        self._steps = steps or [(first, first)]
        self._distances = [0.0]
        self._headings: list[float] = []
        for start, end in self._steps:
            self._distances.append(self._distances[-1] + math.dist(start, end))
            heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
            last = self._headings[-1] if self._headings else heading
            # Without leaps of a whole turn, which a later Rotate would have to unwind.
            self._headings.append(last + math.remainder(heading - last, _FULL_TURN))

    def place(self, share: float) -> Point:
        """Return the place a share of the way along."""
        index, part = self._step_at(share)
        (x, y), (to_x, to_y) = self._steps[index]
        if part >= 1:
            return to_x, to_y
        return x + (to_x - x) * part, y + (to_y - y) * part

    def heading(self, share: float) -> float:
        """Return the direction a share of the way along, in degrees clockwise from the right.

        A curve is made of straight steps, which must not show. So near a joint, the heading is
        blended with that of the neighbouring step. A true corner stays sharp.
        """
        index, part = self._step_at(share)
        length = math.dist(*self._steps[index])
        if part > 1 / 2:
            neighbour = min(index + 1, len(self._steps) - 1)
            from_joint = (1 - part) * length
        else:
            neighbour = max(index - 1, 0)
            from_joint = part * length
        bend = self._headings[neighbour] - self._headings[index]
        nearness = 0.0
        if abs(bend) < _CORNER and length:
            shorter = min(length, math.dist(*self._steps[neighbour]))
            nearness = max(1 - 2 * from_joint / shorter, 0)
        return self._headings[index] + bend * nearness / 2

    def between(self, first: float, last: float) -> list[Point]:
        """Return the points that are passed from one share of the way to another."""
        first_index, _ = self._step_at(first)
        last_index, _ = self._step_at(last)
        points = [self.place(first)]
        for (_, end), (start, _) in pairwise(self._steps[first_index : last_index + 1]):
            points += [end] if end == start else [end, start]
        return [*points, self.place(last)]

    def _step_at(self, share: float) -> tuple[int, float]:
        """Return the index of the step at a share of the way, and how much of it is done."""
        distance = clamp(share, 0, 1) * self._distances[-1]
        index = min(bisect_right(self._distances, distance), len(self._steps)) - 1
        before = self._distances[index]
        after = self._distances[index + 1]
        if after > before:
            return index, (distance - before) / (after - before)
        return index, 1


def _furthest(points: Sequence[Point], angle: float) -> Point:
    """Return the point that lies furthest in a direction, given in radians."""
    across = math.cos(angle)
    down = math.sin(angle)
    return max(points, key=lambda point: point[0] * across + point[1] * down)


def _flattened(curves: Sequence[Curve], most_steps: int) -> list[Point]:
    """Return some curves as the points of short straight steps."""
    points = [curves[0][0]]
    for curve in curves:
        start, first, second, end = curve
        if not is_straight(curve):
            length = rough_length(curve)
            # An even number, so that the middle of a curve, often its furthest point, is one.
            steps = min(max(2 * math.ceil(length / _STEP / 2), _FEWEST_STEPS), most_steps)
            for step in range(1, steps):
                t = step / steps
                u = 1 - t
                points.append(u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end)
        points.append(end)
    return [(point.real, point.imag) for point in points]
