"""Where elements and their handles are on the canvas, in the frame that is shown."""

from collections.abc import Iterable, Iterator
from itertools import islice

from attrs import frozen
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from funfair.models.animation.editing.handles import GRIPS, Grip, grip_point
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.values.colors import Rgba
from funfair.models.geometry import clamp
from funfair.views.animation.drawing.group_painter import GroupPainter
from funfair.views.animation.drawing.renderer import AnimationRenderer

# In screen pixels. The frame stands off from its shape, so that a thin line shows inside it.
STAND_OFF = 5
_TURN_ARM = 20
_CLEARANCE = 9
_ROOM_FOR_SIDE_GRIPS = 26
_MOST_OUTLINES = 5000
_LEAST_SCALE = 1e-12  # dividing by less could overflow
_PATH_SAMPLES = 400
_SWATCH = 32
_SURROUNDINGS = 40


def closed(corners: QPolygonF) -> QPainterPath:
    """Return the path round some corners."""
    path = QPainterPath()
    path.addPolygon(corners)
    path.closeSubpath()
    return path


@frozen
class Handle:
    """Something to drag. Its `kind` is `size`, `end`, `turn` or `pivot`."""

    kind: str
    place: QPointF
    grip: Grip = (0, 0)


@frozen
class Places:
    """Answers for one renderer, given the size of a screen pixel and the `view` on the canvas."""

    renderer: AnimationRenderer
    pixel: float
    view: QRectF

    def inside(self, group: int | None) -> QTransform:
        """Return what takes the places of a group's members to the canvas."""
        figure = None if group is None else self.renderer.figure(group)
        if group is None or not isinstance(figure, GroupPainter):
            return QTransform()
        return figure.inner_transform() * self.outer(group)

    def outer(self, index: int) -> QTransform:
        """Return what takes an element's own x, y to the canvas."""
        return self.inside(self.renderer.animation.elements[index].parent)

    def box(self, index: int) -> Box:
        """Return the box round an element, measured from its anchor."""
        figure = self.renderer.figure(index)
        box = figure.box().translated(-figure.x, -figure.y)
        return box.left(), box.top(), box.right(), box.bottom()

    def bounds(self, indexes: Iterable[int]) -> QRectF:
        """Return the upright box round some elements' outlines."""
        path = QPainterPath()
        for index in indexes:
            path.addPath(self.outline(index))
        return path.boundingRect()

    def outline(self, index: int) -> QPainterPath:
        """Return an element's outline; of a group, its box."""
        figure = self.renderer.figure(index)
        return (figure.transform() * self.outer(index)).map(figure.outline())

    def outlines(self) -> Iterator[tuple[int, QPainterPath]]:
        """Yield the outline of each shape and copy, drawn or not, from the top down."""
        elements = self.renderer.animation.elements
        shapes = (
            it for it in reversed(range(len(elements))) if type(elements[it].shape) is not Group
        )
        return ((index, self.outline(index)) for index in islice(shapes, _MOST_OUTLINES))

    def outline_at(self, point: QPointF, slack: float) -> int | None:
        """Return the element whose outline passes a point."""
        return next((it for it, path in self.outlines() if self._passes(path, point, slack)), None)

    def shape_at(self, point: QPointF, slack: float, group: int | None = None) -> int | None:
        """Return the topmost shape or copy that is seen at a point."""
        animation = self.renderer.animation
        outer = self.inside(group)
        for index in reversed(animation.tree.drawn_members(group)):
            figure = self.renderer.figure(index)
            if figure.is_at(point, slack * self.pixel, outer):
                member = (
                    self.shape_at(point, slack, index) if isinstance(figure.shape, Group) else None
                )
                return index if member is None or isinstance(figure.shape, Copy) else member
        return None

    def is_shown(self, index: int) -> bool:
        """Return whether an element leaves a mark in its own place."""
        tree = self.renderer.animation.tree
        renderer = self.renderer
        line = (index, *tree.ancestors(index))
        is_drawn = tree.is_drawn(index, renderer.changes.frame)
        return is_drawn and all(renderer.figure(it).is_seen for it in line)

    def is_in_frame(self, index: int, point: QPointF) -> bool:
        """Return whether a point lies inside an element's frame."""
        return self.frame(index).containsPoint(point, Qt.FillRule.WindingFill)

    def can_be_held(self, index: int, point: QPointF, slack: float) -> bool:
        """Return whether a point is on an element's frame or, if nothing of it shows, inside."""
        if not self.is_shown(index) and self.is_in_frame(index, point):
            return True
        return self._passes(closed(self.frame(index)), point, slack)

    def frame(self, index: int) -> QPolygonF:
        """Return the corners of the frame that marks an element as selected."""
        return QPolygonF([self._on_frame(index, grip) for grip in GRIPS[:4]])

    def handles(self, index: int, animating: bool) -> list[Handle]:
        """Return an element's handles. No effect can move one end of a line."""
        figure = self.renderer.figure(index)
        corners = self.frame(index).toList()
        top = (corners[0] + corners[1]) / 2
        middle = (corners[0] + corners[2]) / 2
        arm = QLineF(middle, top)
        arm.setLength(arm.length() + _TURN_ARM * self.pixel)
        if isinstance(figure.shape, Line) and not animating:
            line = self.outline(index)
            handles = [Handle("end", line.pointAtPercent(it), (it, it)) for it in (0, 1)]
        else:
            sides = QLineF(corners[0], corners[1]).length(), QLineF(corners[1], corners[2]).length()
            # On a thin shape, the grips of its sides would cover the place to hold it by.
            grips = GRIPS if min(sides) > _ROOM_FOR_SIDE_GRIPS * self.pixel else GRIPS[:4]
            handles = [Handle("size", self._on_frame(index, grip), grip) for grip in grips]
        # People take hold of a shape by its middle, so there the pivot's handle waits below it; as
        # it does where it would hide another.
        pivot = self.pivot(index)
        clearance = _CLEARANCE * self.pixel
        is_central = QLineF(pivot, middle).length() < max(arm.length() / 3, clearance)
        if is_central or any(QLineF(pivot, it.place).length() < clearance for it in handles):
            pivot = self._in_view(arm.pointAt(-1))
        return [Handle("turn", self._in_view(arm.p2())), Handle("pivot", pivot), *handles]

    def pivot(self, index: int) -> QPointF:
        """Return the point that an element turns about."""
        return self.outer(index).map(QPointF(*self.renderer.figure(index).pivot()))

    def grip_place(self, index: int, grip: Grip) -> QPointF:
        """Return the point of an element's own box that a handle stands for."""
        figure = self.renderer.figure(index)
        x, y = grip_point(self.box(index), grip)
        return (figure.transform() * self.outer(index)).map(QPointF(figure.x + x, figure.y + y))

    def motion_path(self, index: int) -> tuple[QPolygonF, QPolygonF]:
        """Return the way that an element's pivot goes in its group, and where its moves end."""
        element = self.renderer.animation.elements[index]
        last = self.renderer.animation.frames
        changes = [
            it for axis in "xy" if axis in element.tracks for it in element.tracks[axis].changes
        ]
        ends = sorted(
            {min(end, last) for it in changes[:_PATH_SAMPLES] for end in (it.start, it.end)}
        )
        if not ends:
            return QPolygonF(), QPolygonF()
        ends.insert(0, max(ends[0] - 1, 1))
        frames = sorted(
            {*ends, *range(ends[0], ends[-1], (ends[-1] - ends[0]) // _PATH_SAMPLES + 1)}
        )
        x, y = element.shape.turning_point(self.box(index))
        places = {
            it: QPointF(element.value("x", it) + x, element.value("y", it) + y) for it in frames
        }
        outer = self.outer(index)
        return outer.map(QPolygonF([*places.values()])), outer.map(
            QPolygonF([places[it] for it in ends])
        )

    def color_behind(self, box: QRectF) -> Rgba:
        """Return the mean colour of the picture in and round a box, or else of all of it."""
        whole = self.renderer.area
        image = QImage(_SWATCH, _SWATCH, QImage.Format.Format_RGB32)
        area = (box + QMarginsF(1, 1, 1, 1) * _SURROUNDINGS) & whole or whole
        with QPainter(image) as painter:
            painter.scale(_SWATCH / area.width(), _SWATCH / area.height())
            painter.translate(-area.topLeft())
            self.renderer.paint(painter)
        modes = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        color = image.scaled(1, 1, *modes).pixelColor(0, 0)
        return color.red(), color.green(), color.blue()

    def _in_view(self, place: QPointF) -> QPointF:
        """Bring a place that is only just out of sight onto the stage."""
        rim = QMarginsF(1, 1, 1, 1) * self.pixel
        room = self.view - rim * _CLEARANCE
        if not (self.view + rim * _TURN_ARM).contains(place):
            return place
        return QPointF(
            clamp(place.x(), room.left(), room.right()), clamp(place.y(), room.top(), room.bottom())
        )

    def _passes(self, path: QPainterPath, point: QPointF, slack: float) -> bool:
        stroker = QPainterPathStroker()
        stroker.setWidth(2 * slack * self.pixel)
        return stroker.createStroke(path).contains(point)

    def _on_frame(self, index: int, grip: Grip) -> QPointF:
        figure = self.renderer.figure(index)
        placed = figure.transform() * self.outer(index)
        place = self.grip_place(index, grip)
        for axis, share in zip((QLineF(0, 0, 1, 0), QLineF(0, 0, 0, 1)), grip, strict=True):
            way = placed.map(axis)
            length = way.length()
            if length > _LEAST_SCALE:
                rim = STAND_OFF * self.pixel + figure.border / 2 * length
                place += QPointF(way.dx(), way.dy()) * (rim / length * (2 * share - 1))
        return place
