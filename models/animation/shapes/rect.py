"""The `Rect` shape."""

from typing import ClassVar, Self

from attrs import frozen

from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.outlined import (
    JOIN_HELP,
    FilledShape,
)
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.colors import Rgba
from funfair.models.animation.values.outlines import Curve, Outline, Subpath, arc, straight
from funfair.models.animation.values.pens import JOIN
from funfair.models.text.aliases import Alias
from funfair.models.text.fields import key
from funfair.models.text.values import LENGTH

# In degrees, clockwise from the right.
_TOP = -90
_QUARTER_TURN = 90


@frozen(kw_only=True)
class Rect(FilledShape):
    """A rectangle, with its top left at x, y."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Rectangle",)
    PRIMITIVE: ClassVar[Primitive] = Primitive.RECTANGLE
    SIZE_KEYS: ClassVar[tuple[str, str]] = ("width", "length")
    KEEPS_PROPORTIONS: ClassVar[bool] = False

    length: float = key(LENGTH, 50, "Its size from top to bottom", "height")
    width: float = key(LENGTH, 50, "Its size from left to right")
    corner: float = key(LENGTH, 0, "The radius of its rounded corners", rare=True)
    join: str = key(JOIN, "miter", JOIN_HELP, rare=True)

    _height: Alias = None

    @property
    def height(self) -> float:
        """The `length`, by its other name."""
        return self.length

    @property
    def corner_radius(self) -> float:
        """The radius of the corners, as far as there is room for it."""
        return min(self.corner, self.width / 2, self.length / 2)

    def outline(self) -> Outline:
        radius = self.corner_radius
        right = self.width - radius
        bottom = self.length - radius
        if not radius:
            return Outline.polygon([(0, 0), (right, 0), (right, bottom), (0, bottom)])
        # Clockwise from the top side: a straight side, then the corner after it, four times.
        centres = [(right, radius), (right, bottom), (radius, bottom), (radius, radius)]
        curves: list[Curve] = []
        pen = complex(radius, 0)
        for number, centre in enumerate(centres):
            first_angle = _TOP + number * _QUARTER_TURN
            corner = arc(complex(*centre), (radius, radius), first_angle, _QUARTER_TURN)
            curves.append(straight(pen, corner[0][0]))
            curves += corner
            pen = corner[-1][-1]
        return Outline((Subpath(tuple(curves), is_closed=True),))

    def box(self) -> Bounds:
        return 0, 0, self.width, self.length

    def extent(self, across: float, down: float) -> float:
        rim = self.border / 2 * (abs(across) + abs(down))
        return max(self.width * across, 0) + max(self.length * down, 0) + rim

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        return cls(x=drag.left, y=drag.top, width=drag.width, length=drag.height, color=color)
