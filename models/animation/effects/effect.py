"""The base class of every effect."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.effects.tracks import Easing, linear
from funfair.models.animation.values.times import MOMENT, Time
from funfair.models.text.aliases import BlockWithAliases, TimeAlias
from funfair.models.text.fields import key


@frozen(kw_only=True)
class Effect(BlockWithAliases):
    """A change to an element, in force from its `start` frame on."""

    SHORT_FORMS: ClassVar[tuple[str, ...]] = ("start",)
    """The keys that a value right after the effect's name may set, as in `Hide: 120`."""

    start: Time = key(MOMENT, 1, "The frame, or the time, at which it acts", "frame", required=True)

    _frame: TimeAlias = None

    @property
    def first_frame(self) -> int:
        """The frame in which the effect begins; 0 acts as 1."""
        return max(int(self.start), 1)

    @property
    def last_frame(self) -> int:
        """The frame in which the first run has arrived."""
        return self.first_frame

    @property
    def runs(self) -> float:
        """How many times the effect runs; infinite if forever."""
        return 1

    @property
    def alternates(self) -> bool:
        """Whether every second run goes backward."""
        return False

    @property
    def finish(self) -> float:
        """The frame in which the last run has arrived."""
        length = self.last_frame - self.first_frame
        if length == 0:  # however often it runs, even forever
            return self.first_frame
        return self.first_frame + length * self.runs

    @property
    def pace(self) -> Easing:
        """The easing, which says how far the effect has got at each share of its time."""
        return linear

    def targets(self) -> dict[str, Any]:
        """Return the value that the effect gives each property; None leaves one as it is."""
        raise NotImplementedError
