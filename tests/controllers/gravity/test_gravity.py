import pytest
from checked_replays import read_checked
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from funfair.controllers.play.screens import Screen
from funfair.models.gravity import catalogue
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.replay import GravityReplay
from funfair.models.realtime.game import Status

ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
SHORT = GravityLevel(name="Short", gold=1, silver=2, items=(Start(x=100, y=300), Orb(x=300, y=300)))


def player(app):
    return app.tab.player


@pytest.fixture
def first_tab():
    return "gravity"


@pytest.fixture
def short(app, tmp_path):
    (tmp_path / "short.txt").write_text(SHORT.to_text())
    app.open(tmp_path / "short.txt")
    return app


def fall(app, key, seconds):
    app.hold(key)
    app.run(seconds)
    app.release(key)


def win_by_keyboard(app, index):
    """Hold the real keys of a level's shipped replay, tick for tick."""
    player(app).levels.play_unknown(catalogue.shipped_levels()[index])
    if player(app).cutscenes.showing:
        app.press("Escape")
    app.press("Space")
    for control, ticks in catalogue.shipped_replay(index).inputs.runs:
        keys = [ARROWS[way] for way in control if way in ARROWS]
        for key in keys:
            app.hold(key)
        for _ in range(ticks):
            player(app).play.loop.clock.advance(1 / 120)
        for key in keys:
            app.release(key)


def test_the_menu_leads_through_the_story_to_the_first_level(app):
    app.go_to("gravity")
    app.press("Return")
    assert app.button("1. ").hasFocus()
    app.press("Return")
    assert player(app).cutscenes.showing == "opening"
    app.run(20, step=1)
    assert (player(app).cutscenes.showing, player(app).play.screen) == ("", Screen.READY)
    app.press("Ctrl+L", "Right", "Return")
    assert (player(app).cutscenes.showing, app.tab.subtitle()[:3]) == ("", "2. ")


def test_held_arrows_turn_gravity_and_r_restarts_at_once(short):
    short.hold("Up")
    fall(short, "A", 0.25)
    game = player(short).play.game
    assert (game.vx, game.vy) == pytest.approx((-70.71, -70.71), abs=0.01)
    short.release("Up")
    short.press("R")
    assert (player(short).play.game.tick, player(short).play.screen) == (0, Screen.READY)


def test_the_pause_button_offers_resume_restart_and_level_select(short):
    fall(short, "Up", 0.1)
    short.click("Pause")
    assert [each.text for each in short.card.choices][:3] == ["Resume", "Restart", "Level select"]
    assert not short.running_clocks()


def test_every_win_is_recorded_and_the_best_becomes_the_ghost(short):
    short.press("Space")
    short.run(0.5)
    fall(short, "Right", 1)
    assert short.card.text.startswith("Silver: 0:01.4")
    short.click("Again")
    fall(short, "Right", 0.75)
    tab = player(short)
    assert tab.ghost.world.tick == tab.play.game.tick
    assert 100 < tab.ghost.world.x < tab.play.game.x
    short.run(1)
    assert "A new best" in short.card.text
    assert [each.details["medal"] for each in short.services.store.results("gravity")] == [
        "silver",
        "gold",
    ]


def test_two_players_share_the_keys_and_have_their_own_records(app):
    app.go_to("gravity")
    app.click("Two players")
    player(app).levels.play_unknown(SHORT)
    for ignored in ("Up", "D"):
        fall(app, ignored, 0.1)
    assert (player(app).play.game.vx, player(app).play.game.vy) == (0, 0)
    fall(app, "W", 0.05)
    assert player(app).play.game.vy < 0
    fall(app, "Right", 1)
    (result,) = app.services.store.results("gravity")
    assert result.board == "two-players/" + SHORT.identity()


def test_a_saved_replay_opens_and_plays_to_its_win(short, tmp_path):
    fall(short, "Right", 1)
    short.will_save_to(tmp_path / "run.replay")
    short.click("Save replay")
    assert read_checked(GravityReplay, (tmp_path / "run.replay").read_text()).value.levels == (
        SHORT,
    )
    short.open(tmp_path / "run.replay")
    short.click("Watch")
    short.run(1)
    assert short.card.text == "This game was won."
    assert len(short.services.store.results("gravity")) == 1


