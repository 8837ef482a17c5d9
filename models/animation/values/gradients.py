"""Gradients, which are laid over a box: as CSS lays them, or by a geometry of their own.

Places and radii are shares of the box, so a gradient keeps its look on a shape of any size.
"""

import cmath
import math
from bisect import bisect_right
from collections.abc import Hashable
from decimal import Decimal

from attrs import evolve, frozen

from funfair.models.animation.values.colors import Rgba, hex_of, mix_colors
from funfair.models.geometry import Point

Stop = tuple[float, Rgba]
"""A share of the way from 0 to 1, and the colour there."""

SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
"""The direction of each side of a box, across and down."""
EXTENTS = ("farthest-corner", "farthest-side", "closest-corner", "closest-side")
FIGURES = 12
"""The significant figures to which a gradient's own geometry is read and written."""

_CSS_FIGURES = 6
_DOWNWARDS = 180
_QUARTER_TURN = 90
_SHORTEST_LINE = 1e-3
_LEAST_RADIUS = 1e-6
# Players disagree about a focus on or beyond the ellipse, so it stays this share of the way there.
_FARTHEST_FOCUS = 0.99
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

    @property
    def fixed_layout(self) -> Hashable:
        """The part of the layout that can't be `mixed`, and so changes at once."""
        return None

    def _written_stops(self, figures: int) -> str:
        stops = (f"{hex_of(color)} {_percent(offset, figures)}" for offset, color in self.stops)
        return ", ".join(stops)


@frozen(kw_only=True)
class LinearGradient(Gradient):
    """Runs along a line. Its bands of colour are at right angles to that line, in pixels.

    The line is from `start` to `end`; or else `towards` a side or a corner; or else at an `angle`,
    clockwise from upwards.
    """

    angle: float = _DOWNWARDS
    towards: tuple[str, ...] = ()
    start: Point | None = None
    end: Point | None = None

    def line(self, width: float, height: float) -> tuple[Point, Point]:
        """Return where the gradient begins and ends, from the top left of a box."""
        if self.start and self.end:
            start = _in_pixels(self.start, width, height)
            end = _in_pixels(self.end, width, height)
            if math.dist(start, end) < _SHORTEST_LINE:  # as when a Tint swaps the two
                end = (start[0] + _SHORTEST_LINE, start[1])
            return start, end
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
        if not isinstance(other, LinearGradient):
            return mixed
        assert isinstance(mixed, LinearGradient)
        if self.start is None and other.start is None:
            return evolve(mixed, angle=_between(self.angle, other.angle, share))
        ends = self._ends_in_shares()
        other_ends = other._ends_in_shares()
        if ends is None or other_ends is None:
            return mixed
        return LinearGradient(
            start=_point_between(ends[0], other_ends[0], share),
            end=_point_between(ends[1], other_ends[1], share),
            stops=mixed.stops,
        )

    @property
    def fixed_layout(self) -> Hashable:
        return "from" if self.start else self.towards

    def _ends_in_shares(self) -> tuple[Point, Point] | None:
        """Return the line's ends as shares of the box; None if they depend on its proportions."""
        if self.start and self.end:
            return self.start, self.end
        is_slanted = len(self.towards) > 1 if self.towards else self.angle % _QUARTER_TURN != 0
        if is_slanted:
            return None
        (x, y), (to_x, to_y) = self.line(1, 1)
        return (round(x, 1), round(y, 1)), (round(to_x, 1), round(to_y, 1))

    def __str__(self) -> str:
        if self.start and self.end:
            line = f"from {_percents(self.start, FIGURES)} to {_percents(self.end, FIGURES)}"
            return f"linear-gradient({line}, {self._written_stops(FIGURES)})"
        degrees = f"{_decimal(self.angle, _CSS_FIGURES)}deg"
        direction = "to " + " ".join(self.towards) if self.towards else degrees
        return f"linear-gradient({direction}, {self._written_stops(_CSS_FIGURES)})"


