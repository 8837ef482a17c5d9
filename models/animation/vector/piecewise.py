"""A channel that may leap, or come to a stop, in the middle of an effect."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby, pairwise

from attrs import evolve

from funfair.models.animation.effects.easing import STEADY_EASINGS
from funfair.models.animation.effects.tracks import Change, Track
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.fitting import EXACT, Sample, Segment, Values, fitted, is_near
from funfair.models.animation.vector.track_ranges import JUST_BEFORE

# A leap comes on a tick. That is long enough after a frame for a player whose clock is ahead.
_TICKS_A_FRAME = 32
# In frames: near enough to an end of a run to have its values, but not by rounding alone.
_JUST_INSIDE = 1e-4


class PiecewiseChannel(Channel):
    """A channel whose values are smooth only while `piece_of` gives the same answer for them.

    No keyframe reaches from one piece into the next. So a line that has yet to be drawn has no
    length at all, where a length within the tolerance would show as a dot.
    """

    def __init__(
        self,
        tracks: Sequence[Track],
        encode: Callable[..., Values],
        tolerance: float,
        piece_of: Callable[..., Hashable],
        is_monotonic: bool = False,
    ) -> None:
        """Both `encode` and `piece_of` take the values of the tracks.

        If it `is_monotonic`, neither goes back while only one track changes, and goes one way.
        """
        super().__init__(tracks, encode, tolerance)
        self._piece_of = piece_of
        self._is_monotonic = is_monotonic

    def _fit(self, start: float, end: float, changes: Sequence[Change]) -> Iterator[Segment]:
        if not changes:
            yield from super()._fit(start, end, changes)
            return
        pieces = self._pieces(start, end, changes)
        if len(pieces) == 1 and (exact := self._with_one_easing(pieces[0], changes)):
            yield exact
            return
        for piece, following in pairwise(pieces):
            yield from fitted(piece, self.tolerance, self.may_overshoot)
            time, values = piece[-1]
            yield Segment(time, following[0].time, values, values)
        yield from fitted(pieces[-1], self.tolerance, self.may_overshoot)

    def _with_one_easing(self, samples: list[Sample], changes: Sequence[Change]) -> Segment | None:
        """Return a segment with the easing of any one change, if that describes the channel."""
        even = Segment.between(samples[0], samples[-1])
        for change in changes:
            for ease in self._own_eases([change]):
                eased = evolve(even, ease=ease)
                if eased.passes(samples, self.tolerance * EXACT):
                    return eased
        return None

    def _pieces(self, start: float, end: float, changes: Sequence[Change]) -> list[list[Sample]]:
        """Return the samples of each piece between two times. The pieces are a tick apart."""
        times = self._sample_times(start, end, changes, every_frame=True)
        ticks = sorted({tick for tick in map(_on_tick, times) if start < tick < end})
        # An outline may have thousands of subpaths, each of which is at rest for most of a Draw.
        goes_one_way = self._is_monotonic and len(changes) == 1
        goes_one_way = goes_one_way and changes[0].easing in STEADY_EASINGS
        pieces_by_time = {} if goes_one_way else {tick: self._piece_at(tick) for tick in ticks}

        # A piece that lasts only for the instant of an end needs no keyframe, unless it leaps.
        first = self.at(start)
        leaps_at_start = not is_near(first, self.at(start + _JUST_INSIDE), self.tolerance)
        pieces_by_time[start] = self._piece_at(start if leaps_at_start else start + _JUST_INSIDE)
        last = self.at(end - JUST_BEFORE)
        if not is_near(last, self.at(end - _JUST_INSIDE), self.tolerance):
            last = self.at(end - _JUST_INSIDE)
        pieces_by_time[end] = self._piece_at(end - _JUST_INSIDE)

        for earlier, later in pairwise(sorted(pieces_by_time)):
            self._find_leaps(earlier, later, pieces_by_time)
        pieces = []
        for _, run in groupby(sorted(pieces_by_time), key=pieces_by_time.get):
            times = list(run)
            if goes_one_way and self.at(times[0]) != self.at(times[-1] - JUST_BEFORE):
                inside = ticks[bisect_left(ticks, times[0]) : bisect_left(ticks, times[-1])]
                times = sorted({*times, *inside})
            pieces.append([Sample(time, last if time == end else self.at(time)) for time in times])
        return pieces

    def _find_leaps(
        self, earlier: float, later: float, pieces_by_time: dict[float, Hashable]
    ) -> None:
        """Add the ticks on both sides of each change of piece between two times, by bisection."""
        middle = _on_tick((earlier + later) / 2)
        if pieces_by_time[earlier] != pieces_by_time[later] and earlier < middle < later:
            pieces_by_time[middle] = self._piece_at(middle)
            self._find_leaps(earlier, middle, pieces_by_time)
            self._find_leaps(middle, later, pieces_by_time)

    def _piece_at(self, time: float) -> Hashable:
        return self._piece_of(*(track.at(time) for track in self._tracks))


def switch(
    tracks: Sequence[Track], is_on: Callable[..., bool], on: float, is_monotonic: bool = False
) -> Channel:
    """Return a channel that leaps between 0 and `on`, by a test of some tracks' values."""

    def encode(*values: object) -> Values:
        return (on if is_on(*values) else 0,)

    return PiecewiseChannel(tracks, encode, on / 2, is_on, is_monotonic)


def _on_tick(time: float) -> float:
    return round(time * _TICKS_A_FRAME) / _TICKS_A_FRAME
