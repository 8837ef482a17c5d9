"""Where the handles of the selected element are on the canvas."""

from typing import Literal

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF

from funfair.models.animation.editing.handles import CORNER_GRIPS, GRIPS, Grip, wraps
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.line import Line
from funfair.models.geometry import clamp
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.shape_painters import MorphPainter
from funfair.views.animation.reach import reach_of
from funfair.views.animation.studio.places import Places, margins
from funfair.views.style.theme import FINGER_WIDTH, look

# In screen pixels.
_TURN_ARM = 20  # from the top of the frame to the handle that turns
_HANDLE_CLEARANCE = 9
_ROOM_FOR_SIDE_GRIPS = 26
_ROOM_FOR_FINGERS = 2 * FINGER_WIDTH

_WIDTH_GRIPS: tuple[Grip, ...] = ((1, 0.5), (0, 0.5))


@frozen
class Handle:
    """A point to drag: for a size, a text's width, a line's end, an angle or a pivot."""

    kind: Literal["size", "width", "end", "turn", "pivot"]
    place: QPointF
    grip: Grip = (0, 0)


def handles_of(places: Places, index: int, animating: bool) -> list[Handle]:
    """Return an element's handles: to turn it, for its pivot, and then to resize it.

    A camera has no pivot, and only corners, since it keeps its proportions.
    """
    top_left, top_right, bottom_right, _ = places.frame(index).toList()
    top = (top_left + top_right) / 2
    middle = (top_left + bottom_right) / 2
    turn_arm = QLineF(middle, top)
    turn_arm.setLength(turn_arm.length() + look.target_size(_TURN_ARM) * places.pixel)
    turn_handle = Handle("turn", _nudged_into_view(places, turn_arm.p2()))

    figure = places.renderer.figure(index)
    if isinstance(figure.shape, Camera):
        return [turn_handle, *_size_handles(places, index, CORNER_GRIPS)]
    is_line = isinstance(figure.shape, Line) and not _is_morphed(figure)
    if is_line and not animating:  # no effect can move just one end of a line
        resizing_handles = _end_handles(places, index)
    else:
        width = QLineF(top_left, top_right).length()
        height = QLineF(top_right, bottom_right).length()
        # On a thin shape, the grips of its sides would cover the place to hold it by.
        room = _ROOM_FOR_FINGERS if look.for_fingers else _ROOM_FOR_SIDE_GRIPS
        has_room = min(width, height) > room * places.pixel
        resizing_handles = _size_handles(places, index, GRIPS if has_room else CORNER_GRIPS)
    pivot_handle = _pivot_handle(places, index, turn_arm, resizing_handles)
    return [turn_handle, pivot_handle, *resizing_handles]


def _end_handles(places: Places, index: int) -> list[Handle]:
    line = places.outline(index)
    return [
        Handle("end", line.pointAtPercent(0), grip=(0, 0)),
        Handle("end", line.pointAtPercent(1), grip=(1, 1)),
    ]


def _size_handles(places: Places, index: int, grips: tuple[Grip, ...]) -> list[Handle]:
    handles = {grip: Handle("size", places.place_on_frame(index, grip), grip) for grip in grips}
    if wraps(places.renderer.figure(index).shape):
        for grip in _WIDTH_GRIPS:
            handles[grip] = Handle("width", places.place_on_frame(index, grip), grip)
    return list(handles.values())


def _pivot_handle(places: Places, index: int, turn_arm: QLineF, others: list[Handle]) -> Handle:
    """Return the pivot's handle: on the pivot, or below the shape if it would be in the way.

    It is in the way on another handle, and in the middle, where people take hold of a shape.
    """
    pivot = places.pivot(index)
    middle = turn_arm.p1()
    clearance = reach_of(_HANDLE_CLEARANCE) * places.pixel
    is_central = QLineF(pivot, middle).length() < max(turn_arm.length() / 3, clearance)
    hides_another = any(QLineF(pivot, other.place).length() < clearance for other in others)
    if is_central or hides_another:
        opposite_turn_handle = turn_arm.pointAt(-1)
        return Handle("pivot", _nudged_into_view(places, opposite_turn_handle))
    return Handle("pivot", pivot)


def _nudged_into_view(places: Places, place: QPointF) -> QPointF:
    """Bring a place that is only just out of sight onto the stage."""
    near_view = places.view.marginsAdded(margins(places.pixel * look.target_size(_TURN_ARM)))
    if not near_view.contains(place):
        return place
    room = places.view.marginsRemoved(margins(places.pixel * _HANDLE_CLEARANCE))
    x = clamp(place.x(), room.left(), room.right())
    y = clamp(place.y(), room.top(), room.bottom())
    return QPointF(x, y)


def _is_morphed(figure: Figure) -> bool:
    return isinstance(figure, MorphPainter) and figure.morphed != figure.shape.outline()
