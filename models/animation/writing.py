"""Writes blocks as a person would: only the keys that say something."""

from collections.abc import Container
from typing import Any

from funfair.models.animation.effects.effect import Effect
from funfair.models.text.fields import Block, Key, keys_of

_FIRST_KEYS = ("name", "in_", "of", "template", "text", "lines", "x", "y")


def given_keys(block: Block, always: Container[str] = ()) -> list[tuple[Key, Any]]:
    """Return the keys that are required or not at their defaults, each with its value."""
    values = ((each, getattr(block, each.attribute)) for each in keys_of(type(block)))
    given = [
        (each, value)
        for each, value in values
        if value is not None
        and (each.required or value != block.default_of(each) or each.attribute in always)
    ]
    first = () if isinstance(block, Effect) else _FIRST_KEYS
    return sorted(given, key=lambda it: (*first, it[0].attribute).index(it[0].attribute))


def lines_of_block(block: Block, always: Container[str] = ()) -> list[str]:
    """Return a block's word, and its keys. A value that is text is taken to be written already."""
    lines = [block.word()]
    for each, value in given_keys(block, always):
        lines.append(f"{each.name}: {value if isinstance(value, str) else each.kind.format(value)}")
    return lines
