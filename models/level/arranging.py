"""Turning, mirroring and lining up any number of items as one."""

import math
from collections.abc import Sequence

from funfair.models.geometry import Box, Point, clamp
from funfair.models.level.handles import bounds, is_box, moved, to_world
from funfair.models.level.items import Frame, Item

TURN_STEP = 15

_KNOB_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0))


def frame_round(items: Sequence[Item]) -> Frame:
    """Return one item's own frame, or the upright one round several."""
    if len(items) == 1:
        return items[0].frame()
    boxes = [bounds(item.frame()) for item in items]
    left = min(box.left for box in boxes)
    right = max(box.right for box in boxes)
    top = min(box.top for box in boxes)
    bottom = max(box.bottom for box in boxes)
    return Frame((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def knob_of(items: Sequence[Item], length: float, room: Box) -> tuple[Point, Point] | None:
    """Return where the knob that turns some items is rooted and where it is, if they have one.

    It stands beyond the top, or else beyond the first side that leaves it in the room.
    """
    if not items or (len(items) == 1 and not is_box(items[0])):
        return None
    frame = frame_round(items)

    def beyond(side: Point, by: float) -> Point:
        return to_world(
            frame, (side[0] * (frame.width / 2 + by), side[1] * (frame.height / 2 + by))
        )

    def inside(point: Point) -> Point:
        return clamp(point[0], room.left, room.right), clamp(point[1], room.top, room.bottom)

    fitting = (it for it in _KNOB_SIDES if inside(beyond(it, length)) == beyond(it, length))
    side = next(fitting, _KNOB_SIDES[0])
    return beyond(side, 0), inside(beyond(side, length))


def dragged_turn(items: Sequence[Item], start: Point, end: Point, snap: bool) -> float:
    """Return how far a drag round their middle turns some items."""
    frame = frame_round(items)
    step = TURN_STEP if snap else 1
    before, after = (math.atan2(y - frame.y, x - frame.x) for x, y in (start, end))
    return round((frame.angle + math.degrees(after - before)) / step) * step - frame.angle


def turned(items: Sequence[Item], degrees: float) -> list[Item]:
    """Return items turned clockwise about their middle."""
    whole = frame_round(items)
    pivot = Frame(whole.x, whole.y, 0, 0, degrees)
    offsets = ((item.frame().x - whole.x, item.frame().y - whole.y) for item in items)
    return [
        _centred_at(item.turned(degrees), to_world(pivot, offset))
        for item, offset in zip(items, offsets, strict=True)
    ]


def mirrored(items: Sequence[Item], axis: int) -> list[Item]:
    """Return the mirror image of items, in their place: across with 0, and down with 1."""
    whole = frame_round(items)

    def opposite(frame: Frame) -> Point:
        return (frame.x, 2 * whole.y - frame.y) if axis else (2 * whole.x - frame.x, frame.y)

    return [_centred_at(item.mirrored(axis), opposite(item.frame())) for item in items]


def aligned(items: Sequence[Item], axis: int, share: float, world: Box) -> list[Item]:
    """Line items up at a share of the way across, or down. One alone lines up with the world."""

    def mark(box: Box) -> float:
        low, high = (box.top, box.bottom) if axis else (box.left, box.right)
        return low + (high - low) * share

    goal = mark(world if len(items) == 1 else bounds(frame_round(items)))
    gaps = (goal - mark(bounds(item.frame())) for item in items)
    return [
        moved(item, 0, gap) if axis else moved(item, gap, 0)
        for item, gap in zip(items, gaps, strict=True)
    ]


def _centred_at(item: Item, place: Point) -> Item:
    frame = item.frame()
    return moved(item, place[0] - frame.x, place[1] - frame.y)
