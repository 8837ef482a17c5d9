"""The `Line` shape."""

from typing import ClassVar, Self

from attrs import frozen

from funfair.models.animation.shapes.drag import CLICK_WIDTH, PEN_THICKNESS, Drag, Pixel
from funfair.models.animation.shapes.outlined import (
    ARROW_HELP,
    OutlinedShape,
)
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.colors import BLACK, Rgba
from funfair.models.animation.values.outlines import Outline, Subpath, straight
from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.animation.values.pens import ARROW
from funfair.models.geometry import Point
from funfair.models.text.aliases import Alias
from funfair.models.text.fields import key
from funfair.models.text.values import COORDINATE, LENGTH


@frozen(kw_only=True)
class Line(OutlinedShape):
    """A straight line."""

    PRIMITIVE: ClassVar[Primitive] = Primitive.LINE
    ANCHOR: ClassVar[tuple[str, str]] = ("start_x", "start_y")
    STROKE: ClassVar[str | None] = "color"
    IS_DRAWN_IN_INK: ClassVar[bool] = True

    start_x: float = key(COORDINATE, 0, "Where it starts, from the left", "x", "x1", "sx")
    start_y: float = key(COORDINATE, 0, "Where it starts, from the top", "y", "y1", "sy")
    end_x: float = key(COORDINATE, 0, "Where it ends, from the left", "x2", "ex")
    end_y: float = key(COORDINATE, 0, "Where it ends, from the top", "y2", "ey")
    color: WrittenPaint = key(PAINT, BLACK, "Its colour")
    border: float = key(LENGTH, 1, "Its thickness")
    arrow: str = key(ARROW, "none", ARROW_HELP, rare=True)

    _x: Alias = None
    _x1: Alias = None
    _sx: Alias = None
    _y: Alias = None
    _y1: Alias = None
    _sy: Alias = None
    _x2: Alias = None
    _ex: Alias = None
    _y2: Alias = None
    _ey: Alias = None

    @property
    def run(self) -> Point:
        """The vector from the line's start to its end."""
        return self.end_x - self.start_x, self.end_y - self.start_y

    def box(self) -> Bounds:
        """Return the box that has the line as a diagonal."""
        across, down = self.run
        return min(0, across), min(0, down), max(0, across), max(0, down)

    def outline(self) -> Outline:
        line = straight(0j, complex(*self.run))
        return Outline((Subpath((line,), commands=(("L", 1),)),))

    def extent(self, across: float, down: float) -> float:
        return self.extent_of([(0, 0), self.run], across, down)

    def placed_at(self, x: float, y: float) -> dict[str, float]:
        """Move both ends, the start to this place."""
        return {
            "start_x": x,
            "start_y": y,
            "end_x": self.end_x + (x - self.start_x),
            "end_y": self.end_y + (y - self.start_y),
        }

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        x, y = drag.start
        end_x, end_y = drag.end
        return cls(
            start_x=x, start_y=y, end_x=end_x, end_y=end_y, border=PEN_THICKNESS, color=color
        )

    @classmethod
    def drag_for_click(cls, point: Pixel) -> Drag:
        """A click draws a level line."""
        return Drag.centred(point, CLICK_WIDTH, 0)
