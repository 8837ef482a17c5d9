"""Splits a matrix in two: what is worked into a shape's numbers, and what is left to its keys."""

import math
from typing import Any

from attrs import evolve, frozen

from funfair.models.animation.importing.matrices import Factors, factors_of, least_turn, turn
from funfair.models.animation.importing.notes import UnsayableError
from funfair.models.animation.importing.part import Part
from funfair.models.animation.importing.rounding import Rounding, rounded_angle, rounded_factor
from funfair.models.animation.importing.transforms import about
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import scale_of
from funfair.models.animation.vector.boxes import mapped
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.models.text.values import MAX_COORDINATE

QUARTER_TURN = 90
# A group's origin and a member's place are each within this, so their difference is in range.
_FURTHEST = MAX_COORDINATE / 2


@frozen
class Placement:
    """How one element gets to the canvas: `baked` into its numbers, and then by its keys.

    Attributes:
        matrix: The whole transform, from the element's coordinates to the canvas.
        first_turn: The shape's own angle, where a skew needs a group for the rest.
    """

    matrix: Affine
    first_turn: float = 0
    scale: Point = (1, 1)
    angle: float = 0

    @classmethod
    def turned(cls, matrix: Affine, angle: float) -> "Placement":
        """Bake all but an angle, for a shape that looks the same a quarter turn on."""
        return cls(matrix, angle=rounded_angle(math.remainder(angle, QUARTER_TURN)))

    @classmethod
    def keeping_the_pen_round(cls, matrix: Affine) -> "Placement":
        """Bake all but an uneven stretch, for a shape whose points can each be moved."""
        factors = factors_of(matrix)
        if factors.is_even:
            return cls(matrix)
        across, down = _proportions(factors)
        return cls(matrix, scale=(across, abs(down)), angle=rounded_angle(factors.last_turn))

    @classmethod
    def rigid(cls, matrix: Affine, factors: Factors) -> "Placement":
        """Bake only an enlargement, for a shape that can't be turned or mirrored by its numbers."""
        across, down = _proportions(factors)
        angle = least_turn(factors.last_turn)
        if down < 0 and abs(angle) > QUARTER_TURN:  # which is plainer as a mirror left to right
            across = -across
            down = -down
            angle += 2 * QUARTER_TURN
        return cls(matrix, rounded_angle(factors.first_turn), (across, down), rounded_angle(angle))

    @property
    def by_keys(self) -> Affine:
        """The part of the transform that `angle` and `scale` make."""
        return turn(self.first_turn).within(Affine.placing((0, 0), self.angle, self.scale))

    @property
    def has_keys(self) -> bool:
        """Whether the shape needs an `angle` or a `scale`."""
        return (self.first_turn, self.scale, self.angle) != (0, (1, 1), 0)

    def baked(self, pivot: Point) -> Affine:
        """Return the transform for the shape's numbers. `pivot` is the point it will turn about."""
        if not self.has_keys:
            return self.matrix
        undo = self.by_keys.inverse()
        assert undo is not None
        return self.matrix.within(about(undo, self.matrix.map(pivot)))

    def part(self, shape: Shape, box: Bounds, pivot: Point, rounding: Rounding, line: int) -> Part:
        """Return a shape with its keys. `box` and `pivot` are on the canvas, before those keys."""
        if not self.has_keys:
            return Part(shape, box, line)
        keys: dict[str, Any] = {"angle": self.angle, "scale": scale_of(*self.scale)}
        box = mapped(box, about(self.by_keys, pivot))
        check_range(*box)
        if not self.first_turn:
            return Part(evolve(shape, **keys), box, line)
        x, y = rounding.point(pivot)
        member = evolve(shifted(shape, (x, y), rounding), angle=self.first_turn)
        return Part(Group(x=x, y=y, **keys), box, line, members=[Part(member, box, line)])


def shifted(shape: Shape, origin: Point, rounding: Rounding) -> Shape:
    """Return a shape as it is placed from an origin."""
    if origin == (0, 0):
        return shape
    x, y = shape.anchor
    place = shape.placed_at(x - origin[0], y - origin[1])
    rounded: dict[str, Any] = {name: rounding.length(value) for name, value in place.items()}
    return evolve(shape, **rounded)


def check_range(*lengths: float) -> None:
    """Raise `UnsayableError` unless a film can hold each of some lengths."""
    if not all(abs(length) < _FURTHEST for length in lengths):
        raise UnsayableError(tr("a size or a place beyond ±{:,}").format(int(_FURTHEST)))


def _proportions(factors: Factors) -> Point:
    """Return a stretch as a scale whose larger factor is 1."""
    if factors.is_even:
        return 1, math.copysign(1, factors.down)
    larger = max(factors.across, abs(factors.down))
    across = rounded_factor(factors.across / larger)
    down = rounded_factor(factors.down / larger)
    check_range(1 / (across * down) if across * down else math.inf)
    return across, down
