"""The `Ellipse` shape."""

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
class Ellipse(FilledShape):
    """An ellipse, with its centre at x, y."""

    rx: float = key(LENGTH, 20, "The radius from left to right")
    ry: float = key(LENGTH, 10, "The radius from top to bottom")

    def box(self) -> Box:
        return -self.rx, -self.ry, self.rx, self.ry

    def outline(self) -> Outline:
        return ellipse_outline(self.rx, self.ry)

    def extent(self, across: float, down: float) -> float:
        rim = self.border / 2 * math.hypot(across, down)
        return math.hypot(self.rx * across, self.ry * down) + rim
