"""The `Rect` shape."""

from typing import ClassVar

from attrs import frozen

from funfair.models.animation.shapes.outlined import (
    FilledShape,
)
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.values.outlines import Curve, Outline, Subpath, arc, straight
from funfair.models.text.fields import key
from funfair.models.text.values import LENGTH

_TOP = -90
_QUARTER = 90


@frozen(kw_only=True)
class Rect(FilledShape):
    """A rectangle, with its top left at x, y."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Rectangle",)

    length: float = key(LENGTH, 50, "Its size from top to bottom", "height")
    width: float = key(LENGTH, 50, "Its size from left to right")
    corner: float = key(LENGTH, 0, "The radius of its rounded corners", rare=True)

    @property
    def rounding(self) -> float:
        """The radius of its corners, as far as there is room for it."""
        return min(self.corner, self.width / 2, self.length / 2)

    def box(self) -> Box:
        return 0, 0, self.width, self.length

    def outline(self) -> Outline:
        r = self.rounding
        right = self.width - self.rounding
        bottom = self.length - self.rounding
        if not r:
            corners = ((0, 0), (right, 0), (right, bottom), (0, bottom))
            return Outline((Subpath.through(corners, is_closed=True),))
        curves: list[Curve] = []
        pen = complex(r, 0)
        for turns, centre in enumerate(((right, r), (right, bottom), (r, bottom), (r, r))):
            bend = arc(complex(*centre), (r, r), _TOP + turns * _QUARTER, _QUARTER)
            curves += [straight(pen, bend[0][0]), *bend]
            pen = bend[-1][-1]
        return Outline((Subpath(tuple(curves), is_closed=True),))

    def extent(self, across: float, down: float) -> float:
        rim = self.border / 2 * (abs(across) + abs(down))
        return max(self.width * across, 0) + max(self.length * down, 0) + rim
