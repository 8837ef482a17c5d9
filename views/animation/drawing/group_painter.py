"""How groups and copies are drawn."""

from collections.abc import Iterator
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from funfair.models.animation.elements import Element
from funfair.views.animation.drawing.figure import Figure

_AT_ORIGIN = QTransform()


class GroupPainter(Figure):
    """Draws a copy's source, if it has one, and then its members.

    All copies of an element share one figure, which is taken to the frame of each in turn.
    """

    def __init__(self, element: Element, members: list[Figure], source: Figure | None) -> None:
        super().__init__(element)
        self.members = members
        self._source = source
        self._measured: tuple[int, QRectF] | None = None

    @property
    def clock(self) -> float:
        """Its frame, as the one track of a group sets it."""
        return self.frame

    @clock.setter
    def clock(self, frame: float) -> None:
        """Go to a frame."""
        self.seek(round(frame))

    def parts(self) -> Iterator[tuple[Figure, QTransform]]:
        """Yield each figure that is shown in it, at its frame, with its place from the origin."""
        if source := self._source:
            for step, delay in self._instances:
                source.seek(self.frame - delay)
                if source.is_seen:
                    yield source, step
        for member in self.members:
            member.seek(self.frame)
            if member.is_seen:
                yield member, _AT_ORIGIN

    def inner_transform(self) -> QTransform:
        """Return what takes places measured from its origin to those that it stands among."""
        return QTransform.fromTranslate(self.x, self.y) * self.transform()

    def box(self) -> QRectF:
        if self._measured is None or self._measured[0] != self.frame:
            box = QRectF()
            for part, step in self.parts():
                box |= step.mapRect(part.bounds())
            self._measured = self.frame, box
        return self._measured[1].translated(self.x, self.y)

    def forget_box(self) -> None:
        """Measure it afresh, since something in it has been replaced."""
        self._measured = None

    def pivot(self) -> tuple[float, float]:
        across, down = self.shape.turning_point()
        return self.x + across, self.y + down

    @property
    def overlaps_itself(self) -> bool:
        return True

    def is_at(self, point: QPointF, slack: float, outer: QTransform) -> bool:
        inner = self.inner_transform() * outer
        return self.is_seen and any(
            it.is_at(point, slack, step * inner) for it, step in self.parts()
        )

    def trace(self, painter: QPainter) -> None:
        outer = painter.transform()
        inner = QTransform.fromTranslate(self.x, self.y) * outer
        placed = None
        for part, step in self.parts():
            if step is not placed:
                placed = step
                painter.setTransform(step * inner)
            part.draw(painter)
        painter.setTransform(outer)

    @cached_property
    def _instances(self) -> list[tuple[QTransform, int]]:
        return [(QTransform(*step), delay) for step, delay in self.shape.instances()]
