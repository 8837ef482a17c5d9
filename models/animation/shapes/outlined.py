"""The base classes of the shapes that are drawn from an outline."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.colors import BLACK, NO_COLOR, Rgba
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.paints import PAINT, WrittenPaint, is_clear
from funfair.models.geometry import Point
from funfair.models.text.advice import fits
from funfair.models.text.fields import Key, key
from funfair.models.text.values import COORDINATE, LENGTH

LIGHT_GREY = (200, 200, 200)


@frozen(kw_only=True)
class OutlinedShape(Shape):
    """A shape with an edge that can be drawn and followed.

    Its `outline` is enough to measure, paint and export it. A subclass overrides `box` and
    `extent` only if it knows a quicker or a more exact way.
    """

    PRIMITIVE: ClassVar[Primitive] = Primitive.OUTLINE

    drawn: float = 1
    """The share of the edge that is drawn. Only the Draw effect changes it."""

    @abstractmethod
    def outline(self) -> Outline | None:
        """Return the shape's edge, measured from the anchor, or None if it has nothing to draw."""

    def box(self) -> Bounds:
        outline = self.outline()
        return outline.box if outline else (0, 0, 0, 0)

    def extent(self, across: float, down: float) -> float:
        outline = self.outline()
        points = outline.extremes if outline else [(0.0, 0.0)]
        return self._extent_of(points, across, down)

    def has_paint(self) -> bool:
        if self.outline() is None:
            return False
        has_border = self.initial("border") and self.drawn
        if has_border and self.STROKE and not is_clear(self.initial(self.STROKE)):
            return True
        return self.FILL is not None and self.has_area() and not is_clear(self.initial(self.FILL))

    def report(self) -> dict[str, Any]:
        report = super().report()
        if self.drawn != 1:
            report["drawn"] = self.drawn
        return report

    def _extent_of(self, points: Sequence[Point], across: float, down: float) -> float:
        """Return the `extent` of some points, with the shape's border round them."""
        furthest = max(x * across + y * down for x, y in points)
        border: float = self.initial("border")
        return furthest + border / 2 * math.hypot(across, down)


@frozen(kw_only=True)
class FilledShape(OutlinedShape):
    """A shape with an inside and a border."""

    FILL: ClassVar[str | None] = "color"
    STROKE: ClassVar[str | None] = "border_color"

    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    color: WrittenPaint = key(
        PAINT, LIGHT_GREY, "The colour inside. Left out with a border, it is none", derived=True
    )
    border: float = key(LENGTH, 0, "The border's thickness, centred on the outline")
    border_color: WrittenPaint = key(PAINT, BLACK, "The border's colour")

    def __attrs_post_init__(self) -> None:
        if self.color is None:
            object.__setattr__(self, "color", self._default_color())  # as attrs does when frozen

    def default_of(self, declared: Key) -> Any:
        return self._default_color() if declared.attribute == "color" else declared.default

    def _default_color(self) -> Rgba:
        """A shape that is given a border and no colour is meant as an outline."""
        border = self.border  # code may give it as text, such as "2px", which is checked later
        if isinstance(border, str) and fits(LENGTH, border):
            border = LENGTH.parse(border)
        return NO_COLOR if border else LIGHT_GREY
