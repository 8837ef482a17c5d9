"""Puts the words of Funfair's own animations into the user's language. Keywords stay."""

import re
import textwrap
from collections.abc import Callable

from funfair.models.i18n.translation import tr

ANIMATION = "animation"
"""The context of these texts."""

_WIDTH = 96
_WORDS = re.compile(
    r"(?P<paragraph>(?:^# .*\n)+)"
    r"|(?P<drawn>(?<=^text: )(?![a-z][\w-]*$).+|(?<=^lines: ).+)"  # but not a keyword on show
    r"|(?<=  // ).*",
    re.MULTILINE,
)


def tr_animation(text: str) -> str:
    """Translate a title, a comment or a caption."""
    return tr(text, ANIMATION)


def translated(
    source: str, translate: Callable[[str], str] = tr_animation, comments: bool = True
) -> str:
    """Return an animation's text with the words that it draws translated, and its comments."""

    def replace(found: re.Match[str]) -> str:
        if not (comments or found["drawn"]):
            return found[0]
        if not found["paragraph"]:
            return translate(found[0])
        english = " ".join(line.removeprefix("# ") for line in found[0].splitlines())
        if (words := translate(english)) == english:
            return found[0]
        return textwrap.fill(words, _WIDTH, initial_indent="# ", subsequent_indent="# ") + "\n"

    return _WORDS.sub(replace, source)
