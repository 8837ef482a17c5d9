"""Which part of a level is in view."""

import math

from PySide6.QtCore import QRectF

from funfair.models.geometry import Point
from funfair.views.style.theme import look

VIEW = (800, 600)

_RATE = 7
_LEAD_SECONDS = 0.32
_MOST_LEAD = 0.3
_LEASH = 0.38
_GLIDE_SECONDS = 0.45


class Camera:
    """Follows the ball in a level larger than the view, and centres a smaller one."""

    def __init__(self, size: tuple[int, int], place: Point) -> None:
        self._size = size
        self._centre = [self._within(axis, place[axis]) for axis in (0, 1)]
        self._gliding = 0.0

    @property
    def view(self) -> QRectF:
        """The part of the level that is seen."""
        return QRectF(self._centre[0] - VIEW[0] / 2, self._centre[1] - VIEW[1] / 2, *VIEW)

    def glide(self) -> None:
        """Travel to a ball that has jumped, rather than be dragged there at once."""
        self._gliding = _GLIDE_SECONDS

    def follow(self, seconds: float, place: Point, velocity: Point) -> None:
        """Ease to a little ahead of the ball, and never let it outrun the view."""
        self._gliding = max(self._gliding - seconds, 0)
        for axis, side in enumerate(VIEW):
            centre = place[axis]
            if not look.reduced_motion:
                most, leash = side * _MOST_LEAD, side * _LEASH
                aim = centre + min(max(velocity[axis] * _LEAD_SECONDS, -most), most)
                centre = aim + (self._centre[axis] - aim) * math.exp(-_RATE * seconds)
                if not self._gliding:
                    centre = min(max(centre, place[axis] - leash), place[axis] + leash)
            self._centre[axis] = self._within(axis, centre)

    def _within(self, axis: int, centre: float) -> float:
        side, half = self._size[axis], VIEW[axis] / 2
        return side / 2 if side <= 2 * half else min(max(centre, half), side - half)
