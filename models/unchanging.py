"""A base class for the immutable values that every copy of a game shares."""

from typing import Self


class Unchanging:
    """An immutable value, which `deepcopy` shares instead of copying."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self
