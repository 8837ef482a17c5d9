import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from funfair.controllers.play.screens import Screen
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, Rock, shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.realtime.game import Status
from funfair.models.storage.shipped import shipped_text


def player(app):
    return app.tab.player


def place(app):
    crab = player(app).play.game.crab
    return crab.x, crab.y


@pytest.fixture
def first_tab():
    return "crab"


@pytest.fixture
def beach(app):
    app.services.seeds.new_seed = lambda: 1
    app.go_to("crab")
    app.press("Return")
    return app


def play_to_the_end(app):
    """Feed the shipped winning game through the tab, going on at each card."""
    replay = CrabReplay.read(shipped_text("crab", "whole-game.replay")).value
    tab, controls = player(app), list(replay.inputs)
    tab.play.begin(replay.rewound(), "")
    tab.steering.control = lambda game, _held: controls[game.tick]
    titles = []
    while tab.play.game.status is Status.PLAYING:
        app.press("Space")
        while tab.play.screen is Screen.PLAYING:
            tab.play.loop.clock.advance(0.25)
        titles.append(app.card.title)
        if tab.play.game.status is Status.PLAYING:
            app.press("Return")
    return titles


def test_the_title_has_a_demo_that_stops_when_the_tab_is_left(app):
    tab = app.go_to("crab")
    app.run(1)
    assert (app.card.title, player(app).play.game.tick) == ("Crab", 60)
    app.press("Ctrl+2")
    assert app.tab is not tab
    assert not app.running_clocks()


@pytest.mark.parametrize(("key", "axis", "sign"), [("Up", 1, -1), ("W", 1, -1), ("D", 0, 1)])
def test_a_held_key_walks_and_spends_energy(beach, key, axis, sign):
    before = place(beach)
    beach.hold(key)
    beach.run(0.2)
    beach.release(key)
    after = place(beach)
    beach.run(0.2)
    assert (after[axis] - before[axis]) * sign > 10
    assert place(beach) == after
    assert beach.tab.page.energy.value < 100


def test_a_tap_sends_the_crab_there_round_the_rocks(beach):
    cluster = [Rock(x=300, y=y) for y in (350, 400, 450)]
    items = (CrabStart(x=200, y=400), Otter(x=1150, y=750), Burrow(x=100, y=700), *cluster)
    player(beach).levels.play_unknown(CrabLevel(items=items))
    beach.click_scene(400, 400)
    beach.run(2.5)
    assert place(beach) == pytest.approx((400, 400), abs=8)
    assert player(beach).steering.target is None


def test_a_game_in_progress_survives_closing_the_app(beach, launch):
    beach.hold("Up")
    beach.run(0.5)
    before = player(beach).play.game.report()
    beach.window.close()
    again = launch()
    again.click("Continue")
    assert (player(again).play.game.report(), player(again).play.screen) == (before, Screen.READY)


def test_restart_asks_before_a_game_is_lost(beach):
    beach.press("Up")
    beach.run(0.2)
    beach.press("R")
    assert beach.card.title == "Start again?"
    beach.press("Return")
    assert player(beach).play.game.tick == 12


def test_a_victory_enters_the_top_ten_in_plain_text_with_its_replay(beach):
    titles = [title for title in play_to_the_end(beach) if title != "Eaten!"]
    assert titles == ["Level complete", "Level complete", "Victory!"]
    score = player(beach).play.game.score
    assert beach.card.body.text() == "Scot"
    QTest.keyClicks(beach.card.body, "<b>Pr');--")
    beach.press("Return")
    labels = beach.tab.page.sheet.findChildren(QLabel)
    shown = [each.text() for each in labels if each.textFormat() == Qt.TextFormat.PlainText]
    assert {"<b>Pr');--", f"{score:,}"} <= set(shown)
    beach.click("Watch number 1 ")
    assert player(beach).play.viewer.replay.play().score == score


def test_a_score_is_kept_if_the_window_closes_before_it_is_named(beach):
    play_to_the_end(beach)
    beach.window.close()
    assert [each.details["name"] for each in beach.services.store.results("crab")] == ["Scot"]
    assert beach.services.store.load("crab", "game") is None


@pytest.mark.parametrize(
    "ask", [lambda app: app.click("New game"), lambda app: app.press("Ctrl+N")]
)
def test_a_new_game_asks_before_it_takes_the_place_of_the_kept_one(beach, ask):
    beach.press("Up")
    beach.run(0.5)
    left = player(beach).play.game.report()
    beach.press("P")
    beach.click("Title screen")
    ask(beach)
    assert "will be lost" in beach.card.text
    beach.press("Return")
    assert player(beach).play.game.report() == left
    beach.press("R")
    beach.click("New game")
    assert player(beach).play.game.tick == 0
    assert not player(beach).play.keeper.games.has("game")


def test_a_run_on_a_level_from_a_file_is_kept_beside_the_main_game(beach, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(shipped_levels()[1].to_text())
    reports = []
    for _ in range(2):
        beach.press("Up")
        beach.run(0.5)
        reports.append(player(beach).play.game.report())
        beach.open(path)
    assert (beach.card.title, player(beach).play.game.report()) == ("Welcome back", reports[1])
    player(beach).show_title()
    beach.click("Continue")
    assert player(beach).play.game.report() == reports[0]
