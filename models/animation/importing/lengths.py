"""Reads SVG's numbers and lengths."""

import math
import re
from typing import NamedTuple

from funfair.models.geometry import Point, clamp
from funfair.models.pictures.svg_reader import PIXELS_A_UNIT

NUMBER = r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
LARGEST = 1e15
"""Any larger number is taken as this, so that arithmetic stays finite."""

_NUMBER = re.compile(NUMBER)
_LENGTH = re.compile(rf"\s*({NUMBER})(px|pt|pc|mm|cm|in|q|rem|em|ex|ch|%|)\s*", re.IGNORECASE)
_FIXED_UNITS = PIXELS_A_UNIT | {"": 1, "px": 1, "pc": 16, "q": 96 / 101.6, "rem": 16}
_FONT_UNITS = {"em": 1, "ex": 1 / 2, "ch": 1 / 2}
_ACROSS = ("x", "cx", "fx", "dx", "x1", "x2", "rx", "width", "refX", "markerWidth")
_DOWN = ("y", "cy", "fy", "dy", "y1", "y2", "ry", "height", "refY", "markerHeight")


class Ruler(NamedTuple):
    """What relative lengths are measured against."""

    viewport: Point
    font_size: float

    def length(self, name: str, text: str) -> float | None:
        """Return an attribute's length, or None. Its name says what a percentage is of."""
        width, height = self.viewport
        if name in _ACROSS:
            whole = width
        elif name in _DOWN:
            whole = height
        else:
            whole = math.hypot(width, height) / math.sqrt(2)
        return length_of(text, whole, self.font_size)

    def lengths(self, name: str, text: str) -> list[float]:
        """Return the lengths in a list."""
        lengths = (self.length(name, word) for word in text.replace(",", " ").split())
        return [length for length in lengths if length is not None]


def is_length(text: str) -> bool:
    """Return whether a text is a number, with any unit."""
    return _LENGTH.fullmatch(text) is not None


def length_of(text: str, whole: float = 1, font_size: float = 0) -> float | None:
    """Return a length in user units, or None if it is none. 100% is `whole`."""
    length = _LENGTH.fullmatch(text)
    if length is None:
        return None
    number = _number(length[1])
    unit = length[2].lower()
    if unit == "%":
        return number * whole / 100
    if unit in _FONT_UNITS:
        return number * _FONT_UNITS[unit] * font_size
    return number * _FIXED_UNITS[unit]


def numbers_in(text: str) -> list[float]:
    """Return the numbers in a list such as a `viewBox`, or a polygon's `points`."""
    return [_number(number) for number in _NUMBER.findall(text)]


def _number(text: str) -> float:
    return clamp(float(text), -LARGEST, LARGEST)
