"""Paints the walls: the chosen one in brick, with its arrows, and each quirk by its own sign."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from funfair.models.geometry import Box
from funfair.models.get_home.game import SPRING_TICKS, GetHome
from funfair.models.get_home.layout import MovableWall, Quirk
from funfair.models.realtime.game import Status
from funfair.views.style import art
from funfair.views.style.theme import BARK, CREAM, GOLD, INK, RED, faded, round_pen

_BRICKS = ("#C8604B", "#D4735A", "#BB5644")
_MORTAR = "#F1DCC3"
_STONES = ("#8D93A8", "#9DA3B6", "#80869C")
_STONE_MORTAR = "#D5D8E2"
_BRICK_HEIGHT = 14
_BADGE_RADIUS = 12
_IRON = "#3F4358"
_RIVET = "#B9BED0"
_BAND_GAP = 42
_BAND_HEIGHT = 10
_STRAIN_SHIFT = 7
_COILS = 7
_CHAIN_LINK_SPACING = 11
_FULL_TURN = 360 * 16  # Qt measures a pie in sixteenths of a degree


def rect_of(box: Box) -> QRectF:
    """Return a box as a Qt rectangle."""
    return QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom))


def paint_walls(painter: QPainter, game: GetHome, shown_steps: Sequence[float]) -> None:
    """Paint every wall, each group so many steps down."""
    walls = game.layout.walls
    shown = {
        wall: [rect_of(block) for block in wall.after(shown_steps[wall.group])] for wall in walls
    }
    for wall, partner in pairwise(walls):
        if wall.group == partner.group and not game.is_sunken(wall.group):
            line = QLineF(shown[wall][0].center(), shown[partner][0].center())
            _paint_chain(painter, line, is_opposed=partner.sign != wall.sign)
    for wall, blocks in shown.items():
        if game.is_sunken(wall.group):
            _paint_mounds(painter, game, wall)
        else:
            _paint_wall(painter, game, wall, blocks)


def _paint_chain(painter: QPainter, line: QLineF, is_opposed: bool) -> None:
    links = max(round(line.length() / _CHAIN_LINK_SPACING), 1)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    # A light line under a dark one shows up on any ground.
    for pen in (round_pen(faded(CREAM, 0.7), 4), round_pen(faded(INK, 0.85), 2)):
        painter.setPen(pen)
        for link in range(links):
            painter.drawEllipse(line.pointAt(link / links), 4.5, 4.5)
    if is_opposed:
        _paint_badge(painter, line.center(), "opposite")


def _paint_wall(painter: QPainter, game: GetHome, wall: MovableWall, blocks: list[QRectF]) -> None:
    chosen = wall.group == game.chosen
    quirk = game.layout.quirk(wall.group)
    if len(blocks) > 1:
        painter.setPen(round_pen(faded(INK, 0.45), 2, dotted=True))
        for x in (blocks[0].left() + 4, blocks[0].right() - 4):
            painter.drawLine(QLineF(x, blocks[0].bottom(), x, blocks[1].top()))
    painter.setPen(Qt.PenStyle.NoPen)
    for block in blocks:
        painter.setBrush(faded(INK, 0.16))
        painter.drawRoundedRect(block.translated(5, 5), 4, 4)
        _paint_bricks(painter, block, chosen)
        if quirk is Quirk.HEAVY:
            _paint_bands(painter, block)
    if quirk is Quirk.SPRINGY:
        ticks_left = game.springs.get(wall.group, game.tick) - game.tick
        _paint_spring(painter, max(blocks, key=QRectF.height), ticks_left / SPRING_TICKS)
    if chosen and game.status is Status.PLAYING:
        _paint_arrows(painter, game, wall, blocks)


def _paint_arrows(
    painter: QPainter, game: GetHome, wall: MovableWall, blocks: list[QRectF]
) -> None:
    """Draw an arrow at each end of the chosen wall, if the wall can move that way."""
    x = blocks[0].center().x()
    ends = (("up", -1, blocks[0].top() + 18), ("down", 1, blocks[-1].bottom() - 18))
    for icon, way, y in ends:
        group_step = way * wall.sign
        if game.layout.fits(wall.group, game.steps[wall.group] + group_step):
            shift = way * _STRAIN_SHIFT if game.strain == group_step else 0
            _paint_badge(painter, QPointF(x, y + shift), icon)


def _paint_bands(painter: QPainter, block: QRectF) -> None:
    """Draw the iron bands of a heavy wall."""
    bands = max(round(block.height() / _BAND_GAP), 2)
    for band in range(bands):
        top = block.top() + (block.height() - _BAND_HEIGHT) * band / (bands - 1)
        painter.fillRect(QRectF(block.left(), top, block.width(), _BAND_HEIGHT), QColor(_IRON))
        painter.setBrush(QColor(_RIVET))
        for x in (block.left() + 6, block.center().x(), block.right() - 6):
            painter.drawEllipse(QPointF(x, top + _BAND_HEIGHT / 2), 1.8, 1.8)


def _paint_spring(painter: QPainter, block: QRectF, share_left: float) -> None:
    """Draw a coil up the wall, and on it a dial of the time that is left."""
    coil = block.adjusted(6, 8, -6, -8)
    turns = 2 * _COILS
    zigzag = []
    for turn in range(turns + 1):
        x = coil.left() if turn % 2 == 0 else coil.right()
        zigzag.append(QPointF(x, coil.top() + coil.height() * turn / turns))
    for color, width in ((INK, 6), (CREAM, 3)):
        painter.setPen(round_pen(color, width))
        painter.drawPolyline(zigzag)
    if share_left:
        dial = QRectF(
            -_BADGE_RADIUS, -_BADGE_RADIUS, 2 * _BADGE_RADIUS, 2 * _BADGE_RADIUS
        ).translated(block.center())
        painter.setPen(round_pen(INK, 1.5))
        painter.setBrush(QColor(CREAM))
        painter.drawEllipse(dial)
        painter.setBrush(QColor(RED))
        painter.drawPie(dial, _FULL_TURN // 4, round(share_left * _FULL_TURN))


def _paint_mounds(painter: QPainter, game: GetHome, wall: MovableWall) -> None:
    """Mark where a wall will rise, but not how far it will reach."""
    x = rect_of(wall.blocks[0]).center().x()
    lane = rect_of(game.layout.lane)
    is_chosen = wall.group == game.chosen
    painter.setPen(round_pen(GOLD, 3) if is_chosen else round_pen(faded(INK, 0.5), 1.5))
    painter.setBrush(QColor(BARK))
    for y in (lane.top(), lane.center().y(), lane.bottom()):
        painter.drawEllipse(QPointF(x, y), 17, 9)


def _paint_badge(painter: QPainter, centre: QPointF, icon: str) -> None:
    painter.setPen(round_pen(INK, 1.5))
    painter.setBrush(QColor(GOLD))
    painter.drawEllipse(centre, _BADGE_RADIUS, _BADGE_RADIUS)
    art.draw_centred(painter, f"icons/{icon}", centre.x(), centre.y(), 1.5 * _BADGE_RADIUS, INK)


def _paint_bricks(painter: QPainter, block: QRectF, chosen: bool) -> None:
    colors = _BRICKS if chosen else _STONES
    mortar = _MORTAR if chosen else _STONE_MORTAR
    painter.fillRect(block, QColor(mortar))
    painter.save()
    painter.translate(block.topLeft())
    shades = _brickwork(round(block.width(), 2), round(block.height(), 2))
    for bricks, color in zip(shades, colors, strict=True):
        painter.fillPath(bricks, QColor(color))
    painter.restore()


@lru_cache(maxsize=32)
def _brickwork(width: float, height: float) -> list[QPainterPath]:
    """Return the bricks of a block, as one path for each shade."""
    shades = [QPainterPath() for _ in _BRICKS]
    rows = max(round(height / _BRICK_HEIGHT), 1)
    row_height = height / rows
    for row in range(rows):
        joints = (0, 0.36, 1) if row % 2 == 0 else (0, 0.62, 1)
        for index, (start, end) in enumerate(pairwise(joints)):
            brick = QRectF(start * width, row * row_height, (end - start) * width, row_height)
            shade = shades[(2 * row + index) % len(shades)]
            shade.addRoundedRect(brick.adjusted(0.8, 0.8, -0.8, -0.8), 2, 2)
    return shades
