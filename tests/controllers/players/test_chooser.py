"""The dialog "Who's playing?", worked with the mouse, the keyboard and a gamepad."""

import errno

import pytest
from attrs import evolve
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QLabel
from who import Who

from funfair.controllers.services.preferences import Preferences
from funfair.controllers.shell.pad_navigator import PadNavigator
from funfair.models.players.player import PICTURES, Presence
from funfair.models.realtime.pad import PadButton, PadPress
from funfair.models.storage.store import Result
from funfair.views.players.portrait import portrait_name, portrait_pixmap

WIN = Result("get_home", "journey", 3)
HOSTILE = ["<b>x</b>", "A & B", "=1+1", "{} {name}", "🦀🦀", "ليلى", "W" * 40]


@pytest.fixture
def first_tab():
    return "get_home"


def family(app, *names):
    players = app.services.players
    players.rename("Ada")
    return [players.add(name, players.roster.unused_picture()) for name in names]


def listed(app, presence=Presence.PRESENT):
    return [player.shown_name for player in app.services.players.roster.players(presence)]


def focused():
    QApplication.processEvents()
    return QApplication.focusWidget().accessibleName()


def test_every_picture_is_drawn_and_named(qapp):
    images = [portrait_pixmap(picture, 24).toImage() for picture in PICTURES]
    assert all(image.pixelColor(12, 12).alpha() == 255 for image in images)
    assert len({bytes(image.constBits()) for image in images}) == len(PICTURES)
    assert len({portrait_name(picture) for picture in PICTURES}) == len(PICTURES)


def test_the_second_player_is_added_with_a_name_for_the_first(app):
    who = Who(app)
    who.click("New player")
    who.type("Bo")
    who.click("Owl")
    app.press("Return")
    who.type("bo")
    app.press("Return")
    assert who.message == "Each player needs a name of their own."
    assert listed(app) == ["Player 1"]
    who.type("Ada")
    app.press("Return")
    assert (listed(app), focused()) == (["Ada", "Bo"], "Bo")
    app.press("Return")
    assert not app.window.isVisible()
    assert (app.controller.reopen_as.name, app.controller.reopen_as.picture) == ("Bo", "owl")


def test_a_gamepad_adds_a_player_and_chooses_them(app):
    pads = app.services.controls.gamepads
    PadNavigator(app.window, pads, app.controller, lambda: None, lambda: None)
    Who(app)

    def press(names):
        for name in names.split():
            pads.pressed.emit(PadPress(PadButton[name], 0))
            QApplication.processEvents()

    press("RIGHT CONFIRM DOWN DOWN")
    picture = focused()
    press("CONFIRM DOWN RIGHT RIGHT")
    assert focused() == "Add"
    press("CONFIRM CONFIRM")
    assert app.controller.reopen_as.name == picture
    assert listed(app) == ["Player 1", picture]


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [(" BO", "There is already a player called Bo."), (" \u200b", "Each player needs a name.")],
)
@pytest.mark.parametrize("way", [["New player"], ["Change or remove…", "Ada"]])
def test_a_name_that_is_taken_or_empty_is_refused(app, way, typed, refusal):
    family(app, "Bo")
    who = Who(app)
    who.click(*way)
    who.type(typed)
    app.press("Return")
    assert who.message == refusal
    app.press("Esc")
    assert who.dialog.isVisible() and who.dialog.form is None
    assert listed(app) == ["Ada", "Bo"]


def test_choosing_the_current_player_only_closes_the_dialog(app):
    family(app, "Bo")
    Who(app).click("Ada")
    assert app.window.isVisible() and QApplication.activeModalWidget() is None


