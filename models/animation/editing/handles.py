"""The shape that results from dragging an element, or one of its handles.

Boxes are measured from a shape's anchor. Points are in its group, as its own x, y are.
"""

import math
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import scale_of
from funfair.models.geometry import Point
from funfair.models.text.values import plain_number

Grip = tuple[float, float]
"""A handle of a box, as its shares of the way across and down."""

GRIPS: tuple[Grip, ...] = ((0, 0), (1, 0), (1, 1), (0, 1), (0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))

_ORIGIN = (0, 0)
_LEAST_SIDE = 1
_LEAST_FACTOR = 0.01


def grip_point(box: Bounds, grip: Grip) -> Point:
    """Return where a handle is on a box."""
    left, top, right, bottom = box
    across, down = grip
    return left + (right - left) * across, top + (bottom - top) * down


def moved(shape: Shape, offset: Point) -> Shape:
    """Return a shape in another place."""
    x, y = shape.anchor
    across, down = offset
    places: dict[str, Any] = shape.placed_at(x + _rounded(across, 2), y + _rounded(down, 2))
    return evolve(shape, **places)


def own_offsets(tree: ElementTree, offsets: Mapping[int, Point], frame: int) -> dict[int, Point]:
    """Return how far to move each of some siblings, so that it is seen to move by its offset.

    A copy is carried along by its original, so it has only the rest of its offset to go.
    """
    own = dict(offsets)
    for index, (across, down) in offsets.items():
        element = tree.elements[index]
        if element.source is not None and element.source in offsets:
            placement = element.shape_at(frame).placement()
            carried_x, carried_y = placement.map_way(offsets[element.source])
            own[index] = across - carried_x, down - carried_y
    return own


def bearing(shape: Shape, box: Bounds, point: Point) -> float:
    """Return the direction of a point from a shape's pivot, in degrees."""
    x, y = shape.placement(box).map(shape.turning_point(box))
    return math.degrees(math.atan2(point[1] - y, point[0] - x))


def with_pivot(shape: Shape, box: Bounds, point: Point) -> Shape:
    """Return a shape that looks the same, but turns about a point."""
    placement = shape.placement(box)
    inverse = placement.inverse()
    if inverse is None:
        return shape
    x, y = inverse.map(point)
    new_shape = evolve(shape, pivot=(round(x), round(y)))
    return _pinned(new_shape, box, _ORIGIN, placement.map(_ORIGIN))


def with_start(line: Line, point: Point) -> Shape:
    """Return a line with its start at a point, and its end where it was."""
    inverse = line.placement().inverse()
    if inverse is None:
        return line
    x, y = inverse.map(point)
    across, down = line.run
    run = (round(across - x), round(down - y))
    new_line = _with_run(line, run)
    return _pinned(new_line, new_line.box(), run, line.placement().map(line.run))


def with_end(line: Line, point: Point) -> Shape:
    """Return a line with its end at a point, and its start where it was."""
    inverse = line.placement().inverse()
    if inverse is None:
        return line
    x, y = inverse.map(point)
    new_line = _with_run(line, (round(x), round(y)))
    return _pinned(new_line, new_line.box(), _ORIGIN, line.placement().map(_ORIGIN))


def scaled(shape: Shape, box: Bounds, grip: Grip, point: Point, is_free: bool = False) -> Shape:
    """Return a shape scaled about its pivot, as an effect can, so that a handle nears a point.

    A corner keeps the proportions, unless `is_free`.
    """
    wider, taller = _ratios(shape, box, grip, shape.turning_point(box), point, is_free)
    return _with_scale(shape, wider, taller)


