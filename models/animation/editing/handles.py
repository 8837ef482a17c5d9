"""The shape that results from dragging an element, or one of its handles.

Boxes are measured from a shape's anchor. Points are in its group, as its own x, y are. New values
are rounded to `decimals`.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any

from attrs import evolve

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.shapes.text import ALIGNMENTS, Text
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import scale_of
from funfair.models.geometry import Point
from funfair.models.text.values import plain_number

Grip = tuple[float, float]
"""A handle of a box, as its shares of the way across and down."""

GRIPS: tuple[Grip, ...] = ((0, 0), (1, 0), (1, 1), (0, 1), (0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
CORNER_GRIPS = GRIPS[:4]

_ORIGIN = (0, 0)
_LEAST_FACTOR = 0.01
_COARSEST_STEP = 1.5  # in pixels, between one rounded value and the next
_MOST_DECIMALS = 6


def decimals_for(scale: float) -> int:
    """Return how many decimals give about a pixel's precision to what is enlarged so many times."""
    decimals = 0
    while scale > _COARSEST_STEP * 10**decimals and decimals < _MOST_DECIMALS:
        decimals += 1
    return decimals


def rounded_to(value: float, decimals: int) -> float:
    """Return a rounded number, which is an `int` if it is whole."""
    return plain_number(round(value, decimals))


def shape_to_pose(element: Element, frame: int) -> Shape:
    """Return an element's shape in a frame. It is `morphed` only if that is not its own outline."""
    shape = element.shape_at(frame)
    if isinstance(shape, OutlinedShape) and shape.morphed == shape.outline():
        return evolve(shape, morphed=None)
    return shape


def pivot_matters(element: Element) -> bool:
    """Return whether an element is ever turned or scaled."""
    has_tracks = any(name in element.tracks for name in ("angle", "scale_x", "scale_y"))
    return has_tracks or element.shape.angle != 0 or element.shape.factors != (1, 1)


def is_morphed(shape: Shape) -> bool:
    """Return whether a shape has another's outline, which its own keys then don't describe."""
    return isinstance(shape, OutlinedShape) and shape.morphed not in (None, shape.outline())


def wraps(shape: Shape) -> bool:
    """Return whether a shape is a text with a `width`."""
    return isinstance(shape, Text) and bool(shape.width)


def frame_box(shape: Shape, box: Bounds) -> Bounds:
    """Return the box that a shape's handles are on. `box` is its own, which has its centre."""
    if isinstance(shape, OutlinedShape) and shape.morphed is not None:
        return shape.morphed.box
    if isinstance(shape, Text) and shape.width:
        _, top, _, bottom = box
        left = -shape.width * ALIGNMENTS[shape.align]
        return left, top, left + shape.width, bottom
    return box


def grip_point(box: Bounds, grip: Grip) -> Point:
    """Return where a handle is on a box."""
    left, top, right, bottom = box
    across, down = grip
    return left + (right - left) * across, top + (bottom - top) * down


def moved(shape: Shape, offset: Point) -> Shape:
    """Return a shape in another place."""
    x, y = shape.anchor
    across, down = offset
    places: dict[str, Any] = shape.placed_at(x + rounded_to(across, 2), y + rounded_to(down, 2))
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


def with_pivot(shape: Shape, box: Bounds, point: Point, decimals: int = 0) -> Shape:
    """Return a shape that looks the same, but turns about a point."""
    placement = shape.placement(box)
    inverse = placement.inverse()
    if inverse is None:
        return shape
    x, y = inverse.map(point)
    new_shape = evolve(shape, pivot=(rounded_to(x, decimals), rounded_to(y, decimals)))
    return _pinned(new_shape, box, _ORIGIN, placement.map(_ORIGIN), decimals)


def with_start(line: Line, point: Point, decimals: int = 0) -> Shape:
    """Return a line with its start at a point, and its end where it was."""
    inverse = line.placement().inverse()
    if inverse is None:
        return line
    x, y = inverse.map(point)
    across, down = line.run
    run = (rounded_to(across - x, decimals), rounded_to(down - y, decimals))
    new_line = _with_run(line, run)
    return _pinned(new_line, new_line.box(), run, line.placement().map(line.run), decimals)


