"""Gives words the font that an element's CSS asks for."""

import re

import tinycss2
from attrs import evolve

from funfair.models.animation.importing.lengths import length_of
from funfair.models.animation.importing.names import plain_name
from funfair.models.animation.importing.style import Style
from funfair.models.animation.shapes.text import Text
from funfair.models.pictures.svg_fonts import font_names

_LIGHTEST_BOLD = 600
_MAX_FONT_LIST = 400
_POSTSCRIPT_NAME = re.compile(
    r"""
    (?P<family> [A-Z][A-Za-z\d]+? ) (?:PS)?
    (?: - (?P<face> Regular|Roman|Book|Medium|Thin|\w*Light|\w*[Bb]old|Black|Heavy )?
        (?P<slant> It | Italic | Oblique )? (?:MT)?
      | MT
    )
    """,
    re.VERBOSE,
)
_BOLD_FACES = ("bold", "black", "heavy")
_BETWEEN_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])")


def text_in(style: Style, words: str) -> Text:
    """Return some words as a `Text` in a style's font, in the SVG's units."""
    family = tinycss2.parse_component_value_list(style["font-family"][:_MAX_FONT_LIST])
    names = [plain_name(name.replace(",", " ")) for name in font_names(family)]
    weight = style["font-weight"]
    text = Text(
        text=words,
        size=style.font_size,
        font=plain_name(", ".join(name for name in names if name), _MAX_FONT_LIST) or None,
        bold=weight.startswith("bold") or (length_of(weight) or 0) >= _LIGHTEST_BOLD,
        italic=style["font-style"].startswith(("italic", "oblique")),
        letter_spacing=length_of(style["letter-spacing"], style.font_size, style.font_size) or 0,
    )
    return _with_family(text)


def _with_family(text: Text) -> Text:
    """Illustrator may name only a face, such as `OpenSans-Bold`, which few machines know so."""
    name = _POSTSCRIPT_NAME.fullmatch(text.font or "")
    if name is None:
        return text
    family = _BETWEEN_WORDS.sub(" ", name["family"])
    face = (name["face"] or "").lower()
    return evolve(
        text,
        font=f"{text.font}, {family}",
        bold=text.bold or face.endswith(_BOLD_FACES),
        italic=text.italic or name["slant"] is not None,
    )
