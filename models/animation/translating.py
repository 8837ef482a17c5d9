"""Puts the words of Funfair's own animations into the user's language. Keywords stay."""

import re
import textwrap
from collections.abc import Callable

from funfair.models.i18n.translation import tr

ANIMATION = "animation"
"""The gettext context of the texts in animations."""

_WIDTH = 96
# A paragraph of comments, the words that a Text draws, or a comment at the end of a line.
_WORDS = re.compile(
    r"(?P<paragraph>(?:^# .*\n)+)"
    r"|(?P<drawn>(?<=^text: )(?![a-z][\w-]*$).+|(?<=^lines: ).+)"  # not one lower-case word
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
        original = found[0]
        is_comment = not found["drawn"]
        if is_comment and not comments:
            return original
        if not found["paragraph"]:
            return translate(original)
        english = " ".join(line.removeprefix("# ") for line in original.splitlines())
        words = translate(english)
        if words == english:
            return original
        return textwrap.fill(words, _WIDTH, initial_indent="# ", subsequent_indent="# ") + "\n"

    return _WORDS.sub(replace, source)
