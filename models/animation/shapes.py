"""The shapes of an animation. Each declares its keys and knows its own extent."""

from typing import Any, ClassVar

from attrs import frozen

from funfair.models.text.fields import Block, key, keys_of
from funfair.models.text.values import COLOR, COORDINATE, LENGTH, Color, Point

BLACK = (0, 0, 0)
LIGHT_GREY = (200, 200, 200)

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@frozen(kw_only=True)
class Shape(Block):
    """Something to draw. Effects move it by its anchor, the point that they call `x`, `y`."""

    ANCHOR: ClassVar[tuple[str, str]] = ("x", "y")

    @property
    def anchor(self) -> Point:
        """Where the shape stands."""
        return getattr(self, self.ANCHOR[0]), getattr(self, self.ANCHOR[1])

    def box(self) -> Box:
        """Return the box round its outline, measured from the anchor."""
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
        return {each.name: getattr(self, each.attribute) for each in keys_of(type(self))}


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
        """Return the square round it."""
        return -self.r, -self.r, self.r, self.r


@frozen(kw_only=True)
class Rect(FilledShape):
    """A rectangle, with its top left at x, y."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Rectangle",)

    length: float = key(LENGTH, 50, "Its size from top to bottom", "height")
    width: float = key(LENGTH, 50, "Its size from left to right")

    def box(self) -> Box:
        """Return the rectangle itself."""
        return 0, 0, self.width, self.length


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

    def placed_at(self, x: float, y: float) -> dict[str, float]:
        """Move both ends, the start to this place."""
        return {
            "start_x": x,
            "start_y": y,
            "end_x": self.end_x + (x - self.start_x),
            "end_y": self.end_y + (y - self.start_y),
        }


SHAPES: tuple[type[Shape], ...] = (Circle, Rect, Line)
