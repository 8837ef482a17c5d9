"""Keeps what is still as pictures at the screen's own resolution, and finds what is in view."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.gravity.obstacle import Body
from funfair.views.stage import SMOOTH

_TILE = 256
_SCREENS_KEPT = 4
_CELL = 256
_GLOW = 45


def _cells(area: QRectF, side: float) -> Iterator[tuple[int, int]]:
    for row in range(math.floor(area.top() / side), math.ceil(area.bottom() / side)):
        for column in range(math.floor(area.left() / side), math.ceil(area.right() / side)):
            yield column, row


class Atlas:
    """Bodies filed by where their drawings may reach."""

    def __init__(self, bodies: Iterable[Body], size: tuple[int, int]) -> None:
        self._cells: dict[tuple[int, int], list[tuple[Body, QRectF]]] = defaultdict(list)
        world = QRectF(0, 0, *size)
        for body in bodies:
            area = world if body.obstacle.ROAMS else _reach(body) & world
            for cell in _cells(area, _CELL):
                self._cells[cell].append((body, area))

    def within(self, view: QRectF) -> list[Body]:
        """Return the bodies that may show in an area, in file order."""
        near = {body: area for cell in _cells(view, _CELL) for body, area in self._cells[cell]}
        seen = (body for body, area in near.items() if area.intersects(view))
        return sorted(seen, key=lambda body: body.index)


def _reach(body: Body) -> QRectF:
    frame = body.obstacle.frame()
    width, height = (2 * body.reach(),) * 2 if body.spins else (frame.width, frame.height)
    turn = QTransform().translate(frame.x, frame.y).rotate(0 if body.spins else frame.angle)
    area = turn.mapRect(QRectF(-width / 2, -height / 2, width, height))
    return area.adjusted(-_GLOW, -_GLOW, _GLOW, _GLOW)


class Tiles:
    """A still picture of any size, painted a square at a time as the squares come into view."""

    def __init__(self, paint: Callable[[QPainter, QRectF], None]) -> None:
        """Take a function that paints a given area of the picture."""
        self._paint = paint
        self._scale = (0.0, 0.0)
        self._tiles: dict[tuple[int, int], QImage | None] = {}

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Copy the tiles that cover an area, pixel for pixel. The painter must not be turned."""
        device = painter.deviceTransform()
        scale = device.m11(), device.m22()
        if scale != self._scale:
            self._scale, self._tiles = scale, {}
        cells = list(_cells(QTransform.fromScale(*scale).mapRect(area), _TILE))
        if len(self._tiles) > _SCREENS_KEPT * len(cells):
            self._tiles = {cell: self._tiles[cell] for cell in cells if cell in self._tiles}
        left, top = round(device.dx()), round(device.dy())
        painter.save()
        painter.setWorldTransform(device.inverted()[0], True)
        for cell in cells:
            if cell not in self._tiles:
                self._tiles[cell] = self._painted(*cell)
            if (tile := self._tiles[cell]) is not None:
                painter.drawImage(QPointF(left + cell[0] * _TILE, top + cell[1] * _TILE), tile)
        painter.restore()

    def _painted(self, column: int, row: int) -> QImage | None:
        """Return a tile, or None if there is nothing on it."""
        tile = QImage(_TILE, _TILE, QImage.Format.Format_ARGB32_Premultiplied)
        tile.fill(Qt.GlobalColor.transparent)
        empty = tile.copy()
        with QPainter(tile) as painter:
            painter.setRenderHints(SMOOTH)
            painter.translate(-column * _TILE, -row * _TILE)
            painter.scale(*self._scale)
            self._paint(painter, painter.transform().inverted()[0].mapRect(QRectF(tile.rect())))
        return None if tile == empty else tile
