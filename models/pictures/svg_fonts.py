"""Lets a view choose an SVG's fonts, as it does a `Text`'s. resvg knows no substitute for any.

As the SVG is read, each list of fonts gets a mark at its head, which spells out that list. As it
is drawn, each mark gives way to the font that the machine uses for the list.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import tinycss2

from funfair.models.pictures.svg_survey import SvgSurvey

FONT_PROPERTIES = ("font-family", "font")

FontChooser = Callable[[Sequence[str]], str]
"""Returns the name of the machine's font for a list of names."""

_MARK = re.compile(rb"funfair-font-((?:[0-9a-f]{2})+)")
_NOT_IN_A_NAME = re.compile(r"""["'<>&\\]""")
_SIZES = ("dimension", "percentage", "number")


def with_font_mark(name: str, value: str, survey: SvgSurvey) -> str:
    """Return the value of one of `FONT_PROPERTIES`, with a mark before its names."""
    tokens = tinycss2.parse_component_value_list(value)
    first = 0
    if name == "font":  # as in `bold 12px/1.2 Arial, serif`
        sizes = [index for index, token in enumerate(tokens) if token.type in _SIZES]
        first = sizes[-1] + 1 if sizes else len(tokens)
    names = tuple(font_names(tokens[first:]))
    if names in ((), ("inherit",)):
        return value
    survey.note_fonts(names)
    mark = "funfair-font-" + "\n".join(names).encode(errors="replace").hex()
    return f"{tinycss2.serialize(tokens[:first])} '{mark}',{tinycss2.serialize(tokens[first:])}"


def with_fonts_chosen(markup: bytes, choose: FontChooser) -> bytes:
    """Return an SVG with a font's name in place of each mark."""

    def family_for(mark: re.Match[bytes]) -> bytes:
        names = bytes.fromhex(mark[1].decode()).decode(errors="replace").split("\n")
        return _NOT_IN_A_NAME.sub("", choose(names)).encode()

    return _MARK.sub(family_for, markup)


def font_names(tokens: list[Any]) -> Iterator[str]:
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
