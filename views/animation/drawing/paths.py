"""Turns outlines into Qt's paths."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from funfair.models.animation.values.outlines import Curve, Subpath, split

_ALMOST_ALL = 1 - 1e-6


def path_of(subpaths: Iterable[Subpath], even_odd: bool = False) -> QPainterPath:
    """Return one path. A part that winds the other way is a hole; with `even_odd`, any overlap."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.OddEvenFill if even_odd else Qt.FillRule.WindingFill)
    for subpath in subpaths:
        path.moveTo(subpath.start.real, subpath.start.imag)
        for start, first, second, end in _curves_of(subpath):
            if (first, second) == (start, end):
                path.lineTo(end.real, end.imag)
            else:
                path.cubicTo(first.real, first.imag, second.real, second.imag, end.real, end.imag)
        if subpath.is_closed:
            path.closeSubpath()
    return path


def _curves_of(subpath: Subpath) -> Sequence[Curve]:
    """Qt would close a subpath that merely ends where it began, so that one stops just short."""
    if subpath.is_closed or subpath.end != subpath.start:
        return subpath.curves
    *others, last = subpath.curves
    return [*others, split(last, 0, _ALMOST_ALL)]
