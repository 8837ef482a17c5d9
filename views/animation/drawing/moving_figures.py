"""Draws a small figure that only moves, turns, grows or fades from a kept image of it.

The image has a sample for every half pixel, and Qt interpolates between them. So the figure glides
evenly, and stays nearly as sharp as its outline. Text never takes this way.
"""

from functools import partial
from math import hypot, log2

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.animation.elements import PLACING
from funfair.models.animation.values.gradients import Gradient
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.group_painter import GroupPainter
from funfair.views.animation.drawing.image_cache import ImageCache
from funfair.views.animation.drawing.shape_painters import (
    EllipsePainter,
    OutlinePainter,
    RectPainter,
)

# Qt paints a figure afresh sooner than it interpolates more pixels than this.
_MOST_PIXELS = 48**2
_MOST_PIXELS_WITH_A_BORDER = 110**2
_LONGEST_SIDE = 1024
_LEAST_SIDE = 2
_SAMPLES_A_PIXEL = 2
_IMAGES_A_DOUBLING = 4  # a figure that grows gets a new image this often
_RIM = 4
_TRACKS_THAT_KEEP_THE_LOOK = {*PLACING, "opacity", "visible"}


class MovingFigures:
    """Draws figures with a painter that has `SmoothPixmapTransform`. All copies share an image."""

    def __init__(self, cache: ImageCache, stage_zoom: float) -> None:
        self._cache = cache
        self._stage_zoom = stage_zoom
        # Each figure's box, measured from its anchor; None if it is to have no image.
        self._boxes: dict[Figure, QRectF | None] = {}

    def draw(self, painter: QPainter, figure: Figure, outer: QTransform) -> None:
        """Draw a figure from its image, or member by member, or else from its outline.

        `outer` leads from the coordinates that the figure is placed in to the painter's pixels.
        """
        if figure not in self._boxes:
            self._boxes[figure] = _box_of_image(figure)
        box = self._boxes[figure]
        is_one_picture = figure.opacity != 1 or figure.find_clip is not None
        if box is None and (is_one_picture or not isinstance(figure, GroupPainter)):
            painter.setTransform(outer)
            figure.draw(painter)
            return
        if not figure.is_seen:
            return
        placed = _from_anchor(figure, outer)
        if box is not None and self._draw_image(painter, figure, box, placed):
            return
        if is_one_picture:
            painter.setTransform(outer)
            figure.draw(painter)
        elif isinstance(figure, GroupPainter):
            for member, step in figure.shown_figures():
                self.draw(painter, member, step * placed)
        else:
            painter.setTransform(placed.translate(-figure.x, -figure.y))
            figure.trace(painter)

    def _draw_image(
        self, painter: QPainter, figure: Figure, box: QRectF, placed: QTransform
    ) -> bool:
        """Draw a figure's image, and return True; or return False if it has none at this size."""
        zoom_x = hypot(placed.m11(), placed.m12())
        zoom_y = hypot(placed.m21(), placed.m22())
        width = box.width() * zoom_x
        height = box.height() * zoom_y
        is_in_range = _LEAST_SIDE < width < _LONGEST_SIDE and _LEAST_SIDE < height < _LONGEST_SIDE
        most_pixels = _MOST_PIXELS_WITH_A_BORDER if figure.border else _MOST_PIXELS
        if not is_in_range or width * height > most_pixels:
            return False
        density_x = self._density(zoom_x)
        density_y = self._density(zoom_y)
        key = (figure, density_x, density_y)
        image = self._cache.get(key)
        if image is None:
            image = self._keep(key, box)
        if image is None:
            return False
        painter.setTransform(placed.scale(1 / density_x, 1 / density_y))
        painter.setOpacity(figure.opacity)
        painter.drawImage(image.offset(), image)
        painter.setOpacity(1)
        return True

    def _density(self, zoom: float) -> float:
        """Return the image's samples for each unit of a figure that is seen at a zoom."""
        steps = round(log2(zoom / self._stage_zoom) * _IMAGES_A_DOUBLING)
        return _SAMPLES_A_PIXEL * self._stage_zoom * 2 ** (steps / _IMAGES_A_DOUBLING)

    def _keep(self, key: tuple[Figure, float, float], box: QRectF) -> QImage | None:
        figure, density_x, density_y = key
        to_samples = QTransform.fromScale(density_x, density_y)
        samples = to_samples.mapRect(box).toAlignedRect().adjusted(-_RIM, -_RIM, _RIM, _RIM)
        return self._cache.keep(key, samples, partial(_paint_samples, figure, to_samples))


def _paint_samples(figure: Figure, to_samples: QTransform, painter: QPainter) -> None:
    """Make each sample the mean of a whole pixel round it, or thin lines would twinkle."""
    fine = QImage(painter.viewport().size(), QImage.Format.Format_ARGB32_Premultiplied)
    fine.fill(0)
    to_anchor = QTransform.fromTranslate(-figure.x, -figure.y)
    half_a_sample = QTransform.fromTranslate(0.5, 0.5)
    with QPainter(fine) as fine_painter:
        fine_painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fine_painter.setTransform(to_anchor * to_samples * painter.transform() * half_a_sample)
        figure.trace(fine_painter)
    # Drawn half a sample back, each is the mean of four. Qt would round a mere shift.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setTransform(QTransform.fromScale(1 + 1e-6, 1 + 1e-6))
    painter.drawImage(QPointF(-0.5, -0.5), fine)


def _from_anchor(figure: Figure, outer: QTransform) -> QTransform:
    """Return the transform from coordinates whose origin is the figure's anchor to the pixels."""
    placed = QTransform.fromTranslate(figure.x, figure.y)
    if figure.angle or figure.scale_x != 1 or figure.scale_y != 1:
        placed *= figure.transform()
    return placed * outer


def _box_of_image(figure: Figure) -> QRectF | None:
    has_one_color = not (figure.border or isinstance(figure.color, Gradient))
    is_quick_to_paint = has_one_color and isinstance(figure, EllipsePainter | RectPainter)
    if is_quick_to_paint or not _keeps_its_look(figure):
        return None
    return figure.painted_box().translated(-figure.x, -figure.y)


def _keeps_its_look(figure: Figure) -> bool:
    if figure.find_clip is not None or not figure.tracks.keys() <= _TRACKS_THAT_KEEP_THE_LOOK:
        return False
    if isinstance(figure, GroupPainter):
        return all(_keeps_still(member) and _keeps_its_look(member) for member in figure.held)
    return isinstance(figure, OutlinePainter)


def _keeps_still(member: Figure) -> bool:
    """Return whether a member stays as it is within its group."""
    return not member.tracks and member.guest_frames is None and not member.shape.fixed
