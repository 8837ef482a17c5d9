"""The exact picture that an export takes of each frame."""

from collections.abc import Collection

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QRegion, QTransform

from funfair.views.animation.drawing.film_image import FilmImage
from funfair.views.animation.drawing.renderer import AnimationRenderer

# Painting round one changed figure costs about as much as painting this many in a whole picture.
_FIGURES_A_CHANGE = 20
_ANTIALIASING_RIM = 1


class ExportImage(FilmImage):
    """When only a few of many figures change, paints only where those were and are."""

    def __init__(self, renderer: AnimationRenderer, size: QSize, transform: QTransform) -> None:
        super().__init__(renderer, size, transform)
        self._changed: set[int] = set()
        self._boxes: list[QRect] = []  # where each figure was painted, if that is known

    def invalidate(self, places: Collection[int]) -> None:
        if self._renderer.setting == self._setting:
            self._changed.update(places)
        else:
            self._changed.clear()
            self._boxes = []
        super().invalidate(places)

    def _paint(self, painter: QPainter) -> None:
        figures = self._renderer.figures
        if not 0 < len(self._changed) * _FIGURES_A_CHANGE <= len(figures):
            self._boxes = []
        elif not self._boxes:
            self._boxes = [self._box_of(place) for place in range(len(figures))]
        else:
            region = QRegion()
            for place in self._changed:
                region += self._boxes[place]
                self._boxes[place] = self._box_of(place)
                region += self._boxes[place]
            painter.setClipRegion(region)
            boxed = zip(figures, self._boxes, strict=True)
            figures = [figure for figure, box in boxed if region.intersects(box)]
        self._changed.clear()
        self._paint_backdrop(painter)
        self._renderer.paint_figures(painter, figures)

    def _box_of(self, place: int) -> QRect:
        rim = _ANTIALIASING_RIM
        box = self.transform.mapRect(self._renderer.bounds_of(self._renderer.figures[place]))
        return (box.adjusted(-rim, -rim, rim, rim) & QRectF(self._image.rect())).toAlignedRect()
