"""Finds what an SVG asks for that may not be drawn, such as HTML, other files and fonts."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

from funfair.models.i18n.translation import tr, translatable

_STYLE_SHEET = translatable("is drawn without the style sheet that it links to; embed that in it")
_HTML = translatable("is drawn without the HTML in it; convert that to text or paths")
_VARIABLES = translatable("is drawn without its CSS variables; write their values in their place")
_FLOWED_TEXT = translatable("is drawn without its flowed text; convert that to text or paths")
_OTHER_FILE = translatable("is drawn without what it takes from another file; embed that in it")
_EMBEDDED_FONT = translatable("is drawn without the font that it embeds; convert its text to paths")
_WIDE_COLOR = translatable("is drawn without its colours that are beyond sRGB; save it in sRGB")
_SCREEN_RULES = translatable("is drawn without its @media rules; move them out of that")
_MOTION = translatable("is drawn without its own animation; give its Image effects instead")

_OMITTED_RULES = {
    "import": _STYLE_SHEET,
    "font-face": _EMBEDDED_FONT,
    "keyframes": _MOTION,
    "media": _SCREEN_RULES,
}
# Rules for print, or for a dark theme, are rightly left out.
_ANOTHER_MEDIUM = re.compile(r"\s*(print\b|\(prefers-)")
_ANIMATING_TAGS = ("animate", "animateTransform", "animateMotion", "set")
# The properties that may take a gradient, a clip or the like from another file, as `url(…)`.
_LINKING_PROPERTIES = ("fill", "stroke", "clip-path", "mask", "filter", "marker")


def local_name(name: str) -> str:
    """Return a tag or an attribute's name without its namespace."""
    return name.rpartition("}")[2]


class SvgSurvey:
    """What has been seen in one SVG file, and in those that are embedded in it."""

    def __init__(self) -> None:
        self._omissions: set[str] = set()
        self._font_lists: set[tuple[str, ...]] = set()
        self._letters: set[str] = set()

    def omissions(self) -> tuple[str, ...]:
        """Return a message, to follow the file's name, for each kind of thing that is not drawn."""
        omissions = self._omissions if self._letters else self._omissions - {_EMBEDDED_FONT}
        return tuple(tr(omission) for omission in sorted(omissions))

    def font_lists(self) -> tuple[tuple[str, ...], ...]:
        """Return the names in each `font-family`. They matter only if there is text."""
        return tuple(sorted(self._font_lists)) if self._letters else ()

    def letters(self) -> str:
        """Return each letter of the text, once."""
        return "".join(sorted(self._letters))

    def note_instruction(self, text: str) -> None:
        """Look at an XML processing instruction."""
        if text.startswith("xml-stylesheet"):
            self._omissions.add(_STYLE_SHEET)

    def note_lost_color(self) -> None:
        """Note a colour that can't be drawn."""
        self._omissions.add(_WIDE_COLOR)

    def note_elements(self, element: Element, parent_tag: str = "") -> None:
        """Look at an element, and at all that is in it."""
        tag = local_name(element.tag)
        words = "".join(element.itertext()) if tag in ("text", "style", "flowRoot") else ""
        if tag == "foreignObject":
            if parent_tag != "switch":  # which offers something else in its place
                self._omissions.add(_HTML)
            return
        if tag == "text":
            self._letters.update("".join(words.split()))
        elif tag == "flowRoot" and words.strip():
            self._omissions.add(_FLOWED_TEXT)
        elif tag in _ANIMATING_TAGS:
            self._omissions.add(_MOTION)
        elif tag == "style":
            self._note_style_sheet(words)
        for name, value in element.items():
            if name == "style":
                self._note_declarations(value)
            elif name == "font-family" or "url(" in value or "var(" in value:
                self._note_property(name, tinycss2.parse_component_value_list(value))
        for child in element:
            self.note_elements(child, tag)

    def _note_style_sheet(self, css: str) -> None:
        for rule in tinycss2.parse_stylesheet(css):
            if rule.type == "qualified-rule":
                self._note_declarations(rule.content)
            elif rule.type == "at-rule" and rule.lower_at_keyword in _OMITTED_RULES:
                is_for_another_medium = _ANOTHER_MEDIUM.match(tinycss2.serialize(rule.prelude))
                if not is_for_another_medium:
                    self._omissions.add(_OMITTED_RULES[rule.lower_at_keyword])

    def _note_declarations(self, css: str | list[Any]) -> None:
        for declaration in tinycss2.parse_blocks_contents(css):
            if declaration.type == "declaration":
                self._note_property(declaration.lower_name, declaration.value)

    def _note_property(self, name: str, tokens: list[Any]) -> None:
        if name == "font-family":
            self._font_lists.add(tuple(_font_names(tokens)))
        for token in tokens:
            if token.type == "function" and token.lower_name == "var":
                self._omissions.add(_VARIABLES)
            elif name.startswith(_LINKING_PROPERTIES) and _leads_to_another_file(token):
                self._omissions.add(_OTHER_FILE)


def _font_names(tokens: list[Any]) -> Iterator[str]:
    """Yield the names in a list such as `"Open Sans", DejaVu Sans, serif`."""
    words: list[str] = []
    for token in tokens:
        if token.type in ("ident", "string"):
            words.append(token.value)
        elif token == "," and words:
            yield " ".join(words)
            words = []
    if words:
        yield " ".join(words)


def _leads_to_another_file(token: Any) -> bool:
    if token.type == "url":
        return not token.value.startswith("#")
    if token.type == "function" and token.lower_name == "url":
        return not tinycss2.serialize(token.arguments).strip("\"' ").startswith("#")
    return False
