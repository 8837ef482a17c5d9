"""A bounding volume hierarchy: finds, among many things with boxes, those near another box."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.boxes import union

Item = TypeVar("Item")

_MOST_IN_A_LEAF = 8


class BoxTree(Generic[Item]):
    """Some items, halved again and again across the longer side of the box round them."""

    def __init__(self, entries: Sequence[tuple[Bounds, Item]]) -> None:
        self._box = union(box for box, _ in entries) if entries else (0, 0, 0, 0)
        self._entries = entries
        self._halves: list[BoxTree[Item]] = []
        if len(entries) > _MOST_IN_A_LEAF:
            left, top, right, bottom = self._box
            side = 0 if right - left > bottom - top else 1  # a box's left, or its top
            ordered = sorted(entries, key=lambda entry: entry[0][side])
            middle = len(ordered) // 2
            self._entries = []
            self._halves = [BoxTree(ordered[:middle]), BoxTree(ordered[middle:])]

    def near(self, box: Bounds) -> Iterator[Item]:
        """Yield each item whose box overlaps another, or touches it."""
        trees = [self]
        while trees:
            tree = trees.pop()
            if _touch(tree._box, box):
                trees += tree._halves
                yield from (item for own_box, item in tree._entries if _touch(own_box, box))


def _touch(first: Bounds, second: Bounds) -> bool:
    left, top, right, bottom = first
    other_left, other_top, other_right, other_bottom = second
    is_beside = left > other_right or other_left > right
    return not is_beside and top <= other_bottom and other_top <= bottom
