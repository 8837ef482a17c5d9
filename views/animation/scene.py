"""Shows an animation on a stage."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QBrush, QPainter, QTransform

from funfair.models.animation.shapes.image import Image
from funfair.models.documents.background import Opacity
from funfair.views.animation.drawing.bitmap_cache import StageBitmapCache
from funfair.views.animation.drawing.chequerboard import SQUARE_SIDE, chequerboard
from funfair.views.animation.drawing.film_image import FilmImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.stage.stage import Layer, StageScene


class AnimationScene(StageScene):
    """A scene of the canvas's size, showing one frame of a drawing.

    Attributes:
        bitmaps: The pixels of the film's pictures, kept for as long as the film uses them.
        is_chequered: Whether a chequerboard shows through a see-through background, or white.
        film_changed: Emitted when the scene shows another animation.
        pictures_missed: Emitted after a coarse picture was painted, as no sharp one was ready.
    """

    film_changed = Signal()
    pictures_missed = Signal()

    def __init__(self, renderer: AnimationRenderer, is_chequered: bool = False) -> None:
        super().__init__()
        self.is_chequered = is_chequered
        self.bitmaps = StageBitmapCache()
        self._surface: FilmImage | None = None
        self._layer = Layer(QRectF(), self._paint)
        self.addItem(self._layer)
        self.show_renderer(renderer)

    def show_renderer(self, renderer: AnimationRenderer) -> None:
        """Show another animation."""
        self.renderer = renderer
        pictures = []
        for element in renderer.animation.elements:
            if isinstance(element.shape, Image) and element.shape.picture is not None:
                pictures.append(element.shape.picture)
        self.bitmaps.keep_only(pictures)
        renderer.use_bitmaps(self.bitmaps)
        self._surface = None
        self.setSceneRect(renderer.area)
        self._layer.set_area(renderer.area)
        self.film_changed.emit()

    def show_frame(self, frame: int) -> None:
        """Go to a frame."""
        setting = self.renderer.setting
        was_fading = self.renderer.share_shown < 1
        changed = self.renderer.seek(frame)
        if self._surface is not None:
            self._surface.invalidate(changed)
        is_fading = self.renderer.share_shown < 1
        if changed or was_fading or is_fading or self.renderer.setting != setting:
            self.update_whole()

    def redraw_all(self) -> None:
        """Draw every figure again, as is needed after the renderer's `show_instead`."""
        self._surface = None
        self.update_whole()

    def _paint(self, painter: QPainter) -> None:
        # The surface covers only what is in view, in device pixels: sharp, and never huge.
        device = painter.device()
        ratio = device.devicePixelRatioF()
        to_device = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        view = QRect(0, 0, int(device.width() * ratio), int(device.height() * ratio))
        shown = to_device.mapRect(self.renderer.area).toRect() & view
        if shown.isEmpty():
            return
        transform = to_device * QTransform.fromTranslate(-shown.left(), -shown.top())
        surface = self._surface
        if surface is None or surface.size != shown.size() or surface.transform != transform:
            new_image = partial(StageImage, underlay=self._underlay(ratio))
            surface = FilmImage(self.renderer, shown.size(), transform, new_image)
            self._surface = surface
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.drawImage(shown.topLeft(), surface.image())
        if self.bitmaps.missing:
            self.pictures_missed.emit()

    def _underlay(self, pixel_ratio: float) -> QBrush | None:
        is_solid = self.renderer.animation.background_opacity is Opacity.SOLID
        if is_solid or not self.is_chequered:
            return None
        return chequerboard(round(SQUARE_SIDE * pixel_ratio))
