"""Finds where an element's clip is, in the frame and the copy that are being drawn."""

from collections.abc import Callable

from PySide6.QtGui import QTransform

from funfair.models.animation.elements import ElementTree
from funfair.views.animation.drawing.figure import Figure, Instance, PlacedClip
from funfair.views.animation.drawing.group_painter import GroupPainter


class ClipFinder:
    """Places clips. An instance of None stands for the film itself, outside any copy."""

    def __init__(
        self, tree: ElementTree, figure_in: Callable[[int, Instance | None], Figure]
    ) -> None:
        """`figure_in` returns an element's figure as it is in an instance."""
        self._tree = tree
        self._figure_in = figure_in

    def clip_of(self, index: int, instance: Instance | None) -> PlacedClip:
        """Return an element's clip: that of the innermost copy which copied the clip too."""
        clip = self._tree.elements[index].clip
        assert clip is not None
        home = instance
        while home is not None and not self._tree.holds(self._source_of(home), clip):
            home = home.outer
        # A group that is squashed flat has no inverse, but then nothing in it is drawn.
        from_canvas, _ = self._to_canvas(index, instance).inverted()
        return PlacedClip(self._figure_in(clip, home), self._to_canvas(clip, home) * from_canvas)

    def _to_canvas(self, index: int, instance: Instance | None) -> QTransform:
        """Return the transform from the coordinates that an element is placed in to the canvas."""
        if instance is not None and index == self._source_of(instance):
            return instance.step * self._inside_to_canvas(instance.copy, instance.outer)
        parent = self._tree.elements[index].parent
        return QTransform() if parent is None else self._inside_to_canvas(parent, instance)

    def _inside_to_canvas(self, group: int, instance: Instance | None) -> QTransform:
        figure = self._figure_in(group, instance)
        assert isinstance(figure, GroupPainter)
        return figure.inner_transform() * self._to_canvas(group, instance)

    def _source_of(self, instance: Instance) -> int:
        source = self._tree.elements[instance.copy].source
        assert source is not None
        return source
