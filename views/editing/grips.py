"""Where the selection's handles and knob are, at a zoom, and for a mouse or a finger."""

import math
from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QRectF

from funfair.models.geometry import Box, Point, clamp
from funfair.models.level import arranging, handles
from funfair.models.level.items import Item
from funfair.views.style.theme import FINGER_WIDTH, look


@frozen
class GripSizes:
    """Lengths in screen pixels, whatever the zoom.

    Attributes:
        handle: The radius with which a handle is drawn.
        knob: The same for the knob.
        handle_reach: How far from a handle's centre a press takes hold of it.
        knob_reach: The same for the knob.
        knob_length: How far the knob stands from the handles.
        least_side: Handles stand off from a smaller item than this, to leave room to move it.
    """

    handle: float
    knob: float
    handle_reach: float
    knob_reach: float
    knob_length: float
    least_side: float


_FOR_A_MOUSE = GripSizes(
    handle=5, knob=7, handle_reach=9, knob_reach=11, knob_length=26, least_side=0
)
_FOR_A_FINGER = GripSizes(
    handle=8,
    knob=11,
    handle_reach=FINGER_WIDTH / 2 + 1,
    knob_reach=FINGER_WIDTH / 2 + 1,
    knob_length=FINGER_WIDTH + 4,
    least_side=2 * FINGER_WIDTH + 4,
)


class Grips:
    """The handles that resize one item, and the knob that turns a box or several items.

    Attributes:
        handles: The place of each handle.
        knob: The foot and the tip of the knob, if there is one.
    """

    def __init__(self, items: Sequence[Item], pixel: float, area: QRectF) -> None:
        """`pixel` is the size of a screen pixel in the scene, and `area` is the scene's."""
        self.sizes = _FOR_A_FINGER if look.for_fingers else _FOR_A_MOUSE
        self._items = items
        self._pixel = pixel
        rim = self.sizes.knob * pixel
        room = Box(area.left() + rim, area.top() + rim, area.right() - rim, area.bottom() - rim)
        least_side = self.sizes.least_side * pixel
        self.knob = arranging.knob_of(items, self.sizes.knob_length * pixel, room, least_side)
        self.handles: dict[handles.Handle, Point] = {}
        if len(items) == 1:
            self.handles = _handles_round(items[0], least_side, room)

    def handle_at(self, point: Point) -> handles.Handle | None:
        """Return the handle that a press at a place takes hold of."""
        if not self.handles:
            return None
        nearest = min(self.handles, key=lambda handle: math.dist(point, self.handles[handle]))
        frame = self._items[0].frame()
        # On something tiny, a press nearer the middle than any handle is meant to move it.
        reach = min(self.sizes.handle_reach * self._pixel, math.dist(point, (frame.x, frame.y)))
        return nearest if math.dist(point, self.handles[nearest]) < reach else None

    def is_on_knob(self, point: Point) -> bool:
        """Return whether a press at a place takes hold of the knob."""
        if self.knob is None:
            return False
        _foot, tip = self.knob
        return math.dist(point, tip) < self.sizes.knob_reach * self._pixel


def _handles_round(item: Item, least_side: float, room: Box) -> dict[handles.Handle, Point]:
    """Return where an item's handles are. Standing off never takes one out of `room`."""
    frame = item.frame()
    widened = handles.at_least(frame, least_side)
    places = {}
    for handle in handles.handles_of(item):
        own_x, own_y = handles.handle_place(frame, handle)
        x, y = handles.handle_place(widened, handle)
        x = clamp(x, min(room.left, own_x), max(room.right, own_x))
        y = clamp(y, min(room.top, own_y), max(room.bottom, own_y))
        places[handle] = (x, y)
    return places
