"""Game ▸ Progress, and what its buttons do to the open tabs."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QLabel

from funfair.models.crab.records import CrabDetails
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.solver import solve
from funfair.models.storage.changes import Changes
from funfair.models.storage.records import Record
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Command
from funfair.views.shell.import_preview import ImportPreview
from funfair.views.shell.progress import ProgressDialog

FIXTURE = Path(__file__).parents[2] / "fixtures" / "progress-1.json"
GAMES = ("get_home", "crab", "gravity", "noisettes")


def open_progress(app):
    app.window.commands[Command.PROGRESS].trigger()
    return app.window.findChild(ProgressDialog)


def bring_in(app, path=FIXTURE):
    dialog = open_progress(app)
    app.monkeypatch.setattr(dialogs, "choose_file_to_open", lambda *_: path)
    app.click("Import")
    if any(preview.isVisible() for preview in dialog.findChildren(ImportPreview)):
        app.click("Add to my own")
    return dialog


def stored(app):
    return [result for game in GAMES for result in app.services.store.results(game)]


def test_an_import_shows_at_once_and_only_once(app):
    get_home = app.go_to("get_home")
    pages = []
    for name in ("gravity", "noisettes"):
        pages.append(app.go_to(name).page)
        app.press("Ctrl+L")
    dialog = bring_in(app)
    app.click("Import")
    app.click("Add to my own")
    assert dialog.message.text() == "Results added: 0. Already here: 10."
    assert {"7*", "4,200", "5 of 180"} <= {it.text() for it in dialog.findChildren(QLabel)}
    assert dialog.footnote.isVisible()
    assert get_home.page.best.figure.text().startswith("7")
    gravity, noisettes = (page.sheet.card.body.buttons[0].tile for page in pages)
    assert list(gravity.awards) == ["gold"]
    assert noisettes.spoken == "3 of 3 stars"
    assert not app.running_clocks()


def test_a_bad_file_changes_nothing(app, tmp_path):
    whole = json.loads(FIXTURE.read_bytes())
    whole["results"][-1]["score"] = "many"
    (path := tmp_path / "bad.json").write_text(json.dumps(whole))
    assert "Can't import bad.json: the score of result 10" in bring_in(app, path).message.text()
    assert stored(app) == []


def test_export_writes_what_was_imported_or_says_why_not(app, tmp_path):
    dialog = bring_in(app)
    app.go_to("get_home")  # which has no Export button of its own
    app.will_save_to(path := tmp_path / "out.json")
    app.click("Export…")
    app.click("Export…")  # over the last one
    assert dialog.message.text() == "Results exported to out.json: 10."
    card = {"name": "", "picture": "balloon", "token": app.services.players.roster.player(1).token}
    assert card["token"]
    assert json.loads(path.read_bytes()) == json.loads(FIXTURE.read_bytes()) | {"player": card}
    app.will_save_to(tmp_path / "nowhere" / "out.json")
    app.click("Export…")
    assert "was not saved" in dialog.message.text()


def test_reset_asks_first_and_nothing_erased_comes_back(app, home):
    (level := home / "levels" / "mine.txt").parent.mkdir(parents=True, exist_ok=True)
    level.write_text("mine")
    app.services.preferences.player_name = "Scot II"
    get_home = app.go_to("get_home")
    get_home.journey.streak = 6
    app.go_to("noisettes")
    app.press("P")
    app.go_to("crab")
    app.click("New game")
    app.press("Left")
    app.run(0.2)
    app.press("P")
    store, slots = app.services.store, (("crab", "game"), ("noisettes", "attempt"))
    dialog = bring_in(app)
    app.will_answer("keep")
    app.click("Reset")
    assert len(stored(app)) == 10
    assert all(store.load(*slot) for slot in slots)
    app.will_answer("erase")
    app.click("Reset")
    assert (get_home.journey.streak, get_home.page.best.figure.text()) == (0, "0")
    dialog.accept()
    app.activate()
    for game in GAMES:
        app.go_to(game)
    app.window.close()
    assert stored(app) == []
    assert not any(store.load(*slot) for slot in slots)
    assert (level.read_text(), app.services.preferences.player_name) == ("mine", "Scot II")


def begin_three_games(app):
    """Leave a journey, a puzzle and a game of Crab in progress."""
    get_home = app.go_to("get_home")
    get_home.play.keeper.games.keep(JOURNEY, GetHomeReplay(seed=1, mode=JOURNEY, round=7))
    get_home.page.modes.buttons[JOURNEY].click()
    puzzles = app.go_to("noisettes").player
    puzzles.levels.play_unknown(shipped_levels()[4])
    puzzles.board_input.moved.emit(solve(puzzles.level.start)[0])
    play_crab(app, 0.5)


def play_crab(app, seconds):
    app.go_to("crab")
    app.click("New game")
    app.press("Left")
    app.run(seconds)
    app.press("P")


def games_in_progress(app):
    streak = app.go_to("get_home").journey.streak
    attempt = app.go_to("noisettes").player.attempt
    crab = app.go_to("crab").player
    app.click("Continue")
    return streak, attempt.level.identity(), attempt.moves, crab.play.game.tick


def reset(app):
    dialog = open_progress(app)
    asked = app.will_answer("erase")
    app.click("Reset")
    return dialog, asked


def close(app, dialog):
    dialog.accept()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.activate()


@pytest.mark.parametrize("restarts", [False, True])
def test_undoing_a_reset_brings_every_game_back_to_the_open_tabs(launch, restarts):
    app = launch("get_home")
    begin_three_games(app)
    expected = (6, shipped_levels()[4].identity(), 1, app.tab.player.play.game.tick)
    close(app, bring_in(app))
    dialog, _ = reset(app)
    app.click("Reset")
    if restarts:
        close(app, dialog)
        app.window.close()
        app = launch()
        for game in GAMES:
            app.go_to(game)
        dialog = open_progress(app)
    app.click("Undo Reset")
    assert not dialog.last_reset.isVisible()
    close(app, dialog)
    assert (len(stored(app)), games_in_progress(app)) == (10, expected)
    app.window.close()
    assert games_in_progress(launch()) == expected


@pytest.mark.parametrize("answer", ["earlier", "later"])
def test_the_player_chooses_between_a_game_and_the_one_begun_since(launch, answer):
    app = launch("crab")
    play_crab(app, 0.5)
    ticks = {"earlier": app.tab.player.play.game.tick}
    close(app, reset(app)[0])
    play_crab(app, 0.2)
    ticks["later"] = app.tab.player.play.game.tick
    dialog = open_progress(app)
    app.will_answer(answer)
    app.click("Undo Reset")
    close(app, dialog)
    app.window.close()
    assert games_in_progress(launch())[-1] == ticks[answer]


def test_a_top_ten_entry_that_waits_for_its_name_survives_a_reset(launch):
    app = launch("crab")
    play_crab(app, 0.2)
    app.tab.player.leaderboard.unnamed = Record("easy", 900, CrabDetails(won=False))
    reset(app)
    assert stored(app) == []
    app.click("Undo Reset")
    assert [result.score for result in stored(app)] == [900]


def test_reset_names_its_player_spares_the_others_and_can_be_made_final(app, switch):
    close(app, bring_in(app))
    bo = switch(app, "Bo")
    close(bo, bring_in(bo))
    dialog, asked = reset(bo)
    assert dialog.owner.text() == "Bo" and "in progress of Bo?" in asked[0]
    assert (len(stored(app)), stored(bo)) == (10, [])
    bo.will_answer("delete")
    bo.click("Delete for good")
    assert not dialog.last_reset.isVisible() and Changes(bo.services.store).resets() == []
