"""The moving picture of a run. It needs only a painter, so a film can use it as a scene does."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.gravity.physics import events as ball_events
from funfair.models.gravity.physics.obstacle import Body
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Event, Status
from funfair.models.realtime.ghost import Ghost
from funfair.views.gravity import painting
from funfair.views.gravity.backdrop import Backdrop, paint_twilight
from funfair.views.gravity.brushes import NO_PEN, device_scale
from funfair.views.gravity.camera import VIEW, Camera
from funfair.views.gravity.looks import LOOKS
from funfair.views.gravity.obstacle_art import DrawContext
from funfair.views.gravity.soul import BallSprite, Face, paint_soul, place_of
from funfair.views.gravity.tiles import SpatialIndex, TileCache, pixel_scale, reach_of
from funfair.views.stage.name_tag import GHOST_OPACITY, paint_name_tag
from funfair.views.stage.particles import Burst
from funfair.views.stage.renderer import GameRenderer, square_about
from funfair.views.style import art
from funfair.views.style.theme import BARK, CREAM, GOLD, LEAF, RED, SKY, SMOOTH, look

_SCREEN = QRectF(0, 0, *VIEW)
_TAG_GAP = 8
_SETTLE_SECONDS = 0.5
_GENTLE_SPEED = 45
_POINTER_INSET = 36
_ESSENTIAL_REACH = 24

_DEATH_BURST = Burst(colors=(CREAM, SKY, RED), count=30, speed=320, size=5, life=0.7)
_MAGIC_BURST = Burst(colors=("#B9A2FF", "#5FE0D0", CREAM), count=16, speed=220, size=3.5)
BURSTS: dict[type[Event], Burst] = {
    ball_events.Bounced: Burst(colors=(CREAM, SKY), count=5, speed=120, size=2.5, life=0.35),
    ball_events.Launched: Burst(colors=("#FF9440", GOLD), count=14, speed=280, size=3.5),
    ball_events.Batted: Burst(colors=(GOLD, CREAM), count=9, speed=220, size=3),
    ball_events.Stuck: Burst(colors=("#F5A9DD", "#B85CB0"), count=9, speed=110),
    ball_events.Shattered: Burst(
        colors=("#E6CFAE", "#F3E2C6", BARK), count=30, speed=380, size=6, life=0.8, flakes=True
    ),
    ball_events.Spiked: _DEATH_BURST,
    ball_events.Caught: _DEATH_BURST,
    ball_events.Crushed: _DEATH_BURST,
    ball_events.Slowed: Burst(colors=(BARK, "#B88758"), speed=130),
    ball_events.Boosted: Burst(colors=(LEAF, "#EDFFC9"), speed=240, size=3),
    ball_events.Blown: Burst(colors=(SKY, CREAM), count=6, size=2.5),
    ball_events.Switched: _MAGIC_BURST,
    ball_events.DoorWorked: _MAGIC_BURST,
    ball_events.Teleported: _MAGIC_BURST,
    ball_events.OrbCollected: Burst(colors=(GOLD, CREAM), count=56, speed=440, size=5, life=1.0),
}


@lru_cache(maxsize=len(LOOKS))
def _scenery_tiles(look_name: str, scale: tuple[float, float]) -> TileCache:
    """Return the tiles of a world's distant scenery, which all its levels and runs share."""
    return TileCache()


def _stacking_order(body: Body) -> int:
    """Return a sort key that paints zones first, and trackers last."""
    if body.obstacle.IS_ZONE:
        return 0
    if body.obstacle.ROAMS:
        return 2
    return 1


