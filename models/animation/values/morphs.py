"""Blends one outline into another."""

import cmath
import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.values.outlines import (
    Curve,
    Outline,
    Subpath,
    evenly_paced,
    is_straight,
    rough_length,
    split,
    straight,
)
from funfair.models.geometry import clamp

MAX_MORPHED_CURVES = 200_000
"""The most curves that all the morphs of a film may have to match."""

# These keep the work in step with the outlines' size.
_MOST_STARTS_TRIED = 24
_MOST_CURVES_COMPARED = 20_000
_MOST_PARTNERS_TRIED = 30

_SubpathPair = tuple[Subpath, Subpath]


class OutlineMixer:
    """Mixes two outlines. They are matched only once, and not before a frame needs it."""

    def __init__(self, origin: Outline, target: Outline) -> None:
        self._origin = origin
        self._target = target

    def at(self, share: float) -> Outline:
        """Return the outline a share of the way to the target. An easing may overshoot."""
        if share == 0:
            return self._origin
        if share == 1:
            return self._target
        first, second = self._matched
        return mix_matched(first, second, share)

    @cached_property
    def _matched(self) -> tuple[Outline, Outline]:
        return matched(self._origin, self._target)


def mix_matched(first: Outline, second: Outline, share: float) -> Outline:
    """Return the outline a share of the way between two that are `matched` already."""
    pairs = zip(first.subpaths, second.subpaths, strict=True)
    return Outline(tuple(_mix_subpaths(one, other, share) for one, other in pairs))


@lru_cache(maxsize=1024)
def matched(origin: Outline, target: Outline) -> tuple[Outline, Outline]:
    """Return two outlines that look like these, but have a curve for each curve of the other.

    Paths with the same commands are paired as they are written. Others are paired so that their
    points have the least way to go, which is how they twist least.
    """
    if _have_same_commands(origin, target):
        written = zip(origin.subpaths, target.subpaths, strict=True)
        pairs = [_paired_by_command(one, other) for one, other in written]
    elif target.keeps_direction:
        pairs = _paired(origin, target)
    else:
        # Turning only some subpaths round would fill a hole, so it is all of them or none.
        backward = Outline(tuple(_reversed(subpath) for subpath in target.subpaths))
        pairs = min(_paired(origin, target), _paired(origin, backward), key=_total_travel)
    firsts = tuple(_ready_to_bend(one, other) for one, other in pairs)
    seconds = tuple(_ready_to_bend(other, one) for one, other in pairs)
    return Outline(firsts), Outline(seconds)


def _ready_to_bend(subpath: Subpath, twin: Subpath) -> Subpath:
    """Return a subpath in which each line whose twin is curved is `evenly_paced`."""
    curves = tuple(
        curve if is_straight(twin_curve) else evenly_paced(curve)
        for curve, twin_curve in zip(subpath.curves, twin.curves, strict=True)
    )
    return evolve(subpath, curves=curves)


def _mix_subpaths(first: Subpath, second: Subpath, share: float) -> Subpath:
    twins = zip(first.curves, second.curves, strict=True)
    curves = tuple(_mix_curves(one, other, share) for one, other in twins)
    return Subpath(curves, first.is_closed and second.is_closed, first.commands)


def _mix_curves(first: Curve, second: Curve, share: float) -> Curve:
    twins = zip(first, second, strict=True)
    start, first_control, second_control, end = [one + (two - one) * share for one, two in twins]
    return start, first_control, second_control, end


# Paths with the same commands


def _have_same_commands(origin: Outline, target: Outline) -> bool:
    def letters(outline: Outline) -> list[str]:
        return ["".join(letter for letter, _ in part.commands) for part in outline.subpaths]

    return all(letters(origin)) and letters(origin) == letters(target)


def _paired_by_command(first: Subpath, second: Subpath) -> _SubpathPair:
    """Give each command as many curves as its twin has. Only arcs can differ."""
    commands = []
    for (letter, count), (_, other_count) in zip(first.commands, second.commands, strict=True):
        commands.append((letter, max(count, other_count)))

    def evened(subpath: Subpath) -> Subpath:
        curves: list[Curve] = []
        done = 0
        for (_, count), (_, wanted) in zip(subpath.commands, commands, strict=True):
            curves += _cut_to_fit(subpath.curves[done : done + count], [1] * wanted)
            done += count
        return Subpath(tuple(curves), subpath.is_closed, tuple(commands))

    return evened(first), evened(second)


# Other outlines


class _Measures(NamedTuple):
    """Where the subpath with some number is, and how large. A hole's size has the opposite sign."""

    number: int
    middle: complex
    size: float

    def difference_from(self, other: "_Measures") -> float:
        """Return how unlike two subpaths are, in place and in size."""
        return abs(other.middle - self.middle) + abs(other.size - self.size)


