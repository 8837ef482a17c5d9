"""Shows an animation on a stage."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from funfair.views.animation.drawing import Drawing
from funfair.views.stage import Layer


class AnimationScene(QGraphicsScene):
    """A scene of the canvas's size, showing one frame of a drawing."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._layer = Layer(QRectF(), self._paint)
        self.addItem(self._layer)
        self.show_drawing(drawing)

    def show_drawing(self, drawing: Drawing) -> None:
        """Show another animation."""
        self.drawing = drawing
        self.setSceneRect(drawing.area)
        self._layer.set_area(drawing.area)

    def show_frame(self, frame: int) -> None:
        """Go to a frame."""
        if self.drawing.seek(frame):
            self.update()

    def _paint(self, painter: QPainter) -> None:
        self.drawing.paint(painter)
