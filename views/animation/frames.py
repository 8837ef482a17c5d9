"""An animation as a film to export, drawn exactly as the stage draws it."""

from functools import cached_property
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.dependencies import drawn_elements
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.lottie import lottie_of
from funfair.models.animation.vector.svg import svg_of
from funfair.models.documents.film_scenes import FilmScene
from funfair.models.sounds.cue import SoundCue
from funfair.views.animation.artwork import QtArtwork
from funfair.views.animation.drawing.export_image import ExportImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.export.export_range import ExportRange
from funfair.views.export.vector_source import VectorSource


class AnimationFrames(VectorSource):
    """Every frame of an animation."""

    HAS_BACKGROUND = True

    def __init__(self, animation: Animation) -> None:
        super().__init__(animation.size, animation.frames, animation.fps)
        self.inputs = animation.inputs
        self.background_opacity = animation.background_opacity
        self._animation = animation
        self._surface: ExportImage | None = None

    @cached_property
    def _renderer(self) -> AnimationRenderer:
        return AnimationRenderer(self._animation, self.background)

    def scenes(self) -> list[FilmScene]:
        return self._animation.scenes()

    def alone(self, scene: FilmScene) -> "AnimationFrames":
        source = AnimationFrames(self._animation.without_fades())
        source.background_opacity = scene.background_opacity
        return source

    def seek(self, frame: int) -> None:
        super().seek(frame)
        changed = self._renderer.seek(frame)
        if self._surface is not None:
            self._surface.invalidate(changed)

    def paint(self, painter: QPainter) -> None:
        self._renderer.paint(painter)

    def next_change(self) -> int | None:
        return self._renderer.next_change()

    def cues(self) -> list[SoundCue]:
        return self._animation.cues()

    def image(self, size: QSize) -> QImage:
        """Return the current frame, repainting only what has changed."""
        if self._surface is None or self._surface.size != size:
            self._surface = ExportImage(self._renderer, size, self.stretch_to(size))
        return self._surface.image()

    def has_pixels(self) -> bool:
        return self._draws_image_or_emoji

    @cached_property
    def _draws_image_or_emoji(self) -> bool:
        artwork = QtArtwork()
        tree = self._animation.tree
        played_scenes = {None, *(shot.scene for shot in self._animation.shots)}
        roots = [root for scene in played_scenes for root in tree.drawn_roots(scene)]
        for index in drawn_elements(tree, roots):
            shape = tree.elements[index].shape
            if isinstance(shape, Image) and shape.picture is not None:
                return True
            if (
                isinstance(shape, Text)
                and not "".join(shape.rows).isascii()
                and artwork.has_emoji(shape)
            ):
                return True
        return False

    def as_lottie(self, span: ExportRange) -> dict[str, Any]:
        return lottie_of(self._vectors(span))

    def as_svg(self, span: ExportRange) -> str:
        return svg_of(self._vectors(span))

    def _vectors(self, span: ExportRange) -> VectorFilm:
        return VectorFilm(
            animation=self._animation,
            artwork=QtArtwork(),
            first=span.first,
            last=span.last,
            size=(span.size.width(), span.size.height()),
            background=self.background,
            once=span.once,
            progress=span.progress,
        )
