"""Effects over time. Each leaves the value that it finds at `start` and arrives at `end`."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.easing import EASINGS
from funfair.models.animation.effects import FRAME, Effect
from funfair.models.animation.shapes import OPACITY
from funfair.models.animation.tracks import Easing
from funfair.models.text.fields import key
from funfair.models.text.values import ANGLE, COLOR, COORDINATE, Color, Number, OneOf


@frozen(kw_only=True)
class Motion(Effect):
    """A gradual change."""

    SHORT_FORMS: ClassVar[tuple[str, ...]] = ()

    end: int = key(FRAME, 20, "The frame in which it arrives", required=True)
    easing: str = key(OneOf(tuple(EASINGS)), "linear", "Its pace: " + ", ".join(EASINGS))

    @property
    def last_frame(self) -> int:
        return max(self.end, self.first_frame)

    @property
    def pace(self) -> Easing:
        return EASINGS[self.easing]


@frozen(kw_only=True)
class Move(Motion):
    """The element glides to a new place."""

    x: float | None = key(COORDINATE, None, "Where it arrives, from the left; left out, it stays")
    y: float | None = key(COORDINATE, None, "Where it arrives, from the top; left out, it stays")

    def targets(self) -> dict[str, Any]:
        return {"x": self.x, "y": self.y}


@frozen(kw_only=True)
class Fade(Motion):
    """The element fades in or out."""

    opacity: float = key(OPACITY, 0, "From 0, unseen, to 1, solid", required=True)

    def targets(self) -> dict[str, Any]:
        return {"opacity": self.opacity}


@frozen(kw_only=True)
class Scale(Motion):
    """The element grows or shrinks about its centre."""

    factor: float = key(
        Number(0, 10_000, units=("x", "×", "%")), 2, "Times its written size", required=True
    )

    def targets(self) -> dict[str, Any]:
        return {"scale": self.factor}


@frozen(kw_only=True)
class Rotate(Motion):
    """The element turns about its centre."""

    angle: float = key(ANGLE, 360, "The angle at which it arrives, clockwise", required=True)

    def targets(self) -> dict[str, Any]:
        return {"angle": self.angle}


@frozen(kw_only=True)
class Tint(Motion):
    """The element blends to a new colour."""

    color: Color = key(COLOR, (255, 0, 0), "The colour at which it arrives", required=True)

    def targets(self) -> dict[str, Any]:
        return {"color": self.color}


MOTIONS: tuple[type[Effect], ...] = (Move, Fade, Scale, Rotate, Tint)
