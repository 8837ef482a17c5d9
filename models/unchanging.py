"""Things that every copy of a game shares."""

from typing import Self


class Unchanging:
    """It never changes, so a deep copy of whatever holds it needs no copy of it."""

    __slots__ = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self
