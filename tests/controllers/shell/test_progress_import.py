"""Import shows a file first, and puts its results where the user says."""

import pytest
from attrs import evolve
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QLabel

from funfair.app import cli
from funfair.models.players import progress_file
from funfair.models.players.player import Player, Presence
from funfair.models.storage.changes import Changes
from funfair.models.storage.store import BorrowedStore, Result
from funfair.views.shell.import_preview import ImportPreview

BO = Player(number=9, name="Bo", picture="owl", token="0123456789abcdef")
STREAK = Result("get_home", "journey", 17)


@pytest.fixture
def first_tab():
    return "get_home"


@pytest.fixture
def drop(app, tmp_path):
    """Drops a progress file on the window, and returns its preview."""

    def drop_file(player=BO, results=(STREAK,)):
        data = progress_file.to_bytes(results, player or BO)
        path = tmp_path / "bo.json"
        path.write_bytes(data if player else data.replace(b'"player"', b'"unknown"'))
        app.drop(path)
        preview = QApplication.activeModalWidget()
        assert isinstance(preview, ImportPreview)
        preview.activateWindow()
        app.qtbot.waitUntil(preview.isActiveWindow)
        return preview

    return drop_file


def streaks(app):
    players = app.services.players
    return {
        player.name: [result.score for result in players.store_of(player).results("get_home")]
        for player in players.roster.players()
    }


def choices(preview):
    return [destination.button.text() for destination in preview.destinations]


def test_a_preview_changes_nothing(app, drop):
    preview = drop(evolve(BO, name="<b>x</b> {}"))
    assert preview.heading.text() == "The progress of <b>x</b> {}"
    assert "Results in bo.json: 1." in preview.facts.text()
    assert "17" in [label.text() for label in preview.findChildren(QLabel)]
    assert preview.destinations[1].note.text().endswith("New results: 1.")
    app.press("Esc")
    assert streaks(app) == {"": []}


def test_enter_makes_a_stranger_a_player_who_can_be_played_as(app, drop):
    drop()
    app.press("Return")
    assert streaks(app) == {"": [], "Bo": [17]}
    app.click("Play as them")
    app.qtbot.waitUntil(lambda: app.controller.reopen_as is not None)
    assert app.controller.reopen_as == evolve(BO, number=2)


def test_enter_adds_to_the_player_with_the_token_whatever_their_name(app, drop):
    app.services.players.add("Bobbie", "crab", BO.token)
    assert choices(drop()) == ["Add to this player", "Make a new player", "Add to my own"]
    app.press("Return")
    assert streaks(app) == {"": [], "Bobbie": [17]}


def test_a_second_player_made_of_one_file_gets_a_token_of_their_own(app, drop):
    app.services.players.add("Bobbie", "crab", BO.token)
    drop()
    app.click("Make a new player")
    assert app.services.players.roster.named("Bo").token not in ("", BO.token)


def test_my_namesake_is_not_me_and_needs_another_name(app, drop):
    app.services.players.rename("Bo")
    preview = drop()
    field = preview.destinations[0].name
    assert field.text() == "Bo 2"
    field.setText(" bo")
    app.press("Return")
    assert preview.message.text() == "There is already a player called Bo."
    app.qtbot.keyClicks(field, " B")
    app.press("Return")
    assert streaks(app) == {"Bo": [], "bo B": [17]}


def test_a_removed_player_is_brought_back_under_a_free_name(app, drop):
    players = app.services.players
    players.save(evolve(players.add("Bo", "owl", BO.token), presence=Presence.REMOVED))
    players.rename("Bo")
    assert choices(drop())[0] == "Bring back, and add"
    app.press("Return")
    assert streaks(app) == {"Bo": [], "Bo 2": [17]}


@pytest.mark.parametrize(
    ("is_run_mine", "first"), [(False, "Make a new player"), (True, "Add to my own")]
)
def test_an_old_file_is_not_mine_by_its_name_alone(app, drop, is_run_mine, first):
    entry = Result("crab", "easy", 5, {"name": "Al"}, "replay: crab")
    app.services.players.rename("Al")
    if is_run_mine:
        app.services.store.add(entry)
    preview = drop(None, [entry, Result("crab", "easy", 4, {"name": "Scot"})])
    assert preview.facts.text().startswith("Names on its replays and top ten entries: Al, Scot.")
    assert choices(preview)[0] == first


def test_a_wrong_import_into_my_own_can_be_undone(app, drop):
    assert drop(None).facts.text().startswith("It names nobody.")
    app.click("Add to my own")
    assert streaks(app) == {"": [17]}
    app.click("Undo import")
    assert (streaks(app), app.tab.page.best.figure.text()) == ({"": []}, "0")


def test_another_players_damaged_store_is_named_and_left_alone(app, drop):
    bo = app.services.players.add("Bo", "owl", BO.token)
    store = app.services.players.roster.store_path(bo.number)
    store.write_bytes(b"damaged" * 100)
    preview = drop()
    app.press("Return")
    assert "the progress of Bo is damaged" in preview.message.text()
    assert store.read_bytes() == b"damaged" * 100


def test_the_command_line_hands_a_progress_file_to_the_window(tmp_path, monkeypatch):
    (path := tmp_path / "bo.json").write_bytes(progress_file.to_bytes([STREAK], BO))
    wanted = []
    monkeypatch.setattr("funfair.app.gui.run_window", lambda files, *_: wanted.append(files) or 0)
    assert (cli.main([str(path)]), wanted) == (0, [[path]])


def test_a_newcomer_whose_picture_is_taken_gets_another(app, drop):
    drop(evolve(BO, picture="balloon"))
    app.press("Return")
    assert [player.picture for player in app.services.players.roster.players()] == [
        "balloon",
        "crab",
    ]


@pytest.mark.parametrize("size", [(1280, 800), (1366, 728), (1920, 1080)])
def test_the_boards_are_whole_on_a_screen_with_room(app, drop, monkeypatch, size):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*size))
    app.services.players.add("Bobbie", "crab", BO.token)
    preview = drop()
    assert preview.width() < size[0] and preview.height() < size[1]
    assert preview.boards.verticalScrollBar().maximum() == 0
    assert preview.boards.horizontalScrollBar().maximum() == 0


def test_get_homes_open_bests_follow_an_import_and_a_reset(app, drop):
    def scores():
        return [line.result.text for line in app.tab.page.sheet.card.body.table.contents.lines]

    roster = app.services.players.roster
    cy = app.services.players.add("Cy", "frog")
    BorrowedStore(roster.store_path(cy.number)).merge([Result("get_home", "journey-score", 500)])
    app.click("Journey")
    app.click("Everyone's bests")
    app.click("Best score")
    drop(results=[Result("get_home", "journey-score", 900)])
    app.click("Add to my own")
    assert scores() == ["900 points", "500 points"]
    Changes(app.services.store).reset()
    app.tab.progress_changed(replaced=True)
    assert scores() == ["500 points"]
