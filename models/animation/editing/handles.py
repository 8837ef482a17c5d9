"""What dragging an element, or one of its handles, makes of it.

Boxes are measured from a shape's anchor. Points are in its group, as its own x, y are.
"""

import math
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.shape import Box, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import scale_of
from funfair.models.text.values import Point, plain_number

Grip = tuple[float, float]
"""A handle of a box, as its shares of the way across and down."""

GRIPS: tuple[Grip, ...] = ((0, 0), (1, 0), (1, 1), (0, 1), (0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))

_LEAST_SIDE = 1
_LEAST_FACTOR = 0.01


def grip_point(box: Box, grip: Grip) -> Point:
    """Return where a handle is on a box."""
    left, top, right, bottom = box
    return left + (right - left) * grip[0], top + (bottom - top) * grip[1]


def moved(shape: Shape, way: Point) -> Shape:
    """Return a shape in another place."""
    x, y = shape.anchor
    places: dict[str, Any] = shape.placed_at(x + _tidy(way[0], 2), y + _tidy(way[1], 2))
    return evolve(shape, **places)


def own_ways(tree: ElementTree, ways: Mapping[int, Point], frame: int) -> dict[int, Point]:
    """Return how far to move siblings so that they are seen to go some ways.

    A copy is carried along by its original, so it has only the rest of its way to go.
    """
    own = dict(ways)
    for index, (across, down) in ways.items():
        element = tree.elements[index]
        if element.source is not None and element.source in ways:
            x, y = element.shape_at(frame).placement().map_way(ways[element.source])
            own[index] = across - x, down - y
    return own


def bearing(shape: Shape, box: Box, point: Point) -> float:
    """Return the direction of a point from a shape's pivot, in degrees."""
    x, y = shape.placement(box).map(shape.turning_point(box))
    return math.degrees(math.atan2(point[1] - y, point[0] - x))


def with_pivot(shape: Shape, box: Box, point: Point) -> Shape:
    """Return a shape that looks the same, but turns about a point."""
    back = shape.placement(box).inverse()
    if back is None:
        return shape
    x, y = back.map(point)
    return _pinned(
        evolve(shape, pivot=(round(x), round(y))), box, (0, 0), shape.placement(box).map((0, 0))
    )


def with_end(line: Line, end: int, point: Point) -> Shape:
    """Return a line with its start (0) or its end (1) at a point, and the other where it was."""
    back = line.placement().inverse()
    if back is None:
        return line
    x, y = back.map(point)
    across, down = line.run
    run = (round(x), round(y)) if end else (round(across - x), round(down - y))
    new = evolve(line, end_x=line.start_x + run[0], end_y=line.start_y + run[1])
    kept_before, kept_now = ((0, 0), (0, 0)) if end else (line.run, run)
    return _pinned(new, new.box(), kept_now, line.placement().map(kept_before))


def scaled(shape: Shape, box: Box, grip: Grip, point: Point, is_free: bool = False) -> Shape:
    """Return a shape scaled about its pivot, as an effect can, so that a handle nears a point."""
    wider, taller = _ratios(shape, box, grip, shape.turning_point(box), point, is_free)
    return _with_scale(shape, wider, taller)


def resized(shape: Shape, box: Box, grip: Grip, point: Point, is_free: bool = False) -> Shape:
    """Return a shape with a handle at a point, and the opposite one where it was.

    A corner keeps the proportions, except of a rectangle or an ellipse; `is_free` swaps that.
    """
    fixed = grip_point(box, (1 - grip[0], 1 - grip[1]))
    stays = shape.placement(box).map(fixed)
    stretches = is_free if shape.KEEPS_PROPORTIONS else not is_free
    wider, taller = _ratios(shape, box, grip, fixed, point, stretches)
    keys = shape.SIZE_KEYS
    if keys is None:
        return _pinned(_with_scale(shape, wider, taller), box, fixed, stays)
    if keys[0] == keys[1]:
        wider = taller = taller if wider == 1 else wider
    old = shape.size_values()
    sizes = [max(round(old[0] * wider), _LEAST_SIDE), max(round(old[1] * taller), _LEAST_SIDE)]
    grow = Affine(a=sizes[0] / (old[0] or 1), d=sizes[1] / (old[1] or 1)).map
    changes: dict[str, Any] = dict(zip(keys, sizes, strict=True))
    if shape.pivot:
        changes["pivot"] = tuple(_tidy(part, 1) for part in grow(shape.pivot))
    return _pinned(evolve(shape, **changes), (*grow(box[:2]), *grow(box[2:])), grow(fixed), stays)


def _ratios(shape: Shape, box: Box, grip: Grip, fixed: Point, point: Point, is_free: bool) -> Point:
    """Return how much further from a fixed point the pointer is than the handle, each way."""
    back = shape.placement(box).inverse()
    if back is None:
        return 1, 1
    handle = grip_point(box, grip)
    wanted = back.map(point)
    arms = [handle[axis] - fixed[axis] if grip[axis] in (0, 1) else 0 for axis in (0, 1)]
    reaches = [wanted[axis] - fixed[axis] for axis in (0, 1)]
    if all(arms) and not is_free:
        both = (arms[0] * reaches[0] + arms[1] * reaches[1]) / (arms[0] ** 2 + arms[1] ** 2)
        return max(both, _LEAST_FACTOR), max(both, _LEAST_FACTOR)
    wider, taller = (
        max(reach / arm, _LEAST_FACTOR) if abs(arm) > _LEAST_FACTOR else 1
        for arm, reach in zip(arms, reaches, strict=True)
    )
    return wider, taller


def _with_scale(shape: Shape, wider: float, taller: float) -> Shape:
    across, down = (
        math.copysign(max(round(abs(old) * ratio, 2), _LEAST_FACTOR), old)
        for old, ratio in zip(shape.factors, (wider, taller), strict=True)
    )
    return evolve(shape, scale=scale_of(across, down))


def _pinned(shape: Shape, box: Box, own_point: Point, place: Point) -> Shape:
    """Return a shape moved so that one of its points is at a place."""
    x, y = shape.placement(box).map(own_point)
    return moved(shape, (_tidy(place[0] - x, 1), _tidy(place[1] - y, 1)))


def _tidy(value: float, decimals: int) -> float:
    return plain_number(round(value, decimals))