@frozen(kw_only=True)
class RadialGradient(Gradient):
    """Runs outwards from a point to an ellipse.

    Attributes:
        is_circle: Whether the ellipse that `extent` gives is a circle.
        extent: The side or corner of the box that the ellipse reaches.
        centre: The middle of the ellipse.
        radii: Shares of the box's width and of its height, which take the place of `extent`.
        angle: The degrees by which the ellipse is then turned clockwise about its centre.
        focus: The point that has the first colour, if it is not the centre.
    """

    is_circle: bool = False
    extent: str = EXTENTS[0]
    centre: Point = _MIDDLE
    radii: Point | None = None
    angle: float = 0
    focus: Point | None = None

    def ellipse(self, width: float, height: float) -> tuple[Point, Point]:
        """Return the centre from the top left of a box, and the radii before they are turned."""
        x, y = _in_pixels(self.centre, width, height)
        if self.radii:
            return (x, y), _in_pixels(self.radii, width, height)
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

    def focus_in_circle(self, width: float, height: float) -> Point:
        """Return where the focus is once the ellipse is made a circle of radius 1 round 0, 0."""
        centre, (radius_x, radius_y) = self.ellipse(width, height)
        if self.focus is None or radius_x <= 0 or radius_y <= 0:
            return 0, 0
        from_centre = complex(*_in_pixels(self.focus, width, height)) - complex(*centre)
        unturned = from_centre * cmath.rect(1, -math.radians(self.angle))
        focus = complex(unturned.real / radius_x, unturned.imag / radius_y)
        if abs(focus) > _FARTHEST_FOCUS:
            focus *= _FARTHEST_FOCUS / abs(focus)
        return focus.real, focus.imag

    def mixed(self, other: Gradient, share: float) -> Gradient:
        mixed = super().mixed(other, share)
        if not isinstance(other, RadialGradient):
            return mixed
        assert isinstance(mixed, RadialGradient)
        if not self._has_own_geometry and not other._has_own_geometry:
            return mixed
        mixed = evolve(
            mixed,
            centre=_point_between(self.centre, other.centre, share),
            angle=_between(self.angle, other.angle, share),
        )
        if self.focus or other.focus:
            focus = _point_between(self.focus or self.centre, other.focus or other.centre, share)
            mixed = evolve(mixed, focus=focus)
        radii = self._radii_in_shares()
        other_radii = other._radii_in_shares()
        if radii is None or other_radii is None:
            return mixed
        across, down = _point_between(radii, other_radii, share)  # an easing may overshoot 0
        return evolve(mixed, radii=(max(across, _LEAST_RADIUS), max(down, _LEAST_RADIUS)))

    @property
    def fixed_layout(self) -> Hashable:
        if self.radii:
            return "radii"
        return self.is_circle, self.extent, None if self._has_own_geometry else self.centre

    @property
    def _has_own_geometry(self) -> bool:
        return self.radii is not None or self.focus is not None or self.angle != 0

    def _radii_in_shares(self) -> Point | None:
        """Return the radii as shares of the box; None if they depend on its proportions."""
        if self.is_circle and self.radii is None:
            return None
        _, radii = self.ellipse(1, 1)
        return radii

    def __str__(self) -> str:
        figures = FIGURES if self._has_own_geometry else _CSS_FIGURES
        shape = "circle" if self.is_circle else "ellipse"
        size = _percents(self.radii, figures) if self.radii else f"{shape} {self.extent}"
        layout = f"{size} at {_percents(self.centre, figures)}"
        if self.angle:
            layout += f" turned {_decimal(self.angle, figures)}deg"
        if self.focus:
            layout += f" from {_percents(self.focus, figures)}"
        return f"radial-gradient({layout}, {self._written_stops(figures)})"


def _in_pixels(shares: Point, width: float, height: float) -> Point:
    return shares[0] * width, shares[1] * height


def _between(first: float, second: float, share: float) -> float:
    return first + (second - first) * share


def _point_between(first: Point, second: Point, share: float) -> Point:
    return _between(first[0], second[0], share), _between(first[1], second[1], share)


def _decimal(value: float, figures: int) -> str:
    """Return a number to some significant figures, with no exponent."""
    return f"{Decimal(f'{value:.{figures}g}'):f}" if value else "0"


def _percent(share: float, figures: int) -> str:
    return _decimal(share * 100, figures) + "%"


def _percents(shares: Point, figures: int) -> str:
    return " ".join(_percent(share, figures) for share in shares)
