"""One drawing for each kind of obstacle, in the table at the end.

A layer is drawn round the origin: the painter has been moved and turned to the obstacle's frame.
"""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from attrs import field, frozen
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from funfair.models.gravity.obstacles import devices, solids, zones
from funfair.models.gravity.physics.obstacle import TICKS_PER_SECOND, Body, Obstacle
from funfair.models.gravity.physics.shapes import Slab
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status
from funfair.views.gravity.badges import Badge
from funfair.views.gravity.brushes import (
    NO_BRUSH,
    centred,
    draw_patterned,
    pen,
    tinted,
    whole_cell,
)
from funfair.views.gravity.looks import LOOKS, WorldLook
from funfair.views.gravity.masonry import paint_masonry
from funfair.views.gravity.soul import Face, paint_soul
from funfair.views.gravity.spikes import paint_spikes
from funfair.views.gravity.zone_art import paint_bubbles, paint_sparks
from funfair.views.style import art
from funfair.views.style.theme import CREAM, GOLD, INK, RED, SKY, TEAL

_RIM = 1.5
_STRIP_HEIGHT = 30
_BAR_GAP = 14
_MOST_BARS = 200
_WIND_SPEED = 70
_FULL_TURN = 360 * 16  # Qt measures arcs in sixteenths of a degree


@frozen
class DrawContext:
    """The moment at which an obstacle is drawn. With no world, that is as the level begins.

    Attributes:
        time: Seconds, for things that only sway or twinkle.
        ticks: The world's phase in this picture, which may be between two ticks.
    """

    badges: Mapping[str, Badge] = field(factory=dict)
    world: World | None = None
    body: Body | None = None
    time: float = 0
    ticks: float = 0
    look: WorldLook = LOOKS["twilight"]

    def badge(self, link: str) -> Badge:
        """Return a link's colour and symbol."""
        return self.badges.get(link) or Badge.of(link)

    def in_the_way(self, item: Obstacle) -> bool:
        """Return whether a solid is there, rather than open or broken."""
        if self.world and self.body:
            return bool(item.shapes_in(self.world, self.body))
        return item.bars_at_first


ArtLayer = Callable[[QPainter, Any, DrawContext], None]


@frozen(kw_only=True)
class ObstacleArt:
    """An obstacle's layers, from the bottom up. All but `live` are cached, unless it spins.

    Every `under` is drawn before any `still`, so that walls that touch share one outline.

    Attributes:
        state: Says which of two fixed looks `live` has, so that it can be cached too; or None
            while it is changing.
    """

    under: ArtLayer | None = None
    still: ArtLayer | None = None
    live: ArtLayer | None = None
    state: Callable[[Any, DrawContext], bool | None] | None = None


def _lengthwise(painter: QPainter, item: solids.Boxed) -> QRectF:
    """Turn the painter so that a box lies along it, and return the box."""
    if item.height > item.width:
        painter.rotate(90)
        return centred(item.height, item.width)
    return centred(item.width, item.height)


def _rim(painter: QPainter, item: solids.Boxed, _: DrawContext) -> None:
    for grown, color in ((5, tinted(INK, 0.2)), (_RIM, QColor(INK))):
        painter.setBrush(color)
        area = centred(item.width + 2 * grown, item.height + 2 * grown)
        painter.drawRoundedRect(area, grown + 1, grown + 1)


def _strip(name: str, length: float, painter: QPainter, item: solids.Boxed, _: DrawContext) -> None:
    area = _lengthwise(painter, item)
    draw_patterned(painter, area, name, whole_cell(area, length, _STRIP_HEIGHT))


def _spikes(painter: QPainter, item: solids.Spike, _: DrawContext) -> None:
    tilt = item.angle + 90 if item.height > item.width else item.angle
    paint_spikes(painter, _lengthwise(painter, item), tilt)


def _wall(painter: QPainter, item: solids.Wall, context: DrawContext) -> None:
    """Draw a wall that spins. Those that keep still are drawn together, by `paint_still`."""
    outline = QPainterPath()
    outline.addRect(centred(item.width, item.height))
    paint_masonry(painter, outline, context.look)


def _breakable(painter: QPainter, item: solids.BreakableWall, context: DrawContext) -> None:
    if context.in_the_way(item):
        painter.setPen(pen(INK, _RIM))
        _strip("cracked", 60, painter, item, context)


