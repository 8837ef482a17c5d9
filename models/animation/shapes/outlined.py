"""The base classes of the shapes that are drawn from an outline."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from attrs import field, frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.colors import BLACK, NO_COLOR, Rgba
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.paints import PAINT, WrittenPaint, is_clear
from funfair.models.animation.values.path_data import path_data_of
from funfair.models.animation.values.pens import CAP, DASH, JOIN, MITER_LIMIT, Pen, dash_pattern
from funfair.models.geometry import Point
from funfair.models.text.advice import fits
from funfair.models.text.fields import Key, key
from funfair.models.text.values import COORDINATE, LENGTH

LIGHT_GREY = (200, 200, 200)
_REPORTED_DECIMALS = 3

JOIN_HELP = "The corners of its line: miter, round or bevel"
ARROW_HELP = "Where it has a head: at the start, the end or both"
FILL_RULE_HELP = "What is inside: nonzero, or evenodd for a hole at each overlap"


@frozen(kw_only=True)
class OutlinedShape(Shape):
    """A shape with an edge that can be drawn and followed.

    Its `outline` is enough to measure, paint and export it. A subclass overrides `box` and
    `extent` only if it knows a quicker or a more exact way.
    """

    PRIMITIVE: ClassVar[Primitive] = Primitive.OUTLINE

    cap: str = key(CAP, "round", "The ends of its line: butt, round or square", rare=True)
    join: str = key(JOIN, "round", JOIN_HELP, rare=True)
    miter_limit: float = key(
        MITER_LIMIT, 4, "The longest miter, in thicknesses; a longer one is bevelled", rare=True
    )
    dash: tuple[float, ...] = key(
        DASH, (), "The lengths of a dash, a gap and so on, such as 8, 4", rare=True
    )
    dash_offset: float = key(COORDINATE, 0, "How far into those lengths it begins", rare=True)

    drawn: float = 1
    """The share of the edge that is drawn. Only the Draw effect changes it."""
    erased: float = 0
    """The share of the edge that is rubbed out. Only the Erase effect changes it."""
    morphed: Outline | None = field(default=None, repr=False)
    """The edge in place of its own. Only the Morph effect sets it. The `box` stays as it was."""

    @property
    def pen(self) -> Pen:
        """The pen that draws the shape's line or border."""
        return Pen(
            width=self.initial("border"),
            cap=self.cap,
            join=self.join,
            miter_limit=self.miter_limit,
            dash=dash_pattern(self.dash),
            dash_offset=self.dash_offset,
            arrow=self.initial("arrow") or "none",
        )

    @property
    def fills_even_odd(self) -> bool:
        """Whether every second edge that is crossed leaves the inside, whichever way it winds."""
        return bool(self.initial("fill_rule") == "evenodd")

    @abstractmethod
    def outline(self) -> Outline | None:
        """Return the shape's edge, measured from the anchor, or None if it has nothing to draw."""

    def box(self) -> Bounds:
        outline = self.outline()
        return outline.box if outline else (0, 0, 0, 0)

    def extent(self, across: float, down: float) -> float:
        outline = self.outline()
        points = outline.extremes if outline else [(0.0, 0.0)]
        return self.extent_of(points, across, down)

    def initial(self, name: str) -> Any:
        if name == "morphed":
            return self.morphed or self.outline()
        return super().initial(name)

    def has_paint(self) -> bool:
        if self.outline() is None:
            return False
        has_border = self.initial("border") and self.erased < self.drawn
        if has_border and self.STROKE and not is_clear(self.initial(self.STROKE)):
            return True
        return self.FILL is not None and self.has_area() and not is_clear(self.initial(self.FILL))

    def report(self) -> dict[str, Any]:
        report = super().report()
        if self.drawn != 1:
            report["drawn"] = self.drawn
        if self.erased != 0:
            report["erased"] = self.erased
        if self.morphed is not None:
            report["morphed"] = path_data_of(self.morphed.subpaths, _REPORTED_DECIMALS)
        return report

    def extent_of(self, points: Sequence[Point], across: float, down: float) -> float:
        """Return the `extent` of some points, with the shape's border round them."""
        furthest = max(x * across + y * down for x, y in points)
        return furthest + self.pen.reach * math.hypot(across, down)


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
