"""Effects that act at once."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.tracks import Easing
from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.animation.values.times import MOMENT, Time
from funfair.models.text.fields import Block, key
from funfair.models.text.values import COORDINATE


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


@frozen(kw_only=True)
class Show(Effect):
    """The element appears."""

    def targets(self) -> dict[str, Any]:
        return {"visible": True}


@frozen(kw_only=True)
class Hide(Effect):
    """The element disappears."""

    def targets(self) -> dict[str, Any]:
        return {"visible": False}


@frozen(kw_only=True)
class Jump(Effect):
    """The element moves at once. A line moves whole, its start to x, y."""

    x: float | None = key(COORDINATE, None, "The new place from the left; left out, it stays")
    y: float | None = key(COORDINATE, None, "The new place from the top; left out, it stays")

    def targets(self) -> dict[str, Any]:
        return {"x": self.x, "y": self.y}


@frozen(kw_only=True)
class ChangeColor(Effect):
    """The element changes colour at once."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Change",)
    SHORT_FORMS: ClassVar[tuple[str, ...]] = ("color", "start")

    color: WrittenPaint = key(PAINT, (255, 0, 0), "The new colour", required=True)
    border_color: WrittenPaint | None = key(
        PAINT, None, "The border's new colour; left out, it stays"
    )

    def targets(self) -> dict[str, Any]:
        return {"color": self.color, "border_color": self.border_color}


INSTANT_EFFECTS: tuple[type[Effect], ...] = (Show, Hide, Jump, ChangeColor)
