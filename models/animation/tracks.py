"""One property of one element through time, so that any frame is a binary search away."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from attrs import define, field

Easing = Callable[[float], float]


@define
class Change:
    """A property's way from one value to another; at once when `end` is `start`."""

    start: int
    end: int
    origin: Any
    target: Any
    easing: Easing


@define(eq=False)
class Track:
    """The changes of one property, in time order. A later one takes over from an earlier."""

    name: str
    initial: Any
    changes: list[Change] = field(factory=list)
    _starts: list[int] = field(factory=list)

    def add(self, start: int, end: int, target: Any, easing: Easing) -> None:
        """Add a change that starts no earlier than the last, from wherever that has got to."""
        self.changes.append(Change(start, end, self.at(start), target, easing))
        self._starts.append(start)

    def at(self, frame: int) -> Any:
        """Return the value in a frame."""
        begun = bisect_right(self._starts, frame)
        if not begun:
            return self.initial
        change = self.changes[begun - 1]
        if frame >= change.end:
            return change.target
        share = change.easing((frame - change.start) / (change.end - change.start))
        origin, target = change.origin, change.target
        if isinstance(origin, tuple):
            return tuple(round(a + (b - a) * share) for a, b in zip(origin, target, strict=True))
        return origin + (target - origin) * share

    def is_changing(self, frame: int) -> bool:
        """Return whether a gradual change is under way in a frame."""
        begun = bisect_right(self._starts, frame)
        return begun > 0 and frame < self.changes[begun - 1].end
