"""Works out the canvas of an animation that gives no size."""

import math
from collections.abc import Iterable

from funfair.models.animation.animation import Element

DEFAULT_SIZE = (400, 300)
MAX_GROWN_SIDE = 4096


def canvas_size(elements: Iterable[Element], frames: int) -> tuple[int, int]:
    """Return the default canvas, grown right and down to hold every place that is taken."""
    width: float = DEFAULT_SIZE[0]
    height: float = DEFAULT_SIZE[1]
    for element in elements:
        _, _, right, bottom = element.shape.box()
        rim = element.value("border", 1) / 2
        for frame in _turning_points(element, frames):
            width = max(width, element.value("x", frame) + right + rim)
            height = max(height, element.value("y", frame) + bottom + rim)
    return min(math.ceil(width), MAX_GROWN_SIDE), min(math.ceil(height), MAX_GROWN_SIDE)


def _turning_points(element: Element, frames: int) -> set[int]:
    tracks = (track for name, track in element.tracks.items() if name in ("x", "y"))
    return {1} | {min(change.start, frames) for track in tracks for change in track.changes}
