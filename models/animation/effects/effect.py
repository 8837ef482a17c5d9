"""The base class of every effect."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.effects.tracks import Easing
from funfair.models.animation.values.times import MOMENT, Time
from funfair.models.text.fields import Block, key


@frozen(kw_only=True)
class Effect(Block):
    """A change to an element, in force from its `start` frame on."""

    SHORT_FORMS: ClassVar[tuple[str, ...]] = ("start",)
    """The keys that a value right after the effect's name may set, as in `Hide: 120`."""

    start: Time = key(MOMENT, 1, "The frame, or the time, at which it acts", "frame", required=True)

    @property
    def first_frame(self) -> int:
        """The frame in which it begins; 0 acts as 1."""
        return max(int(self.start), 1)

    @property
    def last_frame(self) -> int:
        """The frame in which its first run has arrived."""
        return self.first_frame

    @property
    def runs(self) -> float:
        """How many times it runs; infinite if forever."""
        return 1

    @property
    def alternates(self) -> bool:
        """Whether every second run goes backward."""
        return False

    @property
    def finish(self) -> float:
        """The frame in which its last run has arrived."""
        length = self.last_frame - self.first_frame
        return self.first_frame + (length and length * self.runs)

    @property
    def pace(self) -> Easing:
        """How far it has got, for each share of its time."""
        return float

    def targets(self) -> dict[str, Any]:
        """Return the value that it gives each property; None leaves one as it is."""
        raise NotImplementedError
