"""Leaves out the parts of an outline that never have ink, and the morphs that never begin."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.effects.easing import STEADY_EASINGS
from funfair.models.animation.effects.tracks import Change, Track
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.values.tracing import DOT_LENGTH, Tracing
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.ruler import Ruler, dashes_between
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, still_until

# Of the whole length: the furthest that an easing which turns back goes is known only from samples.
_SPARE = 0.002


class InkedPart(NamedTuple):
    """A part of one subpath that has ink at some time.

    Attributes:
        number: The subpath's number in its outline.
        distance: The length of what is cut off its start.
    """

    number: int
    subpath: Subpath
    distance: float
    length: float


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


def inked_parts(node: VectorNode, tracing: Tracing, cuts_dashes: bool) -> Iterator[InkedPart]:
    """Yield what has ink of a still outline: whole curves while the ink moves, or else just it.

    If it `cuts_dashes`, each dash of the pen is a part.
    """
    least_erased, _ = node.range_of("erased", node.shown_windows)
    _, most_drawn = node.range_of("drawn", node.shown_windows)
    if node.has_moving_ink:
        first = least_erased - _spare(node.track("erased"))
        last = most_drawn + _spare(node.track("drawn"))
    else:
        first, last = tracing.stroked_shares(least_erased, most_drawn)
    for number, begin, end in tracing.pieces(first, last):
        ruler = Ruler(tracing.outline.subpaths[number])
        if end == tracing.outline.lengths[number]:
            end = ruler.length  # which is measured a little differently
        if cuts_dashes:
            for start, stop in dashes_between(tracing.pen, begin, end):
                yield _dash(number, ruler, start, stop, node.dot_length)
            continue
        if node.has_moving_ink:
            begin, end = ruler.whole_curves(begin, end)
        yield InkedPart(number, ruler.between(begin, end), begin, end - begin)


def _dash(number: int, ruler: Ruler, start: float, stop: float, dot_length: float) -> InkedPart:
    """Return a dash. One of no length is written as a dot, which is long enough to be drawn."""
    if start < stop:
        return InkedPart(number, ruler.between(start, stop), start, stop - start)
    before = max(start - dot_length / 2, 0)
    return InkedPart(number, ruler.between(before, before + dot_length), start, DOT_LENGTH)


def _spare(track: Track) -> float:
    return 0 if all(change.easing in STEADY_EASINGS for change in track.changes) else _SPARE


def _drop_unseen_morphs(node: VectorNode) -> None:
    """A morph that starts in the last frame is dropped too: its first step points to its end."""
    track = node.track("morphed")
    seen: dict[int, Change] = {}
    for start, end in node.shown_windows:
        last_frame = end - 1
        begun = [
            index
            for index, change in enumerate(track.changes)
            if change.start < last_frame or change.end <= last_frame
        ]
        # Of those that began before the window, only the last is in force.
        earlier = [index for index in begun if track.changes[index].start < start]
        for index in earlier[-1:] + begun[len(earlier) :]:
            change = track.changes[index]
            if change.finish > start:
                seen[index] = change
            elif index not in seen:
                seen[index] = _only_its_result(change)
    changes = [seen[index] for index in sorted(seen)]
    initial = track.initial
    if changes and all(track.at(start) is not initial for start, _ in node.shown_windows):
        initial = changes[0].origin
    node.tracks["morphed"] = Track.of_changes("morphed", initial, changes)


def _only_its_result(morph: Change) -> Change:
    """Return a leap to the outline that a morph leaves, in the frame in which it finishes."""
    frame = int(morph.finish)
    result = morph.final
    return evolve(morph, start=frame, end=frame, origin=result, target=result, value_at=None)


def _freeze_if_still(node: VectorNode, name: str, short_of_end: float) -> None:
    """Replace a track by its one value, if it has no other until shortly before a window ends."""
    track = node.track(name)
    values = set()
    for start, end in node.windows:
        stop = end - short_of_end
        if still_until(track, start) < stop:
            return
        values.update([track.at(start), track.at(stop)])
    if len(values) == 1:
        node.tracks[name] = Track(name, values.pop())
