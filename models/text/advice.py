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

# Two letters swapped in a word of four, as in `Rcet`; and one letter wrong in a word of five.
_ALIKE = 0.75
_VERY_ALIKE = 0.8
# No letter, or a number with a unit. Anything else is a word, even `[Circle]` or `2. Circle`.
_BARE_VALUE = re.compile(r"[\W\d_]*|[-+]?[\d.,]*\d ?[a-z]+", re.IGNORECASE)


def is_bare_value(line: TextLine) -> bool:
    """Return whether a line holds no word: only numbers, perhaps with a unit, or signs."""
    return bool(_BARE_VALUE.fullmatch(line.word))


def example(declared: Key) -> str:
    """Return a line that sets a key."""
    has_default = declared.default not in (None, "")
    return f"{declared.name}: {declared.kind.format(declared.default) if has_default else '…'}"


def fits(kind: ValueKind, value: str) -> bool:
    """Return whether a text is a good value of a kind."""
    try:
        kind.parse(value)
    except (BadValueError, OverLimitError):
        return False
    return True


@lru_cache(maxsize=256)
def plainly_meant(word: str, known: tuple[str, ...], stands_apart: bool) -> str | None:
    """Return the known word that this is plainly a slip for. `next` and `ball` are just words."""
    meant = likeliest(word, known, _ALIKE)
    if meant is None:
        return None
    is_scrambled = sorted(word.lower()) == sorted(meant.lower())
    is_close = word.isalpha() and likeliest(word, [meant], _VERY_ALIKE)
    begins_alike = meant[:1].lower() == word[:1].lower()
    return meant if is_scrambled or is_close or (stands_apart and begins_alike) else None


def with_its_colon(line: TextLine, keys: Iterable[Key]) -> str | None:
    """Return the right form of a line such as `x 10`, which lacks only its colon."""
    first, *rest = line.word.split(maxsplit=1) or [""]
    if rest and line.free_text is None:
        for declared in keys:
            if normal_name(first) in map(normal_name, (declared.name, *declared.aliases)):
                return f"{declared.name}: {rest[0]}"
    return None


def key_for(value: str, drafts: Sequence[Draft]) -> tuple[Draft, Key] | None:
    """Return the key that a value without one was likeliest meant for, and whose it is."""
    candidates = [
        (draft, declared)
        for draft in drafts
        for declared in _own_keys_first(draft)
        if declared.kind.is_guessable and fits(declared.kind, value)
    ]
    return min(candidates, key=lambda pair: pair[0].mentions(pair[1].attribute), default=None)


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
    """People give a circle's radius before its place, though the place is declared first."""
    own = inspect.get_annotations(draft.block_type)
    keys = keys_of(draft.block_type)
    return sorted(keys, key=lambda each: (not each.required, each.rare, each.attribute not in own))
