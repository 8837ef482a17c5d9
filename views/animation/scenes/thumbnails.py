"""Paints the small picture of a scene. Any thread may do so."""

from attrs import evolve
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.lengths import frames_of_scenes
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.scenes.cards import THUMBNAIL_SIZE
from funfair.views.style.theme import SMOOTH

# Sharp on a dense screen too.
_PIXELS = THUMBNAIL_SIZE * 2


def renderer_of_all_scenes(film: Animation) -> AnimationRenderer:
    """Return a renderer that reaches even the scenes that the film's header cuts off."""
    frames = frames_of_scenes(film.tree)
    return AnimationRenderer(evolve(film, frames=frames) if frames > film.frames else film)


def thumbnail_of(renderer: AnimationRenderer, frame: int) -> QImage:
    """Return a frame as if its scene had faded in. Raises `ExportError` for a bad picture."""
    width, height = renderer.animation.size
    size = QSize(width, height).scaled(_PIXELS, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    renderer.seek(frame)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(image.width() / width, image.height() / height)
        renderer.paint_shot(painter)
    return image
