"""The elements that are selected in the studio."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable
from functools import cached_property

from attrs import frozen

from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Shape


@frozen
class ElementSelection:
    """Some members of the group that has been entered; with no `group`, of the canvas."""

    indexes: tuple[int, ...] = ()
    group: int | None = None

    @classmethod
    def of(cls, tree: ElementTree, indexes: Iterable[int]) -> "ElementSelection":
        """Select elements, entering the first one's group. Those that aren't in it are left out.

        Scenes have commands of their own, so they are selected only with other scenes.
        """
        known = [index for index in indexes if index < len(tree.elements)]
        if not known:
            return cls()
        group = tree.elements[known[0]].parent
        are_scenes = known[0] in tree.scenes
        alike = [index for index in known if (index in tree.scenes) == are_scenes]
        siblings = {index for index in alike if tree.elements[index].parent == group}
        return cls(tuple(sorted(siblings)), group)

    @property
    def only(self) -> int | None:
        """The selected element, if there is just one."""
        return self.indexes[0] if len(self.indexes) == 1 else None

    def found_in(self, tree: ElementTree, old_tree: ElementTree) -> "ElementSelection":
        """Return the same elements after the text has changed, less any that can't be found."""
        if self.indexes:
            finder = ElementFinder(tree, old_tree)
            found = [finder.new_index_of(index) for index in self.indexes]
            return ElementSelection.of(tree, [index for index in found if index is not None])
        if self.group is not None:
            group = ElementFinder(tree, old_tree).new_index_of(self.group)
            if group is not None and isinstance(tree.elements[group].shape, Group):
                return ElementSelection((), group)
        return ElementSelection()

    def target(self, tree: ElementTree, hit: int) -> int:
        """Return what a click on a shape selects: its outermost group that hasn't been entered."""
        entered = () if self.group is None else (self.group, *tree.ancestors(self.group))
        target = hit
        for group in tree.ancestors(hit):
            if group in entered:
                break
            target = group
        return target

    def toggled(self, tree: ElementTree, index: int) -> "ElementSelection":
        """Return the selection with an element added, or taken out if it was in."""
        if index in self.indexes:
            others = tuple(other for other in self.indexes if other != index)
            return ElementSelection(others, self.group)
        return ElementSelection.of(tree, (index, *self.indexes))

    def outer(self, tree: ElementTree) -> "ElementSelection":
        """Return a selection of the group that has been entered, or else of nothing."""
        return ElementSelection.of(tree, () if self.group is None else (self.group,))


class ElementFinder:
    """Finds the elements of a film again, after its text has been changed."""

    def __init__(self, new_tree: ElementTree, old_tree: ElementTree) -> None:
        self._new_shapes = [element.shape for element in new_tree.elements]
        self._old_shapes = [element.shape for element in old_tree.elements]

    def new_index_of(self, old_index: int) -> int | None:
        """Return where an element is now, or None if it has gone."""
        shape = self._old_shapes[old_index]
        has_same_count = len(self._new_shapes) == len(self._old_shapes)
        if has_same_count and self._new_shapes[old_index] == shape:
            return old_index
        alike = self._new_indexes.get(_likeness(shape), [])
        were_alike = self._old_indexes[_likeness(shape)]
        if len(alike) == len(were_alike):  # such as the cameras of several scenes
            return alike[bisect_left(were_alike, old_index)]
        if self._was_edited_in_place(old_index):
            return old_index
        return min(alike, key=lambda index: abs(index - old_index), default=None)

    def _was_edited_in_place(self, index: int) -> bool:
        """Return whether the shape at an index is of the same kind as before, and is new."""
        if len(self._new_shapes) != len(self._old_shapes):
            return False
        shape = self._new_shapes[index]
        return (
            type(shape) is type(self._old_shapes[index])
            and _likeness(shape) not in self._old_indexes
        )

    @cached_property
    def _new_indexes(self) -> dict[Hashable, list[int]]:
        return _indexes_by_likeness(self._new_shapes)

    @cached_property
    def _old_indexes(self) -> dict[Hashable, list[int]]:
        return _indexes_by_likeness(self._old_shapes)


def _likeness(shape: Shape) -> Hashable:
    """Return a shape's name, or else the shape. A direction's name is only a label."""
    if not shape.name:
        return shape
    return (shape.word(), shape.name) if isinstance(shape, Direction) else shape.name


def _indexes_by_likeness(shapes: Iterable[Shape]) -> dict[Hashable, list[int]]:
    indexes: dict[Hashable, list[int]] = {}
    for index, shape in enumerate(shapes):
        indexes.setdefault(_likeness(shape), []).append(index)
    return indexes
