"""Reads `transform` and `viewBox`."""

import math
import re

from funfair.models.animation.importing.lengths import NUMBER, Ruler, length_of, numbers_in
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import Point

IDENTITY = Affine()

_FUNCTION = re.compile(r"[\s,]*+([a-zA-Z3]++)\s*+\(([^()]*+)\)")
_ARGUMENT = re.compile(rf"({NUMBER})([a-zA-Z%]*)")
_DEGREES_A_UNIT = {"rad": math.degrees(1), "grad": 360 / 400, "turn": 360}
_SIDES_ACROSS = {"left": "0%", "center": "50%", "right": "100%"}
_SIDES_DOWN = {"top": "0%", "center": "50%", "bottom": "100%"}
_ALIGNMENT = re.compile(r"x(Min|Mid|Max)Y(Min|Mid|Max)")
_SHARES = {"Min": 0, "Mid": 1 / 2, "Max": 1}


def transform_of(text: str, ruler: Ruler) -> Affine | None:
    """Return the matrix of a list of transforms, or None if it is not understood."""
    matrix = IDENTITY
    position = 0
    while function := _FUNCTION.match(text, position):
        step = _step(function[1].lower(), _ARGUMENT.findall(function[2]), ruler)
        if step is None:
            return None
        matrix = step.within(matrix)
        position = function.end()
    return matrix if text[position:].strip(", \t\n") in ("", "none") else None


def degrees_of(text: str) -> float:
    """Return an angle such as `45` or `0.5turn`; 0 if it is none."""
    angle = _ARGUMENT.match(text.strip())
    return numbers_in(angle[1])[0] * _DEGREES_A_UNIT.get(angle[2].lower(), 1) if angle else 0


def origin_of(text: str, box: Bounds, font_size: float) -> Point:
    """Return the point of a box that a `transform-origin` names."""
    first, second = [*text.split(), "center", "center"][:2]
    if first in ("top", "bottom") or second in ("left", "right"):
        first, second = second, first
    left, top, right, bottom = box
    across = length_of(_SIDES_ACROSS.get(first, first), right - left, font_size) or 0
    down = length_of(_SIDES_DOWN.get(second, second), bottom - top, font_size) or 0
    return left + across, top + down


def about(matrix: Affine, origin: Point) -> Affine:
    """Return a transform that works from another origin than 0, 0."""
    x, y = origin
    return Affine(e=-x, f=-y).within(matrix).within(Affine(e=x, f=y))


def view_box_of(text: str) -> Bounds | None:
    """Return the box that a `viewBox` gives, or None if it gives none that has an area."""
    match numbers_in(text):
        case [left, top, width, height] if left + width > left and top + height > top:
            return left, top, left + width, top + height
    return None


def fitting(view: Bounds, window: Bounds, aspect: str) -> Affine:
    """Return the transform that shows a box in a window, as `preserveAspectRatio` says."""
    left, top, right, bottom = view
    x, y, window_right, window_bottom = window
    across = (window_right - x) / (right - left)
    down = (window_bottom - y) / (bottom - top)
    if "none" not in aspect:
        across = max(across, down) if "slice" in aspect else min(across, down)
        down = across
        alignment = _ALIGNMENT.search(aspect)
        side_across, side_down = alignment.groups() if alignment else ("Mid", "Mid")
        x += (window_right - x - (right - left) * across) * _SHARES[side_across]
        y += (window_bottom - y - (bottom - top) * down) * _SHARES[side_down]
    return Affine(a=across, d=down, e=x - left * across, f=y - top * down)


def onto(box: Bounds) -> Affine:
    """Return the transform that stretches the unit square over a box."""
    left, top, right, bottom = box
    return Affine(a=right - left, d=bottom - top, e=left, f=top)


def _step(name: str, arguments: list[tuple[str, str]], ruler: Ruler) -> Affine | None:
    written = [number + unit for number, unit in arguments]
    numbers = [length_of(word, 1, ruler.font_size) or 0 for word in written]
    angles = [degrees_of(word) for word in written]
    match name, len(written):
        case "matrix", 6:
            return Affine(*numbers)
        case "translate" | "translatex" | "translate3d", 1 | 2 | 3:
            across, down = [*written, "0"][:2]
            return Affine(e=ruler.length("x", across) or 0, f=ruler.length("y", down) or 0)
        case "translatey", 1:
            return Affine(f=ruler.length("y", written[0]) or 0)
        case "scale", 1 | 2:
            return Affine(a=numbers[0], d=numbers[-1])
        case "scalex", 1:
            return Affine(a=numbers[0])
        case "scaley", 1:
            return Affine(d=numbers[0])
        case "rotate" | "rotatez", 1:
            return Affine.placing((0, 0), angles[0])
        case "rotate", 3:
            return Affine.placing((0, 0), angles[0], pivot=(numbers[1], numbers[2]))
        case "skewx" | "skew", 1:
            return Affine(c=_slope(angles[0]))
        case "skewy", 1:
            return Affine(b=_slope(angles[0]))
        case "skew", 2:
            return Affine(b=_slope(angles[1]), c=_slope(angles[0]))
    return None


def _slope(degrees: float) -> float:
    return math.tan(math.radians(degrees))
