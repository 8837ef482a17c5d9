"""The picture of a film in any frame, through its cuts, its camera's moves and its fades."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.views.animation.drawing.layers import begin_dissolve
from funfair.views.animation.drawing.patched_image import PatchedImage
from funfair.views.animation.drawing.renderer import AnimationRenderer

NewImage = Callable[[AnimationRenderer, QSize, QTransform], PatchedImage]


class FilmImage:
    """Keeps a `PatchedImage` for as long as the renderer's `setting` lasts."""

    def __init__(
        self, renderer: AnimationRenderer, size: QSize, transform: QTransform, new_image: NewImage
    ) -> None:
        self.size = size
        self.transform = transform
        self._renderer = renderer
        self._new_image = new_image
        self._setting = renderer.setting
        self._patched = new_image(renderer, size, transform)
        self._picture_before: QImage | None = None  # what the shot fades in over

    def invalidate(self, places: Iterable[int]) -> None:
        """Note figures that have changed. Call this after every seek."""
        setting = self._renderer.setting
        if setting == self._setting:
            self._patched.invalidate(places)
            return
        if setting.shot != self._setting.shot:
            self._picture_before = None
        self._setting = setting
        self._patched = self._new_image(self._renderer, self.size, self.transform)

    def image_without_fade(self) -> QImage:
        """Return the shot's own picture, brought up to date, as if it had faded in."""
        return self._patched.image()

    def image(self) -> QImage:
        """Return the picture, brought up to date."""
        picture = self.image_without_fade()
        share = self._renderer.share_shown
        if share == 1:
            return picture
        if self._picture_before is None:
            before = self._renderer.before_shot()
            self._picture_before = self._new_image(before, self.size, self.transform).image()
        dissolved = self._picture_before.copy()
        with QPainter(dissolved) as painter:
            begin_dissolve(painter, share)
            painter.drawImage(0, 0, picture)
        return dissolved
