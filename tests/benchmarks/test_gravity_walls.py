"""A frame of Gravity Ball among 2,000 walls, against one among 20 and against a bare repaint."""

from itertools import cycle

from measuring import assert_draws, bare_repaint, paint, report, show, side_by_side

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.gravity.physics.obstacle import TICK
from funfair.models.gravity.world import World
from funfair.models.realtime.game import Status
from funfair.views.gravity.camera import VIEW
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.gravity.tiles import TileCache
from funfair.views.stage.renderer import GameScene
from funfair.views.stage.stage import Stage

SIZE = (1200, 900)
TICKS_A_FRAME = 2


def walled_level(columns, rows):
    """One wall in ten spins, so that it is drawn in every frame. The rest are kept as tiles."""
    walls = [
        Wall(
            x=150 + 130 * column,
            y=150 + 130 * row,
            width=60,
            height=20,
            angle=37 * row * column,
            spin=90 if (column % 5, row % 2) == (2, 1) else 0,
        )
        for column in range(columns)
        for row in range(rows)
    ]
    size = (130 * columns + 400, 130 * rows + 400)
    return GravityLevel(size=size, items=(Start(x=60, y=60), Orb(x=size[0], y=size[1]), *walls))


def frames_of(qtbot, level):
    """Return a usual frame, and one that has no tiles yet, as when new ground comes into view."""
    world = World(level)
    scene = GameScene(VIEW, GravityRenderer)
    stage = Stage("Benchmark")
    scene.show_game(world)
    stage.show_scene(scene)
    show(qtbot, stage, SIZE)
    controls = cycle([control for control in ("R", "U", "L", "U") for _ in range(40)])

    def frame():
        for _ in range(TICKS_A_FRAME):
            scene.renderer.react(world.step(next(controls)))
        scene.animate(TICKS_A_FRAME * TICK)
        assert world.status is Status.PLAYING
        assert stage.isVisible()  # which also keeps the stage alive
        paint()

    def frame_of_new_ground():
        scene.renderer._still = TileCache()
        frame()

    assert_draws(stage, frame)
    return frame, frame_of_new_ground


def test_a_frame_among_many_walls(qtbot):
    many, many_afresh = frames_of(qtbot, walled_level(50, 40))
    few, few_afresh = frames_of(qtbot, walled_level(5, 4))
    usual = side_by_side(many, few, bare_repaint(qtbot, SIZE), rounds=100)
    afresh = side_by_side(many_afresh, few_afresh, rounds=15)
    report("A frame with 2,000 walls, against 20", usual[0], usual[1], at_most=1.5)
    report("A frame with 2,000 walls, against a bare repaint", usual[0], usual[2], at_most=10)
    report("A frame of new ground with 2,000 walls, against 20", *afresh, at_most=1.5)
