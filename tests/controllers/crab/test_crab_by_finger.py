"""Crab with real touch events, in a window and on a tablet's whole screen."""

import pytest
from attrs import evolve
from driver import AS_IT_WOULD
from hand import Hand
from inspection import TABLET, clipped, fill_screen, shown, too_small_for_a_finger
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLineEdit
from screens import open_text

from funfair.controllers.play.screens import Screen
from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.coast import coast_levels
from funfair.models.crab.controls import HEADINGS, target_of
from funfair.models.crab.generator import generate
from funfair.models.crab.rules import TICKS_PER_SECOND, TIRED_BELOW
from funfair.models.storage.shipped import shipped_text
from funfair.views.crab.plates import Plate

MOST_TICKS = 180 * TICKS_PER_SECOND


@pytest.fixture
def first_tab():
    return "crab"


@pytest.fixture
def player(app, hand):
    hand.tap("New game")
    return app.tab.player


def be_eaten(app, hand):
    game = app.tab.player.play.game
    hand.tap(hand.in_scene(*game.crab.place))
    game.otters[0].x, game.otters[0].y = game.crab.place
    app.run(3, step=0.25)


def follow_the_bot(app, hand):
    """Keep a finger wherever the careful bot would go, until a card comes up."""
    game = app.tab.player.play.game
    bot = CarefulBot()
    hand.press(hand.in_scene(*game.crab.place))
    app.window.setUpdatesEnabled(False)
    while app.card is None and game.tick < MOST_TICKS:
        control = bot.control(game)
        across, down = HEADINGS.get(control, (0, 0))
        ahead = (game.crab.x + 30 * across, game.crab.y + 30 * down)
        hand.move(hand.in_scene(*(target_of(control) or ahead)))
        app.run(1 / TICKS_PER_SECOND, step=1 / TICKS_PER_SECOND)
    app.window.setUpdatesEnabled(True)
    hand.lift()


def test_a_beach_is_won_from_the_fairground_by_finger_alone(launch, heard):
    app = launch(AS_IT_WOULD)
    hand = Hand(app)
    assert app.is_on_fairground
    hand.tap("Crab")
    hand.tap("Easy")
    hand.tap("The Coast")
    hand.tap("Kelp Garden")
    follow_the_bot(app, hand)
    while app.card.title == "Eaten!":
        hand.tap("Go on")
        follow_the_bot(app, hand)
    game = app.tab.player.play.game
    assert app.card.title == "Victory!"
    assert f"Your score is {game.score:,}." in heard[-1] and "It took 0:" in heard[-1]
    assert heard[-1].endswith(f"Medal: {game.level.medal_for(game.tick).title()}.")
    assert any("Worms left: 1" in words for words in heard)


def test_the_newest_finger_leads_and_an_older_one_takes_over(hand, player):
    hand.press(hand.in_scene(200, 600), finger=0)
    hand.press(hand.in_scene(900, 600), finger=1)
    hand.move(hand.in_scene(200, 500), finger=0)
    assert player.steering.target == pytest.approx((900, 600), abs=2)
    hand.lift(1)
    assert player.steering.target == pytest.approx((200, 500), abs=2)
    hand.move(hand.in_scene(300, 500), finger=0)
    hand.lift(0)
    assert player.steering.target == pytest.approx((300, 500), abs=2)


def test_a_finger_that_lifts_over_a_card_does_not_stick(app, hand, player):
    hand.press(hand.in_scene(900, 600))
    hand.tap("Pause", finger=1)
    hand.lift()
    hand.tap("Resume")
    start = player.play.game.crab.place
    app.run(0.3)
    assert player.play.game.crab.place == start


def test_a_game_is_paused_before_its_first_step_and_waits_again(app, hand, player):
    prompt = player.page.stage.prompt.text()
    hand.tap("Pause")
    assert app.card.title == "Paused"
    hand.tap("Resume")
    assert (player.play.screen, player.page.stage.prompt.text()) == (Screen.READY, prompt)


