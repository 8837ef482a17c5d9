"""Splits text into its meaningful lines: bare words and `key: value` pairs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from attrs import define

from funfair.models.text.decoding import with_plain_newlines, without_controls

# A file must say what it is within this much of its start.
_HEADER_CHARACTERS = 200_000
_HEADER_LINES = 200

# Tables for `str.translate`, for the marks that word processors and web pages leave in pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u202f"), " ")
_CLEAN = _INVISIBLE | _SPACES
_NOT_IN_NAMES = dict.fromkeys(map(ord, " \t_-\u2010\u2013"))
# UTF-8's byte-order mark, in a file that a bad byte further on has kept from being UTF-8.
_MISREAD_MARK = "\ufeff".encode().decode("cp1252")
_WIDE_COLON = "\uff1a"
_QUOTES = "\"'“”„‘’‚«»`"
_ALL_ZEROS = str.maketrans("123456789", "000000000")

# `#` needs a space before it and no digit after: `#ff0000` is a colour, and `Circle #2` a word.
_COMMENT = re.compile(r"//|(?<=\s)#(?!\d)|^#(?!\S)")
# Between a gradient's brackets, `#` begins a colour.
_GRADIENT = re.compile(r"gradient ?\((?:[^()]|\([^()]*\))*\)?", re.IGNORECASE)
# Only a name can stand before `=`, so that a title such as `== Sunrise ==` stays one word.
_EQUALS = re.compile(r"([^\W\d][\w\s-]*)=")
_UP_TO_VALUE = re.compile(rf"[^:={_WIDE_COLON}]*[:={_WIDE_COLON}]\s*")


@define
class TextLine:
    """A line that is neither blank nor a comment.

    Attributes:
        number: The line's number in the file, from 1.
        word: The text before the colon, as written.
        name: That word in its normal form.
        value: The text after the colon or `=`, less any comment and quotes. Empty for a bare word.
        free_text: All of the text after the colon; None if there is no colon.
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
    """Return typed or pasted words as they would be read back from a file."""
    return " ".join(without_controls(value).translate(_CLEAN).splitlines()).strip()


def without_comment(text: str) -> str:
    """Drop a trailing `// …` or `# …`."""
    if "#" not in text and "//" not in text:
        return text  # the usual case, found without a slow search
    comment = _COMMENT.search(text)
    if comment:
        gradient = _GRADIENT.search(text)
        if gradient and gradient.start() < comment.start():
            comment = _COMMENT.search(text, gradient.end())
    return text[: comment.start()].rstrip() if comment else text


def unquoted(text: str) -> str:
    """Drop straight or curly quotes from round a text."""
    while len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1].strip()
    return text


def split_at_value(raw: str, is_free_text: bool = False) -> tuple[str, str, str]:
    """Split a line as it was typed into the text before its value, the value, and any comment."""
    line = next(scan(raw), None)
    has_colon = line is not None and line.free_text is not None
    lead = _UP_TO_VALUE.match(raw) if has_colon else None
    if lead is None:
        word = without_comment(raw).rstrip()
        return word, "", raw[len(word) :]
    rest = raw[lead.end() :]
    value = rest if is_free_text else without_comment(rest).rstrip()
    return lead[0], value, rest[len(value) :]


def scan(text: str) -> Iterator[TextLine]:
    """Yield the meaningful lines of a text."""
    after_blank = False
    for number, raw in enumerate(with_plain_newlines(text).split("\n"), 1):
        if not raw.isascii():
            raw = raw.removeprefix(_MISREAD_MARK).translate(_CLEAN)
            if ":" not in raw:
                raw = raw.replace(_WIDE_COLON, ":", 1)
        raw = raw.strip()
        if not raw:
            after_blank = True
        elif not raw.startswith(("#", "//")):
            word, separator, rest = raw.partition(":")
            if "=" in word and (equals := _EQUALS.match(word)):
                word = equals[1]
                separator = "="
                rest = raw[equals.end() :]
            word = word.rstrip()
            rest = rest.lstrip()
            # `isalpha` and `isalnum` are short cuts: such a text has no comment and no quotes.
            if separator and (word.isalpha() or without_comment(word) == word):
                value = rest if rest.isalnum() else unquoted(without_comment(rest))
                yield TextLine(number, word, normal_name(word), value, rest, after_blank)
            else:
                word = unquoted(without_comment(word))
                yield TextLine(number, word, normal_name(word), "", None, after_blank)
            after_blank = False


def tally_lines(text: str) -> list[tuple[TextLine, int]]:
    """Count the meaningful lines that are alike but for their digits: far quicker than reading."""
    counts = Counter(text.translate(_ALL_ZEROS).split("\n"))
    return [(line, count) for raw, count in counts.items() for line in scan(raw)]


def opening_lines(text: str) -> Iterator[TextLine]:
    """Yield the first lines of a file, among which it must say what kind of file it is."""
    return islice(scan(text[:_HEADER_CHARACTERS]), _HEADER_LINES)
