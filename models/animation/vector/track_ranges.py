"""What a property does between two times, both of which count."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from funfair.models.animation.effects.easing import STEADY_EASINGS, CubicBezier
from funfair.models.animation.effects.tracks import Change, Easing, Track
from funfair.models.animation.values.paints import Paint

Range = tuple[float, float]

JUST_BEFORE = 1e-8

_SAMPLES = 128
_MISSED_BY_SAMPLES = 0.005  # of the way, at the peak of any easing that has a name
_FOLLOWING_PATHS = ("x", "y", "angle")
_START = attrgetter("start")


def value_range(track: Track, start: float, end: float) -> Range:
    """Return its least value and its greatest. Those of a motion that wavers come from samples."""
    values = _values_at_ends(track, start, end)
    for change, begin, stop in _wavering_changes(track, start, end):
        step = min(stop - begin, change.finish - begin, change.period) / _SAMPLES
        values += [track.at(begin + step * number) for number in range(_SAMPLES)]
    return min(values), max(values)


def sure_range(track: Track, start: float, end: float, along_paths: Range) -> Range:
    """Return a range that it never leaves, given the one that it keeps to along a path."""
    values = _values_at_ends(track, start, end)
    for change, _, _ in _wavering_changes(track, start, end):
        if _follows_path(track, change):
            values += along_paths
        else:
            way = change.target - change.origin
            values += [change.origin + way * share for share in _shares_of(change.easing)]
    return min(values), max(values)


def paints_between(track: Track, start: float, end: float) -> tuple[Paint, ...]:
    """Return the paints that a track of them has, or blends."""
    paints = [track.initial] if track.change_at(start) is None else []
    for change, begin, stop in _changes_in_force(track, start, end):
        if begin >= change.finish:
            paints.append(change.final)
        elif stop == change.start:
            paints.append(change.origin)
        else:
            paints += [change.origin, change.target]
    return tuple(dict.fromkeys(paints))


def still_until(track: Track, time: float) -> float:
    """Return when it next changes: that very time, if it is changing."""
    begun = bisect_right(track.changes, time, key=_START)
    if begun and time < track.changes[begun - 1].finish:
        return time
    return track.changes[begun].start if begun < len(track.changes) else math.inf


def _changes_in_force(
    track: Track, start: float, end: float
) -> Iterator[tuple[Change, float, float]]:
    """Yield each change that decides the value at some time, with the first and last of those."""
    changes = track.changes
    first = max(bisect_right(changes, start, key=_START) - 1, 0)
    for index in range(first, bisect_right(changes, end, key=_START)):
        taken_over = changes[index + 1].start if index + 1 < len(changes) else math.inf
        begin = max(start, changes[index].start)
        if begin < taken_over:
            yield changes[index], begin, max(min(end, taken_over - JUST_BEFORE), begin)


def _values_at_ends(track: Track, start: float, end: float) -> list[float]:
    """Return its values wherever a change or a run of one begins or ends."""
    values = [track.at(start)]
    for change, begin, stop in _changes_in_force(track, start, end):
        values += [track.at(begin), track.at(stop)]
        if begin < change.finish:
            length = change.end - change.start
            if (begin - change.start) // length != (stop - change.start) // length:
                values += [change.origin, change.target]
    return values


def _wavering_changes(
    track: Track, start: float, end: float
) -> Iterator[tuple[Change, float, float]]:
    """Yield those of `_changes_in_force` that may turn back on their way."""
    for change, begin, stop in _changes_in_force(track, start, end):
        wavers = _follows_path(track, change) or change.easing not in STEADY_EASINGS
        if wavers and begin < min(stop, change.finish):
            yield change, begin, stop


def _follows_path(track: Track, change: Change) -> bool:
    return change.value_at is not None and track.name in _FOLLOWING_PATHS


@lru_cache(maxsize=256)
def _shares_of(easing: Easing) -> Range:
    """Return the least and the greatest share of the way that an easing may give."""
    if isinstance(easing, CubicBezier):  # a curve lies within its controls
        return min(0, easing.y1, easing.y2), max(1, easing.y1, easing.y2)
    shares = [easing(number / _SAMPLES) for number in range(_SAMPLES + 1)]
    return min(shares) - _MISSED_BY_SAMPLES, max(shares) + _MISSED_BY_SAMPLES
