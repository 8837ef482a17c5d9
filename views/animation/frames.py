"""An animation as a film to export, drawn exactly as the stage draws it."""

from functools import cached_property

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from funfair.models.animation.animation import Animation
from funfair.views.animation.drawing.patched_image import PatchedImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.export.frame_source import FrameSource


class AnimationFrames(FrameSource):
    """Every frame of an animation."""

    def __init__(self, animation: Animation) -> None:
        super().__init__(animation.size, animation.frames, animation.fps)
        self._animation = animation
        self._surface: PatchedImage | None = None

    @cached_property
    def _renderer(self) -> AnimationRenderer:
        return AnimationRenderer(self._animation)

    def seek(self, frame: int) -> None:
        super().seek(frame)
        changed = self._renderer.seek(frame)
        if self._surface:
            self._surface.invalidate(changed)

    def paint(self, painter: QPainter) -> None:
        self._renderer.paint(painter)

    def next_change(self) -> int | None:
        return self._renderer.changes.next_change()

    def image(self, size: QSize) -> QImage:
        """Return the current frame, repainting only what has changed."""
        if self._surface is None or self._surface.size != size:
            self._surface = PatchedImage(self._renderer, size, self.stretch_to(size))
        return self._surface.image()
