"""Effects over time. Each leaves the value that it finds at `start` and arrives at `end`."""

import math
from typing import Any, ClassVar

from attrs import field, frozen

from funfair.models.animation.effects.easing import EasingValue, easing_named
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.tracks import Easing, Relative, Sweep
from funfair.models.animation.values.kinds import (
    FACTOR,
    FOREVER,
    MIRRORING_FACTOR,
    OPACITY,
    OUTLINE_NAME,
    SHARE,
    SWITCH,
    RunsValue,
)
from funfair.models.animation.values.outlines import Outline, Route
from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.animation.values.times import DURATION, MOMENT, Time
from funfair.models.text.fields import key
from funfair.models.text.values import ANGLE, COORDINATE


@frozen(kw_only=True)
class Motion(Effect):
    """A gradual change."""

    SHORT_FORMS: ClassVar[tuple[str, ...]] = ()

    end: Time | None = key(MOMENT, None, "When it arrives", required=True, unless=("duration",))
    duration: Time | None = key(DURATION, None, "How long it takes, in place of an end")
    easing: str = key(EasingValue(), "linear", "Its pace, such as inOut, bounce or back")
    repeat: float | str = key(RunsValue(), 1, "How many times it runs, or forever", rare=True)
    alternate: bool = key(SWITCH, False, "Whether every second run goes backward", rare=True)

    @property
    def last_frame(self) -> int:
        if self.end is None:
            return self.first_frame + int(self.duration or 0)
        return max(int(self.end) + self.offset, self.first_frame)

    @property
    def runs(self) -> float:
        return math.inf if self.repeat in (FOREVER, math.inf) else int(self.repeat)

    @property
    def alternates(self) -> bool:
        return self.alternate

    @property
    def pace(self) -> Easing:
        return easing_named(self.easing)


@frozen(kw_only=True)
class Move(Motion):
    """The element glides to a new place, by some way, or along a path."""

    x: float | None = key(COORDINATE, None, "Where it arrives, from the left; left out, it stays")
    y: float | None = key(COORDINATE, None, "Where it arrives, from the top; left out, it stays")
    dx: float | None = key(COORDINATE, None, "How far it goes to the right, in place of x")
    dy: float | None = key(COORDINATE, None, "How far it goes down, in place of y")
    along: str | None = key(
        OUTLINE_NAME, None, "The name of a path, or any shape, for x, y to follow"
    )
    turn: bool = key(SWITCH, False, "Whether it also heads along that path", rare=True)
    route: Route | None = field(default=None, eq=False, repr=False)
    """The route of the shape that `along` names, once the whole file is read."""

    def targets(self) -> dict[str, Any]:
        if route := self.route:
            return {
                "x": Sweep(lambda share: route.place(share)[0]),
                "y": Sweep(lambda share: route.place(share)[1]),
                "angle": Sweep(route.heading, is_added=True) if self.turn else None,
            }
        return {"x": _to_or_by(self.x, self.dx), "y": _to_or_by(self.y, self.dy)}


@frozen(kw_only=True)
class Fade(Motion):
    """The element fades in or out."""

    opacity: float = key(OPACITY, 0, "From 0, unseen, to 1, solid", required=True)

    def targets(self) -> dict[str, Any]:
        return {"opacity": self.opacity}


@frozen(kw_only=True)
class Scale(Motion):
    """The element grows, shrinks, squashes or stretches about its pivot."""

    factor: float | None = key(
        FACTOR,
        None,
        "The scale at which it arrives",
        required=True,
        unless=("factor_x", "factor_y"),
    )
    factor_x: float | None = key(MIRRORING_FACTOR, None, "The same, across only; below 0 mirrors")
    factor_y: float | None = key(MIRRORING_FACTOR, None, "The same, down only")

    def targets(self) -> dict[str, Any]:
        return {
            "scale_x": self.factor if self.factor_x is None else self.factor_x,
            "scale_y": self.factor if self.factor_y is None else self.factor_y,
        }


@frozen(kw_only=True)
class Rotate(Motion):
    """The element turns about its pivot."""

    angle: float | None = key(
        ANGLE, None, "The angle at which it arrives, clockwise", required=True, unless=("by",)
    )
    by: float | None = key(ANGLE, None, "How far it turns, in place of an angle")

    def targets(self) -> dict[str, Any]:
        return {"angle": _to_or_by(self.angle, self.by)}


@frozen(kw_only=True)
class Tint(Motion):
    """The element blends to a new colour, or its border does."""

    color: WrittenPaint | None = key(
        PAINT, None, "The colour at which it arrives", required=True, unless=("border_color",)
    )
    border_color: WrittenPaint | None = key(PAINT, None, "The same, for its border")

    def targets(self) -> dict[str, Any]:
        return {"color": self.color, "border_color": self.border_color}


@frozen(kw_only=True)
class Draw(Motion):
    """A line, or a shape's border, draws itself from its first point to its last."""

    to: float | None = key(SHARE, None, "How far along the outline its tip goes; left out, 100%")

    def targets(self) -> dict[str, Any]:
        return {"drawn": 1 if self.to is None else self.to}


@frozen(kw_only=True)
class Erase(Motion):
    """A line, or a shape's border, is rubbed out from its first point on."""

    to: float = key(SHARE, 1, "How far along the outline it is rubbed out, such as 50%")

    def targets(self) -> dict[str, Any]:
        return {"erased": self.to}


@frozen(kw_only=True)
class Morph(Motion):
    """The element's outline becomes that of another shape."""

    to: str | None = key(OUTLINE_NAME, None, "The name of that shape", required=True)
    outline: Outline | None = field(default=None, repr=False)
    """The outline of the shape that `to` names, once the whole file is read."""

    def targets(self) -> dict[str, Any]:
        return {"morphed": self.outline}


def _to_or_by(to: float | None, by: float | None) -> float | Relative | None:
    """Return the target of an effect that may say where to go, or else how far."""
    if to is None and by is not None:
        return Relative(by)
    return to


ANIMATED_BY: dict[str, type[Motion]] = {
    "opacity": Fade,
    "angle": Rotate,
    "scale": Scale,
    "zoom": Scale,
    "color": Tint,
    "border_color": Tint,
}
"""The motion that changes each of these attributes of a shape."""
