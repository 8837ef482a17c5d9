"""Introductions, practice, and what a screen reader is told."""

from datetime import date

import pytest
from get_home_player import lose, win

from funfair.controllers.play.screens import Screen
from funfair.controllers.today import daily_flow
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.wall_kinds import kinds_in
from funfair.models.storage.changes import Changes
from funfair.models.storage.store import Result
from funfair.views.get_home.wall_words import kind_name
from funfair.views.input.keyboard import keyboard
from funfair.views.rules.picture import MovingPicture


def reach_round(app, number):
    """Give the player the results of a journey, and have it wait at a round."""
    won = number - 1
    app.services.store.add(
        Result("get_home", "journey", won), Result("get_home", "journey-score", 100 * won)
    )
    waiting = GetHomeReplay(seed=5, mode=JOURNEY, round=number, score=100 * won)
    app.tab.play.keeper.games.keep(JOURNEY, waiting)
    app.tab.progress_changed(replaced=True)
    app.click("Journey")


def tiles(app):
    return app.tab.page.sheet.card.body.buttons


def test_a_new_kind_is_shown_moving_before_its_round_and_only_once(app, tab, launch, heard):
    reach_round(app, 12)
    assert app.card.title == "Iron-bound wall"
    assert "It takes two pushes" in heard[-1]
    picture = app.card.body.findChild(MovingPicture)
    picture.grab()
    app.press("Up", "X", "P", "R")
    app.click("Move the wall up")
    app.run(1)
    assert picture.showing.playback.tick > 0 and app.card.title == "Iron-bound wall"
    app.press("Space")
    app.run(1)
    assert (app.card, tab.play.screen, tab.play.game.tick) == (None, Screen.READY, 0)
    app.window.close()
    later = launch("get_home")
    assert later.card is None and later.tab.page.round.figure.text() == "12"


def test_a_card_that_was_left_unread_comes_again_and_so_does_one_after_a_reset(app, tab):
    reach_round(app, 2)
    app.click("Classic")
    app.click("Journey")
    app.click("Got it")
    Changes(app.services.store).reset()
    tab.progress_changed(replaced=True)
    reach_round(app, 2)
    assert app.card.title == "Several walls"


def test_a_key_that_is_held_through_a_card_is_still_held_and_no_more(app, tab):
    app.hold("Space")
    reach_round(app, 3)
    app.click("Got it")
    assert tab.play.screen is Screen.READY
    app.press("X")
    app.run(0.1)
    assert tab.play.game.is_hurrying
    app.release("Space")
    assert not keyboard.held


def test_today_introduces_each_kind_in_turn_and_the_win_still_counts(app, tab, monkeypatch):
    monkeypatch.setattr(daily_flow, "today", lambda: date(2026, 12, 30))  # which has round 9
    app.click("Today")
    app.qtbot.waitUntil(lambda: app.card is not None)
    kinds = kinds_in(tab.play.game.layout)
    for number, kind in enumerate(kinds, 1):
        assert app.card.title == kind_name(kind)
        assert app.card.text == f"Something new: {number} of {len(kinds)}"
        app.press("Esc")
    win(app)
    assert app.button("Share, and see your streak")


def test_a_friends_round_is_introduced_when_raced_but_not_when_watched(app, tab, tmp_path):
    path = tmp_path / "friend.replay"
    path.write_text("replay: get-home\nmode: journey\nround: 2\ninputs: N*600\n")
    app.open(path)
    app.click("Watch")
    assert app.card is None
    app.press("Esc")
    app.qtbot.waitUntil(lambda: not tab.play.viewer.checker.busy)
    app.click("Race")
    app.click("Got it")
    assert tab.play.is_racing and tab.play.screen is Screen.READY


@pytest.mark.parametrize("play", [win, lose])
def test_practice_changes_nothing_and_leads_back_to_the_waiting_journey(app, tab, play):
    reach_round(app, 4)
    app.press("X")
    app.run(0.3)
    app.press("Esc")
    waiting = tab.play.game.report()
    app.click("Practise a round")
    store = app.services.store
    before = store.results("get_home"), store.load("get_home", JOURNEY)
    assert [button.tile.title for button in tiles(app)] == [f"Round {n}" for n in (1, 2, 3, 4)]
    app.press("Return")
    assert tab.page.modes.buttons["practice"].isChecked()
    assert tab.page.challenge.text() == "Practice: nothing is recorded"
    assert tab.page.round.figure.text() == "4" and not tab.page.streak.isVisible()
    walls = tab.play.game.layout
    assert walls != tab.play.keeper.games.load(JOURNEY).replay.start().layout
    play(app)
    assert "only practice" in app.card.text
    app.click("Play again")
    assert tab.play.game.layout == walls
    play(app)
    app.click("Other walls")
    assert tab.play.game.layout != walls and tab.practice.is_on
    app.press("Esc")
    app.click("Back to the game")
    assert (store.results("get_home"), store.load("get_home", JOURNEY)) == before
    assert tab.play.game.report() == waiting
    assert (tab.journey.streak, tab.journey.score) == (3, 300)


def test_the_round_that_ended_a_journey_is_offered_with_its_own_walls(app, tab):
    reach_round(app, 4)
    walls = tab.play.game.layout
    lose(app)
    app.click("Practise a round")
    app.press("Esc")
    assert app.card.title == "Game over"
    app.click("Practise a round")
    app.press("Return")
    assert tab.practice.is_on and tab.play.game.layout == walls


def test_the_picker_pauses_a_round_and_changes_the_mode_only_with_a_pick(app, tab, hand):
    app.press("X")
    hand.tap("Practice")
    app.run(1)
    assert len(tiles(app)) == 1 and tab.play.game.tick == 0
    hand.tap("Back")
    assert app.card.title == "Paused" and tab.page.modes.buttons["classic"].isChecked()
    app.press("Ctrl+L")
    hand.tap("Round 1")
    assert tab.practice.is_on
    hand.tap("Classic")
    assert not tab.practice.is_on


def test_a_round_can_be_won_by_what_is_announced(app, tab, heard):
    reach_round(app, 4)
    assert heard[-1].startswith("Round 4\nSeveral walls, Wall with a gap\nWall 1 of 3, ")
    for number in (1, 2, 3):
        assert f"Wall {number} of 3" in heard[-1]
        while "to clear" in heard[-1]:
            app.press("Up" if " up " in heard[-1] else "Down")
            app.run(0.1)
        assert heard[-1] == "Out of the way"
        app.press("Right")
        app.run(0.1)
    app.run(8, step=0.05)
    assert heard[-1].startswith("Home at last!") and "score of 400" in heard[-1]