@pytest.mark.parametrize("tab", ["crab", "gravity", "get_home"])
def test_the_pause_key_never_starts_a_waiting_game(app, tab):
    page = app.go_to(tab)
    player = getattr(page, "player", page)
    if tab != "get_home":
        player.levels.play_unknown(player.levels.level)
        if player.play.screen is Screen.CUTSCENE:
            app.press("Space")
    assert player.page.pause.isEnabled()
    app.press("P")
    assert app.card.title == "Paused"
    app.press("P")
    assert (player.play.screen, player.play.game.tick) == (Screen.READY, 0)


def test_the_eaten_card_leads_to_the_pause_card_and_back(app, hand, player, heard):
    be_eaten(app, hand)
    assert heard[-1].startswith("Eaten!") and heard[-1].endswith("Lives left: 2.")
    hand.tap("Pause")
    assert app.card.title == "Paused"
    hand.tap("Resume")
    assert app.card.title == "Eaten!"
    for key in ("P", "Esc"):
        app.press(key)
        assert app.card.title == "Paused"
        app.press(key)
        assert app.card.title == "Eaten!"
    hand.tap("Pause")
    hand.tap("Title screen")
    assert player.play.screen is Screen.TITLE and app.button("Continue").isEnabled()


def test_thinking_better_of_a_restart_after_being_eaten_begins_the_next_try(app, hand, player):
    be_eaten(app, hand)
    for name in ("Pause", "Restart", "Keep playing"):
        hand.tap(name)
    assert player.play.screen is Screen.READY and not player.play.game.is_eaten


def test_a_top_ten_name_is_entered_by_finger(app, hand, player):
    game = player.play.game
    game.lives = 0
    app.monkeypatch.setattr(type(game), "score", 900)
    be_eaten(app, hand)
    field = app.card.body
    assert isinstance(field, QLineEdit) and field.hasFocus()
    assert too_small_for_a_finger(app.window) == []
    hand.double_tap(field)
    typed = QInputMethodEvent()  # as an on-screen keyboard sends it
    typed.setCommitString("Bo")
    QApplication.sendEvent(QApplication.focusWidget(), typed)
    hand.tap("Save my score")
    assert [record.details.name for record in player.leaderboard.top_ten("normal")] == ["Bo"]


def test_low_energy_is_announced_once(app, hand, player, heard):
    player.play.game.energy = TIRED_BELOW + 0.1
    hand.tap(hand.in_scene(600, 700))
    app.run(0.5)
    assert sum("Energy is low" in words for words in heard) == 1
    assert player.page.energy.accessibleDescription() == f"{int(player.play.game.energy)} of 100"
    assert player.page.lives.accessibleDescription() == "3 of 3"


def test_in_full_screen_the_beach_fills_a_tablet_and_then_goes_back(app, player):
    stage = player.page.stage
    overlay = player.page.overlay
    fill_screen(app)
    assert QRect(stage.mapTo(app.window, stage.rect().topLeft()), stage.size()) == app.window.rect()
    assert stage.picture_rect().toRect() == QRect(0, 0, 1200, 800)
    assert stage.grab().toImage().pixelColor(0, 799) != app.window.palette().window().color()
    for part in (overlay.pause, overlay.state, overlay.score):
        assert part.isVisible() and not part.geometry().intersects(QRect(540, 0, 120, 40))
        assert part.geometry().bottom() < 70  # where the sand begins
    assert overlay.state.accessibleDescription().startswith("Lives 3\nEnergy 100\nWorms left: ")
    name = player.level.name
    assert overlay.score.accessibleDescription() == f"{name}: 1/3\nTime: 0:00\nScore: 0"
    assert clipped(app.window, TABLET) + too_small_for_a_finger(app.window) == []
    fill_screen(app, is_full=False)
    assert player.page.pause.isVisible() and not overlay.score.isVisible()


def test_a_wide_screen_keeps_the_score_board(app, player):
    fill_screen(app, QSize(1920, 1080))
    assert player.page.pause.isVisible() and not player.page.overlay.score.isVisible()


def test_a_plate_lets_the_crab_show_through_and_a_finger_go_through(app, hand, player):
    fill_screen(app, QSize(1024, 600))  # where the sea is narrower than a plate
    overlay = player.page.overlay
    hand.tap(hand.in_scene(200, 30))
    x, y = player.steering.target
    assert x == pytest.approx(200, abs=2) and not overlay.state.is_faded
    player.play.game.crab.x = x
    player.play.game.crab.y = y
    app.run(0.1)
    assert overlay.state.is_faded and not overlay.score.is_faded


