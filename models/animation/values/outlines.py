"""Outlines made of curves, and routes that follow them at an even pace."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from attrs import frozen

from funfair.models.geometry import clamp
from funfair.models.text.values import Point

Curve = tuple[complex, complex, complex, complex]
"""A cubic Bézier curve: its start, two controls and end, each as `x + yj`."""

# A curve is followed in straight steps of about this length, within these numbers of them.
_STEP = 3
_FEWEST_STEPS = 16
_MOST_STEPS = 96
_STEPS_AN_OUTLINE = 50_000
_FULL_TURN = 360
_TOP = -90
_CORNER = 20
_DIRECTIONS = 64


def straight(start: complex, end: complex) -> Curve:
    """Return a straight line as a curve."""
    return start, start, end, end


def arc(centre: complex, radii: Point, first: float, sweep: float) -> list[Curve]:
    """Return part of an upright ellipse. Angles are in degrees, clockwise from the right."""
    count = math.ceil(abs(sweep) / (_FULL_TURN / 8))
    step = math.radians(sweep / max(count, 1))
    reach = 4 / 3 * math.tan(step / 4)

    def at(angle: float, ahead: float = 0) -> complex:
        cos = math.cos(angle)
        sin = math.sin(angle)
        return centre + complex(radii[0] * (cos - ahead * sin), radii[1] * (sin + ahead * cos))

    angles = (math.radians(first) + step * number for number in range(count + 1))
    return [(at(a), at(a, reach), at(b, -reach), at(b)) for a, b in pairwise(angles)]


@frozen
class Subpath:
    """Curves that are drawn without lifting the pen."""

    curves: tuple[Curve, ...]
    is_closed: bool = False

    @classmethod
    def through(cls, points: Sequence[Point], is_closed: bool = False) -> "Subpath":
        """Join points by straight lines."""
        corners = [complex(*point) for point in (*points, *points[:is_closed])]
        return cls(tuple(straight(*ends) for ends in pairwise(corners)), is_closed)

    def is_shorter_than(self, length: float) -> bool:
        """Return whether none of it is as far as this from its first point."""
        first = self.curves[0][0]
        return all(abs(point - first) < length for curve in self.curves for point in curve)


@frozen
class Outline:
    """The edge of a shape, measured from its anchor."""

    subpaths: tuple[Subpath, ...]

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
        """How many curves it has in all."""
        return sum(len(subpath.curves) for subpath in self.subpaths)

    def with_dots(self, length: float) -> "Outline":
        """Return it with each shorter subpath made a line of this length.

        With round ends such a line is a dot. Painters and players leave out one of no length.
        """
        subpaths = []
        for subpath in self.subpaths:
            if subpath.is_shorter_than(length):
                middle = (subpath.curves[0][0] + subpath.curves[-1][3]) / 2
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
        """Few enough of its points to look at often, among them the furthest in any direction."""
        points = [point for line in self.polylines for point in line]
        if len(points) <= 4 * _DIRECTIONS:
            return points
        turns = (math.tau * step / _DIRECTIONS for step in range(_DIRECTIONS))
        ways = ((math.cos(turn), math.sin(turn)) for turn in turns)
        return list({max(points, key=lambda it: it[0] * x + it[1] * y) for x, y in ways})

    @cached_property
    def box(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        xs, ys = zip(*(point for line in self.polylines for point in line), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


class Route:
    """A way along polylines, measured by the share of its length. It leaps the gaps between."""

    def __init__(self, polylines: Iterable[Sequence[Point]]) -> None:
        lines = list(polylines)
        first = lines[0][0]
        steps = [step for line in lines for step in pairwise(line) if step[0] != step[1]]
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
        return (to_x, to_y) if part >= 1 else (x + (to_x - x) * part, y + (to_y - y) * part)

    def heading(self, share: float) -> float:
        """Return the direction there, in degrees clockwise from the right."""
        index, part = self._step_at(share)
        other = min(max(index + (1 if part > 1 / 2 else -1), 0), len(self._steps) - 1)
        bend = self._headings[other] - self._headings[index]
        # A curve is made of straight steps, which must not show; a true corner stays sharp.
        own, its = (math.dist(*self._steps[each]) for each in (index, other))
        from_joint = (1 - part if part > 1 / 2 else part) * own
        nearness = max(1 - 2 * from_joint / min(own, its), 0) if abs(bend) < _CORNER and own else 0
        return self._headings[index] + bend * nearness / 2

    def up_to(self, share: float) -> list[list[Point]]:
        """Return the polylines from its start to there."""
        index = self._step_at(share)[0]
        lines: list[list[Point]] = []
        for start, end in (*self._steps[:index], (self._steps[index][0], self.place(share))):
            if not lines or lines[-1][-1] != start:
                lines.append([start])
            lines[-1].append(end)
        return lines

    def _step_at(self, share: float) -> tuple[int, float]:
        distance = clamp(share, 0, 1) * self._distances[-1]
        index = min(bisect_right(self._distances, distance), len(self._steps)) - 1
        before, after = self._distances[index : index + 2]
        return index, (distance - before) / (after - before) if after > before else 1


def _flattened(curves: Sequence[Curve], most_steps: int) -> list[Point]:
    points = [curves[0][0]]
    for start, first, second, end in curves:
        if (first, second) != (start, end):
            length = abs(first - start) + abs(second - first) + abs(end - second)
            # An even number, so that the middle of a curve, often its furthest point, is one.
            steps = min(max(2 * math.ceil(length / _STEP / 2), _FEWEST_STEPS), most_steps)
            for step in range(1, steps):
                t = step / steps
                u = 1 - step / steps
                points.append(u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end)
        points.append(end)
    return [(point.real, point.imag) for point in points]
