"""Paints a round as it is played. That needs only a painter, so an exported film can use it too."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from funfair.models.geometry import Box, clamp
from funfair.models.get_home.figures import (
    HERO_SIZE,
    HOME_BACK,
    HOME_DOOR,
    HOME_FRONT,
    HOME_ROOF,
    HOME_SIZE,
    STRIDE,
    hero_parts,
)
from funfair.models.get_home.game import (
    RISK_MULTIPLIER,
    Bumped,
    GetHome,
    GotHome,
    WallMoved,
    WallRose,
)
from funfair.models.get_home.layout import CANVAS
from funfair.models.get_home.parts import FigurePart
from funfair.models.realtime.game import Event, Status
from funfair.models.realtime.ghost import Ghost
from funfair.views.get_home.meadow import paint_meadow
from funfair.views.get_home.outlined import paint_outlined
from funfair.views.get_home.walls import paint_walls, rect_of
from funfair.views.stage.name_tag import GHOST_OPACITY, paint_name_tag
from funfair.views.stage.particles import CONFETTI, Burst
from funfair.views.stage.renderer import GameRenderer
from funfair.views.style.theme import BARK, CREAM, INK, faded, look, round_pen

SIZE = round(CANVAS.right), round(CANVAS.bottom)

_BURSTS = {
    WallMoved: Burst(colors=(CREAM, "#E6CB9A"), count=6, speed=90, life=0.35),
    WallRose: Burst(colors=(BARK, "#E6CB9A"), count=18, speed=190, life=0.5),
    Bumped: Burst(colors=("#FFD45C", CREAM), count=22, speed=260, life=0.9, fall=160, flakes=True),
    GotHome: CONFETTI,
}
_SLIDE_RATE = 45  # the rules move a wall at once, so the picture must catch up in a blink
_SETTLED = 0.004  # in steps: a wall that is this near its place is drawn there
_BONUS_PIXELS = 18
# Over its last steps, when it is past every wall, the hero goes further in, and up to the window.
_LAST_STEPS = 16
_WINDOW_PLACE = QPointF(22, 28)
_WINDOW_SCALE = 0.74


class GetHomeRenderer(GameRenderer):
    """The meadow, the walls, home and the hero."""

    def __init__(self, game: GetHome, ghost: Ghost[GetHome] | None = None) -> None:
        super().__init__()
        self.game = game
        self._ghost = ghost
        self._shown_steps: list[float] = list(game.steps)

    @property
    def scenery(self) -> object:
        return self.game.layout

    def essentials(self) -> list[QRectF]:
        path = QRectF(0, self.game.hero.top, CANVAS.right, HERO_SIZE)
        return [path, *map(rect_of, self.game.blocks())]

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            if burst := _BURSTS.get(type(event)):
                self.particles.burst(burst, event.x, event.y)

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        at_once = look.reduced_motion or self.game.status is not Status.PLAYING
        share_left = 0 if at_once else math.exp(-_SLIDE_RATE * seconds)
        for group, steps in enumerate(self.game.steps):
            lag = self._shown_steps[group] - steps
            self._shown_steps[group] = steps + lag * share_left if abs(lag) > _SETTLED else steps
        super().animate(seconds, blend)

    def paint_still(self, painter: QPainter) -> None:
        layout = self.game.layout
        paint_meadow(painter, layout)
        painter.setPen(round_pen(faded(INK, 0.12), 5))
        for wall in layout.walls:  # each wall's rail
            block = wall.blocks[0]
            middle = (block.left + block.right) / 2
            painter.drawLine(QLineF(middle, 0, middle, CANVAS.bottom))
        _paint_figure(painter, HOME_BACK, layout.home.left, layout.home.top, HOME_SIZE)
        _paint_front_of_home(painter, layout.home, is_shut=False)

    def paint_moving(self, painter: QPainter) -> None:
        game = self.game
        paint_walls(painter, game, self._shown_steps)
        self._paint_ghost(painter)
        # The hero is drawn between its last two places.
        hero_left = game.hero.left - (game.walked - game.last_walked) * (1 - self.blend)
        if game.is_hurrying and game.status is Status.PLAYING:
            _paint_speed_lines(painter, hero_left, game.hero.top, bool(game.in_the_way()))
        _paint_hero(painter, game, hero_left)
        rival = self._ghost.world if self._ghost else None
        if _has_reached_home(game) or (rival and _has_reached_home(rival)):
            _paint_front_of_home(painter, game.layout.home, game.status is Status.WON)
        painter.setPen(Qt.PenStyle.NoPen)
        self.particles.paint(painter)

    def _paint_ghost(self, painter: QPainter) -> None:
        """Outline the rival's walls, and show their hero if it is out of step with ours."""
        if self._ghost and (rival := self._ghost.world):
            painter.setPen(round_pen(INK, 2, dotted=True))
            painter.setBrush(faded(CREAM, GHOST_OPACITY / 2))
            for block in rival.blocks():
                painter.drawRoundedRect(rect_of(block), 4, 4)
            chosen_blocks = rival.layout.blocks(rival.chosen, rival.steps[rival.chosen])
            centre = rect_of(chosen_blocks[0]).center()
            paint_name_tag(painter, self._ghost.name, centre.x(), centre.y())
            if rival.walked != self.game.walked:
                painter.save()
                painter.setOpacity(GHOST_OPACITY / 2)
                _paint_hero(painter, rival, rival.hero.left)
                painter.restore()


