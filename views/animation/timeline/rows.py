"""What each row of the timeline shows, and in what order."""

from collections.abc import Container, Sequence

from funfair.models.animation.editing.timeline.lanes import Lane, clusters_of, lanes_of
from funfair.models.animation.elements import ElementTree


class Rows:
    """The order of the rows. An unfolded element is followed by its lanes, then by what it holds.

    Attributes:
        indexes: The element of each row.
        lanes: The lane of each row that is one, by the row's number.
    """

    def __init__(self, tree: ElementTree, unfolded: Container[int] = ()) -> None:
        self.tree = tree
        self.unfolded = unfolded
        self.indexes: list[int] = []
        self.lanes: dict[int, Lane] = {}
        self._own_rows: dict[int, int] = {}
        self._clusters: dict[int, list[list[int]]] = {}
        self._roots: dict[int | None, list[int]] = {}
        for index in tree.roots:
            self._roots.setdefault(tree.elements[index].scene, []).append(index)
        for index in self._roots.get(None, ()):
            self._add_rows_of(index)

    def row_of(self, index: int) -> int | None:
        """Return an element's own row, unless it is folded away."""
        return self._own_rows.get(index)

    def last_row_of(self, row: int) -> int:
        """Return the last of the lanes that follow a row, or else that row."""
        while row + 1 in self.lanes:
            row += 1
        return row

    def last_row_with(self, index: int) -> int:
        """Return the last row that goes with an element's own: a lane, or a row of its scene."""
        held = self.held_by(index)
        if index in self.tree.scenes and index in self.unfolded and held:
            index = held[-1]
        return self.last_row_of(self._own_rows[index])

    def is_unfolded(self, index: int) -> bool | None:
        """Return whether an element's lanes and members have rows; None if it has neither."""
        if not (self.tree.elements[index].effects or self.held_by(index)):
            return None
        return index in self.unfolded

    def held_by(self, index: int) -> Sequence[int]:
        """Return a group's members, or those of a scene's elements that are in no group."""
        return self._roots.get(index) or self.tree.members(index)

    def depth(self, row: int) -> int:
        """Return how many rows a row is folded into."""
        index = self.indexes[row]
        holders = [index, *self.tree.ancestors(index)]
        depth = len(holders) if row in self.lanes else len(holders) - 1
        return depth if self.tree.elements[holders[-1]].scene is None else depth + 1

    def clusters(self, index: int) -> list[list[int]]:
        """Return an element's effects as its folded row shows them."""
        if index not in self._clusters:
            self._clusters[index] = clusters_of(self.tree.elements[index].effects)
        return self._clusters[index]

    def _add_rows_of(self, index: int) -> None:
        self._own_rows[index] = len(self.indexes)
        self.indexes.append(index)
        if index in self.unfolded:
            for lane in lanes_of(self.tree.elements[index].effects):
                self.lanes[len(self.indexes)] = lane
                self.indexes.append(index)
            for member in self.held_by(index):
                self._add_rows_of(member)
