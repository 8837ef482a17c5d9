"""What every element has: a place, a size, an angle, and perhaps a name and a group."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import NAME, OPACITY, SWITCH, PointValue, ScaleValue
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.paints import reported
from funfair.models.text.fields import Block, key, keys_of
from funfair.models.text.values import ANGLE, Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_ALWAYS_REPORTED = ("opacity", "angle", "scale")


@frozen(kw_only=True)
class Shape(Block):
    """Something to draw. Effects move it by its anchor, the point that they call `x`, `y`."""

    ANCHOR: ClassVar[tuple[str, str]] = ("x", "y")

    opacity: float = key(OPACITY, 1, "From 0, unseen, to 1, solid", rare=True)
    angle: float = key(ANGLE, 0, "Degrees clockwise, about its pivot", rare=True)
    scale: float | Point = key(
        ScaleValue(), 1, "Its first size: one factor, or X, Y, where -1 mirrors", rare=True
    )
    pivot: Point | None = key(
        PointValue(),
        None,
        "X, Y from its own x, y: what it turns and scales about. Left out, a shape's centre "
        "or a group's origin",
        rare=True,
    )
    name: str | None = key(NAME, None, "What others call it, and its timeline label", rare=True)
    in_: str | None = key(NAME, None, "The group that it is placed in, and goes with", rare=True)
    template: bool = key(SWITCH, False, "Whether it is only copied or followed", rare=True)

    @property
    def anchor(self) -> Point:
        """Where the shape stands."""
        return getattr(self, self.ANCHOR[0]), getattr(self, self.ANCHOR[1])

    @property
    def factors(self) -> Point:
        """Its scale across, and down."""
        return self.scale if isinstance(self.scale, tuple) else (self.scale, self.scale)

    def box(self) -> Box:
        """Return the box round its outline, measured from the anchor."""
        return 0, 0, 0, 0

    def outline(self) -> Outline | None:
        """Return its edge, measured from the anchor, if it is the kind of shape that has one."""
        return None

    def extent(self, across: float, down: float) -> float:
        """Return the most that `across × x + down × y` comes to in it, border and all."""
        return 0

    def turning_point(self, box: Box | None = None) -> Point:
        """Return its pivot from its anchor. Only a view knows the true `box` of a text."""
        left, top, right, bottom = box or self.box()
        return self.pivot or ((left + right) / 2, (top + bottom) / 2)

    def placement(self, box: Box | None = None) -> Affine:
        """Return what takes places measured from its anchor to its group, or to the canvas."""
        return Affine.placing(self.anchor, self.angle, self.factors, self.turning_point(box))

    def placed_at(self, x: float, y: float) -> dict[str, float]:
        """Return the attributes that put the whole shape at a place."""
        return {"x": x, "y": y}

    def initial(self, name: str) -> Any:
        """Return a property's value before any effect, or None if this shape lacks it."""
        if name in ("x", "y"):
            return self.anchor[name == "y"]
        if name in ("scale_x", "scale_y"):
            return self.factors[name == "scale_y"]
        return getattr(self, name, None)

    def report(self) -> dict[str, Any]:
        """Return its keys and values as `funfair inspect` lists them: rare ones only if set."""
        values = ((each, getattr(self, each.attribute)) for each in keys_of(type(self)))
        return {
            each.name: reported(value)
            for each, value in values
            if not each.rare or value != each.default or each.name in _ALWAYS_REPORTED
        }
