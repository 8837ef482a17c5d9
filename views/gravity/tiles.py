"""Caches still drawings as tiles at the screen's own resolution, and finds the bodies in view."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from cachetools import LRUCache
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.gravity.physics.obstacle import Body
from funfair.views.gravity.brushes import centred
from funfair.views.stage.picture_layer import SCALES_KEPT
from funfair.views.style.theme import SMOOTH

_TILE = 256
_SCREENS_KEPT = 4
_CELL = 256
_GLOW = 45

_PaintArea = Callable[[QPainter, QRectF], None]
_PlacedImage = tuple[QPoint, QImage]
_Scale = tuple[float, float]
_Tiles = dict[tuple[int, int], _PlacedImage | None]


def _cells(area: QRectF, side: float) -> Iterator[tuple[int, int]]:
    for row in range(math.floor(area.top() / side), math.ceil(area.bottom() / side)):
        for column in range(math.floor(area.left() / side), math.ceil(area.right() / side)):
            yield column, row


class SpatialIndex:
    """Bodies indexed by where their drawings may reach."""

    def __init__(self, bodies: Iterable[Body], size: tuple[int, int]) -> None:
        self._cells: dict[tuple[int, int], list[tuple[Body, QRectF]]] = defaultdict(list)
        world = QRectF(0, 0, *size)
        for body in bodies:
            area = world if body.obstacle.ROAMS else reach_of(body) & world
            for cell in _cells(area, _CELL):
                self._cells[cell].append((body, area))

    def within(self, view: QRectF) -> list[Body]:
        """Return the bodies that may show in an area, in file order."""
        near = {body: area for cell in _cells(view, _CELL) for body, area in self._cells[cell]}
        seen = (body for body, area in near.items() if area.intersects(view))
        return sorted(seen, key=lambda body: body.index)


def reach_of(body: Body) -> QRectF:
    """Return an area that holds all of a body's drawing, unless it roams."""
    frame = body.obstacle.frame()
    placed = QTransform().translate(frame.x, frame.y)
    if body.spins:
        diameter = 2 * body.reach()
        area = placed.mapRect(centred(diameter, diameter))
    else:
        area = placed.rotate(frame.angle).mapRect(centred(frame.width, frame.height))
    return area.adjusted(-_GLOW, -_GLOW, _GLOW, _GLOW)


def pixel_scale(painter: QPainter) -> _Scale:
    """Return how many of the device's pixels make one of the painter's units, across and down."""
    device = painter.deviceTransform()
    return device.m11(), device.m22()


class TileCache:
    """A still picture of any size, painted a square at a time as the squares come into view."""

    def __init__(self) -> None:
        self._tiles_by_scale = LRUCache[_Scale, _Tiles](SCALES_KEPT)

    def paint(self, painter: QPainter, area: QRectF, paint: _PaintArea) -> None:
        """Copy the tiles that cover an area, pixel for pixel. The painter must not be turned.

        `paint` makes those that are missing. Keeping it would tie the tiles into a cycle with
        their renderer, and megabytes would wait for the garbage collector.
        """
        device = painter.deviceTransform()
        scale = pixel_scale(painter)
        tiles = self._tiles_by_scale.get(scale, {})
        cells = list(_cells(QTransform.fromScale(*scale).mapRect(area), _TILE))
        if len(tiles) > _SCREENS_KEPT * len(cells):
            tiles = {cell: tiles[cell] for cell in cells if cell in tiles}
        self._tiles_by_scale[scale] = tiles
        painter.save()
        painter.setRenderHints(SMOOTH, False)
        painter.setWorldTransform(device.inverted()[0], True)
        painter.translate(round(device.dx()), round(device.dy()))
        for cell in cells:
            if cell not in tiles:
                tiles[cell] = _painted_tile(*cell, scale, paint)
            if (tile := tiles[cell]) is not None:
                painter.drawImage(*tile)
        painter.restore()


def _painted_tile(column: int, row: int, scale: _Scale, paint: _PaintArea) -> _PlacedImage | None:
    """Return the place and picture of the part of a tile that isn't empty, if any."""
    tile = QImage(_TILE, _TILE, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(-column * _TILE, -row * _TILE)
        painter.scale(*scale)
        from_tile, _ = painter.transform().inverted()
        paint(painter, from_tile.mapRect(QRectF(tile.rect())))
    alpha = tile.convertToFormat(QImage.Format.Format_Alpha8)
    top, height = _used_rows(alpha)
    if not height:
        return None
    left, width = _used_rows(alpha.transformed(QTransform().rotate(90)))
    place = QPoint(column * _TILE + left, row * _TILE + top)
    return place, tile.copy(QRect(left, top, width, height))


def _used_rows(alpha: QImage) -> tuple[int, int]:
    """Return the first row with anything on it, and how many rows reach to the last."""
    data = bytes(alpha.constBits())
    line = alpha.bytesPerLine()
    leading_zeros = len(data) - len(data.lstrip(b"\0"))
    first = leading_zeros // line
    end = math.ceil(len(data.rstrip(b"\0")) / line)
    return first, max(end - first, 0)
