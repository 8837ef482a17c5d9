"""The kinds of entrance, and when each element makes its own."""

from enum import Enum, auto
from typing import NamedTuple

from funfair.models.geometry import Point


class Entrance(Enum):
    """A way of coming into view."""

    POP = auto()
    FADE = auto()
    SLIDE_FROM_BELOW = auto()
    SLIDE_FROM_ABOVE = auto()
    SLIDE_FROM_LEFT = auto()
    SLIDE_FROM_RIGHT = auto()
    DRAW_ON = auto()


class Order(Enum):
    """Whether several elements, and the members of a group, take turns to come in."""

    STAGGERED = auto()
    TOGETHER = auto()


class Cue(NamedTuple):
    """When one element comes in.

    Attributes:
        frame: The frame in which the first of all the elements starts.
        start: The frame in which this one starts.
        end: The frame in which it has arrived.
    """

    frame: int
    start: int
    end: int


SLIDE_SIDES: dict[Entrance, Point] = {
    Entrance.SLIDE_FROM_BELOW: (0, 1),
    Entrance.SLIDE_FROM_ABOVE: (0, -1),
    Entrance.SLIDE_FROM_LEFT: (-1, 0),
    Entrance.SLIDE_FROM_RIGHT: (1, 0),
}
"""The direction on the canvas in which each slide starts."""

# In seconds.
_DURATIONS = {Entrance.POP: 0.5, Entrance.FADE: 1, Entrance.DRAW_ON: 1.2}
_SLIDE_DURATION = 0.8
_STAGGER = 0.15
_LONGEST_STAGGER = 1.5  # from the first start to the last, however many elements there are


def cues(entrance: Entrance, order: Order, count: int, frame: int, fps: float) -> list[Cue]:
    """Return the cue of each of some elements that come in from a frame."""
    duration = max(round(_DURATIONS.get(entrance, _SLIDE_DURATION) * fps), 1)
    gap = 0.0
    if order is Order.STAGGERED and count > 1:
        usual_gap = max(round(_STAGGER * fps), 1)
        gap = min(usual_gap, max(_LONGEST_STAGGER * fps, 1) / (count - 1))
    starts = [frame + round(number * gap) for number in range(count)]
    return [Cue(frame, start, start + duration) for start in starts]
