"""The CSS properties that an import reads: their first values, and which values they take."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from funfair.models.animation.importing.lengths import is_length
from funfair.models.animation.values.colors import Rgba, with_alpha
from funfair.models.pictures.css_colors import srgb_of
from funfair.models.pictures.svg_styles import LINK
from funfair.models.text.values import MAX_COLOR_PART

MARKERS = ("marker-start", "marker-mid", "marker-end")
INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "color": "black",
    "clip-rule": "nonzero",
    "visibility": "visible",
    "image-rendering": "auto",
    "color-interpolation-filters": "linearRGB",
    "font-family": "serif",
    "font-size": "16",
    "font-style": "normal",
    "font-variant": "normal",
    "font-weight": "normal",
    "letter-spacing": "normal",
    "word-spacing": "normal",
    "text-anchor": "start",
    "text-decoration": "none",
    "text-transform": "none",
    "dominant-baseline": "auto",
    "direction": "ltr",
    "writing-mode": "horizontal-tb",
    "white-space": "normal",
    **dict.fromkeys(MARKERS, "none"),
}
"""The properties that an element takes from its parent, each with its value at the root."""
NOT_INHERITED = {
    "display": "inline",
    "opacity": "1",
    "overflow": "hidden",
    "clip-path": "none",
    "mask": "none",
    "mask-type": "luminance",
    "filter": "none",
    "mix-blend-mode": "normal",
    "isolation": "auto",
    "stop-color": "black",
    "stop-opacity": "1",
    "flood-color": "black",
    "flood-opacity": "1",
    "lighting-color": "white",
    "background-color": "transparent",
    "transform": "none",
    "transform-origin": "0 0",
    "transform-box": "view-box",
    "vector-effect": "none",
    "alignment-baseline": "auto",
    "baseline-shift": "baseline",
}
PROPERTIES = INHERITED | NOT_INHERITED
GEOMETRY = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")
"""The attributes that CSS may set too."""
UNREAD = ("translate", "rotate", "scale", "d", "offset-path", "text-shadow", "mask-image")
"""The properties that change what a browser draws, and that an import passes over."""
FONT_SIZES = {
    "xx-small": 9,
    "x-small": 10,
    "small": 13,
    "medium": 16,
    "large": 18,
    "x-large": 24,
    "xx-large": 32,
}
RELATIVE_FONT_SIZES = {"smaller": 1 / 1.2, "larger": 1.2}
PAINTS = ("fill", "stroke")

_SHORTHANDS = ("marker", "font", "text-decoration-line", "background")
_COLORS = ("color", "stop-color", "flood-color", "lighting-color", "background-color")
_PAINT_WORDS = ("none", "currentcolor", "context-fill", "context-stroke")
_NUMBERS = ("opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "stroke-miterlimit")
_LENGTHS = ("stroke-width", "stroke-dashoffset")
_KEYWORDS = {
    "fill-rule": ("nonzero", "evenodd"),
    "clip-rule": ("nonzero", "evenodd"),
    "stroke-linecap": ("butt", "round", "square"),
    "stroke-linejoin": ("miter", "miter-clip", "arcs", "round", "bevel"),
    "visibility": ("visible", "hidden", "collapse"),
    "text-anchor": ("start", "middle", "end"),
}
_KEEP_THEIR_CASE = ("font-family", "transform", "color-interpolation-filters")
_NUMBER = re.compile(r"[-+\d.e]+%?")
_MAX_COLOR_LENGTH = 200
_FONT = re.compile(
    r"((?:\S+ ){0,4}?)([\d.]+[a-z%]+|[a-z-]*(?:small|medium|large)\w*)(?: ?/ ?\S+)? (.+)"
)


def is_known(name: str) -> bool:
    """Return whether a declaration can change the drawing. Editors write many that can't."""
    return name in PROPERTIES or name in (*_SHORTHANDS, *GEOMETRY, *UNREAD)


def longhands(name: str, value: str) -> Iterator[tuple[str, str]]:
    """Yield the properties that a declaration sets, each with its value in one spelling."""
    value = " ".join(value.split())
    if name == "marker":
        yield from ((marker, value) for marker in MARKERS)
    elif name == "font" and (font := _FONT.fullmatch(value)):
        words = font[1].lower().split()
        weights = [word for word in words if word.isdigit() or word.startswith(("bold", "light"))]
        yield "font-weight", weights[0] if weights else "normal"
        yield "font-style", "italic" if "italic" in words or "oblique" in words else "normal"
        yield "font-variant", "small-caps" if "small-caps" in words else "normal"
        yield "font-size", font[2]
        yield "font-family", font[3]
    elif name == "text-decoration-line":
        yield "text-decoration", value.lower()
    elif name == "background":
        yield "background-color", value.lower()
    elif name in _KEEP_THEIR_CASE or "url(" in value:
        yield name, value
    else:
        yield name, value.lower().partition(" icc-color")[0]  # which follows its own fallback


def is_valid(name: str, value: str) -> bool:
    """Return whether a value is understood. As in a browser, one that isn't sets nothing."""
    if value in ("inherit", "initial", "unset"):
        return True
    if name in PAINTS:
        return value in _PAINT_WORDS or link_in(value) is not None or color_of(value) is not None
    if name in _COLORS:
        return value in ("currentcolor", "none") or color_of(value) is not None
    if name in _NUMBERS:
        return bool(_NUMBER.fullmatch(value)) and is_length(value)
    if name == "font-size":
        return value in FONT_SIZES or value in RELATIVE_FONT_SIZES or is_length(value)
    if name in _LENGTHS:
        return is_length(value)
    if name == "stroke-dasharray":
        return value == "none" or all(map(is_length, value.replace(",", " ").split()))
    return name not in _KEYWORDS or value in _KEYWORDS[name]


def link_in(value: str) -> str | None:
    """Return the address in a value such as `url(#shade)`, or None if it has none."""
    link = LINK.match(value)
    return unquote(link[1].strip()) if link else None


@lru_cache(maxsize=4096)
def color_of(value: str) -> Rgba | None:
    """Return a CSS colour, or None if it is none, or is beyond sRGB."""
    color = srgb_of(value, clamps=True) if len(value) <= _MAX_COLOR_LENGTH else None
    if color is None:
        return None
    red, green, blue, alpha = color
    return with_alpha((red, green, blue), round(alpha * MAX_COLOR_PART))
