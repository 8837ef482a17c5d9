"""The picture on the stage, drawn by short cuts that the eye can't tell from the long way.

An export takes none of them: it is exact, and a pixel that is still must never change in it.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.patched_image import PatchedImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stamps import Stamps

_MOST_LAYERS = 8
# While a film is being typed, each picture is painted only once, and short cuts would not pay.
_PAINTS_BEFORE_SHORT_CUTS = 2
_ANTIALIASING_RIM = 2


class _Run(NamedTuple):
    """The indexes of some figures that never change, and of the changing ones next above them."""

    still: list[int]
    changing: list[int]


class _Layer(NamedTuple):
    """A picture of still figures, its corner on the stage, and the figures to paint over it."""

    image: QImage
    corner: QPoint
    above: list[int]


class StageImage(PatchedImage):
    """Keeps the figures that never change as layers, and stamps crowds of circles."""

    def __init__(
        self,
        renderer: AnimationRenderer,
        size: QSize,
        transform: QTransform,
        underlay: QBrush | None = None,
    ) -> None:
        """An `underlay` shows through the film's background, in place of white."""
        super().__init__(renderer, size, transform)
        self._underlay = underlay
        self._paints = 0

    def image(self) -> QImage:
        if self._changed is None or self._changed:
            self._paints += 1
        return super().image()

    @cached_property
    def _stamps(self) -> Stamps:
        return Stamps(self.renderer.figures, self.transform)

    def _paint_backdrop(self, painter: QPainter) -> None:
        if self._underlay is None:
            super()._paint_backdrop(painter)
            return
        painter.resetTransform()
        painter.fillRect(self._image.rect(), self._underlay)
        painter.setTransform(self.transform)
        area = self.renderer.area
        painter.fillRect(area, brush_of(self.renderer.shot.background, area))

    def _paint_all(self, painter: QPainter) -> None:
        if self._paints <= _PAINTS_BEFORE_SHORT_CUTS:
            super()._paint_all(painter)
            return
        for layer in self._layers:
            painter.resetTransform()
            painter.drawImage(layer.corner, layer.image)
            self._paint_figures(painter, layer.above)

    def _paint_figures(self, painter: QPainter, indexes: Sequence[int]) -> None:
        if self._paints <= _PAINTS_BEFORE_SHORT_CUTS or self.renderer.view is not None:
            super()._paint_figures(painter, indexes)
            return
        can_stamp = self._stamps.indexes.__contains__  # quicker than a lambda, for each figure
        for is_stamped, run in groupby(indexes, can_stamp):
            if is_stamped:
                painter.resetTransform()
                self._stamps.paint(painter, run)
            else:
                super()._paint_figures(painter, list(run))

    @cached_property
    def _layers(self) -> list[_Layer]:
        """A layer for each run of figures that never change, from the backdrop up."""
        changing = self.renderer.changing_places()
        runs = [_Run([], [])]
        for index in range(len(self.renderer.figures)):
            run = runs[-1]
            if index in changing:
                run.changing.append(index)
            elif not run.changing:
                run.still.append(index)
            elif len(runs) < _MOST_LAYERS:
                runs.append(_Run([index], []))
            else:  # there is no layer left for it, so it is painted each time
                run.changing.append(index)
        return [self._bottom_layer(runs[0]), *(self._upper_layer(run) for run in runs[1:])]

    def _bottom_layer(self, run: _Run) -> _Layer:
        """Return a layer of the stage's size, which has the backdrop too."""
        image = self._blank()
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, run.still)
        return _Layer(image, QPoint(), run.changing)

    def _upper_layer(self, run: _Run) -> _Layer:
        """Return a see-through layer that is no larger than its figures."""
        figures = [self.renderer.figures[index] for index in run.still]
        box = QRectF()
        rim = _ANTIALIASING_RIM
        for figure in figures:
            bounds = self.transform.mapRect(self.renderer.bounds_of(figure))
            box |= bounds.adjusted(-rim, -rim, rim, rim)
        area = (box & QRectF(QPoint(), self.size)).toAlignedRect()
        image = QImage(
            area.size().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied
        )
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.transform * QTransform.fromTranslate(-area.x(), -area.y()))
            self.renderer.paint_figures(painter, figures)
        return _Layer(image, area.topLeft(), run.changing)
