"""Paints on a see-through picture of its own, which is then faded or masked as one."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

Paints = Callable[[QPainter], None]

_RIM = 2


def paint_on_layer(painter: QPainter, box: QRectF, paint: Paints) -> None:
    """Paint what lies in a box on a layer no larger than what is in view, and draw the layer."""
    placed = painter.transform()
    device = painter.device()
    area = placed.mapRect(box).adjusted(-_RIM, -_RIM, _RIM, _RIM)
    area &= QRectF(0, 0, device.width(), device.height())
    painter.resetTransform()
    if painter.hasClipping():
        area &= painter.clipBoundingRect()
    pixels = area.toAlignedRect()
    if not pixels.isEmpty():
        layer = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
        if layer.isNull():
            raise MemoryError
        layer.fill(Qt.GlobalColor.transparent)
        with QPainter(layer) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            inner.setTransform(placed * QTransform.fromTranslate(-pixels.left(), -pixels.top()))
            paint(inner)
        painter.drawImage(pixels.topLeft(), layer)
    painter.setTransform(placed)


def paint_masked(painter: QPainter, box: QRectF, paint: Paints, paint_mask: Paints) -> None:
    """Paint what lies in a box, but only where a mask is painted. Its edge is smooth."""

    def paint_and_mask(layer: QPainter) -> None:
        paint(layer)
        layer.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        paint_on_layer(layer, box, paint_mask)

    paint_on_layer(painter, box, paint_and_mask)


def paint_dissolve(
    painter: QPainter, box: QRectF, paint_old: Paints, paint_new: Paints, share: float
) -> None:
    """Paint a box that is some share of the way from one picture to another."""

    def paint_both(layer: QPainter) -> None:
        paint_old(layer)
        begin_dissolve(layer, share)
        paint_on_layer(layer, box, paint_new)

    paint_on_layer(painter, box, paint_both)


def begin_dissolve(painter: QPainter, share: float) -> None:
    """Make the next picture replace a share of what is under it, alpha included."""
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
    painter.setOpacity(share)


def color_ink(layer: QPainter, brush: QBrush) -> None:
    """Colour all that is on a layer. Parts that overlap, painted in solid ink, then show as one."""
    from_layer, _ = layer.transform().inverted()
    layer.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
    layer.fillRect(from_layer.mapRect(QRectF(layer.viewport())), brush)
