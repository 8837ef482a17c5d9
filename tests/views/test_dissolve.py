"""A stage's picture fades into the next."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from funfair.views.stage.stage import Stage
from funfair.views.style.theme import look


def test_the_old_picture_lingers_and_then_gives_way(qtbot, monkeypatch):
    monkeypatch.setattr(look, "reduced_motion", False)
    stage = Stage("Stage")
    qtbot.addWidget(stage)
    scene = QGraphicsScene(0, 0, 300, 200)
    scene.setBackgroundBrush(QColor("red"))
    stage.show_scene(scene)
    stage.resize(300, 200)
    stage.show()

    def middle():
        return stage.grab().toImage().pixelColor(150, 100)

    stage.dissolve()
    scene.setBackgroundBrush(QColor("blue"))
    assert middle() == QColor("red")
    qtbot.waitUntil(lambda: middle() == QColor("blue"))
