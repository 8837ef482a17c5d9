"""The shapes that drawing on the stage makes, and colours in which they can be seen."""

import math
from collections.abc import Sequence
from typing import Any

from attrs import evolve

from funfair.models.animation.editing.handles import decimals_for, rounded_to
from funfair.models.animation.editing.points.pen_path import path_in_group
from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import Rgba
from funfair.models.geometry import Point

_FILLS = ((224, 82, 90), (42, 157, 143), (255, 194, 75), (59, 47, 92), (142, 202, 230))
_INKS = ((46, 42, 69), (255, 248, 236))
_LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722)
_GAMMA = 2.2
_FLARE = 0.05
_LEAST_CONTRAST = 1.6


def color_over(shape_type: type[Shape], behind: Rgba, turn: int = 0) -> Rgba:
    """Return a colour that shows on another. Filled shapes take the palette's in turn."""
    if shape_type.IS_DRAWN_IN_INK:
        return max(_INKS, key=lambda ink: _contrast(ink, behind))
    showing = [fill for fill in _FILLS if _contrast(fill, behind) >= _LEAST_CONTRAST]
    return showing[turn % len(showing)]


def new_shape(
    shape_type: type[Shape], trail: Sequence[Point], color: Rgba, pixel: float = 1
) -> Shape:
    """Return the shape that a drag through some points of a group draws. A click gives a small one.

    `pixel` is the size of a canvas pixel in the group: the shape is as fine as on the canvas.
    """
    drag = Drag((x / pixel, y / pixel) for x, y in trail)
    if drag.is_click:
        drag = shape_type.drag_for_click(drag.start)
    return in_units_of_group(shape_type.from_drag(drag, color), pixel)


def in_units_of_group(shape: Shape, pixel: float) -> Shape:
    """Return a new shape that is measured in canvas pixels, as a group would measure it."""
    if math.isclose(pixel, 1):
        return shape
    decimals = decimals_for(1 / pixel) + 1

    def converted(length: float) -> float:
        return rounded_to(length * pixel, decimals)

    if isinstance(shape, Path):
        return path_in_group(shape, Affine(a=pixel, d=pixel), decimals)
    keys: dict[str, Any] = {}
    for attribute in (*shape.placed_at(0, 0), *(shape.SIZE_KEYS or ()), "border"):
        if length := getattr(shape, attribute, None):
            keys[attribute] = converted(length)
    if isinstance(shape, Polygon):
        keys["points"] = tuple((converted(x), converted(y)) for x, y in shape.points)
    return evolve(shape, **keys)


def _contrast(first: Rgba, second: Rgba) -> float:
    """Return the contrast ratio of two colours, much as WCAG defines it."""
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + _FLARE) / (darker + _FLARE)


def _luminance(color: Rgba) -> float:
    channels = zip(_LUMINANCE_WEIGHTS, color, strict=False)  # any alpha is left out
    return sum(weight * math.pow(channel / 255, _GAMMA) for weight, channel in channels)
