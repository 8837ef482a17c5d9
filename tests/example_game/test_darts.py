"""The recipe of docs/architecture.md is true: a game that follows it gets all that it promises."""

import json

import pytest
from darts import BULL, HEIGHT, DartsSpec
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


def test_its_replays_are_watched_and_inspected(darts, replay, capsys):
    ending = darts.tab.play.game.report()
    darts.go_to("crab")
    darts.open(replay)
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
