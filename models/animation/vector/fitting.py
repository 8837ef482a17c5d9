"""Fits the fewest eased segments to values that were sampled through time."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from funfair.models.animation.effects.easing import CubicBezier
from funfair.models.geometry import clamp

Values = tuple[float, ...]

EXACT = 1 / 4
"""An error within this share of the tolerance counts as none at all."""

# With its handles at thirds of the time, a Bézier easing is a plain cubic in time.
_THIRD = 1 / 3
_DECIMALS = 4
_FARTHEST_HANDLE = 3
_TURNING_POINTS_TRIED = 2
_PULL_TO_STRAIGHT = 1e-7


class Sample(NamedTuple):
    """A time in frames, and the values then."""

    time: float
    values: Values


@frozen
class Segment:
    """The motion from one keyframe to the next. Without an `ease`, its pace is even.

    Attributes:
        first: The values at the time `start`.
        last: The values at the time `end`.
    """

    start: float
    end: float
    first: Values
    last: Values
    ease: CubicBezier | None = None

    @classmethod
    def between(cls, first: Sample, last: Sample) -> "Segment":
        """Return the segment that goes evenly from one sample to another."""
        return cls(first.time, last.time, first.values, last.values)

    def at(self, time: float) -> Values:
        """Return the values at a time within the segment."""
        share = (time - self.start) / (self.end - self.start)
        if self.ease:
            share = self.ease(share)
        pairs = zip(self.first, self.last, strict=True)
        return tuple(first + (last - first) * share for first, last in pairs)

    def later(self, frames: float) -> "Segment":
        """Return the same segment, some frames later."""
        return evolve(self, start=self.start + frames, end=self.end + frames)

    def steadied(self, wait: float, tolerance: float) -> tuple["Segment", ...]:
        """Return the segment after a brief wait, if it sets off fast enough to stray within one.

        A player whose clock is a little ahead then still shows the first frame as it should be.
        """
        begun = self.start + wait
        starts_on_a_frame = self.start % 1 == 0
        if not starts_on_a_frame or begun >= self.end:
            return (self,)
        if is_near(self.at(begun), self.first, tolerance):
            return (self,)
        rest = evolve(self, start=begun)
        second = self.start + 1
        if second < self.end and not is_near(rest.at(second), self.at(second), tolerance):
            return (self,)  # it is fast throughout, so a wait would only put the next frame off
        return Segment(self.start, begun, self.first, self.first), rest

    def passes(self, samples: Sequence[Sample], tolerance: float) -> bool:
        """Return whether the segment comes near enough to every sample."""
        return all(is_near(self.at(time), values, tolerance) for time, values in samples)


def is_near(first: Values, second: Values, tolerance: float) -> bool:
    """Return whether each pair of values is within a tolerance."""
    return all(abs(a - b) <= tolerance for a, b in zip(first, second, strict=True))


def fitted(samples: Sequence[Sample], tolerance: float, may_overshoot: bool) -> Iterator[Segment]:
    """Yield segments through all the samples, each as long as the tolerance allows."""
    turning_points = _turning_points(samples)
    last = len(samples) - 1
    start = 0
    while start < last:
        # A binary search for the furthest sample that one segment can reach.
        best = Segment.between(samples[start], samples[start + 1])
        reached = start + 1
        too_far = last + 1
        end = last
        while reached < end:
            if segment := _one_through(samples[start : end + 1], tolerance, may_overshoot):
                best = segment
                reached = end
            else:
                too_far = end
            end = (reached + too_far) // 2
        # A segment may fit though a shorter one didn't, most often up to a turning point.
        next_turn = bisect_right(turning_points, reached)
        for end in turning_points[next_turn : next_turn + _TURNING_POINTS_TRIED]:
            if segment := _one_through(samples[start : end + 1], tolerance, may_overshoot):
                best = segment
                reached = end
        yield best
        start = reached


def _turning_points(samples: Sequence[Sample]) -> list[int]:
    """Return the indexes of the samples at which the motion turns back."""
    sums = [sum(sample.values) for sample in samples]
    indexes = []
    for index in range(1, len(sums) - 1):
        rise_before = sums[index] - sums[index - 1]
        rise_after = sums[index + 1] - sums[index]
        if rise_before * rise_after < 0:
            indexes.append(index)
    return indexes


def _one_through(
    samples: Sequence[Sample], tolerance: float, may_overshoot: bool
) -> Segment | None:
    """Return one segment that passes near every sample, if there is one."""
    even = Segment.between(samples[0], samples[-1])
    # A gentle curve is near a straight line too, but would lose its easing as one.
    if even.passes(samples, tolerance * EXACT):
        return even
    distances = [last - first for first, last in zip(even.first, even.last, strict=True)]
    points = _progress_points(samples, distances)
    highest = _FARTHEST_HANDLE if may_overshoot else 1
    lowest = 1 - highest
    y1, y2 = _handle_heights(points)
    y1 = round(clamp(y1, lowest, highest), _DECIMALS)
    y2 = round(clamp(y2, lowest, highest), _DECIMALS)
    for (t, _), sample in zip(points, samples, strict=True):
        share = 3 * (1 - t) * t * ((1 - t) * y1 + t * y2) + t * t * t
        pairs = zip(even.first, distances, strict=True)
        eased = tuple(first + distance * share for first, distance in pairs)
        if not is_near(eased, sample.values, tolerance):
            return even if even.passes(samples, tolerance) else None
    return evolve(even, ease=CubicBezier(_THIRD, y1, 2 * _THIRD, y2))


def _progress_points(
    samples: Sequence[Sample], distances: Sequence[float]
) -> list[tuple[float, float]]:
    """Return each sample's share of the time, and of the way from the first to the last.

    `distances` holds how far each value goes in all. A sample is projected onto that vector.
    """
    start, origin = samples[0]
    duration = samples[-1].time - start
    length_squared = sum(distance * distance for distance in distances) or 1
    points = []
    for time, values in samples:
        columns = zip(values, origin, distances, strict=True)
        along = sum((value - first) * distance for value, first, distance in columns)
        points.append(((time - start) / duration, along / length_squared))
    return points


def _handle_heights(points: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Return the handles of the cubic from 0, 0 to 1, 1 that is nearest, by least squares.

    At time t the cubic is `a × y1 + b × y2 + t³`. This sums the products that the two normal
    equations need (`ab` is the sum of a × b), and solves them for y1 and y2 by Cramer's rule.
    """
    # A faint pull towards a straight line settles the choice when there is only one point.
    aa = _PULL_TO_STRAIGHT
    ab = 0.0
    bb = _PULL_TO_STRAIGHT
    a_rest = _PULL_TO_STRAIGHT * _THIRD
    b_rest = _PULL_TO_STRAIGHT * 2 * _THIRD
    for t, share in points:
        a = 3 * (1 - t) * (1 - t) * t
        b = 3 * (1 - t) * t * t
        rest = share - t * t * t
        aa += a * a
        ab += a * b
        bb += b * b
        a_rest += a * rest
        b_rest += b * rest
    determinant = aa * bb - ab * ab
    y1 = (a_rest * bb - b_rest * ab) / determinant
    y2 = (b_rest * aa - a_rest * ab) / determinant
    return y1, y2
