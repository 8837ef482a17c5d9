"""Which part of a level is in view."""

import math

from PySide6.QtCore import QRectF

from funfair.models.geometry import Point, clamp
from funfair.views.style.theme import look

VIEW = (800, 600)

_FOLLOW_RATE = 7
_LEAD_SECONDS = 0.32
# Shares of the view: how far the camera aims ahead of the ball, and how far it may be from it.
_MOST_LEAD = 0.3
_MOST_OFFSET = 0.38
_GLIDE_SECONDS = 0.45
_ZOOM_IN_SECONDS = 0.6


class Camera:
    """Follows the ball in a level larger than the view, and centres a smaller one."""

    def __init__(self, size: tuple[int, int], place: Point) -> None:
        self._size = size
        self._centre = [self._kept_in_level(axis, place[axis]) for axis in (0, 1)]
        self._glide_seconds_left = 0.0
        self._zoomed_out = 0.0  # from 0, close on the ball, to 1, showing the whole level

    @property
    def zoom(self) -> float:
        """How large things are drawn: 1, unless the camera is showing a large level whole."""
        return 1 / (1 + (1 / self.whole_zoom - 1) * self._eased_zoom_out)

    @property
    def whole_zoom(self) -> float:
        """The zoom at which all of the level is in view."""
        return min(VIEW[0] / self._size[0], VIEW[1] / self._size[1], 1)

    @property
    def _eased_zoom_out(self) -> float:
        return self._zoomed_out * self._zoomed_out * (3 - 2 * self._zoomed_out)

    @property
    def view(self) -> QRectF:
        """The part of the level that is seen."""
        centre_x, centre_y = self._centre
        level_width, level_height = self._size
        x = centre_x + (level_width / 2 - centre_x) * self._eased_zoom_out
        y = centre_y + (level_height / 2 - centre_y) * self._eased_zoom_out
        width = VIEW[0] / self.zoom
        height = VIEW[1] / self.zoom
        return QRectF(x - width / 2, y - height / 2, width, height)

    def to_world(self, place: Point) -> Point:
        """Return where a place on the stage is in the level."""
        return self.view.left() + place[0] / self.zoom, self.view.top() + place[1] / self.zoom

    def to_stage(self, place: Point) -> Point:
        """Return where a place in the level is on the stage."""
        return (place[0] - self.view.left()) * self.zoom, (place[1] - self.view.top()) * self.zoom

    def show_whole(self) -> None:
        """Zoom out until `close_in`, if the level is larger than the view."""
        self._zoomed_out = 1.0 if self.whole_zoom < 1 else 0.0

    def close_in(self, seconds: float) -> None:
        """Zoom in towards the ball, by as much as some seconds allow."""
        step = 1 if look.reduced_motion else seconds / _ZOOM_IN_SECONDS
        self._zoomed_out = max(self._zoomed_out - step, 0)

    def glide(self) -> None:
        """Travel to a ball that has jumped, rather than be dragged there at once."""
        self._glide_seconds_left = _GLIDE_SECONDS

    def follow(self, seconds: float, place: Point, velocity: Point) -> None:
        """Ease to a little ahead of the ball, and never let it outrun the view."""
        self._glide_seconds_left = max(self._glide_seconds_left - seconds, 0)
        for axis, side in enumerate(VIEW):
            centre = place[axis]
            if not look.reduced_motion:
                most_lead = side * _MOST_LEAD
                most_offset = side * _MOST_OFFSET
                aim = centre + clamp(velocity[axis] * _LEAD_SECONDS, -most_lead, most_lead)
                centre = aim + (self._centre[axis] - aim) * math.exp(-_FOLLOW_RATE * seconds)
                if not self._glide_seconds_left:
                    centre = clamp(centre, place[axis] - most_offset, place[axis] + most_offset)
            self._centre[axis] = self._kept_in_level(axis, centre)

    def _kept_in_level(self, axis: int, centre: float) -> float:
        side = self._size[axis]
        half = VIEW[axis] / 2
        if side <= VIEW[axis]:
            return side / 2
        return clamp(centre, half, side - half)