def _zone_bed(
    name: str, side: float, edge: str, painter: QPainter, item: zones.Zone, _: DrawContext
) -> None:
    area = centred(item.width, item.height)
    painter.setPen(pen(edge, 3))
    draw_patterned(painter, area, name, whole_cell(area, side, side), 10)


def _wind_bed(painter: QPainter, item: zones.Wind, _: DrawContext) -> None:
    painter.setPen(pen(tinted(SKY, 0.6), 1.5))
    painter.setBrush(tinted("#3F86B8", 0.5))
    painter.drawRoundedRect(centred(item.width, item.height), 10, 10)


def _wind(painter: QPainter, item: zones.Wind, context: DrawContext) -> None:
    across, down = item.heading
    quarters = round((math.degrees(math.atan2(down, across)) - item.angle) / 90)
    painter.rotate(90 * quarters)
    if quarters % 2 == 1:
        area = centred(item.height, item.width)
    else:
        area = centred(item.width, item.height)
    cell = whole_cell(area, 80, 60)
    cell.translate(context.time * _WIND_SPEED % cell.width(), 0)
    draw_patterned(painter, area, "wind", cell)


def _door(painter: QPainter, item: devices.Door, context: DrawContext) -> None:
    badge = context.badge(item.link)
    radius = 12
    if not context.in_the_way(item):
        painter.setPen(pen(badge.color, 3, dotted=True))
        painter.setBrush(NO_BRUSH)
        painter.drawRect(centred(item.width, item.height))
        badge.paint(painter, 7, badge.color)
        return
    painter.save()
    area = _lengthwise(painter, item)
    painter.fillRect(area, QColor(badge.color))
    bars = min(max(round(area.width() / _BAR_GAP), 1), _MOST_BARS)
    places = (area.left() + area.width() * (bar + 0.5) / bars for bar in range(bars))
    half = area.height() * 0.28
    painter.setPen(pen(tinted(INK, 0.45), 3))
    painter.drawLines([QLineF(x, -half, x, half) for x in places])
    painter.setPen(pen(INK, 2))
    painter.setBrush(NO_BRUSH)
    painter.drawRect(area)
    painter.restore()
    painter.setPen(pen(badge.color, 2))
    painter.setBrush(QColor(INK))
    painter.drawEllipse(QPointF(), radius, radius)
    badge.paint(painter, 8, badge.color)


