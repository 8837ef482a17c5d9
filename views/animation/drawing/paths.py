"""Turns outlines into Qt's paths."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from funfair.models.animation.values.outlines import Subpath
from funfair.models.geometry import Point


def path_of(subpaths: Iterable[Subpath]) -> QPainterPath:
    """Return one path, in which a part that winds the other way is a hole."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for subpath in subpaths:
        path.moveTo(subpath.start.real, subpath.start.imag)
        for start, first, second, end in subpath.curves:
            if (first, second) == (start, end):
                path.lineTo(end.real, end.imag)
            else:
                path.cubicTo(first.real, first.imag, second.real, second.imag, end.real, end.imag)
        if subpath.is_closed:
            path.closeSubpath()
    return path


def path_through(polylines: Iterable[Sequence[Point]]) -> QPainterPath:
    """Return one path of straight steps."""
    path = QPainterPath()
    for line in polylines:
        path.addPolygon(QPolygonF([QPointF(*point) for point in line]))
    return path
