"""Finds the values that a track takes between two times, both of which are included."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from funfair.models.animation.effects.easing import STEADY_EASINGS, CubicBezier
from funfair.models.animation.effects.tracks import Change, Easing, Track
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.paints import Paint

Range = tuple[float, float]
"""A least value and a greatest."""

JUST_BEFORE = 1e-8
"""Taken from a time, to get the value before any leap that comes then."""

_SAMPLES = 128
_MISSED_BY_SAMPLES = 0.005  # of the way, at the peak of any easing that has a name
_FOLLOWING_PATHS = ("x", "y", "angle")
_START = attrgetter("start")


def value_range(track: Track, start: float, end: float) -> Range:
    """Return a track's least and greatest value. A motion that may turn back is sampled."""
    values = _values_at_ends(track, start, end)
    for change, begin, stop in _non_monotonic_changes(track, start, end):
        step = min(stop - begin, change.finish - begin, change.period) / _SAMPLES
        values += [track.at(begin + step * number) for number in range(_SAMPLES)]
    return min(values), max(values)


def sure_range(track: Track, start: float, end: float, along_paths: Range) -> Range:
    """Return a range that a track never leaves, given the range that it has along a path."""
    values = _values_at_ends(track, start, end)
    for change, _, _ in _non_monotonic_changes(track, start, end):
        if follows_path(track, change):
            values += along_paths
        else:
            distance = change.target - change.origin
            values += [change.origin + distance * share for share in _shares_of(change.easing)]
    return min(values), max(values)


def paints_between(track: Track, start: float, end: float) -> tuple[Paint, ...]:
    """Return the paints that a colour's track has, or blends."""
    paints = [track.initial] if track.change_at(start) is None else []
    for change, begin, stop in changes_in_force(track, start, end):
        if begin >= change.finish:
            paints.append(change.final)
        elif stop == change.start:
            paints.append(change.origin)
        else:
            paints += [change.origin, change.target]
    return tuple(dict.fromkeys(paints))


def outlines_between(track: Track, start: float, end: float) -> list[Outline]:
    """Return outlines such that each point of a morph stays between its places in two of them."""
    outlines = [track.initial] if track.change_at(start) is None else []
    for change, begin, _ in changes_in_force(track, start, end):
        if begin >= change.finish or change.value_at is None:
            outlines.append(change.final)
        else:
            shares = (0, 1) if change.easing in STEADY_EASINGS else _shares_of(change.easing)
            outlines += [change.value_at(share) for share in shares]
    return outlines


def still_until(track: Track, time: float) -> float:
    """Return when a track next changes: the given time itself, if it is changing then."""
    begun = bisect_right(track.changes, time, key=_START)
    if begun and time < track.changes[begun - 1].finish:
        return time
    return track.changes[begun].start if begun < len(track.changes) else math.inf


def changes_in_force(
    track: Track, start: float, end: float
) -> Iterator[tuple[Change, float, float]]:
    """Yield each change that decides the value for a while, and when that begins and stops."""
    changes = track.changes
    first = max(bisect_right(changes, start, key=_START) - 1, 0)
    for index in range(first, bisect_right(changes, end, key=_START)):
        taken_over = changes[index + 1].start if index + 1 < len(changes) else math.inf
        begin = max(start, changes[index].start)
        if begin < taken_over:
            yield changes[index], begin, max(min(end, taken_over - JUST_BEFORE), begin)


def _values_at_ends(track: Track, start: float, end: float) -> list[float]:
    """Return a track's values wherever a change or a run of one begins or ends."""
    values = [track.at(start)]
    for change, begin, stop in changes_in_force(track, start, end):
        values += [track.at(begin), track.at(stop)]
        if begin < change.finish:
            first_run = (begin - change.start) // change.length
            last_run = (min(stop, change.finish - JUST_BEFORE) - change.start) // change.length
            if first_run != last_run:
                values += [change.origin, change.target]
    return values


def _non_monotonic_changes(
    track: Track, start: float, end: float
) -> Iterator[tuple[Change, float, float]]:
    """Yield those of `changes_in_force` that may turn back on their way."""
    for change, begin, stop in changes_in_force(track, start, end):
        may_turn_back = follows_path(track, change) or change.easing not in STEADY_EASINGS
        if may_turn_back and begin < min(stop, change.finish):
            yield change, begin, stop


def follows_path(track: Track, change: Change) -> bool:
    """Return whether a change of a track comes from a `Move` along a path."""
    return change.value_at is not None and track.name in _FOLLOWING_PATHS


@lru_cache(maxsize=256)
def _shares_of(easing: Easing) -> Range:
    """Return the least and the greatest share of the way that an easing may give."""
    if isinstance(easing, CubicBezier):  # a curve lies within its controls
        return min(0, easing.y1, easing.y2), max(1, easing.y1, easing.y2)
    shares = [easing(number / _SAMPLES) for number in range(_SAMPLES + 1)]
    return min(shares) - _MISSED_BY_SAMPLES, max(shares) + _MISSED_BY_SAMPLES
