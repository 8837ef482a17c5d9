"""Effects that act at once."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.tracks import Easing
from funfair.models.text.fields import Block, key
from funfair.models.text.values import COLOR, COORDINATE, Color, Number

MAX_FRAMES = 10_000_000
FRAME = Number(0, 10**12, whole=True, units=("frames", "frame"))


@frozen(kw_only=True)
class Effect(Block):
    """A change to an element, in force from its `start` frame on."""

    SHORT_FORMS: ClassVar[tuple[str, ...]] = ("start",)
    """The keys that a value right after the effect's name may set, as in `Hide: 120`."""

    start: int = key(FRAME, 1, "The frame in which it acts", "frame", required=True)

    @property
    def first_frame(self) -> int:
        """The frame in which it begins; 0 acts as 1."""
        return max(self.start, 1)

    @property
    def last_frame(self) -> int:
        """The frame in which it has arrived."""
        return self.first_frame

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

    color: Color = key(COLOR, (255, 0, 0), "The new colour", required=True)
    border_color: Color | None = key(COLOR, None, "The border's new colour; left out, it stays")

    def targets(self) -> dict[str, Any]:
        return {"color": self.color, "border_color": self.border_color}


INSTANT_EFFECTS: tuple[type[Effect], ...] = (Show, Hide, Jump, ChangeColor)
