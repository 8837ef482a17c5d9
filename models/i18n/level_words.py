"""The names and hints of Funfair's own levels, as they are shown. Files keep the English.

Whatever Funfair didn't write, such as the name that a user gave, is shown as it is.
"""

import re

from funfair.models.i18n.translation import tr, translatable

LEVEL = "level"
"""The context of these texts, so that a level called Play isn't taken for the button."""
NOUN = "in a made level's name"
DAILY_NAME = translatable("Daily puzzle {}", "level")


def shown_name(name: str) -> str:
    """Translate a level's name. A made one has two parts, such as `Muddy {}` and `Halls`."""
    if (whole := tr(name, LEVEL)) != name:
        return whole
    first, _, last = name.rpartition(" ")
    pattern = f"{first} {{}}"
    noun = tr(last, NOUN)
    if (noun != last or pattern == DAILY_NAME) and (frame := tr(pattern, LEVEL)) != pattern:
        return frame.format(noun)
    return name


def shown_hint(hint: str) -> str:
    """Translate a level's hint. A made one is put together from sentences."""
    if (whole := tr(hint, LEVEL)) != hint:
        return whole
    parts = sentences(hint)
    if all(tr(part, LEVEL) != part for part in parts):
        return " ".join(tr(part, LEVEL) for part in parts)
    return hint


def sentences(text: str) -> list[str]:
    """Split a text after each full stop."""
    return re.split(r"(?<=\.) ", text)
