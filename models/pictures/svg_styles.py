"""Rewrites an SVG's CSS in the older forms that resvg reads, and notes what can't be."""

import re
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import tinycss2

from funfair.models.pictures import svg_survey
from funfair.models.pictures.css_colors import srgb_of
from funfair.models.pictures.svg_fonts import FONT_PROPERTIES, with_font_mark
from funfair.models.pictures.svg_survey import SvgSurvey, local_name

_COLOR_PROPERTIES = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_NEWER_COLOR = re.compile(
    r"""
    rgba?\([^,)]*\)  # with no commas
    | (?:hsla?|hwb|lab|lch|color|color-mix|light-dark)\(
    | rebeccapurple
    """,
    re.IGNORECASE | re.VERBOSE,
)
# The properties that may take a gradient, a clip or the like, as `url(…)`.
_LINKING_PROPERTIES = ("fill", "stroke", "clip-path", "mask", "filter", "marker")
LINK = re.compile(r"""url\(\s*["']?([^"')]*)["']?\s*\)""")
_DEFAULT_UNITS = re.compile(r"(?<=[\d.])(?:px|deg)\b")
_PLAIN_TRANSFORM = re.compile(
    r"none|(?:(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+\d.e,\s]*\)[\s,]*)*"
)
# The values that change what a browser draws, of the properties that resvg passes over.
_UNREAD_VALUES = {
    "vector-effect": re.compile("non-"),
    "text-transform": re.compile("case|capitalize"),
    "transform-box": re.compile("fill|stroke"),
    "clip-path": re.compile(r"(?:circle|ellipse|inset|polygon|path|rect)\("),
    "font-size": re.compile(r"\d(?:rem|vw|vh)|calc\("),
    **dict.fromkeys(("translate", "rotate", "scale"), re.compile(r"\d")),
}
_OMITTED_RULES = {
    "import": svg_survey.STYLE_SHEET,
    "font-face": svg_survey.EMBEDDED_FONT,
    "keyframes": svg_survey.MOTION,
}
# Rules for print, or for a dark theme, are rightly left out; so are those for a pointer.
ANOTHER_MEDIUM = re.compile(r"print|dark|reduce")
_UNREAD_SELECTOR = re.compile(r":(?:root|not|is|where|has|nth-|last-|only-|first-of)[\w-]*")


def rewrite_styles(element: Element, survey: SvgSurvey, parent_tag: str = "") -> None:
    """Rewrite the attributes and the style sheets of an element, and of all that is in it."""
    survey.note_element(element, parent_tag)
    tag = local_name(element.tag)
    if tag == "foreignObject":
        return
    if tag == "style":
        element.text = _style_sheet(element.text or "", survey)
    for name, value in list(element.items()):
        if name == "style":
            element.set(name, _declarations(value, set(element.keys()), survey))
        elif name not in ("rotate", "scale"):  # as attributes, these mean something else
            plain = _plain_value(name, value, survey)
            if plain is None:
                survey.note_omission(svg_survey.WIDE_COLOR)
            else:
                element.set(name, plain)
    for child in element:
        rewrite_styles(child, survey, tag)


def _style_sheet(css: str, survey: SvgSurvey) -> str:
    kept = []
    for rule in tinycss2.parse_stylesheet(css):
        if rule.type == "qualified-rule":
            selector = tinycss2.serialize(rule.prelude)
            kept.append(f"{selector}{{{_declarations(rule.content, set(), survey)}}}")
            if unread := _UNREAD_SELECTOR.search(selector):
                survey.note_unread_css(unread[0])
        elif rule.type == "at-rule" and rule.lower_at_keyword in _OMITTED_RULES:
            survey.note_omission(_OMITTED_RULES[rule.lower_at_keyword])
        elif rule.type == "at-rule" and rule.content:
            is_for_another_medium = ANOTHER_MEDIUM.search(tinycss2.serialize(rule.prelude))
            if not is_for_another_medium:
                survey.note_unread_css(f"@{rule.lower_at_keyword}")
    return "".join(kept)


def _declarations(css: str | list[Any], given: set[str], survey: SvgSurvey) -> str:
    """Return some declarations, rewritten. `given` names the properties that have a value so far.

    A colour beyond sRGB is left out, as an older browser does. Figma gives a fallback first.
    """
    kept = []
    for declaration in tinycss2.parse_blocks_contents(css):
        if declaration.type != "declaration":
            continue
        name = declaration.lower_name
        value = _plain_value(name, tinycss2.serialize(declaration.value).strip(), survey)
        if value is not None:
            priority = " !important" if declaration.important else ""
            kept.append(f"{name}:{value}{priority}")
            given.add(name)
        elif name not in given:
            survey.note_omission(svg_survey.WIDE_COLOR)
    return ";".join(kept)


def _plain_value(name: str, value: str, survey: SvgSurvey) -> str | None:
    """Return a property's value as resvg reads it; None for a colour that is beyond sRGB."""
    if "var(" in value:
        survey.note_omission(svg_survey.VARIABLES)
    elif name.startswith(_LINKING_PROPERTIES) and (link := LINK.search(value)):
        if not link[1].startswith("#"):
            survey.note_omission(svg_survey.OTHER_FILE)
        return value.replace(link[0], f"url({unquote(link[1])})")
    elif name in _COLOR_PROPERTIES and _NEWER_COLOR.search(value):
        color = srgb_of(value.partition("icc-color")[0])  # which follows its own fallback
        return None if color is None else "rgba({},{},{},{:.3f})".format(*color)
    elif name == "transform":
        value = _DEFAULT_UNITS.sub("", value).strip()
        if not _PLAIN_TRANSFORM.fullmatch(value):
            survey.note_unread_css(name)
    elif name in FONT_PROPERTIES:
        value = with_font_mark(name, value, survey)
    elif name in _UNREAD_VALUES and _UNREAD_VALUES[name].search(value):
        survey.note_unread_css(name)
    return value
