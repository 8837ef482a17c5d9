"""Draws a crowd of small, equal circles as a font's letters are drawn: from ready-made pictures.

Qt takes four times as long to fill such a circle as to copy its picture. There is a picture for
each sixteenth of a pixel, across and down, so a circle is never more than 1/32 px from its place.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from funfair.models.animation.values.colors import Rgba
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.shape_painters import EllipsePainter

_PLACES_A_PIXEL = 16
_LONGEST_SIDE = 32
_MOST_SIZES = 16
# Making the pictures of one size costs as much as drawing this many circles.
_LEAST_CROWD = _PLACES_A_PIXEL**2
_FAR = 1 << 24  # beyond any screen, and within what Qt takes for a whole number
_OPAQUE = 255
_ALPHA_STEP = 1 << 24  # in a colour that is packed as 0xAARRGGBB

_Size = tuple[float, float]
_Stamp = tuple[Figure, QImage, int, float, float]
"""A figure, its sheet of pictures, the side of each, and its corner's offset in places.

This is a plain tuple, which Python unpacks faster than a named one.
"""


class Stamps:
    """The pictures for those figures that can be stamped, under one transform.

    Attributes:
        indexes: The indexes of the figures that can be stamped.
    """

    def __init__(self, figures: Sequence[Figure], transform: QTransform) -> None:
        self._figures = figures
        self._transform = transform
        self._zoom = transform.m11()
        zooms_evenly = transform.m11() == transform.m22() and self._zoom > 0
        keeps_circles = zooms_evenly and not transform.isRotating()
        sizes = {
            index: (figure.width * self._zoom, figure.height * self._zoom)
            for index, figure in enumerate(figures)
            if keeps_circles and _only_moves(figure)
        }
        crowds = Counter(size for size in sizes.values() if max(size) <= _LONGEST_SIDE)
        common = {size for size, crowd in crowds.most_common(_MOST_SIZES) if crowd >= _LEAST_CROWD}
        self._sizes = {index: size for index, size in sizes.items() if size in common}
        self._stamps: dict[int, _Stamp] = {}
        self.indexes = self._sizes.keys()

    def paint(self, painter: QPainter, indexes: Iterable[int]) -> None:
        """Draw some of the figures, with a painter that has no transform."""
        places = _PLACES_A_PIXEL
        zoom = self._zoom * _PLACES_A_PIXEL
        stamps = self._stamps
        for index in indexes:
            figure, sheet, side, left, top = stamps.get(index) or self._make_stamp(index)
            x = figure.x * zoom + left
            y = figure.y * zoom + top
            if figure.visible and -_FAR < x < _FAR and -_FAR < y < _FAR:
                x = floor(x)
                y = floor(y)
                column = x % places * side
                row = y % places * side
                painter.drawImage(x // places, y // places, sheet, column, row, side, side)

    def _make_stamp(self, index: int) -> _Stamp:
        figure = self._figures[index]
        size = self._sizes[index]
        corner = self._transform.map(QPointF(figure.left, figure.top)) * _PLACES_A_PIXEL
        # Half a place more, so that rounding down gives the nearest.
        left = corner.x() + 0.5
        top = corner.y() + 0.5
        stamp = (figure, _sheet(size, figure.color), _side(size), left, top)
        self._stamps[index] = stamp
        return stamp


def _only_moves(figure: Figure) -> bool:
    return (
        isinstance(figure, EllipsePainter)
        and figure.find_clip is None
        and figure.tracks.keys() <= {"x", "y", "visible"}
        and (figure.border, figure.angle, figure.opacity) == (0, 0, 1)
        and (figure.scale_x, figure.scale_y) == (1, 1)
        and isinstance(figure.color, tuple)
        and QColor(*figure.color).alpha() == _OPAQUE
    )


def _side(size: _Size) -> int:
    return ceil(max(size)) + 1


@lru_cache(maxsize=1024)
def _sheet(size: _Size, color: Rgba) -> QImage:
    """Return the pictures in a colour. All colours share the pixels; only the palette differs."""
    pixels = _coverage(size)
    side = _side(size) * _PLACES_A_PIXEL
    sheet = QImage(pixels, side, side, side, QImage.Format.Format_Indexed8)
    without_alpha = QColor(*color).rgb() % _ALPHA_STEP
    sheet.setColorTable([without_alpha + alpha * _ALPHA_STEP for alpha in range(_OPAQUE + 1)])
    return sheet


@lru_cache(maxsize=_MOST_SIZES)
def _coverage(size: _Size) -> bytes:
    """Return how much of each pixel the circle covers, in each of its places."""
    side = _side(size)
    sheet = QImage(side * _PLACES_A_PIXEL, side * _PLACES_A_PIXEL, QImage.Format.Format_Alpha8)
    sheet.fill(0)
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        corners = [place * (side + 1 / _PLACES_A_PIXEL) for place in range(_PLACES_A_PIXEL)]
        for x, y in product(corners, corners):
            painter.drawEllipse(QRectF(x, y, *size))
    return bytes(sheet.constBits())
