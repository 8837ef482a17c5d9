"""An element that is ready to draw: it holds its values in one frame."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPainterPathStroker, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.values.paints import Paint
from funfair.views.animation.drawing.layers import Paints, paint_masked, paint_on_layer


class Instance(NamedTuple):
    """One of the copies that a `Copy` draws.

    Attributes:
        copy: The index of the `Copy`.
        step: Where this one stands within it.
        frame: The frame that its source shows.
        outer: The instance that the `Copy` itself is in, if it is in one.
    """

    copy: int
    step: QTransform
    frame: int
    outer: "Instance | None"


class PlacedClip(NamedTuple):
    """A clip's figure, and the transform from its coordinates to those of what it clips."""

    figure: "Figure"
    placement: QTransform


class Figure:
    """The base class of the painters. Each draws one element, as it is in one frame.

    An attribute has the name of the track that sets it, such as `x` or `opacity`. `left` and `top`
    are the corner of the shape's box, measured from its anchor.

    Attributes:
        instance: The copy in which the figure is being drawn, or None in its own place.
        find_clip: For a clipped figure, finds its clip as it is in a given instance.
    """

    instance: Instance | None = None
    find_clip: Callable[[Instance | None], PlacedClip] | None = None

    def __init__(self, element: Element) -> None:
        shape = element.shape
        self.shape = shape
        self.x, self.y = shape.anchor
        self.visible = True
        self.opacity = shape.opacity
        self.angle = shape.angle
        self.scale_x, self.scale_y = shape.factors
        self.color: Paint = shape.initial("color")
        self.border_color: Paint = shape.initial("border_color")
        self.border: float = shape.initial("border") or 0
        left, top, right, bottom = shape.box()
        self.left = left
        self.top = top
        self.width = right - left
        self.height = bottom - top
        self.tracks = element.tracks
        self.guest_frames = element.guest_frames
        self.frame = 0
        self.seek(1)

    def seek(self, frame: int) -> None:
        """Take the values of a frame. Before frame 1, as in a late copy, no effect has begun."""
        self.frame = frame
        for name, track in self.tracks.items():
            setattr(self, name, track.at(frame))

    @property
    def clock(self) -> float:
        """The frame, under the name of the one track that a group or a clipped figure has."""
        return self.frame

    @clock.setter
    def clock(self, frame: float) -> None:
        """Go to a frame."""
        self.seek(round(frame))

    def box(self) -> QRectF:
        """Return the box round the outline, before turning and scaling."""
        return QRectF(self.x + self.left, self.y + self.top, self.width, self.height)

    def pivot(self) -> tuple[float, float]:
        """Return the point that the figure turns and scales about."""
        across, down = self._turning_point
        return self.x + across, self.y + down

    @cached_property
    def _turning_point(self) -> tuple[float, float]:
        box = (self.left, self.top, self.left + self.width, self.top + self.height)
        return self.shape.turning_point(box)

    def transform(self) -> QTransform:
        """Return the transform that turns and scales the figure."""
        x, y = self.pivot()
        turned = QTransform.fromTranslate(x, y).rotate(self.angle)
        return turned.scale(self.scale_x, self.scale_y).translate(-x, -y)

    def bounds(self) -> QRectF:
        """Return a box that holds all that the figure paints."""
        box = self._painted_box()
        return self.transform().mapRect(box) if self._is_turned else box

    def outline(self) -> QPainterPath:
        """Return the figure's outline, before turning and scaling."""
        path = QPainterPath()
        path.addRect(self.box())
        return path

    def inside(self) -> QPainterPath:
        """Return the area that the figure shows of what it clips, before turning and scaling."""
        return self.outline()

    @property
    def is_seen(self) -> bool:
        """Whether the figure leaves any mark."""
        return bool(self.visible and self.opacity and self.scale_x and self.scale_y)

    @property
    def is_filled(self) -> bool:
        """Whether the figure's inside is painted."""
        return True

    @property
    def overlaps_itself(self) -> bool:
        """Whether the figure paints any place twice, and so must fade as one picture."""
        return False

    def is_at(self, point: QPointF, slack: float, outer: QTransform) -> bool:
        """Return whether the figure is seen at a point. `outer` places its group on the canvas."""
        near = outer.mapRect(self.bounds()).adjusted(-slack, -slack, slack, slack)
        if not (self.is_seen and near.contains(point) and self._clip_holds(point, outer)):
            return False
        placed = self.transform() * outer
        stroker = QPainterPathStroker()
        outline = placed.map(self.outline())
        stroker.setWidth(self.border * abs(placed.determinant()) ** 0.5 + 2 * slack)
        is_inside = self.is_filled and outline.contains(point)
        return is_inside or stroker.createStroke(outline).contains(point)

    def holds(self, point: QPointF) -> bool:
        """Return whether the figure, as a clip, shows a point of the group that it is in."""
        if not self._clip_holds(point, QTransform()):
            return False
        to_own, is_invertible = self.transform().inverted()
        return is_invertible and self._inside_holds(to_own.map(point))

    def draw(self, painter: QPainter) -> None:
        """Draw the figure as it is in its frame."""
        if self.find_clip is not None:
            if self.is_seen:
                self._paint_in_clip(painter, self._draw_turned, self.bounds())
        elif self.angle == 0 and self.opacity == 1 and self.scale_x == 1 and self.scale_y == 1:
            self.trace(painter)
        else:
            self._draw_turned(painter)

    def draw_inside(self, painter: QPainter) -> None:
        """Fill the figure's inside with solid ink, whatever its colours, to clip another."""
        if self.find_clip is not None:
            to_own, _ = painter.transform().inverted()
            in_view = to_own.mapRect(QRectF(painter.viewport()))
            self._paint_in_clip(painter, self._draw_inside_turned, in_view)
        else:
            self._draw_inside_turned(painter)

    def trace(self, painter: QPainter) -> None:
        """Draw the figure, before turning, scaling and fading."""
        raise NotImplementedError

    def trace_inside(self, painter: QPainter) -> None:
        """Fill the figure's inside with solid ink, before turning and scaling."""
        painter.fillPath(self.inside(), Qt.GlobalColor.black)

    def _draw_turned(self, painter: QPainter) -> None:
        if not self.is_seen:
            return
        # Putting back these two takes half the time of `save` and `restore`.
        outer_opacity = painter.opacity()
        outer_transform = painter.transform() if self._is_turned else None
        opacity = outer_opacity * self.opacity
        painter.setOpacity(opacity)
        if outer_transform is not None:
            painter.setTransform(self.transform(), True)
        if opacity < 1 and self.overlaps_itself:
            paint_on_layer(painter, self._painted_box(), self.trace)
        else:
            self.trace(painter)
        painter.setOpacity(outer_opacity)
        if outer_transform is not None:
            painter.setTransform(outer_transform)

    @property
    def _is_turned(self) -> bool:
        return self.angle != 0 or self.scale_x != 1 or self.scale_y != 1

    def _draw_inside_turned(self, painter: QPainter) -> None:
        if self.scale_x and self.scale_y:
            painter.save()
            painter.setTransform(self.transform(), True)
            self.trace_inside(painter)
            painter.restore()

    def _paint_in_clip(self, painter: QPainter, paint: Paints, box: QRectF) -> None:
        instance = self.instance  # which painting a group's members may change

        def paint_mask(mask: QPainter) -> None:
            assert self.find_clip is not None
            clip, placement = self.find_clip(instance)
            mask.setTransform(placement, True)
            clip.draw_inside(mask)

        paint_masked(painter, box, paint, paint_mask)

    def _clip_holds(self, point: QPointF, outer: QTransform) -> bool:
        """Return whether a point is inside the figure's clip, if it has one."""
        if self.find_clip is None:
            return True
        clip, placement = self.find_clip(self.instance)
        to_clip, is_invertible = (placement * outer).inverted()
        return is_invertible and clip.holds(to_clip.map(point))

    def _inside_holds(self, point: QPointF) -> bool:
        return self.inside().contains(point)

    def _painted_box(self) -> QRectF:
        return self.box()
