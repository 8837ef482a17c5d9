"""Takes a matrix apart into turns and stretches. Its shift plays no part."""

import math
from typing import NamedTuple

from funfair.models.animation.importing.lengths import LARGEST
from funfair.models.animation.values.affine import Affine

# Drawing programs round their matrices, so a turn is seldom exactly a turn.
_TOLERANCE = 1e-3
_FULL_TURN = 360


class Factors(NamedTuple):
    """A matrix as a first turn, then a stretch along the axes, and then a last turn.

    Attributes:
        down: Below 0 if the matrix mirrors.
    """

    first_turn: float
    across: float
    down: float
    last_turn: float

    @property
    def is_even(self) -> bool:
        """Whether the matrix stretches alike in every direction, and so keeps a pen round."""
        return math.isclose(self.across, abs(self.down), rel_tol=_TOLERANCE)


def factors_of(matrix: Affine) -> Factors:
    """Return a matrix's factors. Only one that skews needs a first turn."""
    a, b, c, d, _, _ = matrix
    across = math.hypot(a, b)
    if across and abs(a * c + b * d) <= _TOLERANCE * across * math.hypot(c, d):
        return Factors(0, across, (a * d - b * c) / across, math.degrees(math.atan2(b, a)))
    # This is the singular value decomposition, in its closed form for two dimensions.
    turning = complex(a + d, b - c) / 2
    mirroring = complex(a - d, b + c) / 2
    turning_angle = math.degrees(math.atan2(turning.imag, turning.real))
    mirroring_angle = math.degrees(math.atan2(mirroring.imag, mirroring.real))
    return Factors(
        first_turn=(turning_angle - mirroring_angle) / 2,
        across=abs(turning) + abs(mirroring),
        down=abs(turning) - abs(mirroring),
        last_turn=(turning_angle + mirroring_angle) / 2,
    )


def turn(degrees: float) -> Affine:
    """Return the transform that turns clockwise about 0, 0."""
    return Affine.placing((0, 0), degrees)


def least_turn(degrees: float) -> float:
    """Return the same direction as an angle from -180 to 180."""
    return math.remainder(degrees, _FULL_TURN)


def area_factor(matrix: Affine) -> float:
    """Return how many times larger a matrix makes an area; below 0 if it mirrors."""
    return matrix.a * matrix.d - matrix.b * matrix.c


def leaves_a_mark(matrix: Affine) -> bool:
    """Return whether a matrix neither flattens the plane nor throws it beyond all measure."""
    is_finite = all(abs(number) < LARGEST for number in matrix)
    return is_finite and abs(area_factor(matrix)) > 1 / LARGEST
