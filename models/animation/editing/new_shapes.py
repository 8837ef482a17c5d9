"""The shapes that drawing on the stage makes, and colours in which they can be seen."""

import math
from collections.abc import Sequence

from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.shape import Shape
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


def new_shape(shape_type: type[Shape], trail: Sequence[Point], color: Rgba) -> Shape:
    """Return the shape that a drag through some points draws. A click gives a small one."""
    drag = Drag(trail)
    if drag.is_click:
        drag = shape_type.drag_for_click(drag.start)
    return shape_type.from_drag(drag, color)


def _contrast(first: Rgba, second: Rgba) -> float:
    """Return the contrast ratio of two colours, much as WCAG defines it."""
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + _FLARE) / (darker + _FLARE)


def _luminance(color: Rgba) -> float:
    channels = zip(_LUMINANCE_WEIGHTS, color, strict=False)  # any alpha is left out
    return sum(weight * math.pow(channel / 255, _GAMMA) for weight, channel in channels)
