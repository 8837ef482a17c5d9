"""Warns of words that may be shown wrong, because their file is not Unicode."""

from collections.abc import Sequence

from funfair.models.i18n.translation import tr
from funfair.models.text.decoding import BAD_BYTE, TextFile
from funfair.models.text.lines import scan
from funfair.models.text.problems import Problem, quoted

SHOWN_IN_FILMS = ("text", "lines")
"""The keys whose words are shown in an animation."""
SHOWN_IN_GAMES = ("name", "author", "hint", "player")
"""The keys whose words are shown in a level, a pack or a replay."""


def with_encoding_warning(
    warnings: Sequence[Problem], file: TextFile, shown_keys: Sequence[str], edited: str = ""
) -> tuple[Problem, ...]:
    """Add one warning if shown words hold a letter that was only guessed to be Windows-1252.

    The warnings stay in the order of their lines. `edited` is the text as it now stands in an
    editor: letters that were typed there are not in doubt.
    """
    if file.style.is_unicode:
        return tuple(warnings)
    doubtful = {character for character in set(file.text) if _may_be_misread(character)}
    for line in scan(edited or file.text):
        words = line.free_text or ""
        if line.name in shown_keys and not doubtful.isdisjoint(words):
            message = tr(
                "this file is not Unicode, so it is read as Windows-1252, which gives {}; "
                "save it as UTF-8 in the program that wrote it"
            )
            added = Problem(line.number, message.format(quoted(words)))
            return tuple(sorted((*warnings, added), key=lambda warning: warning.line))
    return tuple(warnings)


def _may_be_misread(character: str) -> bool:
    return character == BAD_BYTE or (character.isalpha() and not character.isascii())
