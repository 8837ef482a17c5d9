"""Works out the canvas of an animation that gives no size."""

import math
from collections.abc import Iterable
from itertools import pairwise

from funfair.models.animation.animation import Element
from funfair.models.animation.easing import EASINGS

DEFAULT_SIZE = (400, 300)
MAX_GROWN_SIDE = 4096

_PLACING = ("x", "y", "angle", "scale")
# A turn or a bounce can reach furthest between its ends, so it is looked at this often at most.
_MOST_SAMPLES = 360
_ROUNDING = 1e-9


def canvas_size(elements: Iterable[Element], frames: int) -> tuple[int, int]:
    """Return the default canvas, grown right and down to hold every place that is taken."""
    width: float = DEFAULT_SIZE[0]
    height: float = DEFAULT_SIZE[1]
    for element in elements:
        for frame in _frames_to_try(element, frames, width, height):
            x, y, angle, scale = (element.value(name, frame) for name in _PLACING)
            right, bottom = element.shape.reach(angle, scale)
            width, height = max(width, x + right), max(height, y + bottom)
    return _side(width), _side(height)


def _side(reach: float) -> int:
    return min(math.ceil(reach - _ROUNDING), MAX_GROWN_SIDE)


def _frames_to_try(element: Element, frames: int, width: float, height: float) -> set[int]:
    tracks = [track for name, track in element.tracks.items() if name in _PLACING]
    changes = [change for track in tracks for change in track.changes]
    ends = (end for change in changes for end in (change.start - 1, change.start, change.end))
    moments = {1} | {min(max(end, 1), frames) for end in ends}
    wavers = any(track.name in ("angle", "scale") for track in tracks) or any(
        change.easing is EASINGS["bounce"] for change in changes
    )
    if wavers and _may_outgrow(element, width, height):
        for first, last in pairwise(sorted(moments)):
            if any(track.is_changing(first) for track in tracks):
                moments.update(range(first, last, (last - first) // _MOST_SAMPLES + 1))
    return moments


def _may_outgrow(element: Element, width: float, height: float) -> bool:
    """Rule most elements out cheaply, as if each were at its furthest and largest at once."""

    def most(name: str) -> float:
        changes = element.tracks[name].changes if name in element.tracks else ()
        return float(max([element.shape.initial(name), *(change.target for change in changes)]))

    left, top, right, bottom = element.shape.box()
    rim = element.shape.initial("border") or 0
    radius = (math.dist((left, top), (right, bottom)) / 2 + rim) * most("scale")
    return (
        most("x") + (left + right) / 2 + radius > width
        or most("y") + (top + bottom) / 2 + radius > height
    )
