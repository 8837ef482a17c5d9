"""Joins parts of several cameras' tracks into one track, which leaps at each cut."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.effects.tracks import Change, Easing, Track, linear
from funfair.models.animation.vector.channel import MagnifiedTrack
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, changes_in_force


class Take(NamedTuple):
    """The frames of a track that are used."""

    track: Track
    frames: range


def spliced(takes: Sequence[Take]) -> Track:
    """Return a track that follows each take in its frames. The takes come back to back."""
    first_track, first_frames = takes[0]
    initial = first_track.at(first_frames.start)
    changes: list[Change] = []
    for number, (track, frames) in enumerate(takes):
        cut = frames.start
        value = track.at(cut)
        is_moving = bool(changes) and changes[-1].finish > cut
        resting_value = changes[-1].final if changes else initial
        if is_moving or value != resting_value:
            changes.append(_leap(cut, value))
        for change, _, stop in changes_in_force(track, cut, frames.stop - JUST_BEFORE):
            if change.finish <= cut:
                continue
            if change.start >= cut or number == 0:
                changes.append(change)
            else:
                changes += [part for part in _resumed(change, cut) if part.start <= stop]
    return MagnifiedTrack.of_changes(first_track.name, initial, changes)


def negated(track: Track) -> Track:
    """Return a track whose every value has the other sign."""
    changes = []
    for change in track.changes:
        value_at = None if change.value_at is None else partial(_negative, change.value_at)
        ends = {"origin": -change.origin, "target": -change.target, "final": -change.final}
        changes.append(evolve(change, value_at=value_at, **ends))
    return MagnifiedTrack.of_changes(track.name, -track.initial, changes)


def _leap(frame: int, value: float) -> Change:
    return Change(frame, frame, value, value, linear, frame, value, False, None)


def _resumed(change: Change, frame: int) -> Iterator[Change]:
    """Yield changes that do what is left of another from a frame on, and start no sooner."""
    while frame < change.finish and (frame - change.start) % change.period:
        run, elapsed = divmod(frame - change.start, change.length)
        share = elapsed / change.length
        if change.alternates and run % 2 == 1:
            easing = partial(_part_of_easing, change.easing, 1 - share, 0)
        else:
            easing = partial(_part_of_easing, change.easing, share, 1)
        end = frame + change.length - elapsed
        yield evolve(change, start=frame, end=end, finish=end, easing=easing, alternates=False)
        frame = end
    if frame < change.finish:
        yield evolve(change, start=frame, end=frame + change.length)


def _part_of_easing(easing: Easing, first: float, last: float, share: float) -> float:
    return easing(first + (last - first) * share)


def _negative(value_at: Callable[[float], float], share: float) -> float:
    return -value_at(share)
