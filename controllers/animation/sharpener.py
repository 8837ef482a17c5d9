"""Draws a stage's SVG pictures away from the GUI thread, so that the window never waits."""

from PySide6.QtCore import QObject

from funfair.controllers.services.jobs import Worker
from funfair.models.documents.formats import ExportError
from funfair.models.progress import Progress
from funfair.views.animation.drawing.bitmap_cache import MOST_BYTES_OF_PNGS, CroppedPicture
from funfair.views.animation.drawing.picture_pixels import render_drawing
from funfair.views.animation.scene import AnimationScene

_Drawn = dict[CroppedPicture, bytes | None]
"""The PNG of each part, or None if it can't be drawn at that size."""


class Sharpener(QObject):
    """Draws the parts that a scene has missed, a batch at a time, and has it paint again."""

    def __init__(self, parent: QObject, scene: AnimationScene) -> None:
        super().__init__(parent)
        self._scene = scene
        self._worker = Worker(self)
        self._last_batch: frozenset[CroppedPicture] = frozenset()
        scene.pictures_missed.connect(self._start_batch)
        scene.film_changed.connect(self._forget_batch)

    @property
    def busy(self) -> bool:
        """Whether a sharper picture is on its way."""
        return self._worker.busy

    def _forget_batch(self) -> None:
        self._last_batch = frozenset()

    def _start_batch(self) -> None:
        bitmaps = self._scene.bitmaps
        batch = frozenset(bitmaps.missing)
        bitmaps.missing.clear()
        # If the last batch is missed again, it doesn't fit in memory, and never will.
        if self.busy or batch <= self._last_batch:
            return
        self._last_batch = batch
        self._worker.start(lambda progress: self._draw(batch, progress), self._show)

    def _draw(self, batch: frozenset[CroppedPicture], progress: Progress) -> _Drawn:
        drawn: _Drawn = {}
        size = 0
        for part in batch:
            progress(len(drawn) / len(batch))
            if size < MOST_BYTES_OF_PNGS and part.picture in self._scene.bitmaps.pictures:
                try:
                    png = render_drawing(part.picture, part.crop)
                except ExportError:
                    drawn[part] = None
                else:
                    drawn[part] = png
                    size += len(png)
        return drawn

    def _show(self, drawn: _Drawn) -> None:
        for part, png in drawn.items():
            self._scene.bitmaps.add(part, png)
        self._scene.redraw_all()
