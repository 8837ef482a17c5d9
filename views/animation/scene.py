"""Shows an animation on a stage."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsScene

from funfair.views.animation.patched_image import Surface
from funfair.views.animation.renderer import Drawing
from funfair.views.stage.stage import Layer


class AnimationScene(QGraphicsScene):
    """A scene of the canvas's size, showing one frame of a drawing."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._surface: Surface | None = None
        self._layer = Layer(QRectF(), self._paint)
        self.addItem(self._layer)
        self.show_drawing(drawing)

    def show_drawing(self, drawing: Drawing) -> None:
        """Show another animation."""
        self.drawing = drawing
        self._surface = None
        self.setSceneRect(drawing.area)
        self._layer.set_area(drawing.area)

    def show_frame(self, frame: int) -> None:
        """Go to a frame."""
        self.redraw(self.drawing.seek(frame))

    def redraw(self, indexes: set[int]) -> None:
        """Draw again the figures that have changed."""
        if indexes:
            if self._surface is not None:
                self._surface.invalidate(indexes)
            self.update()

    def _paint(self, painter: QPainter) -> None:
        # The surface covers only what is in view, in device pixels: sharp, and never huge.
        ratio = painter.device().devicePixelRatioF()
        to_device = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        view = QRect(
            0, 0, int(painter.device().width() * ratio), int(painter.device().height() * ratio)
        )
        shown = to_device.mapRect(self.drawing.area).toRect() & view
        if shown.isEmpty():
            return
        transform = to_device * QTransform.fromTranslate(-shown.left(), -shown.top())
        surface = self._surface
        if surface is None or surface.size != shown.size() or surface.transform != transform:
            surface = self._surface = Surface(self.drawing, shown.size(), transform)
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.drawImage(shown.topLeft(), surface.image())
