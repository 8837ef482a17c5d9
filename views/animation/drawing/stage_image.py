"""The picture on the stage, drawn by short cuts that the eye can't tell from the long way.

An export takes none of them: it is exact, and a pixel that is still must never change in it.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.views.animation.drawing.patched_image import PatchedImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stamps import Stamps

_MOST_LAYERS = 8
# While a film is being typed, each picture is painted only once, and short cuts would not pay.
_PAINTS_THE_LONG_WAY = 2
_ANTIALIASING_RIM = 2

_Layer = tuple[QPoint, QImage]


class StageImage(PatchedImage):
    """Keeps the figures that never change as layers, and stamps crowds of circles."""

    def __init__(self, renderer: AnimationRenderer, size: QSize, transform: QTransform) -> None:
        super().__init__(renderer, size, transform)
        self._paints = 0

    def image(self) -> QImage:
        self._paints += self._changed != set()
        return super().image()

    @cached_property
    def _stamps(self) -> Stamps:
        return Stamps(self.renderer.figures, self.transform)

    def _paint_all(self, painter: QPainter) -> None:
        if self._paints <= _PAINTS_THE_LONG_WAY:
            super()._paint_all(painter)
            return
        for (corner, layer), above in self._layers:
            painter.resetTransform()
            painter.drawImage(corner, layer)
            self._paint_figures(painter, above)

    def _paint_figures(self, painter: QPainter, indexes: Sequence[int]) -> None:
        if self._paints <= _PAINTS_THE_LONG_WAY:
            super()._paint_figures(painter, indexes)
            return
        for is_stamped, run in groupby(indexes, self._stamps.indexes.__contains__):
            if is_stamped:
                painter.resetTransform()
                self._stamps.paint(painter, run)
            else:
                super()._paint_figures(painter, list(run))

    @cached_property
    def _layers(self) -> list[tuple[_Layer, list[int]]]:
        """Each run of figures that never change, from the backdrop up, with what is next above."""
        changing = set(self.renderer.changes.owners.values())
        runs: list[tuple[list[int], list[int]]] = [([], [])]
        for index in range(len(self.renderer.figures)):
            is_live = index in changing or (len(runs) == _MOST_LAYERS and bool(runs[-1][1]))
            if runs[-1][1] and not is_live:
                runs.append(([], []))
            runs[-1][is_live].append(index)
        (still, above), *others = runs
        return [(self._bottom(still), above), *((self._layer(it), above) for it, above in others)]

    def _bottom(self, indexes: list[int]) -> _Layer:
        image = self._blank()
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, indexes)
        return QPoint(), image

    def _layer(self, indexes: list[int]) -> _Layer:
        figures = [self.renderer.figures[it] for it in indexes]
        box = QRectF()
        rim = _ANTIALIASING_RIM
        for figure in figures:
            box |= self.transform.mapRect(figure.bounds()).adjusted(-rim, -rim, rim, rim)
        area = (box & QRectF(QPoint(), self.size)).toAlignedRect()
        image = QImage(
            area.size().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied
        )
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.transform * QTransform.fromTranslate(-area.x(), -area.y()))
            self.renderer.paint_figures(painter, figures)
        return area.topLeft(), image
