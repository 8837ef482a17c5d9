"""Colours that may be see-through."""

import re

from attrs import frozen

from funfair.models.geometry import clamp
from funfair.models.i18n.translation import tr
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import quoted
from funfair.models.text.values import (
    COLOR,
    MAX_COLOR_PART,
    BadValueError,
    Number,
    ValueKind,
    split_list,
    with_plain_marks,
)

Rgba = tuple[int, ...]
"""Red, green and blue from 0 to 255, and then alpha unless the colour is solid."""

NO_COLOR: Rgba = (0, 0, 0, 0)
BLACK: Rgba = (0, 0, 0)

_RGB = 3  # the parts of a colour before its alpha
_HEX_WITH_ALPHA = re.compile(r"#([0-9a-f]{4}|[0-9a-f]{8})")
_CSS_FUNCTION = re.compile(r"(rgba?|hsla?|hwb|color|(?:ok)?l(?:ab|ch)) ?\(([^()]{0,200})\);?")
# Three whole numbers and perhaps an alpha are read as any list is, with semicolons or spaces too.
_WHOLE_PARTS = re.compile(r"rgba? ?\((?:[\s,;]*+[-+]?\d++(?:\.0+)?){3}(?:[\s,;]+[^/]*)?\);?")
_ALPHA = Number(0, 1, units=("%",))


def alpha_of(color: Rgba) -> int:
    """Return how solid a colour is, from 0 to 255."""
    return color[_RGB] if len(color) > _RGB else MAX_COLOR_PART


def with_alpha(color: Rgba, alpha: int) -> Rgba:
    """Return a colour at another alpha."""
    return color[:_RGB] if alpha == MAX_COLOR_PART else (*color[:_RGB], alpha)


def hex_of(color: Rgba) -> str:
    """Return `#rrggbb`, or `#rrggbbaa`."""
    return "#" + bytes(color).hex()


def mix_colors(first: Rgba, second: Rgba, share: float) -> Rgba:
    """Return the colour a share of the way to another. As in CSS, a faint one tints it little."""
    first_alpha = alpha_of(first)
    second_alpha = alpha_of(second)
    alpha = first_alpha
    weight = share  # of the second colour
    if first_alpha != second_alpha:
        share = clamp(share, 0, 1)
        exact_alpha = first_alpha + (second_alpha - first_alpha) * share
        alpha = round(exact_alpha)
        weight = second_alpha * share / exact_alpha if exact_alpha else share
    parts = zip(first[:_RGB], second[:_RGB], strict=True)
    mixed = tuple(round(clamp(old + (new - old) * weight, 0, MAX_COLOR_PART)) for old, new in parts)
    return with_alpha(mixed, alpha)


@frozen
class RgbaValue(ValueKind):
    """Any plain colour, `none`, and every form that CSS has for a colour in sRGB."""

    def parse(self, text: str) -> Rgba:
        text = with_plain_marks(text)
        tidy = text.lower()
        if tidy[:1].isalpha() and normal_name(tidy) in ("none", "transparent"):
            return NO_COLOR
        if _HEX_WITH_ALPHA.fullmatch(tidy):
            digits = tidy.removeprefix("#")
            if len(digits) == len("rgba"):
                digits = "".join(digit * 2 for digit in digits)
            *color, alpha = bytes.fromhex(digits)
            return with_alpha(tuple(color), alpha)
        function = _CSS_FUNCTION.fullmatch(tidy)
        if function and not _WHOLE_PARTS.fullmatch(tidy):
            return _css_color(function[1], function[2])
        parts = split_list(tidy.removeprefix("rgba").removeprefix("rgb"))
        if tidy.startswith("rgb") and len(parts) == _RGB + 1:
            alpha = round(_ALPHA.parse(parts.pop()) * MAX_COLOR_PART)
            return with_alpha(COLOR.parse(", ".join(parts)), alpha)
        if tidy.startswith("rgba"):
            return COLOR.parse(", ".join(parts))
        return COLOR.parse(text)

    def format(self, value: Rgba) -> str:
        if value == NO_COLOR:
            return "none"
        if len(value) > _RGB:
            return hex_of(value)
        return ", ".join(str(part) for part in value)


def _css_color(name: str, arguments: str) -> Rgba:
    """Read a colour such as `hsl(120 50% 40% / 0.5)`. Raises `BadValueError`."""
    from funfair.models.pictures.css_colors import srgb_of  # slow to import, and seldom needed

    text = f"{name}({arguments})"
    color = srgb_of(text)
    if color is None:
        message = tr(
            "{} is not a colour in sRGB: write it like rgb(255 0 0 / 50%) or hsl(0 100% 50%)"
        )
        raise BadValueError(message.format(quoted(text)))
    if "/" in arguments or arguments.count(",") == _RGB:
        # CSS would take an alpha of 128 for solid, where a half was meant.
        _ALPHA.parse(re.split("[,/]", arguments)[-1].strip())
    red, green, blue, alpha = color
    return with_alpha((red, green, blue), round(alpha * MAX_COLOR_PART))


RGBA = RgbaValue()
