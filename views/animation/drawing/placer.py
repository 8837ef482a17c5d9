"""Finds where an element is on the canvas, in the frame and the copy that are being drawn."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QTransform

from funfair.models.animation.elements import ElementTree
from funfair.views.animation.drawing.figure import Figure, Instance, PlacedClip
from funfair.views.animation.drawing.group_painter import GroupPainter


class _Placement(NamedTuple):
    """A transform that leaves out the camera, and whether the camera is to be left out."""

    to_world: QTransform
    is_fixed: bool


class Placer:
    """Places elements and clips. An instance of None stands for the film, outside any copy."""

    def __init__(
        self,
        tree: ElementTree,
        figure_in: Callable[[int, Instance | None], Figure],
        view: Callable[[], QTransform | None],
    ) -> None:
        """`figure_in` returns an element's figure in an instance, and `view` the camera's."""
        self._tree = tree
        self._figure_in = figure_in
        self._view = view

    def clip_of(self, index: int, instance: Instance | None) -> PlacedClip:
        """Return an element's clip: that of the innermost copy which copied the clip too."""
        clip = self._tree.elements[index].clip
        assert clip is not None
        home = instance
        while home is not None and not self._tree.holds(self._source_of(home), clip):
            home = home.outer
        # A group that is squashed flat has no inverse, but then nothing in it is drawn.
        from_canvas, _ = self.to_canvas(index, instance).inverted()
        return PlacedClip(self._figure_in(clip, home), self.to_canvas(clip, home) * from_canvas)

    def to_canvas(self, index: int, instance: Instance | None) -> QTransform:
        """Return the transform from the coordinates that an element is placed in to the canvas."""
        to_world, is_fixed = self._placement(index, instance)
        view = self._view()
        return to_world if is_fixed or view is None else to_world * view

    def undo_camera(self, group: int, instance: Instance | None) -> QTransform:
        """Return the transform, in a group's own coordinates, that undoes the camera's."""
        to_world, is_fixed = self._inside(group, instance)
        view = self._view()
        if is_fixed or view is None:
            return QTransform()
        from_canvas, _ = (to_world * view).inverted()
        return to_world * from_canvas

    def _placement(self, index: int, instance: Instance | None) -> _Placement:
        element = self._tree.elements[index]
        if instance is not None and index == self._source_of(instance):
            to_world, is_fixed = self._inside(instance.copy, instance.outer)
            to_world = instance.step * to_world
        elif element.parent is not None:
            to_world, is_fixed = self._inside(element.parent, instance)
        else:
            to_world = QTransform()
            is_fixed = False
        return _Placement(to_world, is_fixed or element.shape.fixed)

    def _inside(self, group: int, instance: Instance | None) -> _Placement:
        figure = self._figure_in(group, instance)
        assert isinstance(figure, GroupPainter)
        inner = figure.inner_transform()
        to_world, is_fixed = self._placement(group, instance)
        return _Placement(inner * to_world, is_fixed)

    def _source_of(self, instance: Instance) -> int:
        source = self._tree.elements[instance.copy].source
        assert source is not None
        return source
