"""Fits the fewest eased segments to values that were sampled through time."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from funfair.models.animation.effects.easing import CubicBezier
from funfair.models.geometry import clamp

Values = tuple[float, ...]
Sample = tuple[float, Values]
"""A time in frames, and the values then."""

# With its handles at thirds of the time, a Bézier easing is a plain cubic in time.
_THIRD = 1 / 3
_DECIMALS = 4
_FARTHEST_HANDLE = 3
_TURNS_TRIED = 2
_PULL = 1e-7


@frozen
class Segment:
    """The way from one keyframe to the next. Without an `ease`, its pace is even."""

    start: float
    end: float
    first: Values
    last: Values
    ease: CubicBezier | None = None

    def at(self, time: float) -> Values:
        """Return the values at a time within it."""
        share = (time - self.start) / (self.end - self.start)
        share = self.ease(share) if self.ease else share
        return tuple(a + (b - a) * share for a, b in zip(self.first, self.last, strict=True))

    def later(self, frames: float) -> "Segment":
        """Return it at another time."""
        return evolve(self, start=self.start + frames, end=self.end + frames)

    def steadied(self, wait: float, tolerance: float) -> tuple["Segment", ...]:
        """Return it after a brief wait, if it sets off fast enough to stray within one."""
        begun = self.start + wait
        if self.start % 1 or begun >= self.end or is_near(self.at(begun), self.first, tolerance):
            return (self,)
        rest = evolve(self, start=begun)
        second = self.start + 1
        if second < self.end and not is_near(rest.at(second), self.at(second), tolerance):
            return (self,)  # it is fast throughout, so a wait would only put the next frame off
        return Segment(self.start, begun, self.first, self.first), rest

    def passes(self, samples: Sequence[Sample], tolerance: float) -> bool:
        """Return whether it comes near enough to every sample."""
        return all(is_near(self.at(time), values, tolerance) for time, values in samples)


def is_near(first: Values, second: Values, tolerance: float) -> bool:
    """Return whether no value differs from its fellow by more than a tolerance."""
    return all(abs(a - b) <= tolerance for a, b in zip(first, second, strict=True))


def fitted(samples: Sequence[Sample], tolerance: float, may_overshoot: bool) -> Iterator[Segment]:
    """Yield segments through all the samples, each as long as the tolerance allows."""
    start = 0
    last = len(samples) - 1
    sums = [sum(values) for _, values in samples]
    turns = [
        it for it in range(1, last) if (sums[it] - sums[it - 1]) * (sums[it + 1] - sums[it]) < 0
    ]
    while start < last:
        best = Segment(*_ends(samples[start], samples[start + 1]))
        fits = start + 1
        too_far = last + 1
        end = last
        while fits < end:
            if segment := _one_through(samples[start : end + 1], tolerance, may_overshoot):
                best = segment
                fits = end
            else:
                too_far = end
            end = (fits + too_far) // 2
        # A segment may fit though a shorter one didn't, most often up to where the way turns back.
        for end in turns[bisect_right(turns, fits) :][:_TURNS_TRIED]:
            if segment := _one_through(samples[start : end + 1], tolerance, may_overshoot):
                best = segment
                fits = end
        yield best
        start = fits


def _ends(first: Sample, last: Sample) -> tuple[float, float, Values, Values]:
    return first[0], last[0], first[1], last[1]


def _one_through(
    samples: Sequence[Sample], tolerance: float, may_overshoot: bool
) -> Segment | None:
    even = Segment(*_ends(samples[0], samples[-1]))
    # A gentle curve is near a straight line too, but would lose its easing as one.
    if even.passes(samples, tolerance / 4):
        return even
    way = [b - a for a, b in zip(even.first, even.last, strict=True)]
    length = sum(part * part for part in way)
    points = [
        (
            (time - even.start) / (even.end - even.start),
            sum((v - a) * part for v, a, part in zip(values, even.first, way, strict=True))
            / (length or 1),
        )
        for time, values in samples
    ]
    limits = (1 - _FARTHEST_HANDLE, _FARTHEST_HANDLE) if may_overshoot else (0, 1)
    y1, y2 = (round(clamp(height, *limits), _DECIMALS) for height in _handle_heights(points))
    for (u, _), (_, values) in zip(points, samples, strict=True):
        share = 3 * (1 - u) * u * ((1 - u) * y1 + u * y2) + u * u * u
        found = tuple(a + part * share for a, part in zip(even.first, way, strict=True))
        if not is_near(found, values, tolerance):
            return even if even.passes(samples, tolerance) else None
    return evolve(even, ease=CubicBezier(_THIRD, y1, 2 * _THIRD, y2))


def _handle_heights(points: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Return the handles of the cubic from 0, 0 to 1, 1 that is nearest, by least squares."""
    # A faint pull towards a straight line settles the choice when there is only one point.
    aa = _PULL
    ab = 0.0
    bb = _PULL
    a_rest = _PULL * _THIRD
    b_rest = _PULL * 2 * _THIRD
    for u, share in points:
        a = 3 * (1 - u) * (1 - u) * u
        b = 3 * (1 - u) * u * u
        rest = share - u * u * u
        aa = aa + a * a
        ab = ab + a * b
        bb = bb + b * b
        a_rest = a_rest + a * rest
        b_rest = b_rest + b * rest
    determinant = aa * bb - ab * ab
    return (a_rest * bb - b_rest * ab) / determinant, (b_rest * aa - a_rest * ab) / determinant
