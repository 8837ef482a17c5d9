"""The guides that the studio draws over an animation. They are never exported."""

from enum import Enum, auto
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from funfair.models.animation.editing.selection import ElementSelection
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.studio.places import Handle, Places, closed_path
from funfair.views.animation.studio.point_marks import PointMarks
from funfair.views.style.theme import CREAM, GOLD, INK, RED, SKY, faded

GRID_STEP = 10

_HEAVY_GRID_STEP = 5 * GRID_STEP
_GRID_COLOR = "#8888AA"
_MAX_SELECTION_FRAMES = 500
_MAX_CLIPS = 10
# In screen pixels.
_MIN_GRID_SPACING = 6
_SQUARE_HANDLE_RADIUS = 4
_ROUND_HANDLE_RADIUS = 5.5
_STOP_RADIUS = 3


class SelectionMarks(Enum):
    """How much marks the selection."""

    HANDLES = auto()
    FRAMES = auto()
    NOTHING = auto()


class Sketch(NamedTuple):
    """A shape that has been drawn but is not yet in the film, and its transform to the canvas."""

    figure: Figure
    to_canvas: QTransform


@frozen(kw_only=True)
class Guides:
    """Says which guides to paint, and paints them.

    Attributes:
        band: The box that is being dragged out to select.
        points: The points of the path that is being edited or drawn.
    """

    selection: ElementSelection
    animating: bool
    marks: SelectionMarks
    grid: bool
    outlines: bool
    band: QRectF | None = None
    sketches: tuple[Sketch, ...] = ()
    points: PointMarks | None = None

    def paint(self, painter: QPainter, places: Places, view: QTransform) -> None:
        """Paint in screen pixels. `view` maps the canvas to the screen."""
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.grid:
            _paint_grid(painter, places.renderer.area, view)
        if self.outlines:
            for _, outline in places.outlines():
                _stroke(painter, view.map(outline), SKY, 1)
        if self.selection.group is not None:
            group_frame = closed_path(view.map(places.frame(self.selection.group)))
            _stroke(painter, group_frame, CREAM, 1, Qt.PenStyle.DotLine)
        self._paint_clips(painter, places, view)
        if self.marks is not SelectionMarks.NOTHING:
            for index in self.selection.indexes[:_MAX_SELECTION_FRAMES]:
                self._paint_selected(painter, places, view, index)
        only = self.selection.only
        if only is not None and self.marks is SelectionMarks.HANDLES:
            _paint_cross(painter, view.map(places.pivot(only)))
            for handle in reversed(places.handles(only, self.animating)):
                _paint_handle(painter, handle, view.map(handle.place), self.animating)
        if self.band:
            painter.setPen(QColor(INK))
            painter.setBrush(faded(SKY, 0.3))
            painter.drawRect(view.mapRect(self.band))
        for sketch in self.sketches:
            painter.setTransform(sketch.to_canvas * view)
            sketch.figure.draw(painter)
            painter.resetTransform()
        if self.points is not None:
            self.points.paint(painter, view)

    def _paint_clips(self, painter: QPainter, places: Places, view: QTransform) -> None:
        """Faintly outline what clips the selection, or a group that it is in."""
        tree = places.renderer.animation.tree
        group = self.selection.group
        groups = () if group is None else (group, *tree.ancestors(group))
        indexes = (*groups, *self.selection.indexes[:_MAX_SELECTION_FRAMES])
        clipped_by_clip = {tree.elements[index].clip: index for index in indexes}
        clipped_by_clip.pop(None, None)
        for index in list(clipped_by_clip.values())[:_MAX_CLIPS]:
            for outline in places.clip_outlines(index):
                path = view.map(outline)
                painter.strokePath(path, QPen(faded(CREAM, 0.6), 1))
                painter.strokePath(path, QPen(faded(INK, 0.6), 1, Qt.PenStyle.DashLine))

    def _paint_selected(
        self, painter: QPainter, places: Places, view: QTransform, index: int
    ) -> None:
        """Paint an element's motion path and frame, and its outline if it can't be seen."""
        route, stops = places.motion_path(index)
        path = QPainterPath()
        path.addPolygon(view.map(route))
        _stroke(painter, path, CREAM, 1.5, Qt.PenStyle.DotLine)
        painter.setPen(QPen(QColor(INK), 1))
        painter.setBrush(QColor(CREAM))
        for stop in view.map(stops).toList():
            painter.drawEllipse(stop, _STOP_RADIUS, _STOP_RADIUS)
        if not places.is_shown(index):
            for member in places.renderer.animation.tree.family(index):
                _stroke(painter, view.map(places.outline(member)), SKY, 1)
        frame = closed_path(view.map(places.frame(index)))
        _stroke(painter, frame, GOLD, 1.5, Qt.PenStyle.DashLine)


def _stroke(
    painter: QPainter,
    path: QPainterPath,
    color: str,
    width: float,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    """Draw a light line over a dark one, so that the path shows on any picture."""
    painter.strokePath(path, QPen(faded(INK, 0.75), width + 1))
    painter.strokePath(path, QPen(QColor(color), width, style))


def _paint_handle(painter: QPainter, handle: Handle, place: QPointF, animating: bool) -> None:
    """Paint a square, a ring to turn by, or the pivot's cross. Red handles write effects."""
    painter.setPen(QPen(QColor(INK), 1.2))
    if handle.kind == "pivot":
        painter.setBrush(QColor(GOLD))
    elif animating and handle.kind != "width":
        painter.setBrush(QColor(RED))
    else:
        painter.setBrush(QColor(CREAM))
    if handle.kind in ("size", "width", "end"):
        corner = QPointF(_SQUARE_HANDLE_RADIUS, _SQUARE_HANDLE_RADIUS)
        painter.drawRect(QRectF(place - corner, place + corner))
        return
    painter.drawEllipse(place, _ROUND_HANDLE_RADIUS, _ROUND_HANDLE_RADIUS)
    if handle.kind == "turn":
        painter.drawEllipse(place, _ROUND_HANDLE_RADIUS / 3, _ROUND_HANDLE_RADIUS / 3)
    else:
        _paint_cross(painter, place)


def _paint_cross(painter: QPainter, place: QPointF) -> None:
    reach = _ROUND_HANDLE_RADIUS + 2
    for pen in (QPen(faded(CREAM, 0.8), 2.4), QPen(QColor(INK), 1)):
        painter.setPen(pen)
        for arm in (QPointF(reach, 0), QPointF(0, reach)):
            painter.drawLine(place - arm, place + arm)


def _paint_grid(painter: QPainter, area: QRectF, view: QTransform) -> None:
    painter.setTransform(view)
    for step, opacity in ((GRID_STEP, 0.25), (_HEAVY_GRID_STEP, 0.6)):
        spacing_on_screen = step * view.m11()
        if spacing_on_screen >= _MIN_GRID_SPACING:
            width = int(area.width())
            height = int(area.height())
            painter.setPen(QPen(faded(_GRID_COLOR, opacity), 0))
            painter.drawLines([QLineF(x, 0, x, height) for x in range(0, width, step)])
            painter.drawLines([QLineF(0, y, width, y) for y in range(0, height, step)])
    painter.resetTransform()