def resized(shape: Shape, box: Bounds, grip: Grip, point: Point, is_free: bool = False) -> Shape:
    """Return a shape with a handle at a point, and the opposite one where it was.

    A corner keeps the proportions if the shape `KEEPS_PROPORTIONS`; `is_free` swaps that.
    """
    opposite_grip = (1 - grip[0], 1 - grip[1])
    fixed = grip_point(box, opposite_grip)
    fixed_in_group = shape.placement(box).map(fixed)
    stretches = is_free if shape.KEEPS_PROPORTIONS else not is_free
    wider, taller = _ratios(shape, box, grip, fixed, point, stretches)
    if shape.SIZE_KEYS is None:
        return _pinned(_with_scale(shape, wider, taller), box, fixed, fixed_in_group)
    width_key, height_key = shape.SIZE_KEYS
    if width_key == height_key:  # such as a radius, which follows whichever side was dragged
        if wider == 1:
            wider = taller
        else:
            taller = wider
    old_width, old_height = shape.size_values()
    width = max(round(old_width * wider), _LEAST_SIDE)
    height = max(round(old_height * taller), _LEAST_SIDE)
    growth = Affine(a=width / (old_width or 1), d=height / (old_height or 1))
    changes: dict[str, Any] = {width_key: width, height_key: height}
    if shape.pivot:
        pivot_x, pivot_y = growth.map(shape.pivot)
        changes["pivot"] = (_rounded(pivot_x, 1), _rounded(pivot_y, 1))
    left, top, right, bottom = box
    new_box = (*growth.map((left, top)), *growth.map((right, bottom)))
    return _pinned(evolve(shape, **changes), new_box, growth.map(fixed), fixed_in_group)


def _with_run(line: Line, run: Point) -> Line:
    across, down = run
    return evolve(line, end_x=line.start_x + across, end_y=line.start_y + down)


def _ratios(
    shape: Shape, box: Bounds, grip: Grip, fixed: Point, point: Point, is_free: bool
) -> Point:
    """Return how many times further from a fixed point the pointer is than the handle, each way."""
    inverse = shape.placement(box).inverse()
    if inverse is None:
        return 1, 1
    fixed_x, fixed_y = fixed
    handle_x, handle_y = grip_point(box, grip)
    pointer_x, pointer_y = inverse.map(point)
    # A handle in the middle of a side can't be dragged along that side.
    to_handle_x = handle_x - fixed_x if grip[0] in (0, 1) else 0
    to_handle_y = handle_y - fixed_y if grip[1] in (0, 1) else 0
    to_pointer_x = pointer_x - fixed_x
    to_pointer_y = pointer_y - fixed_y
    is_corner = to_handle_x != 0 and to_handle_y != 0
    if is_corner and not is_free:
        # The pointer is projected onto the diagonal.
        dot_product = to_handle_x * to_pointer_x + to_handle_y * to_pointer_y
        ratio = max(dot_product / (to_handle_x**2 + to_handle_y**2), _LEAST_FACTOR)
        return ratio, ratio
    return _ratio(to_pointer_x, to_handle_x), _ratio(to_pointer_y, to_handle_y)


def _ratio(to_pointer: float, to_handle: float) -> float:
    if abs(to_handle) > _LEAST_FACTOR:
        return max(to_pointer / to_handle, _LEAST_FACTOR)
    return 1


def _with_scale(shape: Shape, wider: float, taller: float) -> Shape:
    across, down = shape.factors
    return evolve(shape, scale=scale_of(_grown(across, wider), _grown(down, taller)))


def _grown(factor: float, ratio: float) -> float:
    """Return a scale factor times a ratio. A factor that mirrors still does."""
    size = max(round(abs(factor) * ratio, 2), _LEAST_FACTOR)
    return math.copysign(size, factor)


def _pinned(shape: Shape, box: Bounds, own_point: Point, place: Point) -> Shape:
    """Return a shape moved so that one of its points is at a place."""
    x, y = shape.placement(box).map(own_point)
    return moved(shape, (_rounded(place[0] - x, 1), _rounded(place[1] - y, 1)))


def _rounded(value: float, decimals: int) -> float:
    return plain_number(round(value, decimals))
