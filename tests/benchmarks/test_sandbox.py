"""Editing a demanding level, against a simple one and against bare repaints of the stage."""

from random import Random

from measuring import assert_draws, bare_repaint, paint, report, report_waiting, side_by_side
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Switch
from funfair.models.gravity.obstacles.solids import Wall

MOVES = 30
SIZE = (4000, 3000)
FLOOR_SIZE = (1200, 800)
REPAINTS = 20


def compare(qtbot, name, hard, easy, *, at_most, most_repaints, rounds):
    """Report the hard case against the easy one, and against a floor in case both are slow."""
    repaint = bare_repaint(qtbot, FLOOR_SIZE)
    hard_time, easy_time, floor = side_by_side(
        hard, easy, lambda: [repaint() for _ in range(REPAINTS)], rounds=rounds
    )
    report(name, hard_time, easy_time, at_most=at_most)
    report("The former, against a bare repaint", hard_time, floor / REPAINTS, at_most=most_repaints)
    report_waiting("The same", hard, rounds=3)


def start_painting(app, edit):
    """A test's window paints nothing until it is first asked to."""
    app.window.repaint()
    assert_draws(app.window, edit)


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
        """Press, half a second's worth of moves, and release, each painted; then its problems."""
        before = editor.level.items[-1]
        start = stage.mapFromScene(QPointF(before.frame().x, before.frame().y))
        way = 1 if before.x < SIZE[0] / 2 else -1
        editor.select(set())
        QTest.mousePress(stage.viewport(), left, pos=start)
        for step in range(1, MOVES + 1):
            place = start + QPointF(way * 4 * step, 0).toPoint()
            QTest.mouseMove(stage.viewport(), place)
            paint()
        QTest.mouseRelease(stage.viewport(), left, pos=place)
        while editor.checker.busy:
            QApplication.processEvents()
        assert editor.level.items[-1] != before

    start_painting(app, drag)
    return drag


def test_a_drag_ignores_the_number_of_obstacles(launch, qtbot):
    many, few = (dragging(launch(), count) for count in (2000, 20))
    name = "A whole drag, among 2,000 obstacles against 20"
    compare(qtbot, name, many, few, at_most=2, most_repaints=500, rounds=3)


def nudging(app, *items):
    tab = app.go_to("gravity")
    tab.edit(GravityLevel(items=items))
    tab.editor.select({0})

    def nudge():
        before = tab.editor.level
        QTest.keyClick(tab.page.stage, Qt.Key.Key_Right)
        paint()
        assert tab.editor.level != before

    start_painting(app, nudge)
    return nudge


def test_a_nudge_costs_what_is_on_the_screen(launch, qtbot):
    huge, snug = (nudging(launch(), Wall(y=500, width=side, height=side)) for side in (20_000, 800))
    name = "A nudge of a 20,000 px wall, against one of 800"
    compare(qtbot, name, huge, snug, at_most=2, most_repaints=60, rounds=11)


def test_a_nudge_costs_no_more_for_sharing_one_link(launch, qtbot):
    def pairs(link):
        random = Random(1)
        places = [{"x": random.uniform(0, 700), "y": random.uniform(0, 550)} for _ in range(100)]
        return [(Door if n % 2 else Switch)(**at, link=link(n // 2)) for n, at in enumerate(places)]

    shared, apart = (nudging(launch(), *pairs(link)) for link in (lambda _: "a", str))
    name = "A nudge among 50 doors on one link, against 50 links"
    compare(qtbot, name, shared, apart, at_most=3, most_repaints=400, rounds=11)
