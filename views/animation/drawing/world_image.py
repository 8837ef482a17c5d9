"""The picture of all that is round a camera, which the studio shows while one is selected."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.renderer import AnimationRenderer


def world_image(
    renderer: AnimationRenderer, size: QSize, transform: QTransform, underlay: QBrush
) -> QImage:
    """Return the elements where they are written, under a transform, and with no fade.

    It is the camera's own picture with its view undone, and not cut to the canvas. So the camera's
    frame holds just what the film shows, the background and the fixed elements included.
    """
    to_world, _ = (renderer.view or QTransform()).inverted()
    to_image = to_world * transform
    background = brush_of(renderer.shot.background, renderer.area)
    background.setTransform(background.transform() * to_image)
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), underlay)
        painter.fillRect(QRectF(image.rect()), background)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(to_image)
        renderer.paint_figures(painter, renderer.figures)
    return image
