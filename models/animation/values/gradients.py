"""Gradients, which are laid over a shape's box as CSS lays them."""

import math
from bisect import bisect_right

from attrs import evolve, frozen

from funfair.models.animation.values.colors import Rgba, hex_of, mix_colors
from funfair.models.geometry import Point

Stop = tuple[float, Rgba]
"""A share of the way from 0 to 1, and the colour there."""

SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
"""The direction of each side of a box, across and down."""
EXTENTS = ("farthest-corner", "farthest-side", "closest-corner", "closest-side")

_DOWNWARDS = 180
_MIDDLE = (0.5, 0.5)
_JUST_BEFORE = 1e-9
_MOST_OFFSETS = 128


@frozen(kw_only=True)
class Gradient:
    """Colours that run into one another."""

    stops: tuple[Stop, ...]

    def color_at(self, offset: float) -> Rgba:
        """Return the colour a share of the way along."""
        after = bisect_right(self.stops, offset, key=lambda stop: stop[0])
        if after == 0:
            return self.stops[0][1]
        if after == len(self.stops):
            return self.stops[-1][1]
        low, first = self.stops[after - 1]
        high, second = self.stops[after]
        return mix_colors(first, second, (offset - low) / (high - low))

    def mixed(self, other: "Gradient", share: float) -> "Gradient":
        """Return the gradient a share of the way to another, whose layout it takes halfway."""
        offsets = sorted({offset for offset, _ in self.stops + other.stops})
        if len(offsets) > _MOST_OFFSETS:  # or each Tint that took over from another would add more
            offsets = [step / (_MOST_OFFSETS // 2) for step in range(_MOST_OFFSETS // 2 + 1)]
        stops = []
        for offset in offsets:
            for side in (offset - _JUST_BEFORE, offset):  # both sides of a sharp edge
                stops.append((offset, mix_colors(self.color_at(side), other.color_at(side), share)))
        layout = self if share < 1 / 2 else other
        return evolve(layout, stops=tuple(dict.fromkeys(stops)))

    def _css_stops(self) -> str:
        return ", ".join(f"{hex_of(color)} {_percent(offset)}" for offset, color in self.stops)


@frozen(kw_only=True)
class LinearGradient(Gradient):
    """Runs at an angle, clockwise from upwards, or else `towards` a side or a corner."""

    angle: float = _DOWNWARDS
    towards: tuple[str, ...] = ()

    def line(self, width: float, height: float) -> tuple[Point, Point]:
        """Return where the gradient begins and ends, from the top left of a box."""
        angle = math.radians(self.angle)
        if self.towards:
            rightwards = sum(SIDES[side][0] for side in self.towards)
            downwards = sum(SIDES[side][1] for side in self.towards)
            angle = math.atan2(rightwards * height, -downwards * width)
        across = math.sin(angle)
        down = -math.cos(angle)
        half = (abs(width * across) + abs(height * down)) / 2
        x = width / 2
        y = height / 2
        return (x - across * half, y - down * half), (x + across * half, y + down * half)

    def mixed(self, other: Gradient, share: float) -> Gradient:
        mixed = super().mixed(other, share)
        if isinstance(other, LinearGradient) and isinstance(mixed, LinearGradient):
            return evolve(mixed, angle=self.angle + (other.angle - self.angle) * share)
        return mixed

    def __str__(self) -> str:
        direction = "to " + " ".join(self.towards) if self.towards else f"{self.angle:g}deg"
        return f"linear-gradient({direction}, {self._css_stops()})"


@frozen(kw_only=True)
class RadialGradient(Gradient):
    """Runs outwards from a centre, which is given in shares of the box."""

    is_circle: bool = False
    extent: str = EXTENTS[0]
    centre: Point = _MIDDLE

    def ellipse(self, width: float, height: float) -> tuple[Point, Point]:
        """Return the centre from the top left of a box, and the radii across and down."""
        x = self.centre[0] * width
        y = self.centre[1] * height
        pick = max if self.extent.startswith("farthest") else min
        across = pick(abs(x), abs(width - x))
        down = pick(abs(y), abs(height - y))
        to_corner = self.extent.endswith("corner")
        if self.is_circle:
            radius = math.hypot(across, down) if to_corner else pick(across, down)
            return (x, y), (radius, radius)
        if to_corner:
            across *= math.sqrt(2)
            down *= math.sqrt(2)
        return (x, y), (across, down)

    def __str__(self) -> str:
        shape = "circle" if self.is_circle else "ellipse"
        x, y = self.centre
        layout = f"{shape} {self.extent} at {_percent(x)} {_percent(y)}"
        return f"radial-gradient({layout}, {self._css_stops()})"


def _percent(share: float) -> str:
    return f"{share * 100:g}%"
