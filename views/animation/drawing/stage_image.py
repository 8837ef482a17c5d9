"""The picture on the stage, put together from kept images of the figures that never change.

An export keeps none: it is exact, and a pixel that is still must never change in it.
"""

from collections.abc import Collection
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from funfair.views.animation.drawing.film_image import FilmImage
from funfair.views.animation.drawing.image_cache import ImageCache
from funfair.views.animation.drawing.renderer import AnimationRenderer

_MOST_STILL_RUNS = 8  # each costs a blend of up to the whole stage
_MOST_FIGURES_TO_SPLIT = 8
_ANTIALIASING_RIM = 2


class _Run(NamedTuple):
    """The places of figures that lie next above one another, and whether they share an image."""

    places: range
    is_kept: bool


class StageImage(FilmImage):
    """Keeps an image of each run of figures that never change, and paints the rest between them."""

    def __init__(
        self,
        renderer: AnimationRenderer,
        size: QSize,
        transform: QTransform,
        underlay: QBrush | None = None,
    ) -> None:
        super().__init__(renderer, size, transform, underlay)
        self._begin_view()

    def invalidate(self, places: Collection[int]) -> None:
        setting = self._renderer.setting
        if setting != self._setting:  # another shot, or the camera has moved
            self._begin_view()
        super().invalidate(places)

    def _begin_view(self) -> None:
        self.cache = ImageCache()
        self._runs: list[_Run] = []
        self._has_painted_view = False

    def _paint(self, painter: QPainter) -> None:
        # While a film is typed or its camera moves, an image of a run would serve only once.
        if not self._has_painted_view:
            self._has_painted_view = True
            self._paint_backdrop(painter)
            self._paint_figures(painter, range(len(self._renderer.figures)))
            return
        self._runs = self._runs or self._split_into_runs()
        for run in self._runs:
            image = self._image_of(run) if run.is_kept else None
            if image is not None:
                painter.resetTransform()
                painter.drawImage(image.offset(), image)
                continue
            if run is self._runs[0]:
                self._paint_backdrop(painter)
            self._paint_figures(painter, run.places)

    def _paint_backdrop(self, painter: QPainter) -> None:
        """Fill whole pixels: white would show through a smooth edge, as a line round the film."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        super()._paint_backdrop(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _paint_figures(self, painter: QPainter, places: range) -> None:
        painter.resetTransform()
        self._paint_places(places, painter)

    def _split_into_runs(self) -> list[_Run]:
        """The first run has the backdrop too, even if it has no figures."""
        changing = self._renderer.changing_places()
        count = len(self._renderer.figures)
        start = min(changing, default=count)
        runs = [_Run(range(start), is_kept=True)]
        still_runs = 1
        for changes, places in groupby(range(start, count), changing.__contains__):
            stop = start + len(list(places))
            if changes or still_runs == _MOST_STILL_RUNS:
                runs.append(_Run(range(start, stop), is_kept=False))
            else:
                runs += self._split_at_gaps(range(start, stop))
                still_runs += 1
            start = stop
        return runs

    def _split_at_gaps(self, places: range) -> list[_Run]:
        """Give a few figures that lie apart their own images: blending the gap would cost too."""
        starts = [places.start]
        if len(places) <= _MOST_FIGURES_TO_SPLIT:
            for place in places[1:]:
                below = self._pixels_of(range(starts[-1], place))
                if not below.intersects(self._pixels_of(range(place, place + 1))):
                    starts.append(place)
        return [_Run(range(*ends), is_kept=True) for ends in pairwise([*starts, places.stop])]

    def _image_of(self, run: _Run) -> QImage | None:
        image = self.cache.get(run)
        if image is not None:
            return image
        if run is not self._runs[0]:
            paint = partial(self._paint_places, run.places)
            return self.cache.keep(run, self._pixels_of(run.places), paint)
        image = self.cache.keep(run, self._image.rect(), self._paint_bottom_run)
        if image is not None:
            image.reinterpretAsFormat(self._image.format())  # so that it is copied, not blended
        return image

    def _paint_bottom_run(self, painter: QPainter) -> None:
        painter.fillRect(self._image.rect(), Qt.GlobalColor.white)
        self._paint_backdrop(painter)
        self._paint_figures(painter, self._runs[0].places)

    def _paint_places(self, places: range, painter: QPainter) -> None:
        painter.setTransform(self.transform, True)
        figures = [self._renderer.figures[place] for place in places]
        self._renderer.paint_figures(painter, figures)

    def _pixels_of(self, places: range) -> QRect:
        """Return the box of pixels that holds what is seen of some figures; at least one pixel."""
        box = QRectF()
        rim = _ANTIALIASING_RIM
        for place in places:
            bounds = self._renderer.bounds_of(self._renderer.figures[place])
            box |= self.transform.mapRect(bounds).adjusted(-rim, -rim, rim, rim)
        pixels = (box & QRectF(self._image.rect())).toAlignedRect()
        return QRect(pixels.topLeft(), pixels.size().expandedTo(QSize(1, 1)))
