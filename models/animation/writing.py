"""Writes blocks as a person would: only the keys that say something."""

from collections.abc import Container
from typing import Any

from funfair.models.animation.effects.effect import Effect
from funfair.models.text.fields import Block, Key, keys_of

_FIRST_KEYS = ("name", "in_", "of", "template", "text", "lines", "x", "y")


def given_keys(block: Block, always: Container[str] = ()) -> list[tuple[Key, Any]]:
    """Return the keys that are required or not at their defaults, each with its value."""
    given = []
    for declared in keys_of(type(block)):
        value = getattr(block, declared.attribute)
        is_wanted = declared.required or declared.attribute in always
        if value is not None and (is_wanted or value != block.default_of(declared)):
            given.append((declared, value))
    if not isinstance(block, Effect):
        given.sort(key=lambda pair: _rank(pair[0]))
    return given


def lines_of_block(block: Block, always: Container[str] = ()) -> list[str]:
    """Return a block's word, and its keys. A value that is text is taken to be written already."""
    lines = [block.word()]
    for declared, value in given_keys(block, always):
        text = value if isinstance(value, str) else declared.kind.format(value)
        lines.append(f"{declared.name}: {text}")
    return lines


def _rank(declared: Key) -> int:
    """Return where a shape's key is written: the `_FIRST_KEYS` in order, and then all others."""
    if declared.attribute in _FIRST_KEYS:
        return _FIRST_KEYS.index(declared.attribute)
    return len(_FIRST_KEYS)
