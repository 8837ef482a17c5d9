"""The words of a level's file, such as `Orb` and `maxSpeed`, as the editor shows them."""

import re

from funfair.models.i18n.translation import tr

PROPERTY = "level editor"
"""The context of the labels that are made from the words of a file."""


def spaced(word: str) -> str:
    """Turn a file's word into a label: `maxSpeed` is Max speed."""
    return tr(english_label(word), PROPERTY)


def english_label(word: str) -> str:
    """Return the English label of a file's word, which `spaced` translates."""
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", word).capitalize()


def with_label(word: str) -> str:
    """Name a block in a message, for those who type it and those who pick it: Loutre (Otter)."""
    label = spaced(word)
    return word if label == english_label(word) else f"{label} ({word})"
