"""Moving, turning and scaling the plane."""

import math
from typing import NamedTuple

from funfair.models.geometry import Point


class Affine(NamedTuple):
    """Takes x, y to `a x + c y + e`, `b x + d y + f`, as SVG's and Qt's matrices do."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def placing(
        cls, place: Point, angle: float = 0, scale: Point = (1, 1), pivot: Point = (0, 0)
    ) -> "Affine":
        """Scale and then turn about a pivot, and then move to a place."""
        cos = math.cos(math.radians(angle))
        sin = math.sin(math.radians(angle))
        a = cos * scale[0]
        b = sin * scale[0]
        c = -sin * scale[1]
        d = cos * scale[1]
        x, y = pivot
        return cls(a, b, c, d, place[0] + (x - a * x - c * y), place[1] + (y - b * x - d * y))

    def map(self, point: Point) -> Point:
        """Return where a point goes."""
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def map_way(self, vector: Point) -> Point:
        """Return what becomes of the vector between two points, which no shift changes."""
        x, y = vector
        return self.a * x + self.c * y, self.b * x + self.d * y

    def within(self, outer: "Affine") -> "Affine":
        """Return the transform that does this one, and then another."""
        a, b = outer.map_way((self.a, self.b))
        c, d = outer.map_way((self.c, self.d))
        e, f = outer.map((self.e, self.f))
        return Affine(a, b, c, d, e, f)

    def inverse(self) -> "Affine | None":
        """Return the transform that undoes this one, or None if this one flattens the plane."""
        area = self.a * self.d - self.b * self.c
        if not (area and math.isfinite(area)):
            return None
        turned = Affine(self.d / area, -self.b / area, -self.c / area, self.a / area)
        x, y = turned.map_way((-self.e, -self.f))
        return turned._replace(e=x, f=y)
