"""The time that a frame takes on the stage, against a bare scene in its quickest mode."""

from functools import partial
from itertools import count, cycle

from circle_films import FRAMES, RADIUS, SIZE, circles, gliding
from measuring import assert_draws, bare_repaint, paint, report, show, side_by_side
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.instant import Jump
from funfair.models.animation.elements import Element
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.scene import AnimationScene
from funfair.views.stage.stage import Stage

ROUNDS = 11


def our_player(qtbot, elements, frames=FRAMES):
    animation = Animation(frames=frames, fps=60, size=SIZE, elements=tuple(elements))
    scene, stage = AnimationScene(AnimationRenderer(animation)), Stage("Benchmark")
    stage.show_scene(scene)
    show(qtbot, stage, SIZE)

    def go_to(frame):
        stage.scene().show_frame(frame)
        paint()

    assert_draws(stage, lambda: go_to(frames))
    go_to(1)
    return go_to


def bare_player(qtbot, shapes, moving):
    """With no index and whole updates, a scene is quickest when a hundred items change."""
    scene = QGraphicsScene(0, 0, *SIZE)
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    pen = QPen(Qt.PenStyle.NoPen)
    side = 2 * RADIUS
    items = [
        scene.addEllipse(shape.x - RADIUS, shape.y - RADIUS, side, side, pen, QColor(*shape.color))
        for shape in shapes
    ]
    view = QGraphicsView(scene)
    scene.setParent(view)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setRenderHint(QPainter.RenderHint.Antialiasing)
    view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
    show(qtbot, view, SIZE)
    turns = cycle([items[first : first + moving] for first in range(0, len(items), moving)])

    def step():
        for item in next(turns):
            item.moveBy(0.5, 0.5)
        paint()

    return view, step


def against_bare(qtbot, elements, moving):
    go_to, frames = our_player(qtbot, elements), count(2)
    shapes = [element.shape for element in elements]
    _view, step = bare_player(qtbot, shapes, moving)
    return side_by_side(lambda: go_to(next(frames)), step, rounds=ROUNDS)


def test_every_shape_moving(qtbot):
    elements = [Element(shape, (gliding(shape, FRAMES),)) for shape in circles(1_000)]
    report("1,000 shapes, all moving", *against_bare(qtbot, elements, 1_000), at_most=2.2)


def test_few_shapes_changing(qtbot):
    elements = [
        Element(shape, (Jump(start=2 + n // 100, x=shape.x + 3, y=shape.y + 3),))
        for n, shape in enumerate(circles(10_000))
    ]
    report("10,000 shapes, 100 changing a frame", *against_bare(qtbot, elements, 100), at_most=1.9)


def test_a_far_seek(qtbot):
    far = 1_000_000
    elements = [
        Element(shape, (gliding(shape, far), Jump(start=far // 2 + n, x=shape.x)))
        for n, shape in enumerate(circles(1_000))
    ]
    go_to = our_player(qtbot, elements, far)
    seeks = [partial(go_to, frame) for frame in (far, 1, 10, 1)]
    times = side_by_side(*seeks, bare_repaint(qtbot, SIZE), rounds=ROUNDS)
    report("Seek from frame 1 to 1,000,000, against to 10", times[0], times[2], at_most=1.3)
    report("That seek, against a bare repaint", times[0], times[-1], at_most=28)
