"""Turns outlines into Qt's paths."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from funfair.models.animation.values.outlines import Subpath


def path_of(subpaths: Iterable[Subpath], even_odd: bool = False) -> QPainterPath:
    """Return one path. A part that winds the other way is a hole; with `even_odd`, any overlap."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.OddEvenFill if even_odd else Qt.FillRule.WindingFill)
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
