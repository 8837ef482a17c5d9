"""The guides that the studio draws over an animation. They are never exported."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from funfair.models.animation.editing.selection import ElementSelection
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.studio.grid import Grid
from funfair.views.animation.studio.handles import Handle, handles_of
from funfair.views.animation.studio.motion_paths import motion_path
from funfair.views.animation.studio.places import Places, closed_path
from funfair.views.animation.studio.point_marks import PointMarks
from funfair.views.style.theme import CREAM, GOLD, INK, RED, SKY, faded, look

_MAX_SELECTION_FRAMES = 500
_MAX_CLIPS = 10
_DIMMING = 0.5  # of what lies outside a camera's frame
# In screen pixels.
_SQUARE_HANDLE_RADIUS = 4
_ROUND_HANDLE_RADIUS = 5.5
_STOP_RADIUS = 3
_FINGER_HANDLE_SCALE = 1.5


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
        camera: The camera whose frame is shown, while the stage shows the world.
        band: The box that is being dragged out to select.
        points: The points of the path that is being edited or drawn.
    """

    selection: ElementSelection
    animating: bool
    marks: SelectionMarks
    grid: Grid
    outlines: bool
    camera: int | None = None
    band: QRectF | None = None
    sketches: tuple[Sketch, ...] = ()
    points: PointMarks | None = None

    def paint(self, painter: QPainter, places: Places, view: QTransform) -> None:
        """Paint in screen pixels. `view` maps the canvas to the screen."""
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if self.camera is None:
            self.grid.paint(painter, places.renderer.area & places.view, view)
            self._paint_outlines(painter, places, view)
            self._paint_selection(painter, places, view)
        else:
            to_world, _ = places.inside(None).inverted()
            self.grid.paint(painter, places.view, view)
            self._paint_outlines(painter, places, to_world * view)
            _paint_camera(painter, places, view, self.camera)
            self._paint_handles(painter, places, view, self.camera)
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

    def _paint_outlines(self, painter: QPainter, places: Places, view: QTransform) -> None:
        if self.outlines:
            for _, outline in places.outlines():
                _stroke(painter, view.map(outline), SKY, 1)

    def _paint_selection(self, painter: QPainter, places: Places, view: QTransform) -> None:
        """Mark those of the selected elements that are on the stage."""
        group = self.selection.group
        if group is not None and places.is_on_stage(group):
            group_frame = closed_path(view.map(places.frame(group)))
            _stroke(painter, group_frame, CREAM, 1, Qt.PenStyle.DotLine)
        self._paint_clips(painter, places, view)
        if self.marks is not SelectionMarks.NOTHING:
            on_stage = filter(places.is_on_stage, self.selection.indexes)
            for index in islice(on_stage, _MAX_SELECTION_FRAMES):
                _paint_selected(painter, places, view, index)
        only = self.selection.only
        if only is not None and self.marks is SelectionMarks.HANDLES and places.is_on_stage(only):
            self._paint_handles(painter, places, view, only)

    def _paint_handles(
        self, painter: QPainter, places: Places, view: QTransform, index: int
    ) -> None:
        _paint_cross(painter, view.map(places.pivot(index)))
        for handle in reversed(handles_of(places, index, self.animating)):
            _paint_handle(painter, handle, view.map(handle.place), self.animating)

    def _paint_clips(self, painter: QPainter, places: Places, view: QTransform) -> None:
        """Faintly outline what clips the selection, or a group that it is in."""
        tree = places.renderer.animation.tree
        group = self.selection.group
        groups = () if group is None else (group, *tree.ancestors(group))
        indexes = (*groups, *self.selection.indexes[:_MAX_SELECTION_FRAMES])
        on_stage = filter(places.is_on_stage, indexes)
        clipped_by_clip = {tree.elements[index].clip: index for index in on_stage}
        clipped_by_clip.pop(None, None)
        for index in list(clipped_by_clip.values())[:_MAX_CLIPS]:
            for outline in places.clip_outlines(index):
                path = view.map(outline)
                painter.strokePath(path, QPen(faded(CREAM, 0.6), 1))
                painter.strokePath(path, QPen(faded(INK, 0.6), 1, Qt.PenStyle.DashLine))


def _paint_selected(painter: QPainter, places: Places, view: QTransform, index: int) -> None:
    """Paint an element's motion path and frame, and its outline if it can't be seen."""
    _paint_motion_path(painter, places, view, index)
    if not places.is_shown(index):
        for member in filter(places.is_on_stage, places.renderer.animation.tree.family(index)):
            _stroke(painter, view.map(places.outline(member)), SKY, 1)
    frame = closed_path(view.map(places.frame(index)))
    _stroke(painter, frame, GOLD, 1.5, Qt.PenStyle.DashLine)


def _paint_camera(painter: QPainter, places: Places, view: QTransform, camera: int) -> None:
    """Dim what a camera leaves out, and paint the canvas's edge, its motion path and its frame."""
    frame = view.map(places.outline(camera))
    outside = QPainterPath()
    outside.addRect(view.mapRect(places.view))
    outside.addPath(frame)  # a path that lies within another is a hole in it
    painter.fillPath(outside, faded(INK, _DIMMING))
    painter.setPen(QPen(faded(CREAM, 0.7), 1, Qt.PenStyle.DotLine))
    painter.drawRect(view.mapRect(places.renderer.area))
    _paint_motion_path(painter, places, view, camera)
    _stroke(painter, frame, GOLD, 2)


def _paint_motion_path(painter: QPainter, places: Places, view: QTransform, index: int) -> None:
    route, stops = motion_path(places, index)
    path = QPainterPath()
    path.addPolygon(view.map(route))
    _stroke(painter, path, CREAM, 1.5, Qt.PenStyle.DotLine)
    painter.setPen(QPen(QColor(INK), 1))
    painter.setBrush(QColor(CREAM))
    for stop in view.map(stops).toList():
        painter.drawEllipse(stop, _STOP_RADIUS, _STOP_RADIUS)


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
    scale = _FINGER_HANDLE_SCALE if look.for_fingers else 1
    if handle.kind in ("size", "width", "end"):
        corner = QPointF(_SQUARE_HANDLE_RADIUS, _SQUARE_HANDLE_RADIUS) * scale
        painter.drawRect(QRectF(place - corner, place + corner))
        return
    painter.drawEllipse(place, _ROUND_HANDLE_RADIUS * scale, _ROUND_HANDLE_RADIUS * scale)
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
