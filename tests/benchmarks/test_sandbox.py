"""Dragging one obstacle among 2,000, against one among 20, in a world of the same size."""

from random import Random

from measuring import report, side_by_side
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.solids import Wall

MOVES = 60
SIZE = (4000, 3000)


def dragging(app, count):
    random = Random(1)
    walls = [
        Wall(x=random.uniform(0, SIZE[0]), y=random.uniform(0, SIZE[1]), width=40, height=20)
        for _ in range(count - 1)
    ]
    tab = app.go_to("gravity")
    tab.edit(GravityLevel(size=SIZE, items=(*walls, Wall(x=1000, y=1000, width=30, height=20))))
    QApplication.processEvents()
    editor, stage, left = tab.editor, tab.page.stage, Qt.MouseButton.LeftButton

    def drag():
        """Press, a second's worth of moves, and release, each painted; then its problems."""
        before = editor.level.items[-1]
        start = stage.mapFromScene(QPointF(before.frame().x, before.frame().y))
        way = 1 if before.x < SIZE[0] / 2 else -1
        editor.select(set())
        QTest.mousePress(stage.viewport(), left, pos=start)
        for step in range(1, MOVES + 1):
            place = start + QPointF(way * 2 * step, 0).toPoint()
            QTest.mouseMove(stage.viewport(), place)
            QApplication.processEvents()
        QTest.mouseRelease(stage.viewport(), left, pos=place)
        while editor.checker.busy:
            QApplication.processEvents()
        assert editor.level.items[-1] != before

    return drag


def test_a_drag_ignores_the_number_of_obstacles(launch):
    many, few = side_by_side(dragging(launch(), 2000), dragging(launch(), 20), rounds=7)
    report("A whole drag, among 2,000 obstacles against 20", many, few, at_most=2)
