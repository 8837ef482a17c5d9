"""What is selected in the studio."""

from collections.abc import Iterable
from functools import cache

from attrs import frozen

from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.groups import Group


@frozen
class Selection:
    """Some members of the group that has been entered; with no `group`, of the canvas."""

    indexes: tuple[int, ...] = ()
    group: int | None = None

    @classmethod
    def of(cls, tree: ElementTree, indexes: Iterable[int]) -> "Selection":
        """Select elements, entering the first one's group. Those that aren't in it are left out."""
        known = [index for index in indexes if index < len(tree.elements)]
        group = tree.elements[known[0]].parent if known else None
        return cls(tuple(sorted({it for it in known if tree.elements[it].parent == group})), group)

    @property
    def only(self) -> int | None:
        """The selected element, if there is just one."""
        return self.indexes[0] if len(self.indexes) == 1 else None

    def found_in(self, tree: ElementTree, old_tree: ElementTree) -> "Selection":
        """Return the same elements after the text has changed, less any that can't be told."""
        new, old = ([each.shape for each in it.elements] for it in (tree, old_tree))
        places = cache(lambda: {shape.name or shape: index for index, shape in enumerate(new)})
        known = cache(lambda: set(old))

        def find(index: int) -> int | None:
            if new[index : index + 1] == [old[index]]:
                return index
            if (found := places().get(old[index].name or old[index])) is not None:
                return found
            # Otherwise it was itself edited, if what stands in its place is like it, and new.
            is_edited = len(new) == len(old) and type(new[index]) is type(old[index])
            return index if is_edited and new[index] not in known() else None

        if self.indexes:
            return Selection.of(tree, (it for it in map(find, self.indexes) if it is not None))
        group = None if self.group is None else find(self.group)
        return Selection((), group if group is not None and isinstance(new[group], Group) else None)

    def target(self, tree: ElementTree, hit: int) -> int:
        """Return what a click on a shape means: its outermost group that hasn't been entered."""
        entered = () if self.group is None else (self.group, *tree.ancestors(self.group))
        line = (hit, *tree.ancestors(hit))
        return next(it for it in line if tree.elements[it].parent in (*entered, None))

    def toggled(self, tree: ElementTree, index: int) -> "Selection":
        """Return it with an element added, or taken out."""
        if index in self.indexes:
            return Selection(tuple(it for it in self.indexes if it != index), self.group)
        return Selection.of(tree, (index, *self.indexes))

    def outer(self, tree: ElementTree) -> "Selection":
        """Return the group that has been entered, or else nothing."""
        return Selection.of(tree, () if self.group is None else (self.group,))
