"""Works out what a line that can't be read was meant to be, and how to write it."""

import inspect
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Key, keys_of
from funfair.models.text.lines import TextLine, normal_name
from funfair.models.text.problems import likeliest, quoted
from funfair.models.text.values import BadValueError, OverLimitError, ValueKind

# How similar two words are, from 0 to 1.
_SIMILAR = 0.75  # two letters swapped in a word of four, as in `Rcet`
_VERY_SIMILAR = 0.8  # one letter wrong in a word of five
# A bare value has no letter, or is a number with a unit.
# Anything else is a word, even `[Circle]` or `2. Circle`.
_BARE_VALUE = re.compile(r"[\W\d_]*|[-+]?[\d.,]*\d ?[a-z]+", re.IGNORECASE)


def is_bare_value(line: TextLine) -> bool:
    """Return whether a line holds no word: only numbers, perhaps with a unit, or signs."""
    return bool(_BARE_VALUE.fullmatch(line.word))


def example(declared: Key) -> str:
    """Return an example of a line that sets a key."""
    has_default = declared.default not in (None, "")
    value = declared.kind.format(declared.default) if has_default else "…"
    return f"{declared.name}: {value}"


def fits(kind: ValueKind, value: str) -> bool:
    """Return whether a text is a good value of a kind."""
    try:
        kind.parse(value)
    except (BadValueError, OverLimitError):
        return False
    return True


@lru_cache(maxsize=256)
def plainly_meant(word: str, known: tuple[str, ...], stands_apart: bool) -> str | None:
    """Return the known word of which `word` is plainly a misspelling, if there is one.

    Ordinary words such as `next` and `ball` are not taken for misspellings. A word that
    `stands_apart`, after a blank line, needs to be less alike.
    """
    meant = likeliest(word, known, _SIMILAR)
    if meant is None:
        return None
    is_scrambled = sorted(word.lower()) == sorted(meant.lower())
    is_close = word.isalpha() and likeliest(word, [meant], _VERY_SIMILAR) is not None
    begins_alike = meant[:1].lower() == word[:1].lower()
    if is_scrambled or is_close or (stands_apart and begins_alike):
        return meant
    return None


def with_its_colon(line: TextLine, keys: Iterable[Key]) -> str | None:
    """Return the right form of a line such as `x 10`, which lacks only its colon."""
    parts = line.word.split(maxsplit=1)
    if len(parts) < 2 or line.free_text is not None:
        return None
    name, value = parts
    for declared in keys:
        spellings = [normal_name(spelling) for spelling in (declared.name, *declared.aliases)]
        if normal_name(name) in spellings:
            return f"{declared.name}: {value}"
    return None


def key_for(value: str, drafts: Sequence[Draft]) -> tuple[Draft, Key] | None:
    """Guess which key a value without one was meant for. Return that key and its draft."""
    candidates = [
        (draft, declared)
        for draft in drafts
        for declared in _own_keys_first(draft)
        if declared.kind.is_guessable and fits(declared.kind, value)
    ]
    for draft, declared in candidates:
        if not draft.mentions(declared.attribute):
            return draft, declared
    return candidates[0] if candidates else None


def keyless(value: str, declared: Key | None) -> str:
    """Word the warning for a value that has no key."""
    if not any(char.isalnum() for char in value):
        return tr("{} means nothing here, and is skipped").format(quoted(value))
    if declared is None:
        return tr("{} has no key, and fits none here, so it is skipped").format(quoted(value))
    form = quoted(f"{declared.name}: {value}")
    return tr("{value} has no key, so it is skipped; write it like {form}").format(
        value=quoted(value), form=form
    )


def _own_keys_first(draft: Draft) -> list[Key]:
    """Return a block's keys: required ones first, rare ones last, and its own before inherited.

    People give a circle's radius before its place, though the place is declared first.
    """
    own_attributes = inspect.get_annotations(draft.block_type)

    def sort_key(declared: Key) -> tuple[bool, bool, bool]:
        is_optional = not declared.required
        is_inherited = declared.attribute not in own_attributes
        return is_optional, declared.rare, is_inherited

    return sorted(keys_of(draft.block_type), key=sort_key)
