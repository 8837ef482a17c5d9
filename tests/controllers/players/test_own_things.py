"""Each player has one name, and their own settings and games."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit
from screens import finish_the_race, go_to, open_a_replay

from funfair.controllers.players.held_results import HeldResults
from funfair.controllers.services.preferences import Preferences
from funfair.models.storage.store import Result, Store
from funfair.views.shell.commands import Command
from funfair.views.style.theme import DARK, LIGHT, look

WIN = Result("get_home", "journey", 3)


@pytest.fixture
def first_tab():
    return "get_home"


@pytest.fixture
def ada(app):
    app.services.players.rename("Ada")
    app.services.players.add("Bo", "owl")
    return app


def words_in(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def race(app):
    app.go_to("gravity")
    open_a_replay(app)
    app.click("Race")
    finish_the_race(app)


def test_comfort_settings_are_each_players_own(ada, switch):
    chosen = go_to(ada, "preferences")
    assert "Settings for Ada" in words_in(chosen)
    chosen.theme.buttons["dark"].click()
    chosen.motion.buttons["reduced"].click()
    chosen.speed.buttons["0.5"].click()
    chosen.keys.buttons["pause"].setFocus()
    ada.press("Space", "K")
    chosen.accept()

    def comforts(app):
        pause = app.window.commands[Command.PAUSE].shortcut().toString()
        return look.theme, look.reduced_motion, app.services.preferences.playing_speed(), pause

    bo = switch(ada, "Bo")
    assert comforts(bo) == (LIGHT, False, 1, "P")
    assert comforts(switch(bo, "Ada")) == (DARK, True, 0.5, "K")


def test_a_new_player_starts_with_the_rooms_language_and_sound_only(app):
    mine = app.services.preferences
    mine.language, mine.muted, mine.game_speed, mine.recent_files = "fr", True, 0.5, ["a.txt"]
    Preferences(2).theme = "dark"  # left by a player whose folder was deleted by hand
    new = Preferences(app.services.players.add("Bo", "owl").number)
    assert (new.language, new.muted) == ("fr", True)
    assert (new.game_speed, new.recent_files, new.last_tab, new.theme) == (1, [], "", "system")


def test_the_next_start_and_funfair_play_take_the_last_player(ada, switch, launch):
    bo = switch(ada, "Bo")
    bo.services.preferences.volume = 5
    bo.window.close()
    assert Preferences().volume == 5
    assert launch().services.players.name == "Bo"


def test_a_game_in_progress_waits_for_its_own_player(ada, switch):
    game = ada.go_to("crab").player
    ada.click("New game")
    ada.hold("Right")
    ada.run(0.5)
    ada.release("Right")
    tick = game.play.game.tick
    bo = switch(ada, "Bo", "crab")
    assert "Continue" not in [choice.text for choice in bo.card.choices]
    ada = switch(bo, "Ada", "crab")
    ada.click("Continue")
    assert ada.tab.player.play.game.tick == tick > 0


@pytest.mark.parametrize(("typed", "kept"), [("Bob", "Bob"), ("Bo", "Ada"), ("", "Ada")])
def test_preferences_keeps_a_whole_name_or_else_the_old_one(ada, typed, kept):
    dialog = go_to(ada, "preferences")
    dialog.signature.setFocus()
    ada.press("Ctrl+A", "Backspace")
    QTest.keyClicks(dialog.signature, typed)
    assert ada.services.players.name == "Ada"
    assert (dialog.note.text() == "Changes apply at once.") == (typed == kept)
    dialog.done_button.click()
    assert ada.services.players.roster.player(1).name == kept


def test_with_one_player_preferences_names_no_owner(app):
    assert not any("Settings for" in words for words in words_in(go_to(app, "preferences")))


def test_the_race_card_names_a_player_who_is_alone(app):
    race(app)
    QTest.keyClicks(app.card.body, "Ada")
    assert app.services.players.name == ""
    app.window.close()
    assert app.services.players.roster.player(1).name == "Ada"


def test_the_race_card_cannot_rename_one_of_several(ada):
    race(ada)
    assert "Played by Ada" in words_in(ada.card.body)
    assert not ada.tab.page.stage.cards.findChildren(QLineEdit)


def test_crabs_top_ten_offers_the_players_name(ada):
    ada.services.preferences.player_name = "Scot"
    ada.go_to("crab")
    ada.click("New game")
    ada.services.players.rename("Ada " + "x" * 30)
    flow = ada.tab.player._top_ten
    assert flow.entry_card(1).body.text() == "Ada " + "x" * 16


def test_results_that_cannot_be_saved_outlast_a_change_of_player(ada, switch, home):
    store = ada.services.store
    store.path.unlink()
    store.path.mkdir()  # so that the store can't be opened
    store.add(WIN)
    store.save("crab", "note", 7)
    held = HeldResults(ada.services.players.roster)

    def change(app, name):
        following = switch(app, name)
        held.take_from(app.services)
        held.give_to(following.services)
        return following

    bo = change(ada, "Bo")
    assert bo.notice.startswith("Progress can't be saved for Ada.")
    assert bo.services.store.results("get_home") == []
    ada = change(bo, "Ada")
    assert ada.services.store.results("get_home") == [WIN]
    change(ada, "Bo")
    store.path.rmdir()
    held.try_to_save()
    saved = Store(store.path, print)
    assert (saved.results("get_home"), saved.load("crab", "note")) == ([WIN], 7)
