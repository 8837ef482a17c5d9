"""Lets code spell a key in each way that a file may, as in `Rect(height=20)`."""

import re
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from funfair.models.text.fields import Block, keys_of

# `_height: Alias = None` tells a type checker of the argument `height`. attrs makes no field of it.
if TYPE_CHECKING:
    Alias: TypeAlias = float | None
    TimeAlias: TypeAlias = int | str | None
else:
    Alias = ClassVar[None]
    TimeAlias = ClassVar[None]

_CAPITAL = re.compile("[A-Z]")


class BlockWithAliases(Block):
    """A block that takes its keys' aliases as arguments too. Two for one key are refused."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        """Wait for the class that attrs makes in place of this, with fields and an `__init__`."""
        if "__attrs_attrs__" in vars(cls):
            _take_aliases(cls)


def attributes_by_alias(block_type: type[Block]) -> dict[str, str]:
    """Return the attribute that each alias of a block's keys, in snake case, stands for."""
    return {
        _CAPITAL.sub(r"_\g<0>", alias).lower(): declared.attribute
        for declared in keys_of(block_type)
        for alias in declared.aliases
    }


def without_aliases(
    taker: str, arguments: dict[str, Any], attributes: dict[str, str]
) -> dict[str, Any]:
    """Return some arguments under their attributes' names. Raises `TypeError` for a key twice."""
    spellings: dict[str, str] = {}
    for spelling, value in arguments.items():
        if value is None and spelling in attributes:
            continue
        attribute = attributes.get(spelling, spelling)
        if attribute in spellings:
            first = spellings[attribute]
            raise TypeError(f"{taker} takes {first} or {spelling}, not both: they are one key")
        spellings[attribute] = spelling
    return {attribute: arguments[spelling] for attribute, spelling in spellings.items()}


def _take_aliases(block_type: type[Block]) -> None:
    attributes = attributes_by_alias(block_type)
    aliases = frozenset(attributes)
    attrs_init = block_type.__init__

    @wraps(attrs_init)
    def init(self: Block, **arguments: Any) -> None:
        if not aliases.isdisjoint(arguments):
            arguments = without_aliases(block_type.word(), arguments, attributes)
        attrs_init(self, **arguments)

    if aliases:
        block_type.__init__ = init  # type: ignore[method-assign]
