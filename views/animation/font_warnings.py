"""Finds the fonts and the letters that a film asks for, and this machine lacks."""

import unicodedata
from collections.abc import Iterator

from PySide6.QtGui import QFont, QFontDatabase, QTextLayout

from funfair.models.animation.reading.font_needs import FontNeeds
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem, quoted
from funfair.views.animation.drawing.fonts import (
    family_used_for,
    font_named,
    is_generic,
    without_foundry,
)
from funfair.views.style.theme import TYPEFACE

_MISSING_GLYPH = 0
# Unicode's format characters, control characters and separators leave no mark.
_INVISIBLE_CATEGORIES = ("Cf", "Cc", "Zs", "Zl", "Zp")


def font_warnings(needs: FontNeeds) -> list[Problem]:
    """Return a warning for each font that is missing, and one for all the missing letters."""
    return sorted([*_missing_fonts(needs), *_missing_letters(needs)])


def _missing_fonts(needs: FontNeeds) -> Iterator[Problem]:
    if not needs.fonts:
        return
    families = [TYPEFACE, *QFontDatabase.families()]
    installed = {without_foundry(family).lower() for family in families}
    message = tr("this machine lacks the font {name}; {substitute} is used instead")
    for names, line in needs.fonts.items():
        if not any(is_generic(name) or name.lower() in installed for name in names):
            substitute = quoted(family_used_for(names))
            yield Problem(line, message.format(name=quoted(names[0]), substitute=substitute))


def _missing_letters(needs: FontNeeds) -> Iterator[Problem]:
    font = font_named(())
    missing = [letter for letter in needs.letters if _no_font_has(letter, font)]
    if missing:
        message = tr("no font on this machine has {letters} ({code}); a box is drawn instead")
        code = f"U+{ord(missing[0]):04X}"
        if len(missing) > 1:
            code += "…"
        letters = quoted("".join(missing))
        line = needs.letters[missing[0]]
        yield Problem(line, message.format(letters=letters, code=code))


def _no_font_has(letter: str, font: QFont) -> bool:
    if unicodedata.category(letter) in _INVISIBLE_CATEGORIES:
        return False
    layout = QTextLayout(letter, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return any(_MISSING_GLYPH in run.glyphIndexes() for run in layout.glyphRuns())