def _paired(origin: Outline, target: Outline) -> list[_SubpathPair]:
    """Pair each subpath, the largest first, with the one most like it in place and in size."""
    origins = _largest_first(origin)
    targets = _largest_first(target)
    partners: dict[int, Subpath] = {}
    for measures in origins[: len(targets)]:
        likeliest = min(targets[:_MOST_PARTNERS_TRIED], key=measures.difference_from)
        targets.remove(likeliest)
        partners[measures.number] = target.subpaths[likeliest.number]
    pairs = []
    for number, subpath in enumerate(origin.subpaths):
        if number in partners:
            pairs.append(_least_twisted(subpath, partners[number]))
        else:
            pairs.append((subpath, _shrunk_onto(subpath, target)))
    for unpaired in targets:
        subpath = target.subpaths[unpaired.number]
        pairs.append((_shrunk_onto(subpath, origin), subpath))
    return [(evolve(one, commands=()), evolve(other, commands=())) for one, other in pairs]


def _largest_first(outline: Outline) -> list[_Measures]:
    all_measures = []
    for number, polyline in enumerate(outline.polylines):
        area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise(polyline))
        size = outline.lengths[number] / math.pi
        if outline.subpaths[number].is_closed and area < 0:
            size = -size
        all_measures.append(_Measures(number, _middle(outline.subpaths[number]), size))
    return sorted(all_measures, key=lambda measures: -abs(measures.size))


def _shrunk_onto(subpath: Subpath, outline: Outline) -> Subpath:
    """Return a subpath with no partner as a point on an outline, where a border hides it."""
    middle = _middle(subpath)
    near = outline.subpaths[:_MOST_PARTNERS_TRIED]
    corners = [curve[0] for part in near for curve in part.curves[:_MOST_PARTNERS_TRIED]]
    point = min(corners, key=lambda corner: abs(corner - middle))
    return Subpath((straight(point, point),) * len(subpath.curves), subpath.is_closed)


def _least_twisted(first: Subpath, second: Subpath) -> _SubpathPair:
    """Cut up the subpath with fewer curves to fit the other, from the best start."""
    if len(first.curves) > len(second.curves):
        second, first = _least_twisted(second, first)
        return first, second
    pairs = []
    for one, other in _ways_to_start(first, second):
        curves = _cut_to_fit(one.curves, [rough_length(curve) for curve in other.curves])
        pairs.append((Subpath(tuple(curves), one.is_closed), other))
    return min(pairs, key=_travel)


def _ways_to_start(simple: Subpath, detailed: Subpath) -> Iterator[_SubpathPair]:
    """Yield the pair with a closed one begun at each of some corners. Open ones have one start."""
    closed = detailed if detailed.is_closed else simple
    if not closed.is_closed:
        yield simple, detailed
        return
    other = simple if closed is detailed else detailed
    # The likeliest corners are those that lie the same way from the middle as the other's start.
    heading = (other.start - _middle(other)).conjugate()
    middle = _middle(closed)
    starts = sorted(
        range(len(closed.curves)),
        key=lambda start: abs(cmath.phase((closed.curves[start][0] - middle) * heading)),
    )
    tries = int(clamp(_MOST_CURVES_COMPARED // len(detailed.curves), 1, _MOST_STARTS_TRIED))
    for start in starts[:tries]:
        turned = Subpath(closed.curves[start:] + closed.curves[:start], is_closed=True)
        yield (simple, turned) if closed is detailed else (turned, detailed)


def _cut_to_fit(curves: Sequence[Curve], lengths: Sequence[float]) -> list[Curve]:
    """Cut some curves into a piece for each of more lengths, and about in proportion to them."""
    if len(curves) == len(lengths):
        return list(curves)
    own_shares = _running_shares([rough_length(curve) for curve in curves])
    shares = _running_shares(lengths)
    pieces: list[Curve] = []
    for number, curve in enumerate(curves, 1):
        first = len(pieces)
        latest = len(lengths) - (len(curves) - number)  # each later curve needs a piece
        last = int(clamp(_nearest(shares, own_shares[number]), first + 1, latest))
        if number == len(curves):
            last = latest
        for begin, end in pairwise(_running_shares(lengths[first:last])):
            pieces.append(split(curve, begin, end))
    return pieces


def _running_shares(lengths: Sequence[float]) -> list[float]:
    """Return the share of the whole that lies before each length, and then 1."""
    *before, whole = accumulate(lengths if any(lengths) else [1] * len(lengths), initial=0.0)
    return [*(distance / whole for distance in before), 1]


def _nearest(shares: Sequence[float], share: float) -> int:
    after = max(bisect_left(shares, share), 1)
    return after if shares[after] - share < share - shares[after - 1] else after - 1


def _middle(subpath: Subpath) -> complex:
    """Return the middle of the box round a subpath's points."""
    xs = [point.real for curve in subpath.curves for point in curve]
    ys = [point.imag for curve in subpath.curves for point in curve]
    return complex(min(xs) + max(xs), min(ys) + max(ys)) / 2


def _reversed(subpath: Subpath) -> Subpath:
    curves = tuple((d, c, b, a) for a, b, c, d in reversed(subpath.curves))
    return Subpath(curves, subpath.is_closed)


def _travel(pair: _SubpathPair) -> float:
    """Return the sum of the squares of how far the ends of the curves go."""
    first, second = pair
    twins = zip(first.curves, second.curves, strict=True)
    return sum(abs(one[0] - other[0]) ** 2 + abs(one[-1] - other[-1]) ** 2 for one, other in twins)


def _total_travel(pairs: Sequence[_SubpathPair]) -> float:
    return sum(_travel(pair) for pair in pairs)
