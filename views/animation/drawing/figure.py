"""An element that is ready to draw: it holds its values in one frame."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPainterPathStroker, QTransform

from funfair.models.animation.elements import Element
from funfair.models.animation.values.paints import Paint

_LAYER_RIM = 2


class Figure:
    """Its attributes are named as its element's tracks are."""

    drawn: float = 1

    def __init__(self, element: Element) -> None:
        shape = element.shape
        self.shape: Any = shape
        self.x, self.y = shape.anchor
        self.visible = True
        self.opacity = shape.opacity
        self.angle = shape.angle
        self.scale_x, self.scale_y = shape.factors
        self.color: Paint = shape.initial("color")
        self.border_color: Paint = shape.initial("border_color")
        self.border: float = shape.initial("border") or 0
        self.left, self.top, right, bottom = shape.box()
        self.width = right - self.left
        self.height = bottom - self.top
        self.tracks = element.tracks
        self.frame = 0
        self.seek(1)

    def seek(self, frame: int) -> None:
        """Take the values of a frame. Before frame 1, as in a late copy, no effect has begun."""
        self.frame = frame
        for name, track in self.tracks.items():
            setattr(self, name, track.at(frame))

    def box(self) -> QRectF:
        """Return the box round its outline, before turning and scaling."""
        return QRectF(self.x + self.left, self.y + self.top, self.width, self.height)

    def pivot(self) -> tuple[float, float]:
        """Return the point that it turns and scales about."""
        if self.shape.pivot:
            return self.x + self.shape.pivot[0], self.y + self.shape.pivot[1]
        return self.x + self.left + self.width / 2, self.y + self.top + self.height / 2

    def transform(self) -> QTransform:
        """Return its turning and scaling."""
        x, y = self.pivot()
        turned = QTransform.fromTranslate(x, y).rotate(self.angle)
        return turned.scale(self.scale_x, self.scale_y).translate(-x, -y)

    def bounds(self) -> QRectF:
        """Return a box that holds all that it paints."""
        box = self._painted_box()
        is_turned = self.angle or self.scale_x != 1 or self.scale_y != 1
        return self.transform().mapRect(box) if is_turned else box

    def outline(self) -> QPainterPath:
        """Return its outline, before turning and scaling."""
        path = QPainterPath()
        path.addRect(self.box())
        return path

    @property
    def is_seen(self) -> bool:
        """Whether it leaves any mark."""
        return bool(self.visible and self.opacity and self.scale_x and self.scale_y)

    @property
    def is_filled(self) -> bool:
        """Whether its inside is painted."""
        return True

    @property
    def overlaps_itself(self) -> bool:
        """Whether it paints any place twice, and so must fade as one picture."""
        return False

    def is_at(self, point: QPointF, slack: float, outer: QTransform) -> bool:
        """Return whether it is seen at a point of the canvas, which `outer` takes it to."""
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
        """Draw it as it is now."""
        if not (self.angle or self.opacity != 1 or self.scale_x != 1 or self.scale_y != 1):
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
        """Draw it, before turning, scaling and fading."""
        raise NotImplementedError

    def _painted_box(self) -> QRectF:
        rim = self.border / 2
        return self.box().adjusted(-rim, -rim, rim, rim) if rim else self.box()

    def _paint_on_layer(self, painter: QPainter, paint: Callable[[QPainter], None]) -> None:
        """Paint on a layer no larger than what can be seen of it, and lay that down as one."""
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
