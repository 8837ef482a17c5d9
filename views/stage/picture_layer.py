"""The item that holds a game's or a film's whole picture, and can draw it at half resolution."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from funfair.views.stage.stage import Layer
from funfair.views.style.theme import SMOOTH, look

LEAST_ROWS_TO_HALVE = 1200
"""A picture with fewer rows of pixels than this would look too coarse at half resolution."""

SCALES_KEPT = 2
"""A game keeps its scenery at both resolutions, so that a pause doesn't have to paint it again."""

_NANOSECONDS = 1e9


class PictureLayer(Layer):
    """Draws each two by two pixels as one, if it is asked to and the picture is large.

    Attributes:
        drawing_seconds: How long the last picture took to draw, apart from enlarging it.
        pixels_a_point: The picture's pixels for each of the window's own, while it is drawn.
    """

    def __init__(self, area: QRectF, paint: Callable[[QPainter], None]) -> None:
        super().__init__(area, paint)
        self.drawing_seconds = 0.0
        self.pixels_a_point = 1.0
        self._may_halve = False
        self._half_image = QImage()

    @property
    def is_halved(self) -> bool:
        """Whether the last picture was drawn at half resolution."""
        return not self._half_image.isNull()

    def allow_half_resolution(self, is_allowed: bool) -> None:
        """Choose how the next pictures are drawn. One that is coarse is drawn again sharp."""
        self._may_halve = is_allowed
        if self.is_halved and not is_allowed:
            self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        device = painter.device()
        ratio = device.devicePixelRatioF()
        to_device = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        view = QRectF(0, 0, device.width() * ratio, device.height() * ratio)
        shown = to_device.mapRect(self.boundingRect()) & view
        if not self._may_halve or shown.height() < LEAST_ROWS_TO_HALVE:
            self._half_image = QImage()
            self.pixels_a_point = ratio
            self._draw(painter)
            return
        self.pixels_a_point = ratio / 2
        self._draw_half_image(shown, to_device)
        # Smoothing would take six times as long as doubling each pixel, and far more than a frame.
        painter.setRenderHints(SMOOTH, False)
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.drawImage(shown.toRect(), self._half_image)

    def _draw_half_image(self, shown: QRectF, to_device: QTransform) -> None:
        size = (shown.size() / 2).toSize().expandedTo(QSize(1, 1))
        # About a half, but enough to cover the last row and column, which would show as a rim.
        scale = max(size.width() / max(shown.width(), 1), size.height() / shown.height())
        if self._half_image.size() != size:
            self._half_image = QImage(size, QImage.Format.Format_RGB32)
            self._half_image.fill(QColor(look.theme.window))
        to_corner = QTransform.fromTranslate(-shown.left(), -shown.top())
        with QPainter(self._half_image) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setTransform(to_device * to_corner * QTransform.fromScale(scale, scale))
            self._draw(painter)

    def _draw(self, painter: QPainter) -> None:
        stopwatch = QElapsedTimer()
        stopwatch.start()
        painter.setPen(Qt.PenStyle.NoPen)
        self._paint(painter)
        self.drawing_seconds = stopwatch.nsecsElapsed() / _NANOSECONDS
