"""Splits text into its meaningful lines: bare words and `key: value` pairs."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from attrs import define

from funfair.models.text.decoding import with_plain_newlines

# Marks that word processors and web pages leave in pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u202f"), " ")
_CLEAN = _INVISIBLE | _SPACES
_NOT_IN_NAMES = dict.fromkeys(map(ord, " \t_-\u2010\u2013"))
_WIDE_COLON = "\uff1a"


@define
class Line:
    """A line that is neither blank nor a comment.

    Attributes:
        number: Its place in the file, from 1.
        word: What stands before the colon, as written.
        name: That word in its normal form.
        value: What follows the colon, less any comment. Empty for a bare word.
        free_text: What follows the colon, whole; None if there is no colon.
        after_blank: Whether a blank line came since the last meaningful one.
    """

    number: int
    word: str
    name: str
    value: str
    free_text: str | None
    after_blank: bool


@lru_cache(maxsize=4096)
def normal_name(word: str) -> str:
    """Reduce a name to what matters: `Border_Colour` and `bordercolor` are one name."""
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word)
    return word.lower().translate(_NOT_IN_NAMES).replace("colour", "color")


def cleaned(value: str) -> str:
    """Return a typed value as it would be read back from a file."""
    return " ".join(value.translate(_CLEAN).splitlines()).strip()


def without_comment(text: str) -> str:
    """Drop a trailing `// …`."""
    return text.partition("//")[0].rstrip() if "//" in text else text


def scan(text: str) -> Iterator[Line]:
    """Yield the meaningful lines of a text."""
    after_blank = False
    for number, raw in enumerate(with_plain_newlines(text).split("\n"), 1):
        if not raw.isascii():
            raw = raw.translate(_CLEAN)
            if ":" not in raw:
                raw = raw.replace(_WIDE_COLON, ":", 1)
        raw = raw.strip()
        if not raw:
            after_blank = True
        elif not raw.startswith(("#", "//")):
            word, colon, rest = raw.partition(":")
            if "//" in word:
                word, colon, rest = without_comment(word), "", ""
            word, rest = word.rstrip(), rest.lstrip()
            free_text = rest if colon else None
            yield Line(
                number, word, normal_name(word), without_comment(rest), free_text, after_blank
            )
            after_blank = False
