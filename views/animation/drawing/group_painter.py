"""How groups and copies are drawn."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Copy
from funfair.views.animation.drawing.figure import Figure, Instance

_AT_ORIGIN = QTransform()


class GroupPainter(Figure):
    """Draws a copy's source, if it has one, and then its members.

    All copies of an element share one figure, which is taken to the frame of each in turn.

    Attributes:
        undo_camera: If there is a fixed figure anywhere in the group, finds the transform that
            takes the camera's move off it, as the group is in a given instance.
    """

    undo_camera: Callable[[Instance | None], QTransform] | None = None

    def __init__(
        self, element: Element, index: int, members: list[Figure], source: Figure | None
    ) -> None:
        super().__init__(element)
        self.members = members
        self._index = index
        self._source = source
        self._measured_frame: int | None = None
        self._measured_box = QRectF()

    def shown_figures(self) -> Iterator[tuple[Figure, QTransform]]:
        """Yield each figure in the group that is not hidden, at its frame, with its placement."""
        # To find a member's clip, this very figure may be taken to another copy and its frame.
        frame = self.frame
        instance = self.instance
        if source := self._source:
            for step, delay in self._instances:
                source.seek(frame - delay)
                if source.visible:
                    source.instance = Instance(self._index, step, source.frame, instance)
                    yield source, self._held_still(step, instance) if source.shape.fixed else step
        for member in self._members_in(frame):
            member.seek(frame)
            if member.visible:
                member.instance = instance
                if member.shape.fixed:
                    yield member, self._held_still(_AT_ORIGIN, instance)
                else:
                    yield member, _AT_ORIGIN

    def inner_transform(self) -> QTransform:
        """Return the transform from the members' coordinates to those that the group is in."""
        return QTransform.fromTranslate(self.x, self.y) * self.transform()

    def box(self) -> QRectF:
        if self._measured_frame != self.frame or self.undo_camera is not None:
            box = QRectF()
            for figure, step in self.shown_figures():
                if figure.is_seen:
                    box |= step.mapRect(figure.bounds())
            self._measured_frame = self.frame
            self._measured_box = box
        return self._measured_box.translated(self.x, self.y)

    def forget_box(self) -> None:
        """Measure the group afresh, since something in it has been replaced."""
        self._measured_frame = None

    @property
    def held(self) -> list[Figure]:
        """The source, if there is one, and the members, whether or not they are shown."""
        return self.members if self._source is None else [self._source, *self.members]

    @property
    def holds_fixed(self) -> bool:
        """Whether any figure in the group, however deep, is fixed."""
        return any(
            figure.shape.fixed or (isinstance(figure, GroupPainter) and figure.undo_camera)
            for figure in self.held
        )

    @property
    def overlaps_itself(self) -> bool:
        return True

    def is_at(self, point: QPointF, slack: float, outer: QTransform) -> bool:
        if not (self.is_seen and self._clip_holds(point, outer)):
            return False
        inner = self.inner_transform() * outer
        return any(
            figure.is_at(point, slack, step * inner) for figure, step in self.shown_figures()
        )

    def trace(self, painter: QPainter) -> None:
        for figure in self._placed_figures(painter):
            figure.draw(painter)

    def trace_inside(self, painter: QPainter) -> None:
        for figure in self._placed_figures(painter):
            figure.draw_inside(painter)

    def _members_in(self, frame: int) -> list[Figure]:
        """Return the group's own members, and those that the frame's scene adds to it.

        Members are in file order, so its own come first, and then each scene's in turn.
        """
        members = self.members
        if not members or members[-1].guest_frames is None:
            return members
        own_count = bisect_right(members, 0, key=lambda member: _guest_frames(member).start)
        first = bisect_right(members, frame, own_count, key=lambda guest: _guest_frames(guest).stop)
        stop = bisect_right(members, frame, first, key=lambda guest: _guest_frames(guest).start)
        return members[:own_count] + members[first:stop]

    def _held_still(self, step: QTransform, instance: Instance | None) -> QTransform:
        """Return the placement of a fixed figure."""
        return step if self.undo_camera is None else step * self.undo_camera(instance)

    def _inside_holds(self, point: QPointF) -> bool:
        from_origin = point - QPointF(self.x, self.y)
        for figure, step in self.shown_figures():
            to_figure, _ = step.inverted()
            if figure.holds(to_figure.map(from_origin)):
                return True
        return False

    def _placed_figures(self, painter: QPainter) -> Iterator[Figure]:
        """Yield each figure that is shown, with the painter set to its coordinates."""
        outer = painter.transform()
        inner = QTransform.fromTranslate(self.x, self.y) * outer
        placed = None  # the members all share one placement, which is set only once
        for figure, step in self.shown_figures():
            if step is not placed:
                placed = step
                painter.setTransform(step * inner)
            yield figure
        painter.setTransform(outer)

    @cached_property
    def _instances(self) -> list[tuple[QTransform, int]]:
        assert isinstance(self.shape, Copy)  # only a copy has a source
        return [(QTransform(*step), delay) for step, delay in self.shape.instances()]


def _guest_frames(member: Figure) -> range:
    """Return the frames of the scene that adds a member; for a group's own, an empty range at 0."""
    return range(0) if member.guest_frames is None else member.guest_frames
