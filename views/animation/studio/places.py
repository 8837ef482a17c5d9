"""Where elements and their selection frames are on the canvas, in the frame that is shown."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from attrs import frozen
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from funfair.models.animation.editing.handles import (
    CORNER_GRIPS,
    Grip,
    decimals_for,
    frame_box,
    grip_point,
)
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import Rgba
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.group_painter import GroupPainter
from funfair.views.animation.drawing.new_figures import figure_of
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.shape_painters import MorphPainter

# In screen pixels.
_FRAME_GAP = 5  # between a shape and its selection frame, so that a thin line shows inside it

_MAX_OUTLINES = 5000
_MAX_CLIP_OUTLINES = 200
_MIN_SCALE = 1e-12  # dividing by less could overflow
_COLOR_SAMPLE_SIDE = 32  # of the small image from which a mean colour is taken
_COLOR_SAMPLE_MARGIN = 40  # in the canvas's pixels


def closed_path(corners: QPolygonF) -> QPainterPath:
    """Return the path round some corners."""
    path = QPainterPath()
    path.addPolygon(corners)
    path.closeSubpath()
    return path


def margins(width: float) -> QMarginsF:
    """Return the same margin on every side."""
    return QMarginsF(width, width, width, width)


def affine_of(transform: QTransform) -> Affine:
    """Return a transform as the models have it."""
    return Affine(
        transform.m11(),
        transform.m12(),
        transform.m21(),
        transform.m22(),
        transform.dx(),
        transform.dy(),
    )


def decimals_in(to_canvas: QTransform, pixel: float = 1) -> int:
    """Return the decimals that a place needs, to be right to the canvas's pixel or a finer one."""
    across = math.hypot(to_canvas.m11(), to_canvas.m12())
    down = math.hypot(to_canvas.m21(), to_canvas.m22())
    return decimals_for(max(across, down) / min(pixel, 1))


def measured_box(shape: Shape) -> Bounds:
    """Return the box round a shape by itself, measured from its anchor. A text's needs its font."""
    figure = figure_of(shape)
    return sides_of(figure.box().translated(-figure.x, -figure.y))


def sides_of(box: QRectF) -> Bounds:
    """Return a box as the models have it."""
    return box.left(), box.top(), box.right(), box.bottom()


