"""One animated property of an exported file, as keyframes that stay near the film's own values."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from funfair.models.animation.effects.easing import CubicBezier
from funfair.models.animation.effects.tracks import Change, Track
from funfair.models.animation.vector.fitting import Sample, Segment, Values, fitted, is_near
from funfair.models.text.values import plain_number

Window = tuple[float, float]
"""A first frame, and the one at which the last has had its time."""
Report = Callable[[], None]
"""Called often while keyframes are fitted, so that it can stop the work by raising."""

# Samples in each run. Every landing of a bounce falls on one.
_SAMPLES = 132
_FEW_SAMPLES = 7
# A path may have corners anywhere, so there each frame is looked at too, up to this many.
_MOST_FRAMES_SAMPLED = 3000
_JUST_BEFORE = 1e-8
_FOLLOWING_PATHS = ("x", "y", "angle")


@frozen
class Stretch:
    """Segments that run `count` times, back to back."""

    segments: tuple[Segment, ...]
    count: int = 1

    @property
    def length(self) -> float:
        """The frames that one run takes."""
        return self.segments[-1].end - self.segments[0].start

    def unrolled(self) -> Iterator[Segment]:
        """Yield the segments of every run."""
        for run in range(self.count):
            yield from (each.later(run * self.length) for each in self.segments)

    def steadied(self, wait: float, tolerance: float) -> "Stretch":
        """Return it for a player whose clock is up to `wait` frames ahead."""
        parts = (part for each in self.segments for part in each.steadied(wait, tolerance))
        return evolve(self, segments=tuple(parts))


class Channel:
    """Numbers that `encode` works out from the values of some tracks.

    Attributes:
        tolerance: How far any of them may stray.
        may_overshoot: Whether an easing's handles may lie beyond its ends.
    """

    def __init__(
        self,
        tracks: Sequence[Track],
        encode: Callable[..., Values],
        tolerance: float,
        may_overshoot: bool = False,
    ) -> None:
        self.tolerance = tolerance
        self.may_overshoot = may_overshoot
        self._tracks = tracks
        self._encode = encode
        changes = (change for track in tracks for change in track.changes)
        self._moments = sorted({it for change in changes for it in (change.start, change.finish)})
        self._decimals = max(math.ceil(math.log10(4 / tolerance)), 0)
        self._fits: dict[tuple[object, ...], tuple[Segment, ...]] = {}

    def at(self, time: float) -> Values:
        """Return its numbers at a time, with no more decimals than matter."""
        values = self._encode(*(track.at(time) for track in self._tracks))
        return tuple(plain_number(round(value, self._decimals)) for value in values)

    def stretches(self, window: Window, report: Report) -> list[Stretch]:
        """Return the keyframes of a window; none if nothing changes in it."""
        start, end = window
        inside = self._moments[bisect_right(self._moments, start) : bisect_left(self._moments, end)]
        spans = pairwise([start, *inside, end]) if start < end else ()
        found = (it for span in spans for it in self._stretches_of(*span, report))
        return self._unless_still(list(found))

    def cycle(self, window: Window, report: Report) -> list[Stretch]:
        """Return one whole period, begun by the window's start, if that repeats throughout."""
        start, end = window
        moving = self._moving(start)
        period = _period_of(moving)
        if not period or start == end or (end - start) % period:
            return []
        begun = start - (start - moving[0].start) % period
        is_whole = bisect_right(self._moments, begun) >= bisect_left(self._moments, end)
        if not is_whole:
            return []
        return self._unless_still([Stretch(self._segments(begun, begun + period, report))])

    def _unless_still(self, stretches: list[Stretch]) -> list[Stretch]:
        parts = (part for each in stretches for part in each.segments)
        values = [it for part in parts for it in (part.first, part.last)]
        return [] if all(is_near(it, values[0], self.tolerance / 4) for it in values) else stretches

    def _moving(self, time: float) -> list[Change]:
        changes = (track.change_at(time) for track in self._tracks)
        return [change for change in changes if change and time < change.finish]

    def _stretches_of(self, start: float, end: float, report: Report) -> Iterator[Stretch]:
        """Between two moments, the same changes are in force throughout."""
        moving = self._moving(start)
        period = _period_of(moving)
        begun = start + (moving[0].start - start) % period if period else end
        count = int((end - begun) // period) if period else 0
        if count < 1:
            yield Stretch(self._segments(start, end, report))
            return
        if start < begun:
            yield Stretch(self._segments(start, begun, report))
        yield Stretch(self._segments(begun, begun + period, report), count)
        if begun + count * period < end:
            yield Stretch(self._segments(begun + count * period, end, report))

    def _segments(self, start: float, end: float, report: Report) -> tuple[Segment, ...]:
        moving = self._moving(start)
        segments = list[Segment]()
        while start < end:
            run_ends = (start + _length(it) - (start - it.start) % _length(it) for it in moving)
            stop = min([end, *run_ends])
            phases = ((start - it.start) % it.period for it in moving)
            key = bisect_right(self._moments, start), stop - start, *phases
            if key not in self._fits:
                found = []
                for segment in self._fit(start, stop, moving):
                    report()
                    found.append(segment.later(-start))
                self._fits[key] = tuple(found)
            segments += (each.later(start) for each in self._fits[key])
            start = stop
        return tuple(segments)

    def _fit(self, start: float, end: float, moving: Sequence[Change]) -> Iterator[Segment]:
        """Fit a piece that lies within one run of each change."""
        whole = Segment(start, end, self.at(start), self.at(end - _JUST_BEFORE))
        is_winding = any(
            track.name in _FOLLOWING_PATHS
            and (change := track.change_at(start))
            and change.value_at
            for track in self._tracks
        )
        if not moving:
            yield whole
            return
        if not is_winding:
            times = (start + (end - start) * it / _FEW_SAMPLES for it in range(1, _FEW_SAMPLES))
            few = [(time, self.at(time)) for time in times]
            for ease in self._own_eases(moving):
                if (exact := evolve(whole, ease=ease)).passes(few, self.tolerance / 4):
                    yield exact
                    return
        samples = self._samples(start, end, moving, is_winding or len(moving) > 1)
        ends = [(start, whole.first), *samples, (end, whole.last)]
        yield from fitted(ends, self.tolerance, self.may_overshoot)

    def _own_eases(self, moving: Sequence[Change]) -> list[CubicBezier | None]:
        """Return the easing as a file can hold it, forward and backward, if it can."""
        easing = moving[0].easing
        if any(change.easing != easing for change in moving):
            return []
        if not isinstance(easing, CubicBezier):
            return [None] if easing is float else []
        backward = CubicBezier(1 - easing.x2, 1 - easing.y2, 1 - easing.x1, 1 - easing.y1)
        is_within = 0 <= easing.y1 <= 1 and 0 <= easing.y2 <= 1
        return [easing, backward] if is_within or self.may_overshoot else []

    def _samples(
        self, start: float, end: float, moving: Sequence[Change], every_frame: bool
    ) -> list[Sample]:
        times: set[float] = set()
        for change in moving:
            begun = start - (start - change.start) % _length(change)
            length = _length(change)
            times.update(round(begun + length * it / _SAMPLES, 6) for it in range(_SAMPLES))
        if every_frame:
            step = math.ceil((end - start) / _MOST_FRAMES_SAMPLED)
            times.update(range(math.ceil(start), math.ceil(end), step))
        return [(time, self.at(time)) for time in sorted(times) if start < time < end]


def _length(change: Change) -> int:
    return change.end - change.start


def _period_of(changes: Sequence[Change]) -> int:
    """Return the frames after which some changes all repeat; 0 if any of them doesn't."""
    if not changes or any(change.finish == change.end for change in changes):
        return 0
    return math.lcm(*(change.period for change in changes))
