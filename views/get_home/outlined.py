"""Paints the parts of Pip and of the house, with an outline round them all."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPainterPathStroker, QPolygonF

from funfair.models.get_home.parts import DiscPart, FigurePart, LinePart, PolygonPart
from funfair.views.style.theme import INK, round_pen

_OUTLINE = 1.2
_MOST_FIGURES = 128  # enough for every pose of a walk, and for the house


def paint_outlined(painter: QPainter, parts: tuple[FigurePart, ...]) -> None:
    """Paint parts from back to front. The outline is inside them, so what is drawn collides."""
    for path, brush in _fills(parts):
        painter.fillPath(path, brush)


@lru_cache(maxsize=_MOST_FIGURES)
def _fills(parts: tuple[FigurePart, ...]) -> list[tuple[QPainterPath, QBrush]]:
    """Return each part in ink, and then each a little smaller in its own colour."""
    ink = QBrush(QColor(INK))
    outlines = []
    colors = []
    for part in parts:
        assert isinstance(part, DiscPart | LinePart | PolygonPart)
        outlines += [(path, ink) for path in _paths(part, part.radius)]
        is_detail = part.color == INK or part.radius <= _OUTLINE
        radius = part.radius if is_detail else part.radius - _OUTLINE
        brush = QBrush(QColor(part.color))
        colors += [(path, brush) for path in _paths(part, radius)]
    return outlines + colors


def _paths(part: DiscPart | LinePart | PolygonPart, radius: float) -> list[QPainterPath]:
    """Return the paths that cover a part, if it had this radius."""
    path = QPainterPath()
    if isinstance(part, DiscPart):
        path.addEllipse(QPointF(part.x, part.y), radius, radius)
        return [path]
    stroker = QPainterPathStroker(round_pen(INK, 2 * radius))
    if isinstance(part, LinePart):
        path.moveTo(*part.start)
        path.lineTo(*part.end)
        return [stroker.createStroke(path)]
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in part.corners]))
    path.closeSubpath()
    return [path, stroker.createStroke(path)]
