"""The figures of the elements that draw nothing: scenes, sounds and cameras."""

from PySide6.QtGui import QPainter, QTransform

from funfair.models.animation.shapes.camera import Camera, camera_view
from funfair.views.animation.drawing.figure import Figure

_LEAST_ZOOM = 1e-6  # a `Scale` may zoom to 0, and the frame must still have a size


class BlankFigure(Figure):
    """Leaves no mark."""

    def trace(self, painter: QPainter) -> None:
        pass


class CameraFigure(BlankFigure):
    """A camera in one frame. Its `scale_x` is its zoom, and its outline is round what it shows."""

    shape: Camera

    def view(self) -> QTransform:
        """Return the transform from the places that elements are written with to the canvas."""
        zoom = max(self.scale_x, _LEAST_ZOOM)
        return QTransform(*camera_view((self.x, self.y), self.angle, zoom, self.shape.canvas))

    def transform(self) -> QTransform:
        """The more a camera zooms in, the smaller its frame is."""
        scale = 1 / max(self.scale_x, _LEAST_ZOOM)
        turned = QTransform.fromTranslate(self.x, self.y).rotate(self.angle)
        return turned.scale(scale, scale).translate(-self.x, -self.y)
