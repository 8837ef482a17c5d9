"""Chooses the font for a text, among those that this machine has."""

from collections.abc import Sequence

from PySide6.QtGui import QFont, QFontInfo

from funfair.models.animation.shapes.text import Text
from funfair.models.geometry import clamp
from funfair.models.text.lines import normal_name
from funfair.views.style.theme import TYPEFACE, typeface

# Text is laid out at one size and scaled, so that it grows smoothly.
FONT_PIXELS = 64
_MOST_SPACING = 100 * FONT_PIXELS  # Qt lays text out in whole numbers, which more could overflow

_GENERIC_FONTS = {
    "serif": QFont.StyleHint.Serif,
    "sans-serif": QFont.StyleHint.SansSerif,
    "sans": QFont.StyleHint.SansSerif,
    "system-ui": QFont.StyleHint.SansSerif,
    "monospace": QFont.StyleHint.Monospace,
    "cursive": QFont.StyleHint.Cursive,
    "fantasy": QFont.StyleHint.Fantasy,
}
_STYLE_HINTS = {normal_name(name): hint for name, hint in _GENERIC_FONTS.items()}


def font_of(text: Text) -> QFont:
    """Return a text's font."""
    font = font_named(text.font_names)
    font.setBold(text.bold)
    font.setItalic(text.italic)
    if text.letter_spacing and text.size:
        spacing = clamp(
            text.letter_spacing * FONT_PIXELS / text.size, -_MOST_SPACING, _MOST_SPACING
        )
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return font


def font_named(names: Sequence[str]) -> QFont:
    """Return a font. As in CSS, of several names the first that the machine has is used."""
    font = QFont()
    if names:
        normal_names = [normal_name(name) for name in names]
        if normal_name(TYPEFACE) in normal_names:
            typeface()  # the window has loaded it already, but the command line has not
        hints = [_STYLE_HINTS[name] for name in normal_names if name in _STYLE_HINTS]
        font.setFamilies(list(names))
        font.setStyleHint(hints[0] if hints else QFont.StyleHint.AnyStyle)
    font.setPixelSize(FONT_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def is_generic(name: str) -> bool:
    """Return whether a name stands for a kind of font, such as `serif`."""
    return normal_name(name) in _STYLE_HINTS


def family_used_for(names: Sequence[str]) -> str:
    """Return the name of the font that this machine uses for a list of names."""
    return without_foundry(QFontInfo(font_named(names)).family())


def without_foundry(family: str) -> str:
    """Return a family's own name. Qt adds its maker's, in brackets, if it has several."""
    return family.partition(" [")[0]
