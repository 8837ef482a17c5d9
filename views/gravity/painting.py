"""Paints levels and obstacles. Nothing here uses a QPixmap, so any thread may call it."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.gravity.physics.obstacle import TICK, Obstacle
from funfair.views.gravity.backdrop import paint_twilight
from funfair.views.gravity.badges import deal_badges
from funfair.views.gravity.brushes import NO_BRUSH, NO_PEN, pen
from funfair.views.gravity.looks import LOOKS
from funfair.views.gravity.masonry import outline_of, paint_masonry
from funfair.views.gravity.obstacle_art import OBSTACLE_ART, ArtLayer, DrawContext, paint_hub
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH

BEYOND = "#241E3B"
"""The colour of what is outside the world."""

_SCENERY_SIZE = (800, 600)


def context_of(level: GravityLevel) -> DrawContext:
    """Return how a level's obstacles are drawn at rest: its look, and the badge of each link."""
    badges = deal_badges(item.link_name for item in level.items if item.LINKS_TO)
    return DrawContext(badges, look=LOOKS[level.look])


def paint_scenery(painter: QPainter, area: QRectF, level: GravityLevel) -> None:
    """Cover an area with a level's distant scenery, through which the sky's colour shows."""
    width, height = _SCENERY_SIZE
    scale = max(area.width() / width, area.height() / height)
    target = QRectF(0, 0, width * scale, height * scale)
    target.moveBottomLeft(area.bottomLeft())
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    art.draw_once(painter, f"gravity/{level.look}-scenery", target)
    painter.restore()


def paint_edge(painter: QPainter, level: GravityLevel) -> None:
    """Draw the wall round the world."""
    painter.save()
    painter.setPen(pen(LOOKS[level.look].top, 5))
    painter.setBrush(NO_BRUSH)
    painter.drawRect(QRectF(0, 0, *level.size))
    painter.restore()


def paint_ground(painter: QPainter, level: GravityLevel) -> None:
    """Draw a level with nothing in it."""
    area = QRectF(0, 0, *level.size)
    paint_twilight(painter, area, QColor(LOOKS[level.look].sky))
    paint_scenery(painter, area, level)
    paint_edge(painter, level)


def paint_item(painter: QPainter, item: Obstacle) -> None:
    """Draw any obstacle at rest. The start is the soul."""
    paint_still(painter, [item], DrawContext())
    paint_live(painter, item, DrawContext())


def paint_items(painter: QPainter, level: GravityLevel, items: Sequence[Obstacle]) -> None:
    """Draw some obstacles at rest, as they look in a level."""
    context = context_of(level)
    paint_still(painter, items, context)
    for item in items:
        paint_live(painter, item, context)


def paint_thumbnail(level: GravityLevel, painter: QPainter, area: QRectF) -> None:
    """Draw a whole level, fitted and centred in an area."""
    width, height = level.size
    scale = min(area.width() / width, area.height() / height)
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.fillRect(area, BEYOND)
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.translate(-width / 2, -height / 2)
    painter.setClipRect(QRectF(0, 0, width, height), Qt.ClipOperation.IntersectClip)
    paint_ground(painter, level)
    paint_items(painter, level, level.items)
    painter.restore()


def is_live(item: Obstacle) -> bool:
    """Return whether any of an obstacle must be drawn anew in each picture."""
    return bool(item.turning or OBSTACLE_ART[type(item)].live)


def paint_still(painter: QPainter, items: Sequence[Obstacle], context: DrawContext) -> None:
    """Draw the layers of some obstacles that never change, zones lowest."""
    zones = [item for item in items if item.IS_ZONE]
    others = [item for item in items if not item.IS_ZONE]
    fixed = [item for item in (*zones, *others) if not item.turning]
    for item in fixed:
        _paint_layers(painter, item, context, [OBSTACLE_ART[type(item)].under])
    if walls := [item.frame() for item in fixed if isinstance(item, Wall)]:
        paint_masonry(painter, outline_of(walls), context.look)
    for item in fixed:
        if not isinstance(item, Wall):
            _paint_layers(painter, item, context, [OBSTACLE_ART[type(item)].still])


def paint_live(painter: QPainter, item: Obstacle, context: DrawContext) -> None:
    """Draw what `paint_still` leaves out."""
    drawing = OBSTACLE_ART[type(item)]
    if item.turning:
        _paint_layers(painter, item, context, [drawing.under, drawing.still, drawing.live, _hub])
    else:
        _paint_layers(painter, item, context, [drawing.live])


def state_of(item: Obstacle, context: DrawContext) -> bool | None:
    """Return which fixed look `paint_live` would give an obstacle, or None if it is changing."""
    state = OBSTACLE_ART[type(item)].state
    return state(item, context) if state and not item.turning else None


def _hub(painter: QPainter, item: Obstacle, context: DrawContext) -> None:
    if context.in_the_way(item):
        paint_hub(painter)


def _paint_layers(
    painter: QPainter, item: Obstacle, context: DrawContext, layers: Iterable[ArtLayer | None]
) -> None:
    frame = item.frame()
    for layer in layers:
        if layer is None:
            continue
        painter.save()
        painter.translate(frame.x, frame.y)
        painter.rotate(frame.angle + item.turning * context.ticks * TICK)
        painter.setPen(NO_PEN)
        layer(painter, item, context)
        painter.restore()
