"""Shows an animation on a stage."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from funfair.models.animation.shapes.image import Image
from funfair.models.documents.background import Opacity
from funfair.views.animation.drawing.bitmap_cache import StageBitmapCache
from funfair.views.animation.drawing.chequerboard import SQUARE_SIDE, chequerboard
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.animation.drawing.world_image import world_image
from funfair.views.stage.picture_layer import PictureLayer
from funfair.views.stage.stage import OpaqueScene
from funfair.views.style.theme import look

_WORLD = QRectF(-1e7, -1e7, 2e7, 2e7)  # more than a stage can be panned over
_SEAM_WIDTH = 4


class AnimationScene(OpaqueScene):
    """A scene of the canvas's size, showing one frame of a drawing.

    Attributes:
        bitmaps: The pixels of the film's pictures, kept for as long as the film uses them.
        is_chequered: Whether a chequerboard shows through a see-through background, or white.
        shows_world: Whether it shows all that is round the camera, and not only what that sees.
        shows_fades: Whether a scene fades in, or else is whole from its first frame.
        film_changed: Emitted when the scene shows another animation.
        pictures_missed: Emitted after a coarse picture was painted, as no sharp one was ready.
    """

    film_changed = Signal()
    pictures_missed = Signal()

    def __init__(self, renderer: AnimationRenderer, is_chequered: bool = False) -> None:
        super().__init__()
        self.is_chequered = is_chequered
        self.bitmaps = StageBitmapCache()
        self.shows_world = False
        self.shows_fades = True
        self._surface: StageImage | None = None
        self._is_playing = False
        self._world: QImage | None = None
        self._world_transform = QTransform()
        self.layer = PictureLayer(QRectF(), self._paint)
        self.addItem(self.layer)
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
        self.setSceneRect(renderer.area)
        self.show_world(self.shows_world)
        self.film_changed.emit()

    def show_world(self, shows_world: bool) -> None:
        """Show the elements where they are written, or else as the camera sees them."""
        self.shows_world = shows_world
        self.layer.set_area(_WORLD if shows_world else self.renderer.area)
        self.redraw_all()

    def show_fades(self, shows_fades: bool) -> None:
        """Let each scene fade in, or else show it whole."""
        if shows_fades != self.shows_fades:
            self.shows_fades = shows_fades
            self.update_whole()

    def show_frame(self, frame: int) -> None:
        """Go to a frame."""
        setting = self.renderer.setting
        was_fading = self.renderer.share_shown < 1
        changed = self.renderer.seek(frame)
        self._invalidate(changed)
        is_fading = self.renderer.share_shown < 1
        if changed or was_fading or is_fading or self.renderer.setting != setting:
            self._world = None
            self.update_whole()

    def set_playing(self, is_playing: bool) -> None:
        """Say whether the film plays. Only then are moving figures drawn from kept images."""
        self._is_playing = is_playing
        self._invalidate(set())

    def redraw_all(self) -> None:
        """Draw every figure again, as is needed after the renderer's `show_instead`."""
        self._surface = None
        self._world = None
        self.update_whole()

    def update_whole(self) -> None:
        self.update(self.layer.boundingRect())

    def drawBackground(self, painter: QPainter, rect: QRectF | object) -> None:
        """Cover the seam between the picture and its frame, which round to different pixels."""
        pen = QPen(QColor(look.theme.window), _SEAM_WIDTH)
        pen.setCosmetic(True)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(pen)
        painter.drawRect(self.renderer.area)
        painter.restore()

    def _invalidate(self, changed: set[int]) -> None:
        surface = self._surface
        if surface is not None:
            was_up_to_date = surface.is_up_to_date
            surface.is_playing = self._is_playing
            surface.invalidate(changed)
            if was_up_to_date and not surface.is_up_to_date:
                self.update_whole()

    def _paint(self, painter: QPainter) -> None:
        # The surface covers only what is in view, in device pixels: sharp, and never huge.
        device = painter.device()
        ratio = device.devicePixelRatioF()
        to_device = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        view = QRect(0, 0, int(device.width() * ratio), int(device.height() * ratio))
        shown = view if self.shows_world else to_device.mapRect(self.renderer.area).toRect() & view
        if shown.isEmpty():
            return
        transform = to_device * QTransform.fromTranslate(-shown.left(), -shown.top())
        if self.shows_world:
            image = self._image_of_world(shown.size(), transform, ratio)
        else:
            image = self._image_of_film(shown.size(), transform, ratio)
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.drawImage(shown.topLeft(), image)
        if self.bitmaps.missing:
            self.pictures_missed.emit()

    def _image_of_film(self, size: QSize, transform: QTransform, pixel_ratio: float) -> QImage:
        surface = self._surface
        if surface is None or surface.size != size or surface.transform != transform:
            surface = StageImage(self.renderer, size, transform, self._underlay(pixel_ratio))
            self._surface = surface
        return surface.image() if self.shows_fades else surface.image_without_fade()

    def _image_of_world(self, size: QSize, transform: QTransform, pixel_ratio: float) -> QImage:
        if self._world is None or self._world.size() != size or self._world_transform != transform:
            underlay = self._underlay(pixel_ratio) or QBrush(Qt.GlobalColor.white)
            self._world = world_image(self.renderer, size, transform, underlay)
            self._world_transform = transform
        return self._world

    def _underlay(self, pixel_ratio: float) -> QBrush | None:
        is_solid = self.renderer.animation.background_opacity is Opacity.SOLID
        if is_solid or not self.is_chequered:
            return None
        return chequerboard(round(SQUARE_SIDE * pixel_ratio))