def with_end(line: Line, point: Point, decimals: int = 0) -> Shape:
    """Return a line with its end at a point, and its start where it was."""
    inverse = line.placement().inverse()
    if inverse is None:
        return line
    x, y = inverse.map(point)
    new_line = _with_run(line, (rounded_to(x, decimals), rounded_to(y, decimals)))
    return _pinned(new_line, new_line.box(), _ORIGIN, line.placement().map(_ORIGIN), decimals)


def with_width(
    text: Text, measure: Callable[[Shape], Bounds], grip: Grip, point: Point, decimals: int = 0
) -> Shape:
    """Return a text that wraps between a point and its other side. `measure` gives a text's box."""
    box = measure(text)
    inverse = text.placement(box).inverse()
    if inverse is None:
        return text
    fixed_grip = (1 - grip[0], 0)  # at the top, since the text may gain rows
    fixed = grip_point(frame_box(text, box), fixed_grip)
    x, _ = inverse.map(point)
    width = x - fixed[0] if grip[0] == 1 else fixed[0] - x
    new_text = evolve(text, width=rounded_to(max(width, text.size, 1), decimals))
    new_box = measure(new_text)
    new_fixed = grip_point(frame_box(new_text, new_box), fixed_grip)
    return _pinned(new_text, new_box, new_fixed, text.placement(box).map(fixed), decimals)


def scaled(shape: Shape, box: Bounds, grip: Grip, point: Point, is_free: bool = False) -> Shape:
    """Return a shape scaled about its pivot, as an effect can, so that a handle nears a point.

    A corner keeps the proportions, unless `is_free`.
    """
    wider, taller = _ratios(shape, box, grip, shape.turning_point(box), point, is_free)
    return _with_scale(shape, wider, taller)


def resized(
    shape: Shape, box: Bounds, grip: Grip, point: Point, is_free: bool = False, decimals: int = 0
) -> Shape:
    """Return a shape with a handle at a point, and the opposite one where it was.

    A corner keeps the proportions if the shape `KEEPS_PROPORTIONS`; `is_free` swaps that.
    """
    opposite_grip = (1 - grip[0], 1 - grip[1])
    fixed = grip_point(frame_box(shape, box), opposite_grip)
    fixed_in_group = shape.placement(box).map(fixed)
    stretches = is_free if shape.KEEPS_PROPORTIONS else not is_free
    wider, taller = _ratios(shape, box, grip, fixed, point, stretches)
    if shape.SIZE_KEYS is None or is_morphed(shape):
        return _pinned(_with_scale(shape, wider, taller), box, fixed, fixed_in_group, decimals)
    width_key, height_key = shape.SIZE_KEYS
    if width_key == height_key:  # such as a radius, which follows whichever side was dragged
        if wider == 1:
            wider = taller
        else:
            taller = wider
    old_width, old_height = shape.size_values()
    least_side = 10**-decimals
    width = rounded_to(max(old_width * wider, least_side), decimals)
    height = rounded_to(max(old_height * taller, least_side), decimals)
    growth = Affine(a=width / (old_width or 1), d=height / (old_height or 1))
    changes: dict[str, Any] = {width_key: width, height_key: height}
    for attribute in shape.SCALED_KEYS:
        if length := getattr(shape, attribute):
            changes[attribute] = rounded_to(length * growth.a, decimals + 1)
    if shape.pivot:
        pivot_x, pivot_y = growth.map(shape.pivot)
        changes["pivot"] = (rounded_to(pivot_x, decimals + 1), rounded_to(pivot_y, decimals + 1))
    left, top, right, bottom = box
    new_box = (*growth.map((left, top)), *growth.map((right, bottom)))
    return _pinned(evolve(shape, **changes), new_box, growth.map(fixed), fixed_in_group, decimals)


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
    handle_x, handle_y = grip_point(frame_box(shape, box), grip)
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


def _pinned(shape: Shape, box: Bounds, own_point: Point, place: Point, decimals: int) -> Shape:
    """Return a shape moved so that one of its points is at a place."""
    x, y = shape.placement(box).map(own_point)
    across = rounded_to(place[0] - x, decimals + 1)
    down = rounded_to(place[1] - y, decimals + 1)
    return moved(shape, (across, down))
