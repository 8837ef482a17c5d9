"""The base class of every effect."""

from typing import Any, ClassVar

from attrs import field, frozen

from funfair.models.animation.effects.tracks import Easing, linear
from funfair.models.animation.values.times import NEXT, START, Time
from funfair.models.text.aliases import BlockWithAliases, TimeAlias
from funfair.models.text.fields import key


@frozen(kw_only=True)
class Effect(BlockWithAliases):
    """A change to an element, in force from its `start` frame on.

    Its keys hold its times as they are written. `first_frame`, `last_frame` and `finish` are
    frames of the film.
    """

    SHORT_FORMS: ClassVar[tuple[str, ...]] = ("start",)
    """The keys that a value right after the effect's name may set, as in `Hide: 120`."""

    start: Time = key(
        START,
        1,
        "The frame, or the time, at which it acts; next is when the effect above it ends",
        "frame",
        required=True,
    )
    next_frame: int = field(default=1, repr=False)
    """The frame that `start: next` stands for, once the effect above has been read."""
    offset: int = field(default=0, repr=False)
    """How many frames later than written it comes, for its scene and its groups' delays."""

    _frame: TimeAlias = None

    @property
    def first_frame(self) -> int:
        """The frame in which the effect begins; a `start` of 0 acts as 1."""
        if self.start == NEXT:
            return self.next_frame + self.offset
        return max(int(self.start), 1) + self.offset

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
