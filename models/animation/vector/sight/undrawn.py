"""Leaves out the parts of an outline that never have ink, and the morphs that never begin."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.values.outlines import Curve, Outline, Subpath, split
from funfair.models.animation.values.tracing import Tracing
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, changes_in_force, still_until

# Of the whole length: the furthest that an easing which turns back goes is known only from samples.
_SPARE = 0.002
_BISECTIONS = 20


class InkedPart(NamedTuple):
    """As much of one subpath as ever has ink.

    Attributes:
        number: The subpath's number in its outline.
        distance: The length of what is cut off its start.
        is_always_inked: Whether it is sure to have ink all along, throughout the node's windows.
    """

    number: int
    subpath: Subpath
    distance: float
    length: float
    is_always_inked: bool


def drop_unseen_changes(node: VectorNode, stops_at_last: bool) -> None:
    """Keep only the morphs that a node's frames show, and make still what is still in them.

    A loop moves on through its last frame, unless the film `stops_at_last`.
    """
    if node.is_animated("morphed"):
        _drop_unseen_morphs(node)
    for name in ("erased", "drawn", "morphed"):
        if node.is_animated(name):
            _freeze_if_still(node, name, 1 if stops_at_last else JUST_BEFORE)
    if node.is_morphed and not node.is_animated("morphed"):
        node.outline = node.track("morphed").initial


def inked_parts(node: VectorNode, tracing: Tracing) -> Iterator[InkedPart]:
    """Yield what has ink of a still outline: whole curves while the ink moves, or else just it."""
    least_erased, most_erased = node.range_of("erased")
    least_drawn, most_drawn = node.range_of("drawn")
    is_moving = node.is_animated("erased") or node.is_animated("drawn")
    if is_moving:
        first = least_erased - _SPARE if node.is_animated("erased") else least_erased
        last = most_drawn + _SPARE if node.is_animated("drawn") else most_drawn
    else:
        first, last = tracing.stroked_shares(least_erased, most_drawn)
    for number, begin, end in tracing.pieces(first, last):
        subpath = tracing.outline.subpaths[number]
        length = tracing.outline.lengths[number]
        distance = 0.0
        if end - begin < length:
            subpath, distance = _cut(subpath, begin / length, end / length, not is_moving)
            length = Outline((subpath,)).lengths[0]
        start = tracing.starts[number] + distance
        is_never_erased = most_erased * tracing.length <= start
        is_always_drawn = least_drawn * tracing.length >= start + length
        is_always_inked = is_never_erased and is_always_drawn and not tracing.pen.has_arrow
        yield InkedPart(number, subpath, distance, length, is_always_inked)


def _drop_unseen_morphs(node: VectorNode) -> None:
    """A morph that starts in the last frame is dropped too: its first step points to its end."""
    track = node.track("morphed")
    seen = set()
    for start, end in node.windows:
        for change, _, _ in changes_in_force(track, start, end - 1):
            if change.start < end - 1 or change.length == 0:
                seen.add(change.start)
    changes = [change for change in track.changes if change.start in seen]
    node.tracks["morphed"] = Track.of_changes("morphed", track.initial, changes)


def _freeze_if_still(node: VectorNode, name: str, short_of_end: float) -> None:
    """Replace a track by its one value, if it has no other until shortly before each window ends."""
    track = node.track(name)
    values = set()
    for start, end in node.windows:
        stop = end - short_of_end
        if still_until(track, start) < stop:
            return
        values.update([track.at(start), track.at(stop)])
    if len(values) == 1:
        node.tracks[name] = Track(name, values.pop())


def _cut(subpath: Subpath, first: float, last: float, is_exact: bool) -> tuple[Subpath, float]:
    """Return the curves between two shares of a subpath, and the length of what is before them."""
    distances = list(accumulate(map(_length_of, subpath.curves), initial=0.0))
    begin = first * distances[-1]
    end = last * distances[-1]
    first_index = bisect_right(distances, begin) - 1
    last_index = bisect_left(distances, end) - 1
    curves = list(subpath.curves[first_index : last_index + 1])
    if not is_exact:
        is_closed = subpath.is_closed and len(curves) == len(subpath.curves)
        return Subpath(tuple(curves), is_closed), distances[first_index]
    curves[-1] = split(curves[-1], 0, _parameter_at(curves[-1], end - distances[last_index]))
    curves[0] = split(curves[0], _parameter_at(curves[0], begin - distances[first_index]), 1)
    return Subpath(tuple(curves)), begin


def _parameter_at(curve: Curve, distance: float) -> float:
    """Return where to `split` a curve so that its first part has a length, by bisection."""
    low = 0.0
    high = 1.0
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        if _length_of(split(curve, 0, middle)) < distance:
            low = middle
        else:
            high = middle
    return low


def _length_of(curve: Curve) -> float:
    return Outline((Subpath((curve,)),)).lengths[0]
