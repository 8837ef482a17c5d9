"""Paints all the walls as one shape: those that touch share a face, a pattern and their light."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from funfair.models.level.items import Frame
from funfair.views.gravity.brushes import NO_PEN, centred, draw_patterned
from funfair.views.gravity.looks import WorldLook

# How far the light reaches into a wall from above and to the left, and the shade from below.
_LIGHT = (1.5, 5)
_SHADE = (-2, -3)
_LARGEST_PICTURE = QSize(4096, 4096)


def outline_of(frames: Iterable[Frame]) -> QPainterPath:
    """Return all that some rectangles cover."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for frame in frames:
        placed = QTransform.fromTranslate(frame.x, frame.y).rotate(frame.angle)
        path.addPolygon(placed.map(QPolygonF(centred(frame.width, frame.height))))
    return path


def paint_masonry(painter: QPainter, outline: QPainterPath, look: WorldLook) -> None:
    """Fill an outline with a world's wall."""
    if painter.paintEngine().type() is QPaintEngine.Type.SVG:
        _paint_as_picture(painter, outline, look)
        return
    painter.save()
    painter.fillPath(outline, QColor(look.top))
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    unlit = outline.translated(*_LIGHT)
    painter.fillPath(unlit, QColor(look.underside))
    for inner in (unlit, outline.translated(*_SHADE)):
        painter.setClipPath(inner, Qt.ClipOperation.IntersectClip)
    painter.setPen(NO_PEN)
    area = painter.clipBoundingRect() & outline.boundingRect()
    draw_patterned(painter, area, f"{look.name}-wall", QRectF(0, 0, *look.wall_cell))
    painter.restore()


def _paint_as_picture(painter: QPainter, outline: QPainterPath, look: WorldLook) -> None:
    """Paint the walls through an image, since some readers of SVG, like Qt's, have no clipping."""
    area = outline.boundingRect()
    if painter.hasClipping():
        area &= painter.clipBoundingRect()
    size = painter.transform().mapRect(area).size().toSize().boundedTo(_LARGEST_PICTURE)
    if not size.isEmpty():
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            inner.scale(size.width() / area.width(), size.height() / area.height())
            inner.translate(-area.topLeft())
            paint_masonry(inner, outline, look)
        painter.drawImage(area, image)
