"""An element that is ready to draw: it holds its values in one frame."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.values.paints import Paint

_LAYER_RIM = 2


class Figure:
    """The base class of the painters. Each draws one element, as it is in one frame.

    An attribute has the name of the track that sets it, such as `x` or `opacity`. `left` and `top`
    are the corner of the shape's box, measured from its anchor.
    """

    drawn: float = 1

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
        self.frame = 0
        self.seek(1)

    def seek(self, frame: int) -> None:
        """Take the values of a frame. Before frame 1, as in a late copy, no effect has begun."""
        self.frame = frame
        for name, track in self.tracks.items():
            setattr(self, name, track.at(frame))

    def box(self) -> QRectF:
        """Return the box round the outline, before turning and scaling."""
        return QRectF(self.x + self.left, self.y + self.top, self.width, self.height)

    def pivot(self) -> tuple[float, float]:
        """Return the point that the figure turns and scales about."""
        if self.shape.pivot:
            return self.x + self.shape.pivot[0], self.y + self.shape.pivot[1]
        return self.x + self.left + self.width / 2, self.y + self.top + self.height / 2

    def transform(self) -> QTransform:
        """Return the transform that turns and scales the figure."""
        x, y = self.pivot()
        turned = QTransform.fromTranslate(x, y).rotate(self.angle)
        return turned.scale(self.scale_x, self.scale_y).translate(-x, -y)

    def bounds(self) -> QRectF:
        """Return a box that holds all that the figure paints."""
        box = self._painted_box()
        is_turned = self.angle or self.scale_x != 1 or self.scale_y != 1
        return self.transform().mapRect(box) if is_turned else box

    def outline(self) -> QPainterPath:
        """Return the figure's outline, before turning and scaling."""
        path = QPainterPath()
        path.addRect(self.box())
        return path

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
        if not (self.is_seen and near.contains(point)):
            return False
        placed = self.transform() * outer
        stroker = QPainterPathStroker()
        outline = placed.map(self.outline())
        stroker.setWidth(self.border * abs(placed.determinant()) ** 0.5 + 2 * slack)
        is_inside = self.is_filled and outline.contains(point)
        return is_inside or stroker.createStroke(outline).contains(point)

    def draw(self, painter: QPainter) -> None:
        """Draw the figure as it is in its frame."""
        if self.angle == 0 and self.opacity == 1 and self.scale_x == 1 and self.scale_y == 1:
            self.trace(painter)
        elif self.is_seen:
            painter.save()
            painter.setOpacity(painter.opacity() * self.opacity)
            painter.setTransform(self.transform(), True)
            if painter.opacity() < 1 and self.overlaps_itself:
                self._paint_on_layer(painter, self.trace)
            else:
                self.trace(painter)
            painter.restore()

    def trace(self, painter: QPainter) -> None:
        """Draw the figure, before turning, scaling and fading."""
        raise NotImplementedError

    def _painted_box(self) -> QRectF:
        rim = self.border / 2
        return self.box().adjusted(-rim, -rim, rim, rim) if rim else self.box()

    def _paint_on_layer(self, painter: QPainter, paint: Callable[[QPainter], None]) -> None:
        """Paint on a layer no larger than what is in view, and then draw the layer as one."""
        placed = painter.transform()
        device = painter.device()
        area = placed.mapRect(self._painted_box())
        area.adjust(-_LAYER_RIM, -_LAYER_RIM, _LAYER_RIM, _LAYER_RIM)
        area &= QRectF(0, 0, device.width(), device.height())
        painter.resetTransform()
        if painter.hasClipping():
            area &= painter.clipBoundingRect()
        painter.setTransform(placed)
        pixels = area.toAlignedRect()
        if pixels.isEmpty():
            return
        layer = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        if layer.isNull():
            raise MemoryError
        layer.fill(Qt.GlobalColor.transparent)
        with QPainter(layer) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            inner.setTransform(placed * QTransform.fromTranslate(-pixels.left(), -pixels.top()))
            paint(inner)
        painter.resetTransform()
        painter.drawImage(pixels.topLeft(), layer)
        painter.setTransform(placed)
