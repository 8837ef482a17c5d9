"""An animation as a film to export, drawn exactly as the stage draws it."""

from functools import cached_property

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from funfair.models.animation.animation import Animation
from funfair.views.animation.patched_image import Surface
from funfair.views.animation.renderer import Drawing
from funfair.views.export.frame_source import Film


class AnimationFilm(Film):
    """Every frame of an animation."""

    def __init__(self, animation: Animation) -> None:
        super().__init__(animation.size, animation.frames, animation.fps)
        self._animation = animation
        self._surface: Surface | None = None

    @cached_property
    def _drawing(self) -> Drawing:
        return Drawing(self._animation)

    def seek(self, frame: int) -> None:
        """Go to a frame."""
        super().seek(frame)
        changed = self._drawing.seek(frame)
        if self._surface:
            self._surface.invalidate(changed)

    def paint(self, painter: QPainter) -> None:
        """Paint the current frame."""
        self._drawing.paint(painter)

    def next_change(self) -> int | None:
        """Return the next frame in which an effect is at work."""
        return self._drawing.changes.next_change()

    def image(self, size: QSize) -> QImage:
        """Return the current frame, repainting only what has changed."""
        if self._surface is None or self._surface.size != size:
            self._surface = Surface(self._drawing, size, self.stretch_to(size))
        return self._surface.image()


def film_of(value: object) -> Film | None:
    """Return the film of a file that opens in this tab, for `funfair export`."""
    return AnimationFilm(value) if isinstance(value, Animation) else None
