"""Game ▸ Progress, and what its buttons do to the open tabs."""

import json
from pathlib import Path

from PySide6.QtWidgets import QLabel

from funfair.views.shell import dialogs
from funfair.views.shell.commands import Command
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
    assert json.loads(path.read_bytes()) == json.loads(FIXTURE.read_bytes())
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
