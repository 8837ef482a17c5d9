"""The geometry of editing: hitting, moving and resizing an item's frame."""

import math
from collections.abc import Mapping

from attrs import evolve

from funfair.models.geometry import Box, Point, clamp
from funfair.models.level.items import DECIMALS, Frame, Item
from funfair.models.text.fields import keys_of
from funfair.models.text.values import MAX_COORDINATE, BadValueError

Handle = tuple[int, int]
"""A side or corner of a frame: -1, 0 or 1 across, and the same down."""

GRID = 10
_MIN_SIDE = 2
_ROUND_HANDLES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_BOX_HANDLES = (*_ROUND_HANDLES, (1, 1), (-1, 1), (-1, -1), (1, -1))


def snapped(value: float, snap: bool) -> float:
    """Return a coordinate on the grid, or else on a whole pixel."""
    step = GRID if snap else 1
    return round(value / step) * step


def to_local(frame: Frame, point: Point) -> Point:
    """Return a place measured from a frame's centre, along its sides."""
    cos = math.cos(math.radians(frame.angle))
    sin = math.sin(math.radians(frame.angle))
    x = point[0] - frame.x
    y = point[1] - frame.y
    return x * cos + y * sin, y * cos - x * sin


def to_world(frame: Frame, point: Point) -> Point:
    """Undo `to_local`."""
    cos = math.cos(math.radians(frame.angle))
    sin = math.sin(math.radians(frame.angle))
    return frame.x + point[0] * cos - point[1] * sin, frame.y + point[0] * sin + point[1] * cos


def bounds(frame: Frame) -> Box:
    """Return the upright box round a frame."""
    cos = abs(math.cos(math.radians(frame.angle)))
    sin = abs(math.sin(math.radians(frame.angle)))
    across = (frame.width * cos + frame.height * sin) / 2
    down = (frame.width * sin + frame.height * cos) / 2
    return Box(frame.x - across, frame.y - down, frame.x + across, frame.y + down)


def holds(frame: Frame, point: Point, slack: float) -> bool:
    """Return whether a place is in a frame, or within `slack` of it."""
    across, down = to_local(frame, point)
    return abs(across) <= frame.width / 2 + slack and abs(down) <= frame.height / 2 + slack


def at_least(frame: Frame, side: float) -> Frame:
    """Return a frame that has been widened about its centre, until no side is under `side`."""
    return evolve(frame, width=max(frame.width, side), height=max(frame.height, side))


def picked(frames: Mapping[int, Frame], point: Point, slack: float, finger: float) -> int | None:
    """Return the index of the frame at a place: the smallest, so one inside a zone can be picked.

    A frame that is narrower than `finger` counts as that wide. Such frames come before the
    others, which can be pressed elsewhere, and the nearest comes first.
    """
    ranks = []
    for index, frame in frames.items():
        target = at_least(frame, finger)
        if holds(frame, point, slack) or holds(target, point, 0):
            gap = math.inf if target == frame else _gap(frame, point)
            # Of two items of one size, the later is drawn on top, and is the one to pick.
            ranks.append((gap, frame.width * frame.height, -index))
    return -min(ranks)[-1] if ranks else None


def _gap(frame: Frame, point: Point) -> float:
    across, down = to_local(frame, point)
    return max(abs(across) - frame.width / 2, abs(down) - frame.height / 2, 0)


def handles_of(item: Item) -> tuple[Handle, ...]:
    """Return an item's handles, by trying out how it takes a frame of another size and shape."""
    frame = item.frame()
    wanted = Frame(frame.x, frame.y, frame.width + 2, frame.height + 4, frame.angle)
    taken = item.reframed(wanted).frame()
    if taken.height == frame.height:
        return ()  # the item has a fixed size
    if taken.width == taken.height and taken.width != wanted.width:
        return _ROUND_HANDLES
    return _BOX_HANDLES


def is_box(item: Item) -> bool:
    """Return whether an item has a width and a height that can be set separately."""
    return handles_of(item) == _BOX_HANDLES


def handle_place(frame: Frame, handle: Handle) -> Point:
    """Return where a handle is."""
    return to_world(frame, (handle[0] * frame.width / 2, handle[1] * frame.height / 2))


def pulled(item: Item, handle: Handle, point: Point, snap: bool) -> Item:
    """Drag an item's handle to a place. A box keeps its far side, and a disc its centre."""
    frame = item.frame()
    if not is_box(item):
        side = max(snapped(2 * math.dist(point, (frame.x, frame.y)), snap), _MIN_SIDE)
        return _reframed(item, evolve(frame, width=side, height=side))
    sides = [frame.width, frame.height]
    shift = [0.0, 0.0]
    local_point = to_local(frame, point)
    for axis, direction in enumerate(handle):
        if direction != 0:
            side = max(snapped(direction * local_point[axis] + sides[axis] / 2, snap), _MIN_SIDE)
            shift[axis] = direction * (side - sides[axis]) / 2
            sides[axis] = side
    x, y = to_world(frame, (shift[0], shift[1]))
    return _reframed(item, Frame(x, y, sides[0], sides[1], frame.angle))


def spanning(item: Item, start: Point, end: Point, snap: bool) -> Item:
    """Return a new item sized by a drag: a box from `start` to `end`, or a disc round `start`."""
    handles = handles_of(item)
    if not handles:
        return centred(item, end, snap)
    if not is_box(item):
        return pulled(item, handles[0], end, snap)
    left = snapped(min(start[0], end[0]), snap)
    right = snapped(max(start[0], end[0]), snap)
    top = snapped(min(start[1], end[1]), snap)
    bottom = snapped(max(start[1], end[1]), snap)
    width = max(right - left, GRID)
    height = max(bottom - top, GRID)
    return _reframed(item, Frame(left + width / 2, top + height / 2, width, height))


def centred(item: Item, point: Point, snap: bool) -> Item:
    """Return an item with its centre as near a place as the grid allows."""
    frame = item.frame()
    x = item.x + point[0] - frame.x
    y = item.y + point[1] - frame.y
    return _tidy(evolve(item, x=snapped(x, snap), y=snapped(y, snap)))


def moved(item: Item, across: float, down: float) -> Item:
    """Return an item in another place."""
    return _tidy(evolve(item, x=item.x + across, y=item.y + down))


def _reframed(item: Item, frame: Frame) -> Item:
    width = min(frame.width, MAX_COORDINATE)
    height = min(frame.height, MAX_COORDINATE)
    result = _tidy(item.reframed(evolve(frame, width=width, height=height)))
    # A drag may ask for what a key refuses, such as a ball of no size.
    try:
        for declared in keys_of(type(result)):
            declared.kind.parse(declared.kind.format(getattr(result, declared.attribute)))
    except BadValueError:
        return item
    return result


def _tidy(item: Item) -> Item:
    """Keep coordinates short, and within what a file can hold."""
    x = clamp(round(item.x, DECIMALS), -MAX_COORDINATE, MAX_COORDINATE)
    y = clamp(round(item.y, DECIMALS), -MAX_COORDINATE, MAX_COORDINATE)
    return evolve(item, x=x, y=y)
