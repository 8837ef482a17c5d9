"""A whole frame of Gravity Ball, against a bare view with a background and as many sprites."""

from itertools import cycle

from measuring import assert_draws, paint, report, show, side_by_side
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.gravity.physics.obstacle import TICK
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status
from funfair.views.gravity.camera import VIEW
from funfair.views.gravity.painting import is_live, paint_ground
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.stage.renderer import GameScene
from funfair.views.stage.stage import Stage
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH

SIZE = (1200, 900)
SPRITE = 60
FRAMES = 600
TICKS_A_FRAME = 2


def our_frame(qtbot, level):
    world, scene, stage = World(level), GameScene(VIEW, GravityRenderer), Stage("Benchmark")
    scene.show_game(world)
    stage.show_scene(scene)
    show(qtbot, stage, SIZE)
    controls = cycle([control for control in ("R", "UR", "U", "L", "DL", "D") for _ in range(70)])

    def frame():
        for _ in range(TICKS_A_FRAME):
            scene.renderer.react(world.step(next(controls)))
        scene.animate(TICKS_A_FRAME * TICK)
        assert world.status is Status.PLAYING
        assert stage.isVisible()  # which also keeps the stage alive
        paint()

    assert_draws(stage, frame)
    return frame


def bare_frame(qtbot, level):
    background = QPixmap(*SIZE)
    with QPainter(background) as painter:
        paint_ground(painter, GravityLevel(size=SIZE))
    scene = QGraphicsScene(0, 0, *SIZE)
    scene.addPixmap(background)
    picture = QPixmap.fromImage(art.picture("gravity/orb", SPRITE, SPRITE))
    across, down = ((SIZE[axis] - SPRITE) / level.size[axis] for axis in (0, 1))
    for item in level.items:
        sprite = scene.addPixmap(picture)
        sprite.setPos(round(item.frame().x * across), round(item.frame().y * down))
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


def walled_level(columns, rows):
    walls = [
        Wall(x=150 + 130 * column, y=150 + 130 * row, width=60, height=20, angle=37 * row * column)
        for column in range(columns)
        for row in range(rows)
    ]
    size = (130 * columns + 400, 130 * rows + 400)
    return GravityLevel(size=size, items=(Start(x=60, y=60), Orb(x=size[0], y=size[1]), *walls))


def drawing_load(level):
    """An item that moves or changes counts five times as much as an item that is cached."""
    return sum(5 if is_live(item) else 1 for item in level.items)


def test_a_whole_frame_of_the_busiest_level(qtbot):
    level = max(shipped_levels(), key=drawing_load)
    ours, bare = side_by_side(our_frame(qtbot, level), bare_frame(qtbot, level), rounds=FRAMES)
    report(f"A frame of Gravity Ball, {level.name}", ours, bare, at_most=2.5)


def test_a_frame_among_many_walls(qtbot):
    frames = our_frame(qtbot, walled_level(50, 40)), our_frame(qtbot, walled_level(5, 4))
    many, few = side_by_side(*frames, rounds=FRAMES)
    report("A frame with 2,000 walls, against 20", many, few, at_most=1.5)