def _switch(painter: QPainter, item: devices.Switch, context: DrawContext) -> None:
    badge = context.badge(item.link)
    radius = item.RADIUS
    ticks_left = devices.ticks_left(context.world, item.link) if context.world else 0
    is_on = ticks_left > 0
    if is_on:
        art.draw_centred(painter, "gravity/glow", 0, 0, 4.4 * radius, badge.color)
    painter.setPen(pen(CREAM if is_on else badge.color, 3))
    painter.setBrush(QColor(badge.color if is_on else INK))
    painter.drawEllipse(QPointF(), radius - 1.5, radius - 1.5)
    badge.paint(painter, 10.5, INK if is_on else badge.color)
    if item.seconds:
        dial = centred(2 * radius + 12, 2 * radius + 12)
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen(badge.color, 2.5, dotted=True))
        painter.drawEllipse(dial)
        if is_on:
            share = min(ticks_left / (item.seconds * TICKS_PER_SECOND), 1)
            painter.setPen(pen(CREAM, 5))
            painter.drawArc(dial, _FULL_TURN // 4, round(share * _FULL_TURN))


def _is_in_the_way(item: Obstacle, context: DrawContext) -> bool:
    return context.in_the_way(item)


def _is_on(item: devices.Switch, context: DrawContext) -> bool | None:
    """Return whether a switch is on, or None while its dial is running down."""
    is_on = context.world is not None and devices.ticks_left(context.world, item.link) > 0
    if is_on and item.seconds:
        return None
    return is_on


def _halo(painter: QPainter, item: devices.Teleporter, context: DrawContext) -> None:
    color = context.badge(item.link).color
    art.draw_centred(painter, "gravity/glow", 0, 0, 3.6 * item.RADIUS, color)


def _teleporter(painter: QPainter, item: devices.Teleporter, context: DrawContext) -> None:
    badge = context.badge(item.link)
    turn = context.time * 80
    painter.rotate(turn)
    art.draw_centred(painter, "gravity/portal", 0, 0, 2 * item.RADIUS + 2, badge.color)
    painter.rotate(-turn)
    badge.paint(painter, 9, badge.color)


def _pinwheel(painter: QPainter, item: solids.Pinwheel, _: DrawContext) -> None:
    first = item.shapes(0, 0)[0]
    assert isinstance(first, Slab)
    half = first.half_height
    painter.rotate(item.angle)
    for _blade in range(item.blades):
        blade = QRectF(0, -half, item.r, 2 * half)
        painter.fillRect(blade.adjusted(-1, -1, 1, 1), QColor(INK))
        painter.fillRect(blade.adjusted(1, 1, -1, -1), QColor(CREAM))
        for start in (0.3, 0.55, 0.8):
            stripe = QRectF(item.r * start, 1 - half, item.r * 0.13, 2 * half - 2)
            painter.fillRect(stripe, QColor(TEAL))
        painter.rotate(360 / item.blades)


def paint_hub(painter: QPainter) -> None:
    """Draw the axle that something spins on."""
    art.draw_centred(painter, "gravity/hub", 0, 0, 24)


def _tracker(painter: QPainter, item: devices.Tracker, context: DrawContext) -> None:
    angle = math.pi / 2
    size = 3.2 * item.r
    if context.world and context.body:
        x, y = item.place(context.world, context.body)
        painter.translate(x - item.x, y - item.y)
        angle = math.atan2(context.world.y - y, context.world.x - x)
    art.draw_centred(painter, "gravity/glow", 0, 0, 1.4 * size, RED)
    painter.rotate(6 * math.sin(context.time * 4 + item.x))
    art.draw_centred(painter, "gravity/tracker", 0, 0, size)
    gaze = item.r * 0.16
    x = gaze * math.cos(angle)
    y = gaze * math.sin(angle)
    art.draw_centred(painter, "gravity/tracker-face", x, y, size)


def _orb(painter: QPainter, item: devices.Orb, context: DrawContext) -> None:
    if context.world and context.world.status is Status.WON:
        return
    art.draw_centred(painter, "gravity/glow", 0, 0, 116 + 10 * math.sin(context.time * 2.5), GOLD)
    art.draw_centred(painter, "gravity/orb", 0, 0, 2.2 * item.RADIUS)
    painter.setBrush(QColor(CREAM))
    for mote in range(3):
        angle = context.time * 1.3 + mote * math.tau / 3
        painter.drawEllipse(QPointF(30 * math.cos(angle), 30 * math.sin(angle)), 2.2, 2.2)


def _start(painter: QPainter, item: devices.Start, context: DrawContext) -> None:
    """Draw the soul at rest. In a run it has left, and the ring shows where it comes back."""
    if context.world is None:
        paint_soul(painter, item.r, Face())


def _start_ring(painter: QPainter, item: devices.Start, _: DrawContext) -> None:
    painter.setPen(pen(tinted(CREAM, 0.3), 2))
    painter.setBrush(tinted(CREAM, 0.08))
    painter.drawEllipse(QPointF(), item.r + 9, item.r + 9)


OBSTACLE_ART: dict[type[Obstacle], ObstacleArt] = {
    devices.Start: ObstacleArt(under=_start_ring, live=_start),
    devices.Orb: ObstacleArt(live=_orb),
    solids.Wall: ObstacleArt(under=_rim, still=_wall),
    solids.Spike: ObstacleArt(under=_rim, still=_spikes),
    solids.BouncePad: ObstacleArt(under=_rim, still=partial(_strip, "spring", 20)),
    solids.StickyWall: ObstacleArt(under=_rim, still=partial(_strip, "sticky", 40)),
    solids.BreakableWall: ObstacleArt(live=_breakable, state=_is_in_the_way),
    solids.Pinwheel: ObstacleArt(still=_pinwheel),
    zones.Sludge: ObstacleArt(
        under=partial(_zone_bed, "sludge", 160, "#9C7A46"),
        live=lambda painter, item, context: paint_bubbles(painter, item, context.time),
    ),
    zones.Booster: ObstacleArt(
        under=partial(_zone_bed, "booster", 128, "#D5F7B0"),
        live=lambda painter, item, context: paint_sparks(painter, item, context.time),
    ),
    zones.Wind: ObstacleArt(under=_wind_bed, live=_wind),
    devices.Switch: ObstacleArt(live=_switch, state=_is_on),
    devices.Door: ObstacleArt(live=_door, state=_is_in_the_way),
    devices.Teleporter: ObstacleArt(under=_halo, live=_teleporter),
    devices.Tracker: ObstacleArt(live=_tracker),
}
