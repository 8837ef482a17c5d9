"""The `Polygon` shape."""

from attrs import frozen

from funfair.models.animation.shapes.outlined import (
    FILL_RULE_HELP,
    FilledShape,
)
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.kinds import FILL_RULE
from funfair.models.animation.values.outlines import Outline
from funfair.models.geometry import Point
from funfair.models.text.fields import key
from funfair.models.text.values import PointsValue


@frozen(kw_only=True)
class Polygon(FilledShape):
    """A polygon, with its corners measured from x, y. Its centre is that of the box round it."""

    points: tuple[Point, ...] = key(
        PointsValue(), ((0, -20), (20, 20), (-20, 20)), "Its corners: x1, y1, x2, y2, …"
    )
    fill_rule: str = key(FILL_RULE, "nonzero", FILL_RULE_HELP, rare=True)

    def outline(self) -> Outline:
        return Outline.polygon(self.points)

    def box(self) -> Bounds:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def extent(self, across: float, down: float) -> float:
        return self.extent_of(self.points, across, down)
