"""The shapes of an animation. Each declares its keys and knows its own extent."""

import math
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.text.fields import Block, key, keys_of
from funfair.models.text.values import (
    ANGLE,
    COLOR,
    COORDINATE,
    LENGTH,
    TEXT,
    Color,
    Number,
    OneOf,
    Point,
    PointsValue,
)

BLACK = (0, 0, 0)
LIGHT_GREY = (200, 200, 200)

OPACITY = Number(0, 1, units=("%",))

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@frozen(kw_only=True)
class Shape(Block):
    """Something to draw. Effects move it by its anchor, the point that they call `x`, `y`."""

    ANCHOR: ClassVar[tuple[str, str]] = ("x", "y")

    opacity: float = key(OPACITY, 1, "From 0, unseen, to 1, solid", rare=True)
    angle: float = key(ANGLE, 0, "Degrees clockwise, about its centre", rare=True)
    scale: float = 1
    """Times its written size. Only the Scale effect changes it."""

    @property
    def anchor(self) -> Point:
        """Where the shape stands."""
        return getattr(self, self.ANCHOR[0]), getattr(self, self.ANCHOR[1])

    def box(self) -> Box:
        """Return the box round its outline, measured from the anchor."""
        raise NotImplementedError

    def reach(self, angle: float, scale: float) -> Point:
        """Return how far right of its anchor it reaches, and how far down, border and all."""
        left, top, right, bottom = self.box()
        middle_x, middle_y = (left + right) / 2, (top + bottom) / 2
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        return (
            middle_x + scale * self._extent(cos, -sin, (middle_x, middle_y)),
            middle_y + scale * self._extent(sin, cos, (middle_x, middle_y)),
        )

    def _extent(self, across: float, down: float, middle: Point) -> float:
        """Return how far it reaches from its middle in a direction."""
        raise NotImplementedError

    def placed_at(self, x: float, y: float) -> dict[str, float]:
        """Return the attributes that put the whole shape at a place."""
        return {"x": x, "y": y}

    def initial(self, name: str) -> Any:
        """Return a property's value before any effect, or None if this shape lacks it."""
        if name in ("x", "y"):
            return self.anchor[name == "y"]
        return getattr(self, name, None)

    def report(self) -> dict[str, Any]:
        """Return its keys and values, as `funfair inspect` lists them."""
        keys = {each.name: getattr(self, each.attribute) for each in keys_of(type(self))}
        return {**keys, "scale": self.scale}


@frozen(kw_only=True)
class FilledShape(Shape):
    """A shape with an inside and a border."""

    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    color: Color = key(COLOR, LIGHT_GREY, "The colour inside")
    border: float = key(LENGTH, 0, "The border's thickness, centred on the outline")
    border_color: Color = key(COLOR, BLACK, "The border's colour")


@frozen(kw_only=True)
class Circle(FilledShape):
    """A circle, with its centre at x, y."""

    r: float = key(LENGTH, 10, "The radius", "radius")

    def box(self) -> Box:
        return -self.r, -self.r, self.r, self.r

    def _extent(self, across: float, down: float, middle: Point) -> float:
        return self.r + self.border / 2


@frozen(kw_only=True)
class Rect(FilledShape):
    """A rectangle, with its top left at x, y."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Rectangle",)

    length: float = key(LENGTH, 50, "Its size from top to bottom", "height")
    width: float = key(LENGTH, 50, "Its size from left to right")

    def box(self) -> Box:
        return 0, 0, self.width, self.length

    def _extent(self, across: float, down: float, middle: Point) -> float:
        width, length = self.width + self.border, self.length + self.border
        return (width * abs(across) + length * abs(down)) / 2


@frozen(kw_only=True)
class Line(Shape):
    """A straight line."""

    ANCHOR: ClassVar[tuple[str, str]] = ("start_x", "start_y")

    start_x: float = key(COORDINATE, 0, "Where it starts, from the left", "x", "x1", "sx")
    start_y: float = key(COORDINATE, 0, "Where it starts, from the top", "y", "y1", "sy")
    end_x: float = key(COORDINATE, 0, "Where it ends, from the left", "x2", "ex")
    end_y: float = key(COORDINATE, 0, "Where it ends, from the top", "y2", "ey")
    color: Color = key(COLOR, BLACK, "Its colour")
    border: float = key(LENGTH, 1, "Its thickness")

    @property
    def run(self) -> Point:
        """The way from its start to its end."""
        return self.end_x - self.start_x, self.end_y - self.start_y

    def box(self) -> Box:
        """Return the box that has the line as a diagonal."""
        across, down = self.run
        return min(0, across), min(0, down), max(0, across), max(0, down)

    def _extent(self, across: float, down: float, middle: Point) -> float:
        return abs(middle[0] * across + middle[1] * down) + self.border / 2

    def placed_at(self, x: float, y: float) -> dict[str, float]:
        """Move both ends, the start to this place."""
        return {
            "start_x": x,
            "start_y": y,
            "end_x": self.end_x + (x - self.start_x),
            "end_y": self.end_y + (y - self.start_y),
        }


@frozen(kw_only=True)
class Ellipse(FilledShape):
    """An ellipse, with its centre at x, y."""

    rx: float = key(LENGTH, 20, "The radius from left to right")
    ry: float = key(LENGTH, 10, "The radius from top to bottom")

    def box(self) -> Box:
        return -self.rx, -self.ry, self.rx, self.ry

    def _extent(self, across: float, down: float, middle: Point) -> float:
        return math.hypot(self.rx * across, self.ry * down) + self.border / 2


@frozen(kw_only=True)
class Polygon(FilledShape):
    """A polygon, with its corners measured from x, y. Its centre is that of the box round it."""

    points: tuple[Point, ...] = key(
        PointsValue(), ((0, -20), (20, 20), (-20, 20)), "Its corners: x1, y1, x2, y2, …"
    )

    def box(self) -> Box:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def _extent(self, across: float, down: float, middle: Point) -> float:
        corners = ((x - middle[0]) * across + (y - middle[1]) * down for x, y in self.points)
        return max(corners) + self.border / 2


@frozen(kw_only=True)
class Text(Shape):
    """A line of plain text, with its top at y."""

    text: str = key(TEXT, "", "The words, to the end of the line")
    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    size: float = key(LENGTH, 16, "The height of its letters")
    color: Color = key(COLOR, BLACK, "Its colour")
    align: str = key(OneOf(("left", "center", "right")), "left", "Which part of it is at x")

    def box(self) -> Box:
        """Return only its anchor: its true size depends on the machine's fonts."""
        return 0, 0, 0, 0

    def _extent(self, across: float, down: float, middle: Point) -> float:
        return 0


SHAPES: tuple[type[Shape], ...] = (Circle, Rect, Line, Ellipse, Polygon, Text)
