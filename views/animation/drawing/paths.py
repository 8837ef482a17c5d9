"""Turns outlines into Qt's paths."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from funfair.models.animation.values.outlines import Outline, Subpath, split

_ALMOST_ALL = 1 - 1e-6
_PIECE_LENGTH = 24
_MOST_PIECES = 16


def path_of(
    subpaths: Iterable[Subpath], even_odd: bool = False, in_pieces: bool = False
) -> QPainterPath:
    """Return one path. A part that winds the other way is a hole; with `even_odd`, any overlap.

    With `in_pieces`, long lines are cut up. Qt fills a shape a few rows at a time, and each time
    walks the whole of every line that crosses those rows.
    """
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.OddEvenFill if even_odd else Qt.FillRule.WindingFill)
    for subpath in subpaths:
        path.moveTo(subpath.start.real, subpath.start.imag)
        for start, first, second, end in subpath.curves:
            if (first, second) == (start, end):
                if in_pieces:
                    _lead_up_to(path, start, end)
                path.lineTo(end.real, end.imag)
            else:
                path.cubicTo(first.real, first.imag, second.real, second.imag, end.real, end.imag)
        if subpath.is_closed:
            path.closeSubpath()
    return path


def _lead_up_to(path: QPainterPath, start: complex, end: complex) -> None:
    """Add all the pieces of a straight line but the last."""
    pieces = int(min(abs(end - start) / _PIECE_LENGTH, _MOST_PIECES))
    for number in range(1, pieces):
        point = start + (end - start) * number / pieces
        path.lineTo(point.real, point.imag)


def kept_open(outline: Outline) -> Outline:
    """Return an outline whose open subpaths stop just short of their starts, or Qt closes them."""
    subpaths = []
    for subpath in outline.subpaths:
        if subpath.is_closed or subpath.end != subpath.start:
            subpaths.append(subpath)
        else:
            *others, last = subpath.curves
            subpaths.append(Subpath((*others, split(last, 0, _ALMOST_ALL))))
    return Outline(tuple(subpaths))
