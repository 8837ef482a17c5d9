"""Paints a path's points and control handles over the stage."""

from functools import lru_cache

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from funfair.models.animation.editing.points.editable_path import Node
from funfair.models.animation.editing.points.finding import Part, PlacedPath
from funfair.views.animation.drawing.paths import path_of
from funfair.views.style.theme import CREAM, GOLD, INK, SKY, faded

# With more points than this in view, each is a dot, or they would hide the path and one another.
_MOST_SQUARES = 300
# In screen pixels.
_SQUARE_SIDE = 7
_DOT_SIDE = 2
_HANDLE_RADIUS = 3.5
_RING_RADIUS = 7


@frozen(kw_only=True)
class PointMarks:
    """What shows a path's points. Places are on the canvas.

    Attributes:
        handles: A line from a point to each of the control handles that are shown.
        current: The point that the keys act on.
        target: The place that a press would take hold of.
    """

    outline: QPainterPath
    points: QPolygonF
    handles: tuple[QLineF, ...] = ()
    current: QPointF | None = None
    target: QPointF | None = None

    def paint(self, painter: QPainter, view: QTransform) -> None:
        """Paint in screen pixels. `view` maps the canvas to the screen."""
        outline = view.map(self.outline)
        # Lines no wider than a pixel, which Qt draws quickly however tangled they are.
        painter.strokePath(outline.translated(0.7, 0.7), QPen(faded(INK, 0.75), 1))
        painter.strokePath(outline, QPen(QColor(SKY), 1))
        for handle in self.handles:
            _paint_handle(painter, view.map(handle))
        self._paint_points(painter, view)
        if self.current is not None:
            _paint_squares(painter, [view.map(self.current)], GOLD, _SQUARE_SIDE + 2)
        if self.target is not None:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for pen in (QPen(QColor(INK), 3), QPen(QColor(GOLD), 1.5)):
                painter.setPen(pen)
                painter.drawEllipse(view.map(self.target), _RING_RADIUS, _RING_RADIUS)

    def _paint_points(self, painter: QPainter, view: QTransform) -> None:
        screen = QRectF(painter.viewport())
        in_view = [place for place in view.map(self.points).toList() if screen.contains(place)]
        side = _SQUARE_SIDE if len(in_view) <= _MOST_SQUARES else _DOT_SIDE
        _paint_squares(painter, in_view, CREAM, side)


def point_of(place: complex) -> QPointF:
    """Return a place of an outline as Qt has it."""
    return QPointF(place.real, place.imag)


def marks_of(placed: PlacedPath, current: Node | None, target: Part | None = None) -> PointMarks:
    """Return the marks of a path that is being edited."""
    outline, points = _outline_and_points(placed)
    handles = [
        QLineF(point_of(placed.place_of(node)), point_of(placed.place_of(control)))
        for node, control in placed.handles(current)
    ]
    return PointMarks(
        outline=outline,
        points=points,
        handles=tuple(handles),
        current=None if current is None else point_of(placed.place_of(current)),
        target=None if target is None else point_of(placed.place_of(target)),
    )


@lru_cache(maxsize=2)  # the path as it is written, and as it is being dragged
def _outline_and_points(placed: PlacedPath) -> tuple[QPainterPath, QPolygonF]:
    outline = QTransform(*placed.to_canvas).map(path_of(placed.path.outline.subpaths))
    return outline, QPolygonF([point_of(place) for place in placed.node_places.values()])


def _paint_handle(painter: QPainter, line: QLineF) -> None:
    for pen in (QPen(faded(CREAM, 0.8), 2.4), QPen(QColor(INK), 1)):
        painter.setPen(pen)
        painter.drawLine(line)
    painter.setBrush(QColor(SKY))
    painter.drawEllipse(line.p2(), _HANDLE_RADIUS, _HANDLE_RADIUS)


def _paint_squares(painter: QPainter, places: list[QPointF], color: str, side: int) -> None:
    """Paint a light square with a dark rim at each place. Qt draws a point as its pen's square."""
    points = QPolygonF(places)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for pen in (QPen(QColor(INK), side + 1), QPen(QColor(color), side - 1)):
        painter.setPen(pen)
        painter.drawPoints(points)
    painter.restore()