@frozen
class Places:
    """Finds elements and their selection frames, in the canvas's coordinates.

    An element is given by its index. A `slack` is how far off a point may be, in screen pixels.

    Attributes:
        renderer: Holds each element's figure, as it is in the frame that is shown.
        pixel: The size of a screen pixel on the canvas.
        view: The part of the canvas that is in view.
    """

    renderer: AnimationRenderer
    pixel: float
    view: QRectF

    def inside(self, group: int | None) -> QTransform:
        """Return the transform from the coordinates of a group's members to the canvas."""
        if group is None:
            view = self.renderer.view
            return QTransform() if view is None else view
        figure = self.renderer.figure(group)
        if not isinstance(figure, GroupPainter):
            return QTransform()
        return figure.inner_transform() * self.outer(group)

    def outer(self, index: int) -> QTransform:
        """Return the transform from the coordinates of an element's own x, y to the canvas.

        A camera's frame is shown only over the world, which no camera has moved.
        """
        if isinstance(self.renderer.animation.elements[index].shape, Camera):
            return QTransform()
        return self.renderer.to_canvas(index)

    def is_on_stage(self, index: int) -> bool:
        """Return whether an element has a place in this frame, seen or not.

        A scene, a camera and a sound have none, and nor has anything in another scene.
        """
        tree = self.renderer.animation.tree
        if isinstance(tree.elements[index].shape, Direction):
            return False
        lineage = (index, *tree.ancestors(index))
        return all(tree.is_in_time(member, self.renderer.frame) for member in lineage)

    def ruler(self, index: int | None) -> QTransform:
        """Return the transform to the canvas from the places that an element is measured by.

        That is the camera's view, unless the element is fixed or in a fixed group.
        """
        if index is not None and self.renderer.animation.tree.is_fixed(index):
            return QTransform()
        return self.inside(None)

    def own(self, index: int) -> QTransform:
        """Return the transform to the canvas from places measured from an element's x, y."""
        figure = self.renderer.figure(index)
        return QTransform.fromTranslate(figure.x, figure.y) * figure.transform() * self.outer(index)

    def box(self, index: int) -> Bounds:
        """Return an element's own box, measured from its anchor. No morph changes it."""
        figure = self.renderer.figure(index)
        return sides_of(self._shown_box(index).translated(-figure.x, -figure.y))

    def bounds(self, indexes: Iterable[int]) -> QRectF:
        """Return the upright box round some elements' outlines."""
        path = QPainterPath()
        for index in indexes:
            path.addPath(self.outline(index))
        return path.boundingRect()

    def outline(self, index: int) -> QPainterPath:
        """Return an element's outline. A group's outline is its box."""
        figure = self.renderer.figure(index)
        outline = figure.outline()
        if isinstance(figure, GroupPainter):
            outline = QPainterPath()
            outline.addRect(self._shown_box(index))
        return (figure.transform() * self.outer(index)).map(outline)

    def clip_outlines(self, index: int) -> Iterator[QPainterPath]:
        """Yield the outlines that an element's clip is made of, if it has one."""
        figure = self.renderer.figure(index)
        if figure.find_clip is not None:
            clip, placement = figure.find_clip(None)
            yield from islice(_insides(clip, placement * self.outer(index)), _MAX_CLIP_OUTLINES)

    def outlines(self) -> Iterator[tuple[int, QPainterPath]]:
        """Yield the outline of each shape and copy on the stage, drawn or not, from the top."""
        elements = self.renderer.animation.elements
        top_down = reversed(range(len(elements)))
        indexes = (index for index in top_down if type(elements[index].shape) is not Group)
        for index in islice(filter(self.is_on_stage, indexes), _MAX_OUTLINES):
            yield index, self.outline(index)

    def outline_at(self, point: QPointF, slack: float) -> int | None:
        """Return the topmost element whose outline passes through a point."""
        for index, outline in self.outlines():
            if self._is_on_path(outline, point, slack):
                return index
        return None

    def shape_at(self, point: QPointF, slack: float, group: int | None = None) -> int | None:
        """Return the topmost shape or copy that is seen at a point."""
        film = self.renderer.animation
        if group is None:
            members: Sequence[int] = film.roots_of(self.renderer.shot)
        else:
            members = film.tree.drawn_members(group)
        to_canvas = self.inside(group)
        for index in reversed(members):
            if not film.tree.is_in_time(index, self.renderer.frame):
                continue
            figure = self.renderer.figure(index)
            outer = self.outer(index) if figure.shape.fixed else to_canvas
            if not figure.is_at(point, slack * self.pixel, outer):
                continue
            if isinstance(figure.shape, Group) and not isinstance(figure.shape, Copy):
                member = self.shape_at(point, slack, index)
                if member is not None:
                    return member
            return index
        return None

    def is_shown(self, index: int) -> bool:
        """Return whether an element can be seen in its own place, and not only through a copy."""
        tree = self.renderer.animation.tree
        if not tree.is_drawn(index, self.renderer.frame):
            return False
        lineage = (index, *tree.ancestors(index))
        return all(self.renderer.figure(member).is_seen for member in lineage)

    def is_in_frame(self, index: int, point: QPointF) -> bool:
        """Return whether a point lies inside an element's selection frame."""
        if not self.is_on_stage(index):
            return False
        return self.frame(index).containsPoint(point, Qt.FillRule.WindingFill)

    def can_be_held(self, index: int, point: QPointF, slack: float) -> bool:
        """Return whether a point is on an element's selection frame, or inside an unseen one's."""
        if not self.is_on_stage(index):
            return False
        if not self.is_shown(index) and self.is_in_frame(index, point):
            return True
        return self._is_on_path(closed_path(self.frame(index)), point, slack)

    def frame(self, index: int) -> QPolygonF:
        """Return the corners of the frame that marks an element as selected."""
        return QPolygonF([self.place_on_frame(index, grip) for grip in CORNER_GRIPS])

    def pivot(self, index: int) -> QPointF:
        """Return the point that an element turns about."""
        x, y = self.renderer.figure(index).pivot()
        return self.outer(index).map(QPointF(x, y))

    def grip_place(self, index: int, grip: Grip) -> QPointF:
        """Return the point that a handle stands for, on the box round what is seen."""
        figure = self.renderer.figure(index)
        if isinstance(figure, MorphPainter):
            box = figure.morphed.box
        else:
            box = frame_box(figure.shape, self.box(index))
        return self.own(index).map(QPointF(*grip_point(box, grip)))

    def place_on_frame(self, index: int, grip: Grip) -> QPointF:
        """Return a grip's place, pushed out along the element's own axes to clear its border."""
        figure = self.renderer.figure(index)
        to_canvas = figure.transform() * self.outer(index)
        place = self.grip_place(index, grip)
        across, down = grip
        for unit_axis, share in ((QLineF(0, 0, 1, 0), across), (QLineF(0, 0, 0, 1), down)):
            axis = to_canvas.map(unit_axis)
            scale = axis.length()
            if scale > _MIN_SCALE:
                gap = _FRAME_GAP * self.pixel + figure.border / 2 * scale
                outward = 2 * share - 1  # -1 on the left or top, 0 midway, 1 on the far side
                place += QPointF(axis.dx(), axis.dy()) * (gap / scale * outward)
        return place

    def color_behind(self, box: QRectF) -> Rgba:
        """Return the mean colour in and round a box; for a box off the canvas, of the canvas."""
        canvas = self.renderer.area
        area = box.marginsAdded(margins(_COLOR_SAMPLE_MARGIN)).intersected(canvas)
        if area.isNull():
            area = canvas
        image = QImage(_COLOR_SAMPLE_SIDE, _COLOR_SAMPLE_SIDE, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(_COLOR_SAMPLE_SIDE / area.width(), _COLOR_SAMPLE_SIDE / area.height())
            painter.translate(-area.topLeft())
            self.renderer.paint(painter)
        one_pixel = image.scaled(
            1, 1, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        color = one_pixel.pixelColor(0, 0)
        return color.red(), color.green(), color.blue()

    def _shown_box(self, index: int) -> QRectF:
        """Return a figure's box, less what its clip cuts away, if that is one of its members.

        Such a clip goes wherever its group is dragged. One from outside stays put, so the box
        keeps all that a drag could bring into view.
        """
        tree = self.renderer.animation.tree
        figure = self.renderer.figure(index)
        box = figure.box()
        clip = tree.elements[index].clip
        if clip is None or not tree.holds(index, clip):
            return box
        from_canvas, _ = (figure.transform() * self.outer(index)).inverted()
        clip_box = from_canvas.map(self.outline(clip)).boundingRect()
        return box & clip_box if box.intersects(clip_box) else box

    def _is_on_path(self, path: QPainterPath, point: QPointF, slack: float) -> bool:
        stroker = QPainterPathStroker()
        stroker.setWidth(2 * slack * self.pixel)
        return stroker.createStroke(path).contains(point)


def _insides(figure: Figure, to_canvas: QTransform) -> Iterator[QPainterPath]:
    """Yield the area that a shape fills, or that each shape in a group does."""
    if isinstance(figure, GroupPainter):
        for member, step in figure.shown_figures():
            yield from _insides(member, step * figure.inner_transform() * to_canvas)
    else:
        yield (figure.transform() * to_canvas).map(figure.inside())
