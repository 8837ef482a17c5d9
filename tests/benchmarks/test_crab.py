"""A whole frame of Crab, against a bare view with a background picture and as many sprites."""

from itertools import cycle

import pytest
from measuring import assert_draws, paint, report, show, side_by_side
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import shipped_levels
from funfair.models.crab.rules import TICKS_PER_SECOND
from funfair.models.realtime.game import Status
from funfair.views.crab import painting
from funfair.views.crab.renderer import CrabRenderer
from funfair.views.stage.renderer import GameScene
from funfair.views.stage.stage import Stage
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH

SIZE = (1200, 800)
SPRITE = 60
FRAMES = 600


def careful_controls(level):
    """Play beforehand, so that the bot's thinking is no part of a frame."""
    game, bot, controls = CrabGame((level,), "normal", 1), CarefulBot(), []
    while game.status is Status.PLAYING and len(controls) <= FRAMES:
        controls.append(bot.control(game))
        game.step(controls[-1])
    return controls


def our_frame(qtbot, level, controls):
    game, stage = CrabGame((level,), "normal", 1), Stage("Benchmark")
    scene = GameScene(painting.SIZE, CrabRenderer)
    scene.show_game(game)
    stage.show_scene(scene)
    show(qtbot, stage, SIZE)

    def frame():
        scene.renderer.react(game.step(next(controls)))
        scene.animate(1 / TICKS_PER_SECOND)
        assert stage.isVisible()  # which also keeps the stage alive
        paint()

    assert_draws(stage, frame)
    return frame


def bare_frame(qtbot, level):
    background = QPixmap(*SIZE)
    background.fill(Qt.GlobalColor.white)
    with QPainter(background) as painter:
        painting.paint_ground(painter, level)
    scene = QGraphicsScene(0, 0, *SIZE)
    scene.addPixmap(background)
    picture = QPixmap.fromImage(art.picture("crab/rock-0", SPRITE, SPRITE))
    for item in (*level.rocks, *level.burrows, level.otter, level.start):
        sprite = scene.addPixmap(picture)
        sprite.setPos(item.x - SPRITE / 2, item.y - SPRITE / 2)
    view = QGraphicsView(scene)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setRenderHints(SMOOTH)
    view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
    show(qtbot, view, SIZE)
    steps = cycle((1, -1))

    def frame():
        sprite.moveBy(next(steps), 0)
        scene.update(view.sceneRect())
        paint()

    return frame


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_whole_frame(qtbot, number):
    level = shipped_levels()[number - 1]
    controls = careful_controls(level)
    frames = our_frame(qtbot, level, iter(controls)), bare_frame(qtbot, level)
    ours, bare = side_by_side(*frames, rounds=len(controls) - 2)
    report(f"A frame of Crab, level {number}", ours, bare, at_most=2.5)
