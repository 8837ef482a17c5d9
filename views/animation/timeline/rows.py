"""Which elements have a row on the timeline, and in what order."""

from collections.abc import Container, Iterator
from functools import cached_property

from attrs import frozen

from funfair.models.animation.elements import ElementTree


@frozen(slots=False)
class Rows:
    """The order of the rows: each element, followed by its members if it is an unfolded group.

    Attributes:
        unfolded: The names of the unfolded groups. Unlike an index, a name outlasts an edit.
    """

    tree: ElementTree
    unfolded: Container[str | None] = ()

    @cached_property
    def indexes(self) -> list[int]:
        """The element of each row."""
        return list(self._indexes_under(None))

    def row_of(self, index: int) -> int | None:
        """Return an element's row, unless it is folded away."""
        return self.indexes.index(index) if index in self.indexes else None

    def is_unfolded(self, index: int) -> bool | None:
        """Return whether an element's members have rows; None if it has no members."""
        if not self.tree.members(index):
            return None
        return self.tree.elements[index].shape.name in self.unfolded

    def depth(self, index: int) -> int:
        """Return how many groups are round an element."""
        return len(list(self.tree.ancestors(index)))

    def _indexes_under(self, group: int | None) -> Iterator[int]:
        for index in self.tree.members(group):
            yield index
            if self.unfolded and self.is_unfolded(index):
                yield from self._indexes_under(index)