def _paint_speed_lines(painter: QPainter, x: float, y: float, is_at_risk: bool) -> None:
    """Draw speed lines behind the hero, and over it the multiplier while a wall is in the way."""
    painter.setPen(round_pen(faded(CREAM, 0.9), 3))
    for share, length in ((0.3, 26), (0.55, 40), (0.8, 22)):
        line_y = y + share * HERO_SIZE
        painter.drawLine(QLineF(x - 6 - length, line_y, x - 6, line_y))
    if is_at_risk:
        paint_name_tag(painter, f"×{RISK_MULTIPLIER}", x + HERO_SIZE / 2, y - 4, _BONUS_PIXELS)


def _has_reached_home(game: GetHome) -> bool:
    return game.hero.right >= game.layout.home.left


def _paint_hero(painter: QPainter, game: GetHome, left: float) -> None:
    home = game.layout.home
    share_in = clamp(1 - (home.left - left) / _LAST_STEPS, 0, 1)
    on_path = QPointF(left, game.hero.top)
    at_window = QPointF(home.left, home.top) + _WINDOW_PLACE
    scale = 1 + (_WINDOW_SCALE - 1) * share_in
    painter.save()
    painter.translate(on_path + (at_window - on_path) * share_in)
    painter.scale(scale, scale)
    _paint_figure(painter, _pose(game), 0, 0, HERO_SIZE)
    painter.restore()


def _pose(game: GetHome) -> tuple[FigurePart, ...]:
    """Return the hero's shapes. A walk goes round a few poses, so that their paths can be kept."""
    if game.status is not Status.PLAYING:
        return game.body()
    return hero_parts(round(game.walked) % STRIDE)


def _paint_front_of_home(painter: QPainter, home: Box, is_shut: bool) -> None:
    """Paint what hides whoever has gone in at the door."""
    painter.save()
    painter.translate(home.left, home.top)
    if is_shut:
        paint_outlined(painter, HOME_DOOR)
    paint_outlined(painter, HOME_FRONT + HOME_ROOF)
    painter.restore()


def _paint_figure(
    painter: QPainter, parts: tuple[FigurePart, ...], x: float, y: float, size: int
) -> None:
    painter.save()
    painter.translate(x, y)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(INK, 0.16))
    painter.drawEllipse(QPointF(size * 0.48, size - 1), size * 0.45, 5)  # the shadow
    paint_outlined(painter, parts)
    painter.restore()
