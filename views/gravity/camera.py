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
_CLOSING_SECONDS = 0.6


class Camera:
    """Follows the ball in a level larger than the view, and centres a smaller one."""

    def __init__(self, size: tuple[int, int], place: Point) -> None:
        self._size = size
        self._centre = [self._within(axis, place[axis]) for axis in (0, 1)]
        self._gliding = 0.0
        self._wholeness = 0.0

    @property
    def zoom(self) -> float:
        """How large things are drawn: 1, unless it is showing a large level whole."""
        return 1 / (1 + (1 / self.whole_zoom - 1) * self._eased)

    @property
    def whole_zoom(self) -> float:
        """The zoom at which all of the level is in view."""
        return min(VIEW[0] / self._size[0], VIEW[1] / self._size[1], 1)

    @property
    def _eased(self) -> float:
        return self._wholeness * self._wholeness * (3 - 2 * self._wholeness)

    @property
    def view(self) -> QRectF:
        """The part of the level that is seen."""
        x, y = (
            centre + (side / 2 - centre) * self._eased
            for centre, side in zip(self._centre, self._size, strict=True)
        )
        width, height = (side / self.zoom for side in VIEW)
        return QRectF(x - width / 2, y - height / 2, width, height)

    def to_world(self, place: Point) -> Point:
        """Return where a place on the stage is in the level."""
        return self.view.left() + place[0] / self.zoom, self.view.top() + place[1] / self.zoom

    def to_stage(self, place: Point) -> Point:
        """Return where a place in the level is on the stage."""
        return (place[0] - self.view.left()) * self.zoom, (place[1] - self.view.top()) * self.zoom

    def show_whole(self) -> None:
        """Stand back until `close_in`, if the level is larger than the view."""
        self._wholeness = float(self.whole_zoom < 1)

    def close_in(self, seconds: float) -> None:
        """Come nearer to the ball, for so long."""
        step = 1 if look.reduced_motion else seconds / _CLOSING_SECONDS
        self._wholeness = max(self._wholeness - step, 0)

    def glide(self) -> None:
        """Travel to a ball that has jumped, rather than be dragged there at once."""
        self._gliding = _GLIDE_SECONDS

    def follow(self, seconds: float, place: Point, velocity: Point) -> None:
        """Ease to a little ahead of the ball, and never let it outrun the view."""
        self._gliding = max(self._gliding - seconds, 0)
        for axis, side in enumerate(VIEW):
            centre = place[axis]
            if not look.reduced_motion:
                most = side * _MOST_LEAD
                leash = side * _LEASH
                aim = centre + min(max(velocity[axis] * _LEAD_SECONDS, -most), most)
                centre = aim + (self._centre[axis] - aim) * math.exp(-_RATE * seconds)
                if not self._gliding:
                    centre = min(max(centre, place[axis] - leash), place[axis] + leash)
            self._centre[axis] = self._within(axis, centre)

    def _within(self, axis: int, centre: float) -> float:
        side = self._size[axis]
        half = VIEW[axis] / 2
        return side / 2 if side <= 2 * half else min(max(centre, half), side - half)
