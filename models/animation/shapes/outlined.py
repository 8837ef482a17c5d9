"""The base classes of the shapes that are drawn from an outline."""

import math
from collections.abc import Sequence
from typing import Any

from attrs import frozen

from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import BLACK, NO_COLOR, Rgba
from funfair.models.animation.values.outlines import Outline, Subpath, arc
from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.text.advice import fits
from funfair.models.text.fields import Key, key
from funfair.models.text.values import COORDINATE, LENGTH, Point

LIGHT_GREY = (200, 200, 200)

_TOP = -90
_FULL_TURN = 360


@frozen(kw_only=True)
class OutlinedShape(Shape):
    """A shape with an edge that can be drawn and followed."""

    drawn: float = 1
    """The share of its edge that is drawn. Only the Draw effect changes it."""

    def report(self) -> dict[str, Any]:
        return super().report() | ({} if self.drawn == 1 else {"drawn": self.drawn})


@frozen(kw_only=True)
class FilledShape(OutlinedShape):
    """A shape with an inside and a border."""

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


def ellipse_outline(across: float, down: float) -> Outline:
    """Return the outline of an ellipse round 0, 0."""
    return Outline((Subpath(tuple(arc(0j, (across, down), _TOP, _FULL_TURN)), is_closed=True),))


def furthest(points: Sequence[Point], border: float, across: float, down: float) -> float:
    """Return `Shape.extent` for some points with a round border."""
    return max(x * across + y * down for x, y in points) + border / 2 * math.hypot(across, down)
