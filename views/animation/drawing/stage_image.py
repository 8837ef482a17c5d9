"""The picture on the stage, put together from kept images of figures whose look doesn't change.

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
from funfair.views.animation.drawing.moving_figures import MovingFigures
from funfair.views.animation.drawing.renderer import AnimationRenderer

_MOST_STILL_RUNS = 8  # each costs a blend of up to the whole stage
_MOST_FIGURES_TO_SPLIT = 8
_ANTIALIASING_RIM = 2


class _Run(NamedTuple):
    """The places of figures that lie next above one another, and whether they share an image."""

    places: range
    is_kept: bool


class StageImage(FilmImage):
    """Keeps an image of each run of figures that never change, and of small ones that move.

    Attributes:
        is_playing: Whether the film plays. If not, whatever can change is drawn from its outline.
    """

    def __init__(
        self,
        renderer: AnimationRenderer,
        size: QSize,
        transform: QTransform,
        underlay: QBrush | None = None,
    ) -> None:
        super().__init__(renderer, size, transform, underlay)
        self.is_playing = False
        self._last_changed: set[int] = set()
        self._moving: set[int] = set()  # the figures that changed in both of the last two seeks
        self._begin_shot()

    def invalidate(self, places: Collection[int]) -> None:
        """A figure that has come to rest is drawn again too, from its outline."""
        setting = self._renderer.setting
        changed = set(places)
        if setting.shot != self._setting.shot:
            self._begin_shot()
        elif setting != self._setting:
            changed = set(range(len(self._renderer.figures)))
            self._has_painted_view = False
            for run in self._runs:
                self.cache.forget(run)
        super().invalidate(changed | self._moving)
        self._moving = changed & self._last_changed if self.is_playing else set()
        self._last_changed = changed

    def _begin_shot(self) -> None:
        self.cache = ImageCache()
        self._moving_figures = MovingFigures(self.cache, self.transform.m11())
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

    def _paint_figures(self, painter: QPainter, places: range) -> None:
        renderer = self._renderer
        filmed = (renderer.view or QTransform()) * self.transform
        for is_moving, some_places in groupby(places, self._moving.__contains__):
            figures = [renderer.figures[place] for place in some_places]
            if not is_moving:
                painter.setTransform(self.transform)
                renderer.paint_figures(painter, figures)
                continue
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for figure in figures:
                if figure.visible:
                    outer = self.transform if figure.shape.fixed else filmed
                    self._moving_figures.draw(painter, figure, outer)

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
            return self.cache.keep(run, self._pixels_of(run.places), partial(self._paint_run, run))
        image = self.cache.keep(run, self._image.rect(), self._paint_bottom_run)
        if image is not None:
            image.reinterpretAsFormat(self._image.format())  # so that it is copied, not blended
        return image

    def _paint_bottom_run(self, painter: QPainter) -> None:
        painter.fillRect(self._image.rect(), Qt.GlobalColor.white)
        self._paint_backdrop(painter)
        painter.resetTransform()
        self._paint_run(self._runs[0], painter)

    def _paint_run(self, run: _Run, painter: QPainter) -> None:
        painter.setTransform(self.transform, True)
        figures = [self._renderer.figures[place] for place in run.places]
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
