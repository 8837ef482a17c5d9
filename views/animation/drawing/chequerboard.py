"""The chequerboard that stands for "nothing here", behind whatever is see-through."""

from functools import cache

from PySide6.QtGui import QBrush, QColor, QImage, QPainter

SQUARE_SIDE = 8
"""The side of a square on the stage, in pixels of the screen at any zoom."""

# The same in every theme: a film's own colours must look alike in both.
_LIGHT = "#FFFFFF"
_DARK = "#D9D9D9"


@cache
def _tile(side: int) -> QImage:
    tile = QImage(2 * side, 2 * side, QImage.Format.Format_RGB32)
    tile.fill(QColor(_LIGHT))
    with QPainter(tile) as painter:
        painter.fillRect(side, 0, side, side, QColor(_DARK))
        painter.fillRect(0, side, side, side, QColor(_DARK))
    return tile


def chequerboard(side: int) -> QBrush:
    """Return a brush of light and dark squares, each some pixels wide."""
    return QBrush(_tile(side))
