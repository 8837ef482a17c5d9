"""Rewrites the newer colours in an SVG as `rgba()`. resvg would draw them black."""

import re
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

from funfair.models.pictures.css_colors import srgb_of
from funfair.models.pictures.svg_survey import local_name

_COLOR_PROPERTIES = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_NEWER_COLOR = re.compile(
    r"""
    rgba?\([^,)]*\)  # with no commas
    | (?:hsla?|hwb|lab|lch|color|color-mix|light-dark)\(
    | rebeccapurple
    """,
    re.IGNORECASE | re.VERBOSE,
)


class ColorRewriter:
    """Rewrites the colours of one SVG.

    Attributes:
        has_lost_a_color: Whether one was beyond sRGB, and came with none to use in its place.
    """

    def __init__(self) -> None:
        self.has_lost_a_color = False

    def rewrite(self, root: Element) -> None:
        """Rewrite the attributes and the style sheets of an element, and of all that is in it."""
        for element in root.iter():
            if local_name(element.tag) == "style" and _NEWER_COLOR.search(element.text or ""):
                element.text = self._style_sheet(element.text or "")
            for name, value in list(element.items()):
                if name == "style" and _NEWER_COLOR.search(value):
                    element.set(name, self._declarations(value, set(element.keys())))
                elif name in _COLOR_PROPERTIES and _NEWER_COLOR.search(value):
                    plain = _as_rgba(value)
                    element.set(name, plain or value)
                    if plain is None:
                        self.has_lost_a_color = True

    def _style_sheet(self, css: str) -> str:
        rules = tinycss2.parse_stylesheet(css)
        return "".join(
            f"{tinycss2.serialize(rule.prelude)}{{{self._declarations(rule.content, set())}}}"
            for rule in rules
            if rule.type == "qualified-rule"  # resvg reads no other kind
        )

    def _declarations(self, css: str | list[Any], given: set[str]) -> str:
        """Leave out a colour beyond sRGB, as an older browser does. Figma gives a fallback."""
        kept = []
        for declaration in tinycss2.parse_blocks_contents(css):
            if declaration.type != "declaration":
                continue
            name = declaration.lower_name
            value = tinycss2.serialize(declaration.value)
            if name in _COLOR_PROPERTIES and _NEWER_COLOR.search(value):
                value = _as_rgba(value)
            if value is not None:
                kept.append(f"{name}:{value}{' !important' if declaration.important else ''}")
                given.add(name)
            elif name not in given:
                self.has_lost_a_color = True
        return ";".join(kept)


def _as_rgba(css: str) -> str | None:
    color = srgb_of(css)
    if color is None:
        return None
    red, green, blue, alpha = color
    return f"rgba({red},{green},{blue},{alpha:.3f})"
