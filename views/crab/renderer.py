"""The moving picture of a game of Crab."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from funfair.models.crab.events import CrabEaten, LevelCompleted, WormEaten, WormUp
from funfair.models.crab.game import CrabGame
from funfair.models.crab.otter import Mood
from funfair.models.crab.rules import OTTER_RADIUS, SAND, TIRED_BELOW
from funfair.models.crab.steering import Steering
from funfair.models.crab.worms import Worm, WormPhase
from funfair.models.realtime.game import Event
from funfair.models.realtime.ghost import Ghost
from funfair.views.crab import creatures, features
from funfair.views.crab.creatures import Pose
from funfair.views.crab.painting import paint_item, paint_items, paint_sand, paint_surf, waterline
from funfair.views.crab.shadows import paint_unseen
from funfair.views.crab.traces import FloatingPoints, Footprints
from funfair.views.stage.name_tag import GHOST_OPACITY, paint_name_tag
from funfair.views.stage.particles import CONFETTI, Burst
from funfair.views.stage.renderer import GameRenderer, square_about
from funfair.views.style import art
from funfair.views.style.theme import CREAM, GOLD, RED, TEAL, look

_BURSTS = {
    WormUp: Burst(colors=("#C99B62", CREAM), count=9, speed=150, size=3, fall=260),
    WormEaten: Burst(colors=(GOLD, CREAM, "#FF9DB4"), count=16, speed=240, life=0.6),
    CrabEaten: Burst(colors=(RED, CREAM, GOLD), count=30, speed=340, life=0.9, flakes=True),
    LevelCompleted: CONFETTI,
}
_SIGN_SIZES = {Mood.WANDERING: 34, Mood.CHASING: 46, Mood.SEARCHING: 42}
_MOST_OTTERS = 2
_ABOVE_HEAD = 58
_TAG_HEIGHT = 40
_TAG_PIXELS = 18
# Shares of the time that a worm is up.
_POPPED_OUT = 0.04
_SLEEPY_FROM = 0.7
_SINKS_FROM = 0.9
_WORM_TIMER = QRectF(-24, 21, 48, 7)


class CrabRenderer(GameRenderer):
    """Draws a game from level to level, and marks where any steering has sent the crab."""

    def __init__(
        self, game: CrabGame, steering: Steering | None = None, ghost: Ghost[CrabGame] | None = None
    ) -> None:
        super().__init__()
        self.game = game
        self._steering = steering
        self._ghost = ghost
        self._points = FloatingPoints()
        self._tracks = (
            Footprints(stride=15, spread=13, size=3),
            *(Footprints(stride=30, spread=9, size=5.5) for _ in range(_MOST_OTTERS)),
        )
        self._level_index = game.level_index
        self._level_ticks = game.level_ticks

    @property
    def busy(self) -> bool:
        return bool(self.particles or self._points)

    @property
    def scenery(self) -> object:
        return self.game.level

    def essentials(self) -> list[QRectF]:
        level = self.game.level
        places = [(pose.x, pose.y) for pose in self._poses()]
        places += [(item.x, item.y) for item in (*level.burrows, *level.shells)]
        return [square_about(place, OTTER_RADIUS) for place in places]

    def react(self, events: Iterable[Event]) -> None:
        self._follow_level()
        for event in events:
            if burst := _BURSTS.get(type(event)):
                self.particles.burst(burst, event.x, event.y)
            if isinstance(event, WormEaten):
                self._points.add(event.points, event.x, event.y - _ABOVE_HEAD)

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        self._follow_level()
        super().animate(seconds, 1.0 if self.game.interlude else blend)
        self._points.advance(seconds)
        for track, pose in zip(self._tracks, self._poses(), strict=False):
            track.follow(pose.x, pose.y, pose.facing, pose.walked, self.time)

    def paint_still(self, painter: QPainter) -> None:
        level = self.game.level
        paint_sand(painter, level)
        paint_items(painter, level, (*level.pools, *level.seaweed))
        for burrow in level.burrows:
            creatures.paint_burrow(painter, burrow.x, burrow.y)
        for rock in sorted(level.rocks, key=lambda rock: rock.y):
            paint_item(painter, rock)

    def paint_moving(self, painter: QPainter) -> None:
        game = self.game
        level = self.game.level
        crab, *otters = self._poses()
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        for track in self._tracks:
            track.paint(painter, self.time)
        for worm in game.worms:
            if worm.phase is WormPhase.EATEN:
                creatures.paint_part(painter, "burrow-filled", worm.x, worm.y)
        top = waterline(self._idle_time)
        tide = game.waterline - SAND.top
        otter_places = [(pose.x, pose.y) for pose in otters]
        paint_unseen(painter, level, otter_places, game.sight, top + tide)
        if tide:
            features.paint_flood(painter, level, top + tide)
        paint_surf(painter, level, self._idle_time, tide)
        if self._steering and self._steering.target:
            art.draw_centred(painter, "crab/target", *self._steering.target, 36)
        for worm in game.worms:
            self._paint_worm(painter, worm)
        self._paint_crab(painter, crab)
        self._paint_ghost(painter)
        for pose, otter in zip(otters, game.otters, strict=True):
            mood = otter.mood.value
            creatures.paint_otter(painter, pose, mood)
            above = pose.y - _ABOVE_HEAD + 2 * math.sin(6 * pose.time)
            art.draw_centred(painter, f"crab/sign-{mood}", pose.x, above, _SIGN_SIZES[otter.mood])
        self.particles.paint(painter)
        self._points.paint(painter)
        painter.restore()

    @property
    def _idle_time(self) -> float:
        return 0 if look.reduced_motion else self.time

    def _follow_level(self) -> None:
        """Clear the effects of the last try when a new one begins."""
        game = self.game
        if game.level_index != self._level_index or game.level_ticks < self._level_ticks:
            self.particles.clear()
            self._points.clear()
            for track in self._tracks:
                track.clear()
        self._level_index = game.level_index
        self._level_ticks = game.level_ticks

    def _poses(self) -> list[Pose]:
        """Return the crab's pose and then each otter's, between the last two ticks."""
        return [
            Pose(
                body.last_x + (body.x - body.last_x) * self.blend,
                body.last_y + (body.y - body.last_y) * self.blend,
                body.facing,
                body.walked,
                self._idle_time,
            )
            for body in (self.game.crab, *self.game.otters)
        ]

    def _paint_crab(self, painter: QPainter, pose: Pose) -> None:
        """Paint the crab, unless it is under a shell, and whatever it may hide in."""
        game = self.game
        place = self.game.crab.place
        for shell in game.shells:
            features.paint_shell(painter, *shell.place, shell.share_left, shell.shelters(place))
        if not game.is_sheltered(place):
            creatures.paint_crab(painter, pose, self._crab_face())
            if any(patch.holds(place) for patch in game.level.seaweed):
                features.paint_fronds_over(painter, pose.x, pose.y)
            elif game.is_flooded(place):
                features.paint_water_over(painter, game.level, pose.x, pose.y)

    def _paint_ghost(self, painter: QPainter) -> None:
        """Paint the rival's crab while it is on this beach. Its otter and its worms are its own."""
        if self._ghost is None:
            return
        rival = self._ghost.world
        if rival is not None and rival.level_index == self.game.level_index:
            body = rival.crab
            paint_name_tag(painter, self._ghost.name, body.x, body.y - _TAG_HEIGHT, _TAG_PIXELS)
            painter.save()
            painter.setOpacity(GHOST_OPACITY)
            creatures.paint_crab(painter, Pose(body.x, body.y, body.facing, body.walked))
            painter.restore()

    def _crab_face(self) -> str:
        if self.game.is_eaten:
            return "caught"
        if self.game.energy < TIRED_BELOW:
            return "tired"
        is_in_danger = self.game.sees_crab and not self.game.is_try_over
        return "worried" if is_in_danger else "happy"

    def _paint_worm(self, painter: QPainter, worm: Worm) -> None:
        time = self._idle_time
        if worm.phase is WormPhase.TELL:
            tremble = (1 + 2 * worm.share) * math.sin(45 * time)
            creatures.paint_part(painter, "mound", worm.x + tremble, worm.y)
        elif worm.phase is WormPhase.UP:
            is_sleepy = worm.share > _SLEEPY_FROM
            # The worm stays half out to the last, since it can be eaten until then.
            sunk = max(worm.share - _SINKS_FROM, 0) / (1 - _SINKS_FROM) / 2
            out = 1 if look.reduced_motion else min(worm.share / _POPPED_OUT, 1 - sunk)
            timer = _WORM_TIMER.translated(worm.x, worm.y)
            features.paint_bar(painter, timer, 1 - worm.share, RED if is_sleepy else TEAL)
            sway = 8 * math.sin(4 * time + worm.x)
            face = "sleepy" if is_sleepy else "happy"
            creatures.paint_worm(painter, worm.x, worm.y, out, sway, face)
