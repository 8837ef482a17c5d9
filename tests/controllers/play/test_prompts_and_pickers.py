"""What a player meets between choosing a level and starting it."""

import pytest
from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QApplication

from funfair.controllers.play.screens import Screen
from funfair.models.crab.coast import coast_levels
from funfair.models.gravity.catalogue import shipped_levels
from funfair.views.input.keyboard import Keystroke


def is_under_the_prompt(stage, place):
    return stage.prompt.geometry().adjusted(-8, -8, 8, 8).contains(stage.mapFromScene(*place))


def endless(app, game):
    app.services.seeds.new_seed = lambda: 1
    player = app.go_to(game).player
    app.press("Ctrl+L")
    app.click("Endless")
    app.click("Medium")
    app.qtbot.waitUntil(lambda: not player.levels.daily.maker.busy, timeout=120_000)
    return player


def test_no_prompt_hides_the_soul_or_the_orb(app):
    player = app.go_to("gravity").player
    for level in shipped_levels():
        player.levels.play_unknown(level)
        assert player.page.stage.prompt.isVisible()
        for thing in (level.start, level.orb):
            place = player.camera.to_stage((thing.x, thing.y))
            assert not is_under_the_prompt(player.page.stage, place), level.name


def test_no_prompt_hides_a_creature_or_a_burrow(app):
    player = app.go_to("crab").player
    for level in coast_levels():
        player.levels.play_unknown(level)
        for thing in (level.start, *level.otters, *level.burrows):
            assert not is_under_the_prompt(player.page.stage, (thing.x, thing.y)), level.name


@pytest.mark.parametrize("answer", ["Esc", "Return"])
@pytest.mark.parametrize(
    ("game", "level"), [("crab", coast_levels()[0]), ("gravity", shipped_levels()[0])]
)
def test_esc_offers_the_ways_out_before_a_game_starts_and_goes_back_to_waiting(
    app, game, level, answer
):
    player = app.go_to(game).player
    player.levels.play_unknown(level)
    prompt = player.page.stage.prompt.text()
    app.press("Esc")
    assert app.button("Level select").isVisible()
    app.press(answer)
    app.run(0.5)
    assert (player.play.screen, player.play.game.tick) == (Screen.READY, 0)
    assert player.page.stage.prompt.isVisible() and player.page.stage.prompt.text() == prompt


def test_the_pause_button_on_the_stage_never_starts_a_game(app):
    player = app.go_to("gravity").player
    player.levels.play_unknown(shipped_levels()[0])
    app.click("Pause")
    app.run(0.5)
    assert (player.play.screen, player.play.game.tick) == (Screen.PAUSED, 0)
    app.click("Resume")
    assert player.play.screen is Screen.READY
    app.press("Right")
    app.click("Pause")
    assert player.play.screen is Screen.PAUSED
    app.click("Resume")
    assert player.play.screen is Screen.PLAYING


@pytest.mark.parametrize(("game", "verb"), [("crab", "Walk"), ("gravity", "Turn gravity")])
def test_a_new_level_names_the_controls_and_its_grade_and_leads_back_to_endless(app, game, verb):
    player = endless(app, game)
    prompt = player.page.stage.prompt.text()
    assert prompt.startswith(f"{verb} with the arrows") and player.levels.level.hint in prompt
    assert player.page.challenge.text() == "Endless: Medium"
    app.press("Ctrl+L")
    assert player.page.sheet.card.body.group == "Endless"
    assert QApplication.focusWidget().tile.title == "Medium"


@pytest.mark.parametrize(
    ("game", "level"), [("crab", coast_levels()[8]), ("gravity", shipped_levels()[14])]
)
def test_the_picker_opens_on_the_level_being_played(app, game, level):
    app.go_to(game).player.levels.play_unknown(level)
    app.press("Ctrl+L")
    tile = QApplication.focusWidget()
    assert tile.tile.title.endswith(level.name)
    app.qtbot.waitUntil(lambda: tile.visibleRegion().boundingRect() == tile.rect())


def test_a_large_level_is_whole_again_after_show_me(app):
    player = app.go_to("gravity").player
    player.levels.play_unknown(shipped_levels()[23])
    app.click("Show me")
    app.run(1)
    app.press("Escape")
    assert player.camera.zoom == pytest.approx(player.camera.whole_zoom) and player.camera.zoom < 1


class PaintedAreas(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.areas = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.areas.append(event.rect())
        return False


def test_a_new_picture_is_painted_whole_even_if_a_part_is_painted_first(app):
    tab = app.go_to("get_home")
    app.qtbot.wait(100)
    viewport = tab.page.stage.viewport()
    painted = PaintedAreas(viewport)
    tab.play.loop.scene.animate(0)
    viewport.repaint(QRect(0, 0, 10, 10))
    app.qtbot.waitUntil(lambda: viewport.rect() in painted.areas, timeout=2000)


def test_leaving_the_picker_draws_no_focus_ring_on_the_stage(app):
    player = app.go_to("crab").player
    player.levels.play_unknown(coast_levels()[0])
    QApplication.processEvents()
    before = player.page.stage.grab().toImage()
    app.press("Ctrl+L", "Escape")
    assert player.page.stage.hasFocus() and player.page.stage.grab().toImage() == before


@pytest.mark.parametrize("game", ["crab", "get_home"])
def test_a_prompt_stops_naming_a_key_that_has_been_changed(launch, game):
    app = launch(game)
    if game == "crab":
        app.click("New game")
    line = app.tab.page.stage.prompt if game == "crab" else app.tab.page.advice
    before = line.text()
    app.press("Ctrl+,")
    app.qtbot.waitUntil(lambda: not app.window.isActiveWindow())
    app.services.controls.keys.assign("first_U", Keystroke(Qt.Key.Key_I))
    QApplication.activeModalWidget().close()
    app.activate()
    assert line.text() != before and "I" in line.text().replace(",", " ").split()
