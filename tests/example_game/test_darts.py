"""The recipe of docs/architecture.md is true: a game that follows it gets all that it promises."""

import json

import pytest
from darts import BULL, HEIGHT, LEVELS, DartsLevel, DartsSpec
from PIL import Image, ImageColor
from PySide6.QtWidgets import QLabel

from funfair.app import documents, export, gui
from funfair.app.cli import main
from funfair.app.tabs import TABS
from funfair.controllers.play.screens import Screen
from funfair.views.shell.commands import Command
from funfair.views.style.theme import GOLD


@pytest.fixture
def darts(launch, monkeypatch):
    """The window, as it is once the game has been added to `TABS`."""
    tabs = (*TABS, DartsSpec())
    for module in (documents, export, gui):
        monkeypatch.setattr(module, "TABS", tabs)
    app = launch()
    app.press("Ctrl+6")
    app.click("Play")
    app.click("Barn door")
    return app


def throw_at_the_bull(app):
    app.press("Space")
    while app.tab.play.game.sight < BULL:
        app.run(1 / 60)
    app.press("Space")
    app.run(0.1)
    return app.tab.play.game.score


@pytest.fixture
def replay(darts, tmp_path):
    throw_at_the_bull(darts)
    darts.will_save_to(tmp_path / "throw.replay")
    darts.click("Save replay")
    return tmp_path / "throw.replay"


def test_it_has_a_tab_that_waits_pauses_ends_and_restarts(darts):
    play = darts.tab.play
    darts.run(1)
    assert (play.screen, play.game.tick) == (Screen.READY, 0)
    darts.press("X", "Escape")
    assert darts.card.title == "Paused"
    darts.press("R")
    score = throw_at_the_bull(darts)
    assert BULL - 4 < score <= BULL
    assert darts.card.text == f"You scored {score}."
    assert darts.tab.page.score.figure.text() == str(score)


def test_it_has_a_stall_and_its_unfinished_run_waits_on_the_fairground(darts):
    darts.press("Space")
    darts.run(0.2)
    tick = darts.tab.play.game.tick
    darts.press("Ctrl+Shift+F")
    darts.click("Carry on in Darts: Barn door")
    assert tick and darts.tab.play.game.tick == tick
    darts.press("Ctrl+Shift+F")
    darts.click("Darts")
    assert darts.controller.current_spec().name == "darts"


def test_its_replays_are_watched_and_inspected(darts, replay, capsys):
    ending = darts.tab.play.game.report()
    darts.go_to("crab")
    darts.open(replay)
    darts.click("Watch")
    darts.run(2)
    assert (darts.card.text, darts.tab.play.game.report()) == ("This game was won.", ending)
    assert main(["inspect", str(replay)]) == 0
    assert json.loads(capsys.readouterr().out) == {**ending, "warnings": []}


def test_it_is_exported_from_the_window_and_the_command_line(darts, replay, tmp_path):
    film = tmp_path / "throw.gif"
    game = darts.tab.play.game
    assert main(["export", str(replay), str(film)]) == 0
    with Image.open(film) as image:
        image.seek(image.n_frames - 1)
        assert image.convert("RGB").getpixel((game.sight, HEIGHT // 2)) == ImageColor.getrgb(GOLD)
    darts.window.commands[Command.EXPORT].trigger()
    exporter = darts.controller.exporter
    darts.will_save_to(tmp_path / "window.gif")
    exporter.dialog.choose_format(".gif")
    exporter.dialog.export_button.click()
    darts.qtbot.waitUntil(lambda: exporter.dialog is None, timeout=30_000)
    assert (tmp_path / "window.gif").read_bytes() == film.read_bytes()


def test_its_best_is_in_the_progress_view(darts):
    score = throw_at_the_bull(darts)
    darts.window.commands[Command.PROGRESS].trigger()
    shown = {label.text() for label in darts.window.findChildren(QLabel) if label.isVisible()}
    assert {"Darts", "Best throw", str(score)} <= shown


def test_a_win_leads_to_the_next_level_and_shows_in_the_picker(darts):
    throw_at_the_bull(darts)
    darts.click("Next level")
    assert darts.tab.level == LEVELS[1]
    darts.press("Space")
    darts.run(0.1)
    darts.press("Space")
    darts.run(0.1)
    assert [choice.text for choice in darts.card.choices] == [
        "Level select",
        "Again",
        "Save replay…",
    ]
    darts.click("Level select")
    tiles = [button.tile for button in darts.tab.page.sheet.card.body.buttons]
    assert [(tile.awards, tile.caption) for tile in tiles] == [(["star"], ""), ([], "Play next")]


def test_its_levels_are_packed_proven_and_played_through(darts, tmp_path):
    levels = [DartsLevel(name="Slow", speed=2), DartsLevel(name="Quick", speed=8)]
    for level in levels:
        (tmp_path / f"{level.name}.txt").write_text(level.to_text())
    paths = [str(tmp_path / name) for name in ("two.pack", "Slow.txt", "Quick.txt")]
    assert main(["pack", *paths]) == 0
    darts.open(tmp_path / "two.pack")
    packs = darts.tab.levels.library.packs
    darts.qtbot.waitUntil(lambda: not packs.checker.busy)
    assert packs.sheet.status.text() == "Proven: it can be finished."
    darts.click("1. Slow")
    throw_at_the_bull(darts)
    darts.click("Next level")
    throw_at_the_bull(darts)
    assert darts.card.aside.total.text().startswith("Total: 0:0")
    darts.services.players.rename("Bo")
    darts.will_save_to(tmp_path / "bo.results")
    darts.click("Send my results")
    sent = documents.open_document(tmp_path / "bo.results").value
    assert [run.name for run in sent.runs] == ["Slow", "Quick"]
    darts.click("Back to the pack")
    assert packs.sheet.facts.text().endswith("2 levels · 2 won")


def test_a_friends_level_is_kept_in_my_levels(darts, tmp_path):
    (tmp_path / "gift.txt").write_text("game: darts\nname: Gift\nradius: 50\n")
    darts.open(tmp_path / "gift.txt")
    darts.click("Add to My Levels")
    darts.press("Ctrl+L")
    picker = darts.tab.page.sheet.card.body
    titles = [button.tile.title for button in picker.buttons]
    assert (picker.group, titles) == ("My Levels", ["Show in Folder", "Gift"])


def test_its_replays_are_raced(darts, replay):
    darts.open(replay)
    darts.click("Race")
    assert darts.tab.play.race.gap.text() == "Level with Your rival"
    throw_at_the_bull(darts)
    assert darts.card.title == "A dead heat"


def test_another_players_throw_can_be_raced(darts, switch):
    score = throw_at_the_bull(darts)
    bo = switch(darts, "Bo", "darts")
    bo.click("Play")
    assert bo.button("Barn door").tile.leader.spoken == "Player 1 leads"
    bo.button("Barn door").setFocus()
    bo.press("B")
    assert bo.tab.page.sheet.card.body.table.contents.lines[0].result.text == str(score)
    bo.click("Race Player 1")
    assert bo.tab.play.is_racing
