"""What the studio draws over an animation. None of it is ever exported."""

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from funfair.models.animation.editing.selection import ElementSelection
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.studio.places import Handle, Places, closed
from funfair.views.style.theme import CREAM, GOLD, INK, RED, SKY, faded

GRID_STEP = 10

_HEAVY_EVERY = 5
_CLOSEST_LINES = 6
_GRIP_RADIUS = 4
_ROUND_RADIUS = 5.5
_MOST_FRAMES = 500


@frozen(kw_only=True)
class Guides:
    """What to mark.

    Attributes:
        band: The box that is being dragged out to select.
        draft: The shape that is being drawn, in the entered group.
    """

    selection: ElementSelection
    animating: bool
    playing: bool
    grid: bool
    outlines: bool
    band: QRectF | None = None
    draft: Figure | None = None

    def paint(self, painter: QPainter, places: Places, view: QTransform) -> None:
        """Paint in the screen's pixels, to which `view` takes the canvas."""
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.grid:
            _paint_grid(painter, places.renderer.area, view)
        if self.outlines:
            for _, outline in places.outlines():
                _stroke(painter, view.map(outline), SKY, 1)
        if (group := self.selection.group) is not None:
            _stroke(painter, closed(view.map(places.frame(group))), CREAM, 1, Qt.PenStyle.DotLine)
        for index in self.selection.indexes[:_MOST_FRAMES]:
            self._paint_selected(painter, places, view, index)
        if (only := self.selection.only) is not None and not self.playing:
            _paint_cross(painter, view.map(places.pivot(only)))
            for handle in reversed(places.handles(only, self.animating)):
                _paint_handle(painter, handle, view.map(handle.place), self.animating)
        if self.band:
            painter.setPen(QColor(INK))
            painter.setBrush(faded(SKY, 0.3))
            painter.drawRect(view.mapRect(self.band))
        if self.draft:
            painter.setTransform(places.inside(self.selection.group) * view)
            self.draft.draw(painter)
            painter.resetTransform()

    def _paint_selected(
        self, painter: QPainter, places: Places, view: QTransform, index: int
    ) -> None:
        way, stops = map(view.map, places.motion_path(index))
        path = QPainterPath()
        path.addPolygon(way)
        _stroke(painter, path, CREAM, 1.5, Qt.PenStyle.DotLine)
        painter.setPen(QPen(QColor(INK), 1))
        painter.setBrush(QColor(CREAM))
        for stop in stops.toList():
            painter.drawEllipse(stop, 3, 3)
        if not places.is_shown(index):
            for member in places.renderer.animation.tree.family(index):
                _stroke(painter, view.map(places.outline(member)), SKY, 1)
        _stroke(painter, closed(view.map(places.frame(index))), GOLD, 1.5, Qt.PenStyle.DashLine)


def _stroke(
    painter: QPainter,
    path: QPainterPath,
    color: str,
    width: float,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    """Draw dark under light, so that it shows on any picture."""
    painter.strokePath(path, QPen(faded(INK, 0.75), width + 1))
    painter.strokePath(path, QPen(QColor(color), width, style))


def _paint_handle(painter: QPainter, handle: Handle, place: QPointF, animating: bool) -> None:
    """Paint a square, a ring to turn by, or the pivot's cross. Red ones write effects."""
    painter.setPen(QPen(QColor(INK), 1.2))
    painter.setBrush(QColor(GOLD if handle.kind == "pivot" else RED if animating else CREAM))
    if handle.kind in ("size", "end"):
        corner = QPointF(_GRIP_RADIUS, _GRIP_RADIUS)
        painter.drawRect(QRectF(place - corner, place + corner))
        return
    painter.drawEllipse(place, _ROUND_RADIUS, _ROUND_RADIUS)
    if handle.kind == "turn":
        painter.drawEllipse(place, _ROUND_RADIUS / 3, _ROUND_RADIUS / 3)
    else:
        _paint_cross(painter, place)


def _paint_cross(painter: QPainter, place: QPointF) -> None:
    for pen in (QPen(faded(CREAM, 0.8), 2.4), QPen(QColor(INK), 1)):
        painter.setPen(pen)
        for arm in (QPointF(_ROUND_RADIUS + 2, 0), QPointF(0, _ROUND_RADIUS + 2)):
            painter.drawLine(place - arm, place + arm)


def _paint_grid(painter: QPainter, area: QRectF, view: QTransform) -> None:
    painter.setTransform(view)
    for step, opacity in ((GRID_STEP, 0.25), (GRID_STEP * _HEAVY_EVERY, 0.6)):
        if step * view.m11() >= _CLOSEST_LINES:
            width = int(area.width())
            height = int(area.height())
            painter.setPen(QPen(faded("#8888AA", opacity), 0))
            painter.drawLines([QLineF(x, 0, x, height) for x in range(0, width, step)])
            painter.drawLines([QLineF(0, y, width, y) for y in range(0, height, step)])
    painter.resetTransform()
