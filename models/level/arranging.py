"""Turning, mirroring and lining up any number of items as one."""

import math
from collections.abc import Sequence

from funfair.models.geometry import Box, Point, clamp
from funfair.models.level.handles import at_least, bounds, is_box, moved, to_world
from funfair.models.level.items import Frame, Item

TURN_STEP = 15

_KNOB_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0))  # top, bottom, right and left


def enclosing_frame(items: Sequence[Item]) -> Frame:
    """Return one item's own frame, or the upright frame that encloses several."""
    if len(items) == 1:
        return items[0].frame()
    boxes = [bounds(item.frame()) for item in items]
    left = min(box.left for box in boxes)
    right = max(box.right for box in boxes)
    top = min(box.top for box in boxes)
    bottom = max(box.bottom for box in boxes)
    return Frame((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def knob_of(
    items: Sequence[Item], length: float, room: Box, least_side: float = 0
) -> tuple[Point, Point] | None:
    """Return the foot and the tip of the knob that turns some items, if they have one.

    The knob stands above the top, or else beyond the first side that leaves it inside `room`.
    The items count as at least `least_side` each way, so that the knob keeps clear of handles.
    """
    if not items or (len(items) == 1 and not is_box(items[0])):
        return None
    frame = at_least(enclosing_frame(items), least_side)

    def beyond(side: Point, distance: float) -> Point:
        x = side[0] * (frame.width / 2 + distance)
        y = side[1] * (frame.height / 2 + distance)
        return to_world(frame, (x, y))

    def kept_in_room(point: Point) -> Point:
        return clamp(point[0], room.left, room.right), clamp(point[1], room.top, room.bottom)

    chosen_side = _KNOB_SIDES[0]
    for side in _KNOB_SIDES:
        tip = beyond(side, length)
        if kept_in_room(tip) == tip:
            chosen_side = side
            break
    return beyond(chosen_side, 0), kept_in_room(beyond(chosen_side, length))


def dragged_turn(items: Sequence[Item], start: Point, end: Point, snap: bool) -> float:
    """Return how far a drag round their middle turns some items."""
    frame = enclosing_frame(items)
    step = TURN_STEP if snap else 1
    before = math.atan2(start[1] - frame.y, start[0] - frame.x)
    after = math.atan2(end[1] - frame.y, end[0] - frame.x)
    new_angle = frame.angle + math.degrees(after - before)
    return round(new_angle / step) * step - frame.angle


def turned(items: Sequence[Item], degrees: float) -> list[Item]:
    """Return items turned clockwise about their middle."""
    whole = enclosing_frame(items)
    pivot = Frame(whole.x, whole.y, 0, 0, degrees)
    result = []
    for item in items:
        frame = item.frame()
        offset = (frame.x - whole.x, frame.y - whole.y)
        result.append(_centred_at(item.turned(degrees), to_world(pivot, offset)))
    return result


def mirrored(items: Sequence[Item], axis: int) -> list[Item]:
    """Return the mirror image of items, in their place. `axis` is 0 for x, or 1 for y."""
    whole = enclosing_frame(items)

    def opposite(frame: Frame) -> Point:
        if axis == 0:
            return 2 * whole.x - frame.x, frame.y
        return frame.x, 2 * whole.y - frame.y

    return [_centred_at(item.mirrored(axis), opposite(item.frame())) for item in items]


def aligned(items: Sequence[Item], axis: int, share: float, world: Box) -> list[Item]:
    """Line items up with each other; a single item lines up with the world.

    `axis` is 0 for x, or 1 for y. `share` is 0 for the left or top edges, a half for the middles,
    and 1 for the right or bottom edges.
    """

    def coordinate_in(box: Box) -> float:
        if axis == 0:
            return box.left + (box.right - box.left) * share
        return box.top + (box.bottom - box.top) * share

    goal = coordinate_in(world if len(items) == 1 else bounds(enclosing_frame(items)))
    result = []
    for item in items:
        gap = goal - coordinate_in(bounds(item.frame()))
        result.append(moved(item, gap, 0) if axis == 0 else moved(item, 0, gap))
    return result


def _centred_at(item: Item, place: Point) -> Item:
    frame = item.frame()
    return moved(item, place[0] - frame.x, place[1] - frame.y)