def test_a_plate_is_drawn_again_only_when_it_changes(app, hand, player, monkeypatch):
    fill_screen(app)
    hand.tap(hand.in_scene(*player.play.game.crab.place))
    made = []
    make = Plate._make_picture
    monkeypatch.setattr(Plate, "_make_picture", lambda plate: made.append(plate) or make(plate))
    for _ in range(15):
        app.run(0.1, step=0.1)
    assert made == [player.page.overlay.score]  # the clock went from 0:00 to 0:01


def test_in_full_screen_a_files_offer_waits_for_a_pause(app, hand, tmp_path):
    path = tmp_path / "beach.txt"
    path.write_text(generate(1, "easy").levels[0].to_text(), encoding="utf-8")
    fill_screen(app)
    app.open(path)
    shown(app.window)
    page = app.tab.player.page
    assert page.stage.size() == TABLET
    hand.tap(page.overlay.pause)
    assert app.button("Add to My Levels").isEnabled()
    hand.tap(page.overlay.pause)
    shown(app.window)
    assert (app.card, page.stage.size()) == (None, TABLET)


def test_in_full_screen_a_replays_controls_lie_over_the_beach(app, hand):
    player = app.tab.player
    fill_screen(app)
    open_text(app, shipped_text("crab", "whole-game.replay"))
    viewer = player.play.viewer
    app.qtbot.waitUntil(lambda: not viewer.checker.busy)
    hand.tap("Watch")
    shown(app.window)
    assert player.page.stage.picture_rect().size().toSize() == TABLET
    assert clipped(app.window, TABLET) + too_small_for_a_finger(app.window) == []
    hand.tap(viewer.bar.read_out)
    assert player.play.screen is Screen.WATCHING  # the beach under it wasn't tapped
    hand.tap(viewer.bar.play)
    assert player.play.screen is Screen.WATCH_PAUSED
    for y, is_faded in ((770, True), (400, False)):
        player.play.game.crab.y = y
        player.play.board_changed.emit()
        assert player.page.over_stage.graphicsEffect().isEnabled() == is_faded
    viewer.seek(viewer.timeline.length - 1)
    hand.tap(viewer.bar.play)
    app.run(4, step=0.25)
    assert app.card.title == "End of replay"
    hand.tap(viewer.bar.back)
    assert player.play.screen is Screen.WATCH_PAUSED
    fill_screen(app, is_full=False)
    assert viewer.bar.isVisible() and not player.page.stage.isAncestorOf(viewer.bar)
    fill_screen(app)
    hand.tap("Stop watching")
    shown(app.window)
    assert player.page.over_stage.height() == 0


def test_a_plate_with_a_long_name_and_a_medal_keeps_clear_of_the_windows_handle(app, hand):
    level = evolve(coast_levels()[0], name="W" * 40)
    fill_screen(app, QSize(1024, 600))
    open_text(app, level.to_text())
    plate = app.tab.player.page.overlay.score
    assert len(plate.cells) == 4 and plate.x() > 572


def test_every_way_out_works_in_full_screen(app, hand, player):
    fill_screen(app)
    overlay = player.page.overlay
    hand.tap("Pause")
    hand.tap("Title screen")
    assert not overlay.score.isVisible()
    open_text(app, shipped_text("crab", "whole-game.replay"))
    app.qtbot.waitUntil(lambda: not player.play.viewer.checker.busy)  # which renews the card
    hand.tap("Watch")
    assert overlay.score.isVisible() and clipped(app.window, TABLET) == []
    hand.tap("Stop watching")
    hand.tap("Race")
    assert overlay.score.accessibleDescription().startswith("In the race: Level with ")
    assert clipped(app.window, TABLET) == [] and player.page.stage.size() == TABLET
    fill_screen(app, QSize(1024, 600))
    assert overlay.state.geometry().right() < 452 and overlay.score.x() > 572
    fill_screen(app, is_full=False)
    assert player.play.race.gap.isVisible()
    fill_screen(app)
    player.levels.edit()
    assert app.tab.page is not player.page and app.tab.page.stage.isVisible()
