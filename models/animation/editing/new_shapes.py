"""The shapes that drawing on the stage makes, and colours in which they can be seen."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.colors import NO_COLOR, Rgba
from funfair.models.i18n.translation import tr
from funfair.models.text.values import Point

_FILLS = ((224, 82, 90), (42, 157, 143), (255, 194, 75), (59, 47, 92), (142, 202, 230))
_INKS = ((46, 42, 69), (255, 248, 236))
_LUMINANCE = (0.2126, 0.7152, 0.0722)
_GAMMA = 2.2
_GLARE = 0.05
_LEAST_CONTRAST = 1.6
_CLICK_SIZE = (60, 40)
_THICKNESS = 6
_LEAST_TEXT = 12
_PENCIL_STEP = 14


def color_over(shape_type: type[Shape], behind: Rgba, turn: int = 0) -> Rgba:
    """Return a colour that shows on another. Filled shapes take the palette's in turn."""
    if shape_type in (Line, Path, Text):
        return max(_INKS, key=lambda ink: _contrast(ink, behind))
    showing = [fill for fill in _FILLS if _contrast(fill, behind) >= _LEAST_CONTRAST]
    return showing[turn % len(showing)]


def new_shape(shape_type: type[Shape], trail: Sequence[Point], color: Rgba) -> Shape:
    """Return the shape that a drag through some points draws. A click gives a small one."""
    points = [(round(x), round(y)) for x, y in trail]
    if len(set(points)) == 1:
        x, y = points[0]
        across, down = _CLICK_SIZE
        down = 0 if shape_type is Line else down
        corner = x - across // 2, y - down // 2
        points = [corner, (corner[0] + across, corner[1] + down)]
        if shape_type is Path:
            points = [(x - across, y), (x, y - across), (x + across, y)]
    x, y = points[0]
    to_x, to_y = points[-1]
    left = min(x, to_x)
    top = min(y, to_y)
    width = max(abs(to_x - x), 1)
    height = max(abs(to_y - y), 1)
    middle = {"x": left + width // 2, "y": top + height // 2}
    keys: dict[type[Shape], dict[str, Any]] = {
        Rect: {"x": left, "y": top, "width": width, "length": height},
        Circle: {**middle, "r": math.ceil(max(width, height) / 2)},
        Ellipse: {**middle, "rx": math.ceil(width / 2), "ry": math.ceil(height / 2)},
        Polygon: middle,
        Line: {"start_x": x, "start_y": y, "end_x": to_x, "end_y": to_y, "border": _THICKNESS},
        Text: {
            "text": tr("Hello"),
            "x": middle["x"],
            "y": top,
            "size": max(height, _LEAST_TEXT),
            "align": "center",
        },
    }
    if shape_type is Path:
        d = _smooth([(each_x - x, each_y - y) for each_x, each_y in points])
        return Path(x=x, y=y, d=d, color=NO_COLOR, border=_THICKNESS, border_color=color)
    given: dict[str, Any] = {**keys[shape_type], "color": color}
    return shape_type(**given)


def _smooth(points: Sequence[Point]) -> str:
    """Return path data that rounds off a hand's trail, with a bend every so often."""
    bends = [points[0]]
    for point in points[1:-1]:
        if math.dist(point, bends[-1]) >= _PENCIL_STEP:
            bends.append(point)
    end = points[-1]
    if len(bends) == 1:
        return f"M 0 0 L {end[0]} {end[1]}"
    joints = [(round((a[0] + b[0]) / 2), round((a[1] + b[1]) / 2)) for a, b in pairwise(bends[1:])]
    curves = zip(bends[1:], [*joints, end], strict=True)
    return "M 0 0 " + " ".join(f"Q {bend[0]} {bend[1]} {to[0]} {to[1]}" for bend, to in curves)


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
