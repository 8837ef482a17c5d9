"""The picture of a film in any frame, through its cuts, its camera's moves and its fades."""

from collections.abc import Collection

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.layers import begin_dissolve
from funfair.views.animation.drawing.renderer import AnimationRenderer


class FilmImage:
    """The exact picture of a renderer's frame, which is painted again when anything changes.

    Attributes:
        is_up_to_date: Whether the shot's own picture needs no painting.
    """

    def __init__(
        self,
        renderer: AnimationRenderer,
        size: QSize,
        transform: QTransform,
        underlay: QBrush | None = None,
    ) -> None:
        """An `underlay` shows through the film's background, in place of white."""
        self.size = size
        self.transform = transform
        self._renderer = renderer
        self._underlay = underlay
        self._setting = renderer.setting
        self.is_up_to_date = False
        self._picture_before: QImage | None = None  # what the shot fades in over
        if renderer.has_alpha:
            self._image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        else:
            self._image = QImage(size, QImage.Format.Format_RGB32)
        if self._image.isNull():
            raise MemoryError
        self._image.fill(Qt.GlobalColor.white)

    def invalidate(self, places: Collection[int]) -> None:
        """Note the figures that have changed. Call this after every seek."""
        setting = self._renderer.setting
        if places or setting != self._setting:
            self.is_up_to_date = False
        if setting.shot != self._setting.shot:
            self._picture_before = None
        self._setting = setting

    def image_without_fade(self) -> QImage:
        """Return the shot's own picture, brought up to date, as if it had faded in."""
        if not self.is_up_to_date:
            with QPainter(self._image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(painter)
            self.is_up_to_date = True
        return self._image

    def image(self) -> QImage:
        """Return the picture, brought up to date."""
        picture = self.image_without_fade()
        share = self._renderer.share_shown
        if share == 1:
            return picture
        if self._picture_before is None:
            before = self._renderer.before_shot()
            film_before = FilmImage(before, self.size, self.transform, self._underlay)
            self._picture_before = film_before.image_without_fade()
        dissolved = self._picture_before.copy()
        with QPainter(dissolved) as painter:
            begin_dissolve(painter, share)
            painter.drawImage(0, 0, picture)
        return dissolved

    def _paint(self, painter: QPainter) -> None:
        self._paint_backdrop(painter)
        self._renderer.paint_figures(painter, self._renderer.figures)

    def _paint_backdrop(self, painter: QPainter) -> None:
        """Paint over the last picture, and leave the painter in the canvas's coordinates."""
        renderer = self._renderer
        if renderer.has_alpha or self._underlay is not None:  # the background hides nothing
            painter.resetTransform()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(self._image.rect(), self._underlay or Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.setTransform(self.transform)
        if self._underlay is None:
            renderer.paint_backdrop(painter)
        else:
            painter.fillRect(renderer.area, brush_of(renderer.shot.background, renderer.area))
