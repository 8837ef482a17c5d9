"""One animated property of an exported file, as keyframes that stay near the film's own values."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from funfair.models.animation.effects.easing import CubicBezier
from funfair.models.animation.effects.tracks import Change, Track, linear
from funfair.models.animation.vector.fitting import (
    EXACT,
    Sample,
    Segment,
    Values,
    fitted,
    is_near,
)
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, follows_path
from funfair.models.text.values import plain_number

Window = tuple[float, float]
"""A span of time in frames. Frames 1 to 10 are `(1, 11)`, since the last is shown for a frame."""
Report = Callable[[], None]
"""Called often while keyframes are fitted, so that it can stop the work by raising."""

# Samples in each run of a change. Every landing of a bounce falls on one.
_SAMPLES = 132
_SAMPLE_TIME_DECIMALS = 6
# Enough to tell whether a change's own easing describes a channel.
_FEW_SAMPLES = 7
# A path may have corners anywhere, so there each frame is looked at too, up to this many.
_MOST_FRAMES_SAMPLED = 3000


class MagnifiedTrack(Track):
    """A track whose least stray may show greatly enlarged, so it is fitted to every frame."""


@frozen
class Stretch:
    """A stretch of time in which the same segments run `count` times, back to back."""

    segments: tuple[Segment, ...]
    count: int = 1

    @classmethod
    def waiting(cls, start: float, end: float, values: Values) -> "Stretch":
        """Return a stretch in which nothing changes."""
        return cls((Segment(start, end, values, values),))

    @property
    def start(self) -> float:
        """The time at which the first run begins."""
        return self.segments[0].start

    @property
    def end(self) -> float:
        """The time at which the last run ends."""
        return self.start + self.length * self.count

    @property
    def length(self) -> float:
        """The frames that one run takes."""
        return self.segments[-1].end - self.start

    def unrolled(self) -> Iterator[Segment]:
        """Yield the segments of every run."""
        for run in range(self.count):
            for segment in self.segments:
                yield segment.later(run * self.length)

    def steadied(self, wait: float, tolerance: float) -> "Stretch":
        """Return the stretch for a player whose clock is up to `wait` frames ahead."""
        segments: list[Segment] = []
        for segment in self.segments:
            segments += segment.steadied(wait, tolerance)
        return evolve(self, segments=tuple(segments))


class Channel:
    """The numbers of one exported property, which `encode` works out from some tracks' values.

    Attributes:
        tolerance: How far any of the numbers may stray.
        may_overshoot: Whether an easing's handles may lie beyond its ends.
        weight: How many keyframes each of its own counts as, towards a film's limit.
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
        self.weight = 1
        self._tracks = tracks
        self._encode = encode
        # The moments are the times at which any change starts or finishes.
        moments: set[float] = set()
        for track in tracks:
            for change in track.changes:
                moments.update((change.start, change.finish))
        self._moments = sorted(moments)
        self._decimals = max(math.ceil(math.log10(1 / EXACT / tolerance)), 0)
        # Segments that have been fitted, timed from 0, so that a run that recurs is fitted once.
        self._fits: dict[tuple[float, ...], tuple[Segment, ...]] = {}

    def at(self, time: float) -> Values:
        """Return the numbers at a time, with no more decimals than matter."""
        return self._rounded(self._encode(*(track.at(time) for track in self._tracks)))

    def stretches(self, window: Window, report: Report) -> list[Stretch]:
        """Return the keyframes of a window; none if nothing changes in it."""
        start, end = window
        if start >= end:
            return []
        stretches: list[Stretch] = []
        for earlier, later in pairwise([start, *self._moments_between(start, end), end]):
            stretches += self._stretches_between(earlier, later, report)
        return [] if self._is_still(stretches) else stretches

    def cycle(self, window: Window, report: Report) -> Stretch | None:
        """Return one whole period, begun by the window's start, if that repeats throughout."""
        start, end = window
        changes = self._changes_under_way(start)
        period = _period_of(changes)
        if not period or start == end or (end - start) % period:
            return None
        begun = start - (start - changes[0].start) % period
        if self._moments_between(begun, end):
            return None
        stretch = Stretch(self._segments(begun, begun + period, report))
        return None if self._is_still([stretch]) else stretch

    def _rounded(self, values: Values) -> Values:
        return tuple(plain_number(round(value, self._decimals)) for value in values)

    def _moments_between(self, start: float, end: float) -> list[float]:
        return self._moments[bisect_right(self._moments, start) : bisect_left(self._moments, end)]

    def _is_still(self, stretches: list[Stretch]) -> bool:
        keyframes = []
        for stretch in stretches:
            for segment in stretch.segments:
                keyframes += [segment.first, segment.last]
        return all(is_near(values, keyframes[0], self.tolerance * EXACT) for values in keyframes)

    def _changes_under_way(self, time: float) -> list[Change]:
        changes = (track.change_at(time) for track in self._tracks)
        return [change for change in changes if change and time < change.finish]

    def _stretches_between(self, start: float, end: float, report: Report) -> Iterator[Stretch]:
        """Yield the keyframes between two moments, with any whole periods as one stretch."""
        changes = self._changes_under_way(start)
        period = _period_of(changes)
        repeats_from = end
        count = 0
        if period:
            repeats_from = start + (changes[0].start - start) % period
            count = int((end - repeats_from) // period)
        if count < 1:
            yield Stretch(self._segments(start, end, report))
            return
        if start < repeats_from:
            yield Stretch(self._segments(start, repeats_from, report))
        yield Stretch(self._segments(repeats_from, repeats_from + period, report), count)
        repeats_until = repeats_from + count * period
        if repeats_until < end:
            yield Stretch(self._segments(repeats_until, end, report))

    def _segments(self, start: float, end: float, report: Report) -> tuple[Segment, ...]:
        """Return the segments between two times, cut wherever a run of a change ends."""
        changes = self._changes_under_way(start)
        segments: list[Segment] = []
        while start < end:
            stop = min([end, *(_end_of_run(change, start) for change in changes)])
            # The same changes, at the same points of their periods, give the same segments.
            phases = [(start - change.start) % change.period for change in changes]
            key = (bisect_right(self._moments, start), stop - start, *phases)
            if key not in self._fits:
                from_zero = []
                for segment in self._fit(start, stop, changes):
                    report()
                    from_zero.append(segment.later(-start))
                self._fits[key] = tuple(from_zero)
            segments += [segment.later(start) for segment in self._fits[key]]
            start = stop
        return tuple(segments)

    def _fit(self, start: float, end: float, changes: Sequence[Change]) -> Iterator[Segment]:
        """Yield the segments of a time that lies within one run of each change."""
        whole = Segment(start, end, self.at(start), self.at(end - JUST_BEFORE))
        if not changes:
            yield whole
            return
        is_on_path = self._follows_path_at(start)
        if not is_on_path and (exact := self._with_own_easing(whole, changes)):
            yield exact
            return
        is_magnified = any(isinstance(track, MagnifiedTrack) for track in self._tracks)
        every_frame = is_on_path or is_magnified or len(changes) > 1
        times = self._sample_times(start, end, changes, every_frame)
        inside = [Sample(time, self.at(time)) for time in times]
        samples = [Sample(start, whole.first), *inside, Sample(end, whole.last)]
        yield from fitted(samples, self.tolerance, self.may_overshoot)

    def _follows_path_at(self, time: float) -> bool:
        for track in self._tracks:
            change = track.change_at(time)
            if change and follows_path(track, change):
                return True
        return False

    def _with_own_easing(self, whole: Segment, changes: Sequence[Change]) -> Segment | None:
        """Return a segment with the changes' own easing, if that describes the channel."""
        samples = []
        for number in range(1, _FEW_SAMPLES):
            time = whole.start + (whole.end - whole.start) * number / _FEW_SAMPLES
            samples.append(Sample(time, self.at(time)))
        for ease in self._own_eases(changes):
            eased = evolve(whole, ease=ease)
            if eased.passes(samples, self.tolerance * EXACT):
                return eased
        return None

    def _own_eases(self, changes: Sequence[Change]) -> list[CubicBezier | None]:
        """Return the changes' easing, forward and backward, if a file can hold it as it is."""
        easing = changes[0].easing
        if any(change.easing != easing for change in changes):
            return []
        if easing is linear:
            return [None]
        if not isinstance(easing, CubicBezier):
            return []
        overshoots = not (0 <= easing.y1 <= 1 and 0 <= easing.y2 <= 1)
        if overshoots and not self.may_overshoot:
            return []
        backward = CubicBezier(1 - easing.x2, 1 - easing.y2, 1 - easing.x1, 1 - easing.y1)
        return [easing, backward]

    def _sample_times(
        self, start: float, end: float, changes: Sequence[Change], every_frame: bool
    ) -> list[float]:
        times: set[float] = set()
        for change in changes:
            run_start = start - (start - change.start) % change.length
            for number in range(_SAMPLES):
                time = run_start + change.length * number / _SAMPLES
                times.add(round(time, _SAMPLE_TIME_DECIMALS))
        if every_frame:
            step = math.ceil((end - start) / _MOST_FRAMES_SAMPLED)
            times.update(range(math.ceil(start), math.ceil(end), step))
        return [time for time in sorted(times) if start < time < end]


def _end_of_run(change: Change, time: float) -> float:
    """Return when the run of a change that is under way at a time ends."""
    return time + change.length - (time - change.start) % change.length


def _period_of(changes: Sequence[Change]) -> int:
    """Return the frames after which some changes all repeat; 0 if any of them doesn't."""
    if not changes or not all(change.repeats for change in changes):
        return 0
    return math.lcm(*(change.period for change in changes))
