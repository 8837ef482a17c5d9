"""Draws a drag on the timeline to the nearest frame of note."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from funfair.models.animation.animation import Animation


class Snap(NamedTuple):
    """A step that brings a dragged end on to a frame of note."""

    step: int
    frame: int


def boundaries_of(film: Animation) -> list[int]:
    """Return the frame in which each scene begins, and the one after the film's last."""
    return [shot.frames.start for shot in film.shots] + [film.frames + 1]


def snaps_near(
    step: float, ends: Iterable[int], targets: Sequence[int], reach: float
) -> list[Snap]:
    """Return the steps, nearest first, that put a dragged end on one of some sorted frames."""
    snaps = []
    for end in ends:
        after = bisect_left(targets, end + step)
        for frame in targets[max(after - 1, 0) : after + 1]:
            if abs(frame - end - step) <= reach:
                snaps.append(Snap(frame - end, frame))
    return sorted(snaps, key=lambda snap: abs(snap.step - step))
