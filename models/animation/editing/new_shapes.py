"""The shapes that drawing on the stage makes, and colours in which they can be seen."""

import math
from collections.abc import Sequence

from funfair.models.animation.shapes.drag import Drag
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import Rgba
from funfair.models.text.values import Point

_FILLS = ((224, 82, 90), (42, 157, 143), (255, 194, 75), (59, 47, 92), (142, 202, 230))
_INKS = ((46, 42, 69), (255, 248, 236))
_LUMINANCE = (0.2126, 0.7152, 0.0722)
_GAMMA = 2.2
_GLARE = 0.05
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
    """Return the ratio of two colours' lightness, much as the web's guidelines reckon it."""
    darker, lighter = sorted(
        sum(
            weight * math.pow(part / 255, _GAMMA)
            for weight, part in zip(_LUMINANCE, it, strict=False)
        )
        for it in (first, second)
    )
    return (lighter + _GLARE) / (darker + _GLARE)
