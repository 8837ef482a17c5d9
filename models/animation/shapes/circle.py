"""The `Circle` shape."""

import math

from attrs import frozen

from funfair.models.animation.shapes.outlined import (
    FilledShape,
    ellipse_outline,
)
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.values.outlines import Outline
from funfair.models.text.fields import key
from funfair.models.text.values import LENGTH


@frozen(kw_only=True)
class Circle(FilledShape):
    """A circle, with its centre at x, y."""

    r: float = key(LENGTH, 10, "The radius", "radius")

    def box(self) -> Box:
        return -self.r, -self.r, self.r, self.r

    def outline(self) -> Outline:
        return ellipse_outline(self.r, self.r)

    def extent(self, across: float, down: float) -> float:
        return (self.r + self.border / 2) * math.hypot(across, down)
