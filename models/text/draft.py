"""A block while it is being read."""

from typing import Any

from funfair.models.text.fields import Block, Key, keys_by_name, keys_of


class Draft:
    """A block's values so far, and the lines that gave them.

    Attributes:
        keys: The block's keys, under the normal form of every spelling.
        line: The number of the line that opened the block.
        values: The value of each attribute that has been set.
        lines: The number of the line that set each attribute.
        refused: The attributes that a line tried to set, but with a bad value or without the key.
    """

    __slots__ = ("block_type", "keys", "line", "lines", "refused", "values")

    def __init__(self, block_type: type[Block], line: int) -> None:
        self.block_type = block_type
        self.keys = keys_by_name(block_type)
        self.line = line
        self.values: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.refused: tuple[str, ...] = ()

    def missing(self) -> list[Key]:
        """Return the required keys that have no usable value."""
        return [
            declared
            for declared in keys_of(self.block_type)
            if declared.required and not self.has(declared)
        ]

    def has(self, declared: Key) -> bool:
        """Return whether a key, or another key that can replace it, has a usable value."""
        if declared.attribute in self.values:
            return True
        return any(substitute in self.values for substitute in declared.unless)

    def mentions(self, attribute: str) -> bool:
        """Return whether a line tried to set this key, well or badly."""
        return attribute in self.values or attribute in self.refused

    def refuse(self, attribute: str) -> None:
        """Note that a line tried to set a key, and failed."""
        if attribute not in self.refused:
            self.refused += (attribute,)

    def build(self, **extra: Any) -> Any:
        """Return the finished block, with defaults for what was left out."""
        return self.block_type(**self.values, **extra)
