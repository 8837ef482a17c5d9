"""One property of one element through time, so that any frame is a binary search away."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import define, evolve, field, frozen

from funfair.models.animation.values.morphs import OutlineMixer
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.paints import mix_paints
from funfair.models.geometry import clamp

Easing = Callable[[float], float]
"""Maps an effect's share of its time to its share of the way."""

linear: Easing = float
"""The easing that keeps an even pace. `float` gives back its argument, and is quick to call."""


@frozen
class Relative:
    """A target that is measured from the value that an effect finds."""

    by: float


@frozen
class Sweep:
    """In place of a target: the value for each share of the way, whatever an effect finds.

    Attributes:
        is_added: Whether the value is added to the value that the shape is written with.
    """

    value_at: Callable[[float], float]
    is_added: bool = False


@define
class Change:
    """A property going from `origin` to `target`; at once when `end` is `start`.

    Attributes:
        end: The frame in which the first run arrives.
        finish: The frame in which the last run arrives; infinite if it repeats forever.
        final: The value from then on.
        alternates: Whether every second run goes backward.
        value_at: The value for each share of the way, unless it is a number that moves evenly.
    """

    start: int
    end: int
    origin: Any
    target: Any
    easing: Easing
    finish: float
    final: Any
    alternates: bool
    value_at: Callable[[float], Any] | None

    @property
    def length(self) -> int:
        """The frames that one run takes."""
        return self.end - self.start

    @property
    def repeats(self) -> bool:
        """Whether the change has more runs than one."""
        return self.finish != self.end

    @property
    def period(self) -> int:
        """The frames after which a change that repeats is at the same point, going the same way."""
        return 2 * self.length if self.alternates else self.length

    def later(self, frames: int) -> "Change":
        """Return the same change, some frames later."""
        finish = self.finish + frames
        return evolve(self, start=self.start + frames, end=self.end + frames, finish=finish)


@define(eq=False)
class Track:
    """The changes of one property, in time order. A later one takes over from an earlier."""

    name: str
    initial: Any
    changes: list[Change] = field(factory=list)
    _starts: list[int] = field(factory=list)

    @classmethod
    def of_changes(cls, name: str, initial: Any, changes: list[Change]) -> "Track":
        """Return a track of changes that are already worked out, and in time order."""
        return cls(name, initial, changes, [change.start for change in changes])

    def add(
        self,
        start: int,
        end: int,
        target: Any,
        easing: Easing,
        runs: float = 1,
        alternates: bool = False,
    ) -> None:
        """Add a change that starts no earlier than the last, from wherever that has got to."""
        origin = self.at(start)
        value_at: Callable[[float], Any] | None = None
        if isinstance(target, Relative):
            target = origin + target.by
        if isinstance(target, Sweep):
            value_at = partial(_swept, target, self.initial if target.is_added else 0)
            origin = value_at(0)
            target = value_at(1)
        elif end > start and isinstance(target, Outline):
            value_at = OutlineMixer(origin, target).at
        elif end > start and self.name in _MIXERS:
            value_at = partial(_MIXERS[self.name], origin, target)
        finish: float = end
        final = target
        if end > start:
            finish = start + runs * (end - start)
            if alternates and runs % 2 == 0:  # the last run goes backward
                final = origin
        self.changes.append(
            Change(start, end, origin, target, easing, finish, final, alternates, value_at)
        )
        self._starts.append(start)

    def later(self, frames: int) -> "Track":
        """Return the same track, with each change some frames later."""
        changes = [change.later(frames) for change in self.changes]
        return Track.of_changes(self.name, self.initial, changes)

    def change_at(self, frame: float) -> Change | None:
        """Return the change that is in force in a frame."""
        begun = bisect_right(self._starts, frame)
        return self.changes[begun - 1] if begun else None

    def at(self, frame: float) -> Any:
        """Return the value in a frame, or between two."""
        begun = bisect_right(self._starts, frame)
        if not begun:
            return self.initial
        change = self.changes[begun - 1]
        if frame >= change.finish:
            return change.final
        elapsed = frame - change.start
        length = change.end - change.start
        if elapsed >= length:
            run, elapsed = divmod(elapsed, length)
            if change.alternates and run % 2 == 1:
                elapsed = length - elapsed
        share = change.easing(elapsed / length)
        if change.value_at:
            return change.value_at(share)
        return change.origin + (change.target - change.origin) * share

    def is_changing(self, frame: int) -> bool:
        """Return whether a gradual change is under way in a frame."""
        begun = bisect_right(self._starts, frame)
        return begun > 0 and frame < self.changes[begun - 1].finish


def _swept(sweep: Sweep, offset: float, share: float) -> float:
    return offset + sweep.value_at(clamp(share, 0, 1))


def _mix_shares(origin: float, target: float, share: float) -> float:
    """An easing that overshoots must not take a share beyond 0 or 1."""
    return clamp(origin + (target - origin) * share, 0, 1)


def _mix_factors(origin: float, target: float, share: float) -> float:
    """An easing that overshoots 0 must not turn a shape inside out."""
    factor = origin + (target - origin) * share
    if factor < 0 and origin >= 0 and target >= 0:
        return 0
    return factor


_MIXERS: dict[str, Callable[[Any, Any, float], Any]] = {
    "color": mix_paints,
    "border_color": mix_paints,
    "opacity": _mix_shares,
    "drawn": _mix_shares,
    "erased": _mix_shares,
    "scale_x": _mix_factors,
    "scale_y": _mix_factors,
}