@pytest.mark.parametrize("name", HOSTILE)
def test_a_player_is_renamed_and_any_name_stays_text(app, name):
    (bo,) = family(app, "Bo")
    who = Who(app)
    width = who.dialog.width()
    who.click("Change or remove…", "Bo", "Rocket")
    who.type(name)
    who.click("Save")
    assert app.services.players.others() == [evolve(bo, name=name, picture="rocket")]
    who.remove(name)
    who.click("Removed players (1)")
    assert who.message == f"{name} was removed."
    assert {it.textFormat() for it in who.dialog.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert f"Bring back {name}" in who.buttons() and who.dialog.width() == width


def test_a_class_fits_a_small_window_and_is_reached_by_arrows_and_letters(launch):
    app = launch("get_home", QSize(1024, 560))
    family(app, *(f"Pupil {number:02}" for number in range(32)), "Zoë", "Zack")
    who = Who(app)
    assert who.dialog.height() <= app.window.height() and who.dialog.width() <= 1024
    app.press("Down", "Right")
    assert focused() == "Pupil 06"
    app.press("Z", "Z")
    tile = QApplication.focusWidget()
    assert focused() == "Zoë" and tile.visibleRegion().boundingRect() == tile.rect()
    app.press("Return")
    assert app.controller.reopen_as.name == "Zoë"


def test_a_removal_is_undone_at_once_or_after_a_restart(app, switch):
    family(app)
    bo = switch(app, "Bo")
    bo.services.store.add(WIN)
    bo.services.preferences.theme = "dark"
    ada = switch(bo, "Ada")
    who = Who(ada)
    who.remove("Bo")
    assert "Bo" not in who.buttons()
    who.click("Undo")
    assert (listed(ada), who.message) == (["Ada", "Bo"], "Bo is back.")
    who.remove("Bo")
    who.click("Close")
    ada = switch(ada, "Ada")
    who = Who(ada)
    assert "Bring back Bo" not in who.buttons()
    who.click("Removed players (1)", "Bring back Bo", "Close")
    bo = switch(ada, "Bo")
    assert (bo.services.store.results("get_home"), bo.services.preferences.theme) == ([WIN], "dark")


def test_a_player_whose_name_has_been_taken_comes_back_under_another(app):
    (bo,) = family(app, "Bo")
    app.services.players.save(evolve(bo, presence=Presence.REMOVED))
    family(app, "BO")
    who = Who(app)
    who.click("Removed players (1)", "Bring back Bo")
    assert who.message == "There is already a player called BO."
    assert listed(app) == ["Ada", "BO"]
    who.click("Bring back")
    assert listed(app) == ["Ada", "Bo 2", "BO"]


def test_the_only_player_can_be_changed_but_not_removed(app):
    who = Who(app)
    who.click("Change or remove…", "Remove player")
    assert who.message.startswith("The only player can't be removed.")
    who.click("Frog", "Save")
    assert (listed(app), app.services.players.current.picture) == (["Player 1"], "frog")


def test_removing_the_current_player_asks_about_their_unsaved_work(app, tmp_path):
    (bo,) = family(app, "Bo")
    studio = app.go_to("animation")
    app.press("F5")
    studio.studio.editor.insertPlainText("# mine\n")
    app.will_answer("cancel")
    Who(app).remove("Ada")
    assert app.window.isVisible() and studio.has_unsaved_work()
    assert listed(app) == ["Ada", "Bo"]
    app.will_answer("save")
    app.will_save_to(tmp_path / "film.txt")
    Who(app).remove("Ada")
    assert "# mine" in (tmp_path / "film.txt").read_text(encoding="utf-8")
    assert (app.controller.reopen_as, listed(app, Presence.REMOVED)) == (bo, ["Ada"])


@pytest.mark.parametrize("name", ["Ada", "Bo"])
def test_a_player_who_is_open_in_another_window_is_not_removed(app, launch, name):
    family(app, "Bo", "Cy")
    app.services.players.open_mark.put_up()
    other = launch("get_home", player=app.services.players.roster.named(name).number)
    other.services.players.open_mark.put_up()
    who = Who(app)
    who.remove(name)
    assert who.message == f"{name} is playing in another window. Close that first."
    other.window.close()
    who.click("Remove player")
    assert listed(app, Presence.REMOVED) == [name]


def test_changes_made_in_another_window_are_taken_up(app, launch):
    (bo,) = family(app, "Bo")
    other = launch("get_home").services.players
    other.save(evolve(other.current, name="Ada L", picture="star"))
    who = Who(app)
    assert app.services.players.current == other.current
    other.save(evolve(bo, presence=Presence.REMOVED))
    who.click("Bo")
    assert who.message == "The list has been changed in another window."
    assert app.window.isVisible() and "Bo" not in who.buttons()


@pytest.mark.parametrize(("erased", "kept"), [("Secret", "Bo"), ("Bo", "Secret")])
def test_erasing_asks_first_and_leaves_nothing_of_the_player(home, launch, switch, erased, kept):
    Preferences().signature = "Secret"
    app = launch("get_home")
    for name in (erased, kept):
        app = switch(app, name, "get_home")
        app.services.store.add(evolve(WIN, details={"name": f"{name}!"}))
        app.services.preferences.player_name = f"{name}!"
        app.services.preferences.recent_files = [f"{name}!.txt"]
    who = Who(app)
    who.remove(erased)
    app.will_answer("cancel")
    who.click("Removed players (1)", f"Erase {erased}")
    assert listed(app, Presence.REMOVED) == [erased]
    app.will_answer("erase")
    who.click(f"Erase {erased}")
    assert (listed(app), listed(app, Presence.REMOVED)) == ([kept], [])
    left = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert f"{erased}!".encode() not in left and (erased == "Bo" or b"Secret" not in left)
    assert app.services.preferences.player_name == f"{kept}!"
    assert len(app.services.store.results("get_home")) == 1


@pytest.mark.parametrize(
    "way",
    [
        ["New player", "Add"],
        ["Change or remove…", "Ada", "Frog", "Save"],
        ["Change or remove…", "Ada", "Remove player"],
        ["Change or remove…", "Bo", "Remove player"],
    ],
)
def test_a_full_disk_is_told_and_changes_nothing(app, monkeypatch, way):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    family(app, "Bo")
    before = app.services.players.roster.players()
    monkeypatch.setattr("funfair.models.players.roster.write_atomically", fail)
    who = Who(app)
    who.click(*way)
    assert who.message.endswith("No space left on device.")
    assert [app.services.players.current, *app.services.players.others()] == before


def test_a_lone_player_with_no_name_is_offered_one_and_can_then_add_another(app):
    who = Who(app)
    assert who.buttons()["Add your name"].shows_pencil
    who.click("Add your name")
    who.type("Ada")
    who.click("Owl", "That's me")
    assert (listed(app), app.services.players.current.picture) == (["Ada"], "owl")
    assert not who.buttons()["Ada"].shows_pencil
    who.click("New player", "Frog", "Add")
    assert listed(app) == ["Ada", "Frog"]
