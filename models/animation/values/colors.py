"""Colours that may be see-through."""

import re

from attrs import frozen

from funfair.models.geometry import clamp
from funfair.models.text.lines import normal_name
from funfair.models.text.values import COLOR, MAX_COLOR_PART, Number, ValueKind, split_list

Rgba = tuple[int, ...]
"""Red, green and blue from 0 to 255, and then alpha unless the colour is solid."""

NO_COLOR: Rgba = (0, 0, 0, 0)

_RGB = len("rgb")
_HEX_WITH_ALPHA = re.compile(r"#([0-9a-f]{4}|[0-9a-f]{8})")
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
    pull = share
    alpha = begins = alpha_of(first)
    if begins != (ends := alpha_of(second)):
        share = clamp(share, 0, 1)
        solidity = begins + (ends - begins) * share
        alpha, pull = round(solidity), ends * share / solidity if solidity else share
    parts = zip(first[:_RGB], second[:_RGB], strict=True)
    mixed = tuple(round(clamp(a + (b - a) * pull, 0, MAX_COLOR_PART)) for a, b in parts)
    return with_alpha(mixed, alpha)


@frozen
class RgbaValue(ValueKind):
    """Any plain colour, and `none`, `#rrggbbaa` or `rgba(R, G, B, A)`."""

    def parse(self, text: str) -> Rgba:
        tidy = text.lower()
        if tidy[:1].isalpha() and normal_name(tidy) in ("none", "transparent"):
            return NO_COLOR
        if _HEX_WITH_ALPHA.fullmatch(tidy):
            digits = tidy[1:] if len(tidy) > len("#rgba") else "".join(c * 2 for c in tidy[1:])
            *color, alpha = bytes.fromhex(digits)
            return with_alpha(tuple(color), alpha)
        if tidy.startswith("rgba") and (parts := split_list(tidy.removeprefix("rgba")))[_RGB:]:
            alpha = round(_ALPHA.parse(parts.pop()) * MAX_COLOR_PART)
            return with_alpha(COLOR.parse(", ".join(parts)), alpha)
        return COLOR.parse(text)

    def format(self, value: Rgba) -> str:
        if value == NO_COLOR:
            return "none"
        return hex_of(value) if len(value) > _RGB else ", ".join(map(str, value))


RGBA = RgbaValue()
