"""Each block declares its keys once; reading, writing, editors and the manual follow from that."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, TypeVar

import attrs

from funfair.models.text.lines import cleaned, normal_name, scan
from funfair.models.text.values import ValueKind
from funfair.models.unchanging import Unchanging

T = TypeVar("T")

_DECLARATION = "funfair.key"


@attrs.frozen
class Key:
    """One key of a block.

    Attributes:
        kind: The kind of value that the key holds.
        default: The value when a file leaves the key out.
        help: The key's meaning, in a few words.
        aliases: Other spellings that are read.
        required: Whether the block is useless without the key.
        unless: Other attributes, any of which will do in place of a required key.
        rare: Whether the key is seldom needed, and so is listed last.
        name: The key's spelling in files.
        attribute: The name of the block's attribute that holds the value.
    """

    kind: ValueKind
    default: Any
    help: str
    aliases: tuple[str, ...] = ()
    required: bool = False
    unless: tuple[str, ...] = ()
    rare: bool = False
    name: str = ""
    attribute: str = ""


def key(
    kind: ValueKind,
    default: Any,
    help: str,
    *aliases: str,
    required: bool = False,
    unless: tuple[str, ...] = (),
    rare: bool = False,
    derived: bool = False,
) -> Any:
    """Declare an attrs field as a key; `border_color` is spelled `borderColor` in files.

    If a `derived` key is left out, its field starts as None, and the block works it out from its
    other keys. Its `default` is then only the usual result: see `Block.default_of`.
    """
    declaration = Key(kind, default, help, aliases, required, unless, rare)
    return attrs.field(default=None if derived else default, metadata={_DECLARATION: declaration})


@attrs.frozen
class Block(Unchanging):
    """Anything that a file writes as a word with keys under it. The word is `WORD`, or its name."""

    WORD: ClassVar[str] = ""
    ALIASES: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def word(cls) -> str:
        """Return the word that opens this block."""
        return cls.WORD or cls.__name__

    @classmethod
    def summary(cls) -> str:
        """Return what the block is, in a line."""
        return (cls.__doc__ or "").partition("\n")[0]

    def default_of(self, declared: Key) -> Any:
        """Return the value that a key of this block would have if it were left out."""
        return declared.default


def _once_per_type(function: Callable[[type], T]) -> Callable[[type], T]:
    """Cache a function but keep its type: mypy doubts that a frozen attrs class can be hashed."""
    return cache(function)


@_once_per_type
def keys_of(block_type: type) -> tuple[Key, ...]:
    """Return a block's keys, in the order they were declared, but with the rare ones last."""
    keys: list[Key] = []
    for field in attrs.fields(block_type):
        if _DECLARATION in field.metadata:
            unnamed = field.metadata[_DECLARATION]
            keys.append(attrs.evolve(unnamed, name=_camel_case(field.name), attribute=field.name))
    return tuple(sorted(keys, key=lambda declared: declared.rare))


@_once_per_type
def keys_by_name(block_type: type) -> Mapping[str, Key]:
    """Return a block's keys under the normal form of every spelling."""
    return {
        normal_name(spelling): declared
        for declared in keys_of(block_type)
        for spelling in (declared.name, *declared.aliases)
    }


@_once_per_type
def keys_by_attribute(block_type: type) -> Mapping[str, Key]:
    """Return a block's keys under the names of their attributes."""
    return {declared.attribute: declared for declared in keys_of(block_type)}


def keys_in_common(block_types: Sequence[type[Block]]) -> list[Key]:
    """Return the keys that some types of block all have, in the first one's order."""
    keys = list(keys_of(block_types[0]))
    for block_type in set(block_types):
        declared = {(other.name, other.kind) for other in keys_of(block_type)}
        keys = [shared for shared in keys if (shared.name, shared.kind) in declared]
    return keys


def typed_value(declared: Key, typed: str) -> Any:
    """Read what was typed for a key just as a file's line would be read; None if it is blank."""
    line = next(scan(f"{declared.name}: {cleaned(typed)}"))
    text = declared.kind.text_in(line)
    return declared.kind.parse(text) if text else None


def blocks_by_name(block_types: Iterable[type[Block]]) -> dict[str, type[Block]]:
    """Return block types under the normal form of every spelling."""
    return {
        normal_name(spelling): block_type
        for block_type in block_types
        for spelling in (block_type.word(), *block_type.ALIASES)
    }


def write_key(block: Block, declared: Key) -> str | None:
    """Return a key's `key: value` line, or None if it has no value."""
    value = getattr(block, declared.attribute)
    if value is None or (value == "" and declared.default == ""):
        return None
    return f"{declared.name}: {declared.kind.format(value)}".rstrip()


def write_keys(block: Block) -> list[str]:
    """Return a line for each key that has a value.

    Defaults are written too, so that a saved file shows what can be set.
    """
    lines = [write_key(block, declared) for declared in keys_of(type(block))]
    return [line for line in lines if line is not None]


@_once_per_type
def default_lines(block_type: type) -> frozenset[str]:
    """Return the lines of a block in which no key has been set."""
    return frozenset(write_keys(block_type()))


def write_block(block: Block) -> str:
    """Return a block as text: its word, then its keys."""
    return "\n".join([block.word(), *write_keys(block)]) + "\n"


def _camel_case(attribute: str) -> str:
    first, *rest = attribute.split("_")
    return first + "".join(part.capitalize() for part in rest)
