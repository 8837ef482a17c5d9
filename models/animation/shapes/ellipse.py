"""The `Ellipse` shape."""

import math
from typing import ClassVar, Self

from attrs import frozen

from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.colors import Rgba
from funfair.models.animation.values.outlines import Outline
from funfair.models.text.fields import key
from funfair.models.text.values import LENGTH


@frozen(kw_only=True)
class Ellipse(FilledShape):
    """An ellipse, with its centre at x, y."""

    PRIMITIVE: ClassVar[Primitive] = Primitive.ELLIPSE
    SIZE_KEYS: ClassVar[tuple[str, str]] = ("rx", "ry")
    KEEPS_PROPORTIONS: ClassVar[bool] = False

    rx: float = key(LENGTH, 20, "The radius from left to right")
    ry: float = key(LENGTH, 10, "The radius from top to bottom")

    def outline(self) -> Outline:
        return Outline.ellipse(self.rx, self.ry)

    def box(self) -> Bounds:
        return -self.rx, -self.ry, self.rx, self.ry

    def extent(self, across: float, down: float) -> float:
        rim = self.border / 2 * math.hypot(across, down)
        return math.hypot(self.rx * across, self.ry * down) + rim

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        x, y = drag.middle
        rx = math.ceil(drag.width / 2)
        ry = math.ceil(drag.height / 2)
        return cls(x=x, y=y, rx=rx, ry=ry, color=color)
