"""The `Star` shape."""

import math
from typing import Any, ClassVar, Self

from attrs import frozen

from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.colors import Rgba
from funfair.models.animation.values.outlines import Outline
from funfair.models.geometry import Point
from funfair.models.text.aliases import Alias
from funfair.models.text.fields import key
from funfair.models.text.values import LENGTH, Number

_TIPS = Number(2, 100, whole=True)


@frozen(kw_only=True)
class Star(FilledShape):
    """A star, with its centre at x, y. Its first tip points up."""

    SIZE_KEYS: ClassVar[tuple[str, str]] = ("r", "r")
    SCALED_KEYS: ClassVar[tuple[str, ...]] = ("inner_r",)

    tips: int = key(_TIPS, 5, "How many tips it has")
    r: float = key(LENGTH, 20, "The distance to each tip", "radius")
    inner_r: float | None = key(
        LENGTH, None, "The distance to each notch; left out, half of r", "innerRadius"
    )

    _radius: Alias = None
    _inner_radius: Alias = None

    @property
    def notch_distance(self) -> float:
        """The distance from the centre to the corners between the tips."""
        return self.r / 2 if self.inner_r is None else self.inner_r

    def outline(self) -> Outline:
        corners = []
        for number in range(2 * self.tips):
            is_tip = number % 2 == 0
            distance = self.r if is_tip else self.notch_distance
            angle = math.pi * number / self.tips
            corners.append((distance * math.sin(angle), -distance * math.cos(angle)))
        return Outline.polygon(corners)

    def turning_point(self, box: Bounds | None = None) -> Point:
        """With an odd number of tips, the middle of its box is not its centre."""
        return self.pivot or (0, 0)

    def report(self) -> dict[str, Any]:
        return super().report() | {"innerR": self.notch_distance}

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        x, y = drag.middle
        return cls(x=x, y=y, r=math.ceil(max(drag.width, drag.height) / 2), color=color)
