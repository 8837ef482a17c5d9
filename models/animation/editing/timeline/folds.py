"""Which rows of the timeline are unfolded."""

from collections.abc import Iterable

from attrs import Factory, define

from funfair.models.animation.editing.selection import ElementFinder
from funfair.models.animation.editing.timeline.lanes import have_overlaps
from funfair.models.animation.elements import ElementTree


@define
class Folds:
    """What the user has folded and unfolded, which outweighs what opens by itself.

    Attributes:
        scene: The scene that the playhead is in, which is open.
    """

    scene: int | None = None
    _is_unfolded: dict[int, bool] = Factory(dict)
    _open_for_selection: set[int] = Factory(set)

    def unfolded(self) -> frozenset[int]:
        """Return the indexes of the elements that are unfolded."""
        indexes = {*self._open_for_selection, *self._is_unfolded}
        if self.scene is not None:
            indexes.add(self.scene)
        return frozenset(index for index in indexes if self._is_unfolded.get(index, True))

    def set_unfolded(self, indexes: Iterable[int], unfolded: bool) -> None:
        """Fold or unfold some elements, until told otherwise."""
        self._is_unfolded.update(dict.fromkeys(indexes, unfolded))

    def enter_scene(self, scene: int | None) -> None:
        """Open the scene that the playhead has come to, in place of the one that it has left."""
        self.scene = scene
        self._forget_folding(scene)

    def reveal(self, tree: ElementTree, index: int) -> None:
        """Give an element a row. Its groups stay open, and its scene while it is selected."""
        groups = list(tree.ancestors(index))
        self.set_unfolded(groups, unfolded=True)
        outermost = groups[-1] if groups else index
        scene = tree.elements[outermost].scene
        if scene is not None:
            self._forget_folding(scene)
            self._open_for_selection.add(scene)

    def open_if_crowded(self, tree: ElementTree, index: int) -> None:
        """Show the lanes of a selected element whose effects overlap, unless it was folded."""
        if have_overlaps(tree.elements[index].effects):
            self._open_for_selection.add(index)

    def close_for_selection(self) -> None:
        """Fold again what was open only for the sake of the selection."""
        self._open_for_selection.clear()

    def follow_edit(self, finder: ElementFinder) -> None:
        """Keep each fold on its element, wherever an edit has put that."""
        is_unfolded = {}
        for old_index, unfolded in self._is_unfolded.items():
            index = finder.new_index_of(old_index)
            if index is not None:
                is_unfolded[index] = unfolded
        self._is_unfolded = is_unfolded
        found = (finder.new_index_of(index) for index in self._open_for_selection)
        self._open_for_selection = {index for index in found if index is not None}
        if self.scene is not None:
            self.scene = finder.new_index_of(self.scene)

    def _forget_folding(self, index: int | None) -> None:
        if index is not None and not self._is_unfolded.get(index, True):
            del self._is_unfolded[index]
