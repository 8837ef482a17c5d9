"""Paints the board and its pieces in scene coordinates. Any thread may call these."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from funfair.models.noisettes.board import HOLES, Cell, Position, Squirrel
from funfair.views.style import art

SCENE = 600
"""The width and height of the scene."""
CELL = 124
"""The width and height of a square."""
ORIGIN = 52
"""The distance from the scene's top and left edges to the first square."""

# The gap round a tile leaves room for its shadow and its outline inside its own squares.
_TILE_GAP = 5
_TILE_RADIUS = 20
_SHADOW_DROP = 4
_SHADOW = QColor(46, 42, 69, 80)
_RIM_WIDTH = 3
_SELECTED_OUTLINES = (("#2E2A45", 9), ("#FFC24B", 4))
_FIGURE_SCALE = 0.95
_HELD_NUT_SIZE = 44
_HELD_NUT_CENTRE = QPointF(28, 90)
_SUNK_NUT_SIZE = 56
_MARK_SIZE = 30
_MARK_INSET = 18
# A squirrel is drawn looking left, and sits in the square at the origin. Its tail fills the next.
_HEAD_SQUARE = QRectF(0, 0, CELL, CELL)
_TAILS = {
    "U": ("below", QRectF(0, 0, CELL, 2 * CELL)),
    "R": ("beside", QRectF(0, 0, 2 * CELL, CELL)),
    "D": ("above", QRectF(0, -CELL, CELL, 2 * CELL)),
    "L": ("beside", QRectF(0, 0, 2 * CELL, CELL)),
}


@frozen
class _Coat:
    """The colours of a squirrel and of its tile.

    Attributes:
        fringe: The colour of the tail's edge.
        plume: The colour of the tail's middle.
        wears: The picture of something that tells the squirrel from the others without colour.
    """

    fur: str
    fringe: str
    plume: str
    tile: str
    rim: str
    wears: str | None = None


_COATS = {
    "red": _Coat(fur="#E8683A", fringe="#E8683A", plume="#F9A468", tile="#FFDCCB", rim="#C9503A"),
    "grey": _Coat(
        fur="#A3A8BA",
        fringe="#E2E5EE",
        plume="#A9AEC0",
        tile="#BFE1F3",
        rim="#5588A8",
        wears="glasses",
    ),
    "brown": _Coat(
        fur="#A2683E",
        fringe="#C99560",
        plume="#8C5733",
        tile="#FFE9A8",
        rim="#B07C2E",
        wears="scarf",
    ),
    "black": _Coat(
        fur="#55506E",
        fringe="#47425F",
        plume="#726C91",
        tile="#D6C8F0",
        rim="#6B579E",
        wears="daisy",
    ),
}


def cell_rect(row: float, column: float) -> QRectF:
    """Return a square of the board. Fractions lie between squares."""
    return QRectF(ORIGIN + column * CELL, ORIGIN + row * CELL, CELL, CELL)


def paint_board(painter: QPainter) -> None:
    """Fill the scene with the woodland floor, the board and its empty holes."""
    with _smoothly(painter):
        art.draw(painter, "noisettes/board", QRectF(0, 0, SCENE, SCENE))
        for hole in HOLES:
            art.draw(painter, "noisettes/hole", cell_rect(*hole))


def paint_flower(painter: QPainter, cell: Cell) -> None:
    """Paint the fixed flower in its stone wall."""
    with _smoothly(painter):
        art.draw(painter, "noisettes/flower", cell_rect(*cell))


def paint_nut(painter: QPainter, centre: QPointF, size: float) -> None:
    """Paint a nut round a point."""
    with _smoothly(painter):
        art.draw_centred(painter, "noisettes/nut", centre.x(), centre.y(), size)


def paint_sunk_nut(painter: QPainter, cell: Cell) -> None:
    """Paint a nut lying in its hole."""
    with _smoothly(painter):
        painter.translate(cell_rect(*cell).center())
        painter.rotate(25)
        paint_nut(painter, QPointF(0, 2), _SUNK_NUT_SIZE)


