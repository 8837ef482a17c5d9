"""The moving picture of a round. It needs only a painter, so a film can use it too."""

import math
from collections.abc import Iterable, Sequence
from functools import singledispatch
from itertools import pairwise

from attrs import evolve
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.models.geometry import Box
from funfair.models.get_home.figures import HERO_SIZE, HOME_PARTS, HOME_SIZE
from funfair.models.get_home.game import Bumped, GetHome, GotHome, WallMoved
from funfair.models.get_home.layout import CANVAS, MovableWall
from funfair.models.get_home.parts import DiscPart, Part, Patch, Stroke
from funfair.models.realtime.game import Event, Status
from funfair.models.realtime.ghost import Ghost
from funfair.views.get_home.meadow import paint_meadow
from funfair.views.stage.name_tag import GHOST_OPACITY, paint_name_tag
from funfair.views.stage.particles import CONFETTI, Burst
from funfair.views.stage.renderer import GameRenderer
from funfair.views.style import art
from funfair.views.style.theme import CREAM, GOLD, INK, faded, look, round_pen

SIZE = round(CANVAS.right), round(CANVAS.bottom)

_BURSTS = {
    WallMoved: Burst(colors=(CREAM, "#E6CB9A"), count=6, speed=90, life=0.35),
    Bumped: Burst(colors=("#FFD45C", CREAM), count=22, speed=260, life=0.9, fall=160, flakes=True),
    GotHome: CONFETTI,
}
_BRICKS, _MORTAR = ("#C8604B", "#D4735A", "#BB5644"), "#F1DCC3"
_STONES, _STONE_MORTAR = ("#8D93A8", "#9DA3B6", "#80869C"), "#D5D8E2"
_COURSE = 14
_SLIDE_RATE = 45  # the rules move a wall at once, so the picture must catch up in a blink
_SETTLED = 0.004
_BADGE = 12
_OUTLINE = 1.2


