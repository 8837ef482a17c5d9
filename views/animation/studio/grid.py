"""The grid that dragging snaps to. It marks round places, so it goes with the camera."""

import math

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QTransform

from funfair.views.style.theme import faded

GRID_STEP = 10

_HEAVY_GRID_STEP = 5 * GRID_STEP
_GRID_COLOR = "#8888AA"
_MIN_GRID_SPACING = 6  # in screen pixels


@frozen
class Grid:
    """Measures the stage's points as `x` and `y` are written.

    Attributes:
        is_on: Whether the grid is shown, and snapped to.
        to_canvas: The transform from the grid's places to the canvas.
    """

    is_on: bool
    to_canvas: QTransform

    def place_of(self, point: QPointF) -> QPointF:
        """Return a point of the canvas as the grid measures it."""
        from_canvas, _ = self.to_canvas.inverted()
        return from_canvas.map(point)

    def snapped(self, point: QPointF) -> QPointF:
        """Return the nearest point of the grid; while that is off, the point itself."""
        if not self.is_on:
            return point
        place = self.place_of(point)
        x = math.floor(place.x() / GRID_STEP + 1 / 2) * GRID_STEP
        y = math.floor(place.y() / GRID_STEP + 1 / 2) * GRID_STEP
        return self.to_canvas.map(QPointF(x, y))

    def paint(self, painter: QPainter, area: QRectF, view: QTransform) -> None:
        """Paint the grid over an area of the canvas. `view` maps the canvas to the screen."""
        from_canvas, is_invertible = self.to_canvas.inverted()
        if not (self.is_on and is_invertible):
            return
        covered = from_canvas.mapRect(area)
        to_screen = self.to_canvas * view
        painter.save()
        painter.setClipRect(view.mapRect(area))
        painter.setTransform(to_screen)
        for step, opacity in ((GRID_STEP, 0.25), (_HEAVY_GRID_STEP, 0.6)):
            spacing_on_screen = step * math.hypot(to_screen.m11(), to_screen.m12())
            if spacing_on_screen >= _MIN_GRID_SPACING:
                painter.setPen(QPen(faded(_GRID_COLOR, opacity), 0))
                painter.drawLines(_lines_across(covered, step))
        painter.restore()


def _lines_across(area: QRectF, step: int) -> list[QLineF]:
    xs = range(math.ceil(area.left() / step) * step, math.ceil(area.right()), step)
    ys = range(math.ceil(area.top() / step) * step, math.ceil(area.bottom()), step)
    uprights = [QLineF(x, area.top(), x, area.bottom()) for x in xs]
    levels = [QLineF(area.left(), y, area.right(), y) for y in ys]
    return uprights + levels