def paint_squirrel(painter: QPainter, squirrel: Squirrel, selected: bool = False) -> None:
    """Paint a squirrel on its tile, within the squares that it covers."""
    with _smoothly(painter):
        _paint_tile(painter, squirrel, selected)
        for bed in squirrel.cells[2:]:
            art.draw(painter, "noisettes/flower-bed", cell_rect(*bed))
        painter.translate(cell_rect(*squirrel.head).topLeft())
        if squirrel.facing == "R":
            painter.translate(CELL, 0)
            painter.scale(-1, 1)
        _shrink_within(painter, _TAILS[squirrel.facing][1])
        _paint_tail(painter, squirrel)
        _paint_body(painter, squirrel)


def paint_hole_mark(painter: QPainter, cell: Cell, full: bool) -> None:
    """Paint the corner badge that shows a covered hole, empty or full."""
    corner = cell_rect(*cell).bottomRight() - QPointF(_MARK_INSET, _MARK_INSET)
    name = "noisettes/mark-full" if full else "noisettes/mark-empty"
    with _smoothly(painter):
        art.draw_centred(painter, name, corner.x(), corner.y(), _MARK_SIZE)


def paint_position(painter: QPainter, position: Position) -> None:
    """Paint the whole picture of a position."""
    paint_board(painter)
    for hole in position.filled:
        paint_sunk_nut(painter, hole)
    if position.flower is not None:
        paint_flower(painter, position.flower)
    for squirrel in position.squirrels:
        paint_squirrel(painter, squirrel)
    for hole in HOLES:
        if position.squirrel_at(hole):
            paint_hole_mark(painter, hole, hole in position.filled)


@contextmanager
def _smoothly(painter: QPainter) -> Iterator[None]:
    """Turn smoothing on, and put the painter back as it was afterwards."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    try:
        yield
    finally:
        painter.restore()


def _paint_tile(painter: QPainter, squirrel: Squirrel, selected: bool) -> None:
    coat = _COATS[squirrel.color]
    outline = _tile_outline(squirrel.cells)
    painter.fillPath(outline.translated(0, _SHADOW_DROP), _SHADOW)
    painter.fillPath(outline, QColor(coat.tile))
    strokes = _SELECTED_OUTLINES if selected else ((coat.rim, _RIM_WIDTH),)
    for color, width in strokes:
        pen = QPen(QColor(color), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(outline, pen)


def _tile_outline(cells: tuple[Cell, ...]) -> QPainterPath:
    """Join a rounded bar for every two squares that share a side."""
    outline = QPainterPath()
    for first, second in combinations(cells, 2):
        if math.dist(first, second) == 1:
            area = cell_rect(*first).united(cell_rect(*second))
            area.adjust(_TILE_GAP, _TILE_GAP, -_TILE_GAP, -_TILE_GAP)
            bar = QPainterPath()
            bar.addRoundedRect(area, _TILE_RADIUS, _TILE_RADIUS)
            outline = outline.united(bar)
    return outline


def _shrink_within(painter: QPainter, area: QRectF) -> None:
    """Scale what is drawn in an area about its middle, to keep it clear of the tile's rim."""
    painter.translate(area.center())
    painter.scale(_FIGURE_SCALE, _FIGURE_SCALE)
    painter.translate(-area.center())


def _paint_tail(painter: QPainter, squirrel: Squirrel) -> None:
    coat = _COATS[squirrel.color]
    pose, area = _TAILS[squirrel.facing]
    art.draw(painter, f"noisettes/tail-{pose}", area, coat.fringe)
    art.draw(painter, f"noisettes/plume-{pose}", area, coat.plume)


def _paint_body(painter: QPainter, squirrel: Squirrel) -> None:
    coat = _COATS[squirrel.color]
    mood = "holding" if squirrel.has_nut else "happy"
    art.draw(painter, "noisettes/body", _HEAD_SQUARE, coat.fur)
    if squirrel.has_nut:
        paint_nut(painter, _HELD_NUT_CENTRE, _HELD_NUT_SIZE)
    art.draw(painter, f"noisettes/face-{mood}", _HEAD_SQUARE)
    art.draw(painter, f"noisettes/paws-{mood}", _HEAD_SQUARE, coat.fur)
    if coat.wears:
        art.draw(painter, f"noisettes/{coat.wears}", _HEAD_SQUARE)