class GetHomeRenderer(GameRenderer):
    """The meadow, the walls, home and the hero."""

    def __init__(self, game: GetHome, ghost: Ghost[GetHome] | None = None) -> None:
        super().__init__()
        self.game, self._ghost = game, ghost
        self._shown_steps: list[float] = list(game.steps)

    @property
    def scenery(self) -> object:
        return self.game.layout

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            if burst := _BURSTS.get(type(event)):
                self.particles.burst(burst, event.x, event.y)

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        at_once = look.reduced_motion or self.game.status is not Status.PLAYING
        left = 0 if at_once else math.exp(-_SLIDE_RATE * seconds)
        self._shown_steps = [
            steps + (shown - steps) * left if abs(shown - steps) > _SETTLED else steps
            for shown, steps in zip(self._shown_steps, self.game.steps, strict=True)
        ]
        super().animate(seconds, blend)

    def paint_still(self, painter: QPainter) -> None:
        layout = self.game.layout
        paint_meadow(painter, layout)
        painter.setPen(round_pen(faded(INK, 0.12), 5))
        for block in (wall.blocks[0] for wall in layout.walls):
            middle = (block.left + block.right) / 2
            painter.drawLine(QLineF(middle, 0, middle, CANVAS.bottom))
        _paint_figure(painter, HOME_PARTS, layout.home.left, layout.home.top, HOME_SIZE)

    def paint_moving(self, painter: QPainter) -> None:
        game, walls = self.game, self.game.layout.walls
        for wall, partner in pairwise(walls):
            if wall.group == partner.group:
                self._paint_chain(painter, wall, partner)
        for wall in walls:
            self._paint_wall(painter, wall, game)
        self._paint_ghost(painter)
        behind = game.layout.speed * (1 - self.blend) if game.tick else 0
        _paint_figure(painter, game.body(), game.hero.left - behind, game.hero.top, HERO_SIZE)
        painter.setPen(Qt.PenStyle.NoPen)
        self.particles.paint(painter)

    def _paint_ghost(self, painter: QPainter) -> None:
        """Outline the rival's walls. Their hero walks in step with ours, so it isn't drawn."""
        if self._ghost and (rival := self._ghost.world):
            painter.setPen(round_pen(INK, 2, dotted=True))
            painter.setBrush(faded(CREAM, GHOST_OPACITY / 2))
            for block in rival.blocks():
                painter.drawRoundedRect(_rect(block), 4, 4)
            held = _rect(rival.layout.blocks(rival.chosen, rival.steps[rival.chosen])[0])
            paint_name_tag(painter, self._ghost.name, held.center().x(), held.center().y())

    def _shown(self, wall: MovableWall) -> list[QRectF]:
        return [_rect(block) for block in wall.after(self._shown_steps[wall.group])]

    def _paint_chain(self, painter: QPainter, wall: MovableWall, partner: MovableWall) -> None:
        line = QLineF(self._shown(wall)[0].center(), self._shown(partner)[0].center())
        links = max(round(line.length() / 11), 1)
        painter.setPen(round_pen(faded(INK, 0.75), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for link in range(links):
            painter.drawEllipse(line.pointAt(link / links), 4.5, 4.5)
        if partner.sign != wall.sign:
            _paint_badge(painter, line.center(), "opposite")

    def _paint_wall(self, painter: QPainter, wall: MovableWall, game: GetHome) -> None:
        chosen, blocks = wall.group == game.chosen, self._shown(wall)
        if len(blocks) > 1:
            painter.setPen(round_pen(faded(INK, 0.45), 2, dotted=True))
            for x in (blocks[0].left() + 4, blocks[0].right() - 4):
                painter.drawLine(QLineF(x, blocks[0].bottom(), x, blocks[1].top()))
        painter.setPen(Qt.PenStyle.NoPen)
        for block in blocks:
            painter.setBrush(faded(INK, 0.16))
            painter.drawRoundedRect(block.translated(5, 5), 4, 4)
            _paint_bricks(painter, block, chosen)
        if chosen and game.status is Status.PLAYING:
            x = blocks[0].center().x()
            ends = (("up", -1, blocks[0].top() + 18), ("down", 1, blocks[-1].bottom() - 18))
            for icon, step, y in ends:
                if game.layout.fits(wall.group, game.steps[wall.group] + step * wall.sign):
                    _paint_badge(painter, QPointF(x, y), icon)


def _rect(box: Box) -> QRectF:
    return QRectF(QPointF(box.left, box.top), QPointF(box.right, box.bottom))


def _paint_badge(painter: QPainter, centre: QPointF, icon: str) -> None:
    painter.setPen(round_pen(INK, 1.5))
    painter.setBrush(QColor(GOLD))
    painter.drawEllipse(centre, _BADGE, _BADGE)
    art.draw_centred(painter, f"icons/{icon}", centre.x(), centre.y(), 1.5 * _BADGE, INK)


def _paint_bricks(painter: QPainter, block: QRectF, chosen: bool) -> None:
    colors, mortar = (_BRICKS, _MORTAR) if chosen else (_STONES, _STONE_MORTAR)
    painter.fillRect(block, QColor(mortar))
    courses = max(round(block.height() / _COURSE), 1)
    height = block.height() / courses
    for grid in range(courses):
        joints = (0, 0.62, 1) if grid % 2 else (0, 0.36, 1)
        for index, (start, end) in enumerate(pairwise(joints)):
            left, width = block.left() + start * block.width(), (end - start) * block.width()
            brick = QRectF(left, block.top() + grid * height, width, height)
            painter.setBrush(QColor(colors[(2 * grid + index) % len(colors)]))
            painter.drawRoundedRect(brick.adjusted(0.8, 0.8, -0.8, -0.8), 2, 2)


def _paint_figure(painter: QPainter, parts: Sequence[Part], x: float, y: float, size: int) -> None:
    painter.save()
    painter.translate(x, y)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(INK, 0.16))
    painter.drawEllipse(QPointF(size * 0.48, size - 1), size * 0.45, 5)
    # The outline lies inside the shapes, so that what is drawn is still exactly what collides.
    outlines = [evolve(part, color=INK) for part in parts]
    for part in (*outlines, *map(_inset, parts)):
        painter.setBrush(QColor(part.color))
        _paint_part(part, painter)
    painter.restore()


def _inset(part: Part) -> Part:
    assert isinstance(part, DiscPart | Stroke | Patch)
    is_detail = part.color == INK or part.radius <= _OUTLINE
    return part if is_detail else evolve(part, radius=part.radius - _OUTLINE)


@singledispatch
def _paint_part(part: Part, painter: QPainter) -> None:
    raise NotImplementedError(type(part))


@_paint_part.register
def _paint_disc(part: DiscPart, painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(part.x, part.y), part.radius, part.radius)


@_paint_part.register
def _paint_stroke(part: Stroke, painter: QPainter) -> None:
    painter.setPen(round_pen(part.color, 2 * part.radius))
    painter.drawLine(QLineF(*part.start, *part.end))


@_paint_part.register
def _paint_patch(part: Patch, painter: QPainter) -> None:
    painter.setPen(round_pen(part.color, 2 * part.radius))
    painter.drawPolygon([QPointF(*corner) for corner in part.corners])
