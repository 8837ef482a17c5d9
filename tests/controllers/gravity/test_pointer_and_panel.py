import pytest
from attrs import evolve
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from funfair.models.gravity.catalogue import CHAPTERS, shipped_levels
from funfair.models.gravity.controls import control_toward
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start

LEFT = Qt.MouseButton.LeftButton
OPEN = GravityLevel(items=(Start(x=400, y=300), Orb(x=700, y=300)))


@pytest.fixture
def first_tab():
    return "gravity"


@pytest.fixture
def player(app):
    return app.go_to("gravity").player


def at(player, x, y):
    return player.page.stage.mapFromScene(QPointF(x, y))


def test_a_held_pointer_pulls_the_ball_and_a_key_wins_over_it(app, player):
    player.levels.play_unknown(OPEN)
    stage = player.page.stage.viewport()
    QTest.mousePress(stage, LEFT, pos=at(player, 400, 50))
    app.run(0.2)
    QTest.mouseMove(stage, at(player, 150, 550))
    app.run(0.2)
    app.hold("Right")
    app.run(0.2)
    app.release("Right")
    QTest.mouseRelease(stage, LEFT, pos=at(player, 150, 550))
    QTest.mouseMove(stage, at(player, 700, 550))
    app.run(0.2)
    assert [control for control, _ in player.play.loop.recording.inputs.runs] == [
        "U",
        "DL",
        "R",
        "N",
    ]


def test_a_pointer_that_was_let_go_during_a_pause_pulls_no_more(app, player):
    player.levels.play_unknown(OPEN)
    QTest.mousePress(player.page.stage.viewport(), LEFT, pos=at(player, 400, 50))
    app.run(0.1)
    app.press("P")
    QTest.mouseRelease(player.page.stage.viewport(), LEFT)
    app.press("P")
    app.run(0.1)
    assert player.play.game.gravity == (0, 0)


def test_a_trembling_pointer_does_not_flicker():
    assert [control_toward(100, 42, last) for last in ("R", "DR")] == ["R", "DR"]
    assert [control_toward(*way, "R") for way in ((100, 70), (5, 5))] == ["DR", "N"]


def test_a_large_level_arrives_whole_but_restarts_close(app, player):
    player.levels.play_unknown(evolve(OPEN, size=(1600, 600)))
    assert player.camera.zoom == 0.5
    app.press("Space")
    app.run(1)
    assert player.camera.zoom == 1
    app.press("R")
    assert (player.play.game.tick, player.camera.zoom) == (0, 1)


def test_the_pause_button_lets_the_ball_show_through(app, player):
    player.levels.play_unknown(OPEN)
    assert not player.page.pause.graphicsEffect().isEnabled()
    player.levels.play_unknown(evolve(OPEN, items=(Start(x=30, y=30), OPEN.orb)))
    assert player.page.pause.graphicsEffect().isEnabled()


def test_the_picker_opens_at_the_chapter_being_played(app, player):
    player.levels.play_unknown(shipped_levels()[14])
    app.press("Ctrl+L")
    assert app.button(CHAPTERS[1]).isChecked()
    assert app.button("Back").property("role") != "primary"


@pytest.mark.parametrize("game", ["gravity", "crab"])
def test_a_title_has_the_players_progress_beside_it_and_not_the_demos(app, game):
    player = app.go_to(game).player

    def words():
        app.run(0.1)
        return {it.text() for it in player.page.findChildren(QLabel) if it.isVisible()}

    assert "Your progress" in words() and "Time" not in words()
    player.levels.play_unknown(player.levels.level)
    assert "Your progress" not in words() and "Time" in words()