def test_show_me_plays_the_win_without_earning_it(app):
    app.go_to("gravity")
    player(app).levels.play_unknown(catalogue.shipped_levels()[1])
    app.press("Space")
    app.click("Show me")
    app.run(30, step=0.25)
    assert player(app).play.game.status is Status.WON
    assert app.services.store.results("gravity") == []


def test_the_afterlife_is_reached_only_with_every_orb(app):
    app.go_to("gravity")
    win_by_keyboard(app, 23)
    app.click("The ending")
    assert player(app).cutscenes.showing == catalogue.NOT_YET
    app.press("Space")
    assert "23" in app.card.text
    for index in range(1, 23):
        player(app).campaign.add_win(catalogue.shipped_replay(index), 0, 1.0)
    win_by_keyboard(app, 0)
    app.click("The ending")
    assert player(app).cutscenes.showing == catalogue.AFTERLIFE


def test_an_arrow_still_held_at_the_win_leaves_the_main_choice_focused(short):
    short.hold("Right")
    short.run(1)
    main = QApplication.focusWidget()
    repeat = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_Down, Qt.KeyboardModifier.NoModifier, "", True
    )
    QApplication.sendEvent(main, repeat)
    assert QApplication.focusWidget() is main is short.tab.page.stage.cards.buttons[0]


def test_esc_from_the_level_select_goes_back_to_the_run(short):
    fall(short, "Down", 0.5)
    world = player(short).play.game
    short.press("Ctrl+L", "Esc")
    assert (player(short).play.game, short.card.title) == (world, "Paused")


def test_a_run_that_was_left_is_offered_again_until_it_is_won(short, launch, tmp_path):
    fall(short, "Right", 0.3)
    left = player(short).play.game.report()
    short.window.close()
    later = launch()
    later.open(tmp_path / "short.txt")
    later.click("Continue")
    assert player(later).play.game.report() == left
    fall(later, "Right", 1)
    assert player(later).play.game.status is Status.WON
    later.open(tmp_path / "short.txt")
    assert (later.card, player(later).play.game.tick) == (None, 0)


@pytest.mark.parametrize("detour", [("P", "P"), ("Esc", "Return"), ("R",)])
def test_an_arrow_that_is_held_throughout_still_pulls(short, detour):
    short.hold("Down")
    short.run(0.1)
    short.press(*detour)
    short.run(0.1)
    assert (player(short).play.screen, player(short).play.game.gravity) == (
        Screen.PLAYING,
        (0, 400),
    )


def test_an_arrow_that_is_let_go_during_a_pause_pulls_no_more(short):
    short.hold("Down")
    short.press("P")
    short.release("Down")
    short.press("P")
    short.run(0.1)
    assert player(short).play.game.gravity == (0, 0)


def test_two_players_are_shown_and_end_when_a_file_is_opened(app, tmp_path):
    app.go_to("gravity")
    app.click("Two players")
    app.press("Return", "Esc")
    assert app.tab.page.mode.isVisible()
    (tmp_path / "short.txt").write_text(SHORT.to_text())
    app.open(tmp_path / "short.txt")
    fall(app, "Down", 0.1)
    assert player(app).play.game.vy > 0
    assert not app.tab.page.mode.isVisible()


@pytest.mark.parametrize("first_tab", ["animation"])  # the demo must not have begun
def test_the_titles_panel_follows_the_demo_to_its_next_level(app, monkeypatch):
    monkeypatch.setattr(type(app.services.seeds), "new_seed", lambda _: 0)
    app.go_to("gravity")
    assert player(app).page.name.text().startswith("1. ")
    monkeypatch.setattr(type(app.services.seeds), "new_seed", lambda _: 1)
    app.run(catalogue.shipped_replay(0).inputs.ticks / 120 + 3, step=0.1)
    assert player(app).play.game.level == catalogue.shipped_levels()[1]
    assert player(app).page.name.text().startswith("2. ")
