"""Reads CSS's colour functions, for a film's own colours and for those in its SVG pictures."""

import math

from tinycss2.color4 import parse_color

from funfair.models.geometry import clamp
from funfair.models.text.values import MAX_COLOR_PART

_SRGB_SPACES = ("srgb", "hsl", "hwb")
_ROUNDING = 1e-6


def srgb_of(css: str, clamps: bool = False) -> tuple[int, int, int, float] | None:
    """Return red, green and blue up to 255, and alpha up to 1; None unless it is within sRGB.

    With `clamps`, a part that is out of range is taken to its nearer end, as a browser takes it.
    """
    try:
        color = parse_color(css)
        if getattr(color, "space", None) not in _SRGB_SPACES:
            return None
        shares = color.to("srgb").coordinates
    except (ValueError, ArithmeticError):  # as for `color()`, or a hue of 1e999
        return None
    if clamps:
        shares = [clamp(share, 0, 1) for share in shares]
    if not all(-_ROUNDING <= share <= 1 + _ROUNDING for share in shares):
        return None
    red, green, blue = shares
    return _level(red), _level(green), _level(blue), color.alpha


def _level(share: float) -> int:
    """Return a share from 0 to 1 as a whole number up to 255. Halves go up."""
    return math.floor(share * MAX_COLOR_PART + 1 / 2)
