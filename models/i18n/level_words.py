"""The names and hints of Funfair's own levels, as they are shown. Files keep the English.

Whatever Funfair didn't write, such as the name that a user gave, is shown as it is.
"""

import re

from funfair.models.i18n.translation import tr, translatable

LEVEL = "level"
"""The context of these texts, so that a level called Play isn't taken for the button."""
NOUN = "in a made level's name"
"""The context of the last word of a generated level's name."""
DAILY_NAME = translatable("Daily puzzle {}", "level")


def shown_name(name: str) -> str:
    """Translate a level's name. A generated name has two parts, such as `Muddy {}` and `Halls`."""
    whole = tr(name, LEVEL)
    if whole != name:
        return whole
    first_words, _, last_word = name.rpartition(" ")
    pattern = first_words + " {}"
    translated_pattern = tr(pattern, LEVEL)
    translated_word = tr(last_word, NOUN)
    # A daily puzzle's name ends in its date, which has no translation.
    is_word_known = translated_word != last_word or pattern == DAILY_NAME
    if is_word_known and translated_pattern != pattern:
        return translated_pattern.format(translated_word)
    return name


def shown_hint(hint: str) -> str:
    """Translate a level's hint. A generated hint is translated a sentence at a time."""
    whole = tr(hint, LEVEL)
    if whole != hint:
        return whole
    parts = sentences(hint)
    if all(tr(part, LEVEL) != part for part in parts):
        return " ".join(tr(part, LEVEL) for part in parts)
    return hint


def sentences(text: str) -> list[str]:
    """Split a text after each full stop."""
    return re.split(r"(?<=\.) ", text)
