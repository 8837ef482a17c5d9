"""Rounds numbers to what shows."""

import math

from attrs import frozen

from funfair.models.animation.importing.matrices import least_turn
from funfair.models.geometry import Point
from funfair.models.text.values import plain_number

# However far a drawing is enlarged, it is seldom more than a few thousand pixels across.
_STEPS_A_DRAWING = 10_000
_ANGLE_DECIMALS = 2
_SHARE_DECIMALS = 3
_FACTOR_DIGITS = 4
_THIN_DIGITS = 2
_COARSER_DECIMALS = 2


@frozen
class Rounding:
    """How finely one drawing's lengths are written."""

    decimals: int

    @classmethod
    def for_canvas(cls, size: Point) -> "Rounding":
        """Return a rounding that is as fine for a small icon as for a poster, once both fit."""
        return cls(math.ceil(math.log10(_STEPS_A_DRAWING / max(size))))

    @property
    def step(self) -> float:
        """The least difference between two lengths."""
        return float(10**-self.decimals)

    def coarser(self) -> "Rounding":
        """Return a rounding for an origin, which need only be near a middle."""
        return Rounding(max(self.decimals - _COARSER_DECIMALS, 0))

    def length(self, value: float) -> float:
        """Round a coordinate or a size."""
        return plain_number(round(value, self.decimals))

    def point(self, point: Point) -> Point:
        """Round a place."""
        x, y = point
        return self.length(x), self.length(y)

    def thickness(self, value: float) -> float:
        """Round a length that shows however small it is, such as a hairline's."""
        if value < self.step * 10 ** (_THIN_DIGITS - 1):
            return plain_number(float(f"{value:.{_THIN_DIGITS}g}"))
        return self.length(value)


def rounded_angle(degrees: float) -> float:
    """Round an angle, and bring it between -180 and 180."""
    return plain_number(round(least_turn(degrees), _ANGLE_DECIMALS))


def rounded_share(share: float) -> float:
    """Round an opacity."""
    return plain_number(round(share, _SHARE_DECIMALS))


def rounded_factor(factor: float) -> float:
    """Round a scale."""
    return plain_number(float(f"{factor:.{_FACTOR_DIGITS}g}"))