class GravityRenderer(GameRenderer):
    """Draws a world at 800×600, and any ghost translucent."""

    def __init__(self, world: World, ghost: Ghost[World] | None = None) -> None:
        super().__init__()
        self.world = world
        self._ghost = ghost
        self._at_rest = painting.context_of(world.level)
        self.backdrop = Backdrop(self._at_rest.look)
        self.camera = Camera(world.level.size, (world.x, world.y))
        self._soul = BallSprite(world)
        self._settling = 0.0
        bodies = world.grid.bodies
        size = world.level.size
        self._bodies = SpatialIndex(bodies, size)
        live_bodies = [body for body in bodies if painting.is_live(body.obstacle)]
        self._live = SpatialIndex(live_bodies, size)
        self._still = TileCache()
        self._overview = QImage()
        self._state_pictures: dict[tuple[Body, bool], tuple[TileCache, QRectF]] = {}

    @property
    def busy(self) -> bool:
        return bool(self.particles or self._settling)

    def essentials(self) -> list[QRectF]:
        orb = self.world.level.orb
        places = (self.world.x, self.world.y), (orb.x, orb.y)
        return [square_about(self.camera.to_stage(place), _ESSENTIAL_REACH) for place in places]

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, ball_events.Bounced):
                if event.speed < _GENTLE_SPEED:
                    continue
                self._soul.squash(event)
            if burst := BURSTS.get(type(event)):
                self.particles.burst(burst, event.x, event.y)
            if isinstance(event, ball_events.Died | ball_events.Teleported):
                self._soul.reappear()
                self.camera.glide()
                self.particles.burst(_MAGIC_BURST, self.world.x, self.world.y)
            self._settling = _SETTLE_SECONDS

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        world = self.world
        playing = world.status is Status.PLAYING
        super().animate(seconds, blend if playing else 1.0)
        if world.tick:
            self.camera.close_in(seconds)
        self._settling = max(self._settling - seconds, 0)
        self._soul.happy = world.status is Status.WON
        self._soul.animate(seconds, self.blend)
        self.backdrop.animate(seconds, world.gravity if playing else (0, 0))
        self.camera.follow(seconds, self._soul.place, (world.vx, world.vy) if playing else (0, 0))

    def paint_moving(self, painter: QPainter) -> None:
        view = self.camera.view
        zoom = self.camera.zoom
        seen = view & QRectF(0, 0, *self.world.level.size)
        painter.save()
        # A smooth clip that ends between pixels would slow down all that is drawn through it.
        painter.setRenderHints(SMOOTH, False)
        if seen.width() < view.width() - 1 or seen.height() < view.height() - 1:
            painter.fillRect(_SCREEN, painting.BEYOND)
        to_stage = QTransform.fromScale(zoom, zoom).translate(-view.left(), -view.top())
        painter.setClipRect(to_stage.mapRect(seen), Qt.ClipOperation.IntersectClip)
        painter.setRenderHints(SMOOTH)
        paint_twilight(painter, _SCREEN, self.backdrop.color)
        scenery = _scenery_tiles(self.world.level.look, pixel_scale(painter))
        scenery.paint(painter, _SCREEN, self._paint_scenery)
        if not look.reduced_motion:
            self.backdrop.paint_motes(painter, _SCREEN, self.time)
        painter.setTransform(to_stage, True)
        if zoom == 1:
            self._still.paint(painter, seen, self._paint_resting)
        else:
            self._paint_overview(painter)
        self.backdrop.paint_arrow(painter, view.center())  # over the walls, which could hide it
        self._paint_live(painter, seen)
        self._paint_ghost(painter)
        self._soul.paint(painter)
        painter.setPen(NO_PEN)
        self.particles.paint(painter)
        self._paint_pointer(painter, view)
        painter.restore()

    def _paint_scenery(self, painter: QPainter, _area: QRectF) -> None:
        painting.paint_scenery(painter, _SCREEN, self.world.level)

    def _paint_overview(self, painter: QPainter) -> None:
        """Stretch one picture of the whole level: tiles would be painted anew at every zoom."""
        whole = QRectF(0, 0, *self.world.level.size)
        scale = device_scale(painter) / self.camera.zoom * self.camera.whole_zoom
        size = (whole.size() * scale).toSize().expandedTo(QSize(1, 1))
        if abs(self._overview.width() - size.width()) > 1 or self._overview.isNull():
            self._overview = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            self._overview.fill(Qt.GlobalColor.transparent)
            with QPainter(self._overview) as inner:
                inner.setRenderHints(SMOOTH)
                inner.scale(size.width() / whole.width(), size.height() / whole.height())
                self._paint_resting(inner, whole)
        painter.drawImage(whole, self._overview)

    def _paint_resting(self, painter: QPainter, area: QRectF) -> None:
        items = [body.obstacle for body in self._bodies.within(area)]
        painting.paint_still(painter, items, self._at_rest)
        painting.paint_edge(painter, self.world.level)

    def _paint_live(self, painter: QPainter, view: QRectF) -> None:
        time = 0 if look.reduced_motion else self.time
        ticks = max(self.world.phase - 1 + self.blend, 0)
        bodies = self._live.within(view)
        badges = self._at_rest.badges
        world_look = self._at_rest.look
        for body in sorted(bodies, key=_stacking_order):
            context = DrawContext(badges, self.world, body, time, ticks, world_look)
            state = painting.state_of(body.obstacle, context)
            if state is None or self.camera.zoom != 1:
                painting.paint_live(painter, body.obstacle, context)
            else:
                self._paint_state_picture(painter, body, state, context, view)

    def _paint_state_picture(
        self, painter: QPainter, body: Body, state: bool, context: DrawContext, view: QRectF
    ) -> None:
        """Paint a body from the cached picture of the state that it is in."""
        if (body, state) not in self._state_pictures:
            self._state_pictures[body, state] = TileCache(), reach_of(body)
        tiles, area = self._state_pictures[body, state]

        def paint_tile(tile_painter: QPainter, _area: QRectF) -> None:
            painting.paint_live(tile_painter, body.obstacle, context)

        tiles.paint(painter, area & view, paint_tile)

    def _paint_ghost(self, painter: QPainter) -> None:
        if self._ghost and (ghost := self._ghost.world):
            playing = ghost.status is Status.PLAYING
            painter.save()
            painter.translate(*place_of(ghost, self.blend if playing else 1))
            paint_name_tag(painter, self._ghost.name, 0, -ghost.radius - _TAG_GAP)
            painter.setOpacity(painter.opacity() * GHOST_OPACITY)
            paint_soul(painter, ghost.radius, Face(eyes_shut=not playing))
            painter.restore()

    def _paint_pointer(self, painter: QPainter, view: QRectF) -> None:
        """Point from the edge of the view to an orb that is beyond it."""
        orb = QPointF(self.world.level.orb.x, self.world.level.orb.y)
        if view.contains(orb) or self.world.status is not Status.PLAYING:
            return
        to_orb = orb - view.center()
        # How many times further the orb is than the edge, less the inset, in that direction.
        beyond = max(
            abs(to_orb.x()) / (view.width() / 2 - _POINTER_INSET),
            abs(to_orb.y()) / (view.height() / 2 - _POINTER_INSET),
        )
        painter.translate(view.center() + to_orb / beyond)
        painter.rotate(math.degrees(math.atan2(to_orb.y(), to_orb.x())))
        art.draw_centred(painter, "gravity/pointer", 0, 0, 60)
