"""The `Circle` shape."""

import math
from typing import ClassVar, Self

from attrs import frozen

from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.colors import Rgba
from funfair.models.animation.values.outlines import Outline
from funfair.models.text.aliases import Alias
from funfair.models.text.fields import key
from funfair.models.text.values import LENGTH


@frozen(kw_only=True)
class Circle(FilledShape):
    """A circle, with its centre at x, y."""

    PRIMITIVE: ClassVar[Primitive] = Primitive.CIRCLE
    SIZE_KEYS: ClassVar[tuple[str, str]] = ("r", "r")

    r: float = key(LENGTH, 10, "The radius", "radius")

    _radius: Alias = None

    def outline(self) -> Outline:
        return Outline.ellipse(self.r, self.r)

    def box(self) -> Bounds:
        return -self.r, -self.r, self.r, self.r

    def extent(self, across: float, down: float) -> float:
        return (self.r + self.border / 2) * math.hypot(across, down)

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        x, y = drag.middle
        return cls(x=x, y=y, r=math.ceil(max(drag.width, drag.height) / 2), color=color)
