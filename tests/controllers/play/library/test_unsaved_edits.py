import pytest
from attrs import evolve
from librarian import Librarian
from PySide6.QtGui import QDesktopServices, QGuiApplication

from funfair.app.documents import open_document
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.noisettes.level import NoisettesLevel

CRAB_AND_OTTER = (CrabStart(x=200, y=600), Otter(x=1100, y=300))
SAVED = {
    "gravity": GravityLevel(items=(Start(x=100, y=300), Orb(x=200, y=300))),
    "crab": CrabLevel(items=(*CRAB_AND_OTTER, Burrow(x=300, y=600))),
    "noisettes": NoisettesLevel(position="R11L-G22U-F21"),
}
QUESTION = "Steps has changes that aren't saved."


@pytest.fixture(params=list(SAVED))
def game(request):
    return request.param


@pytest.fixture
def first_tab(game):
    return game


@pytest.fixture
def saved(game):
    return evolve(SAVED[game], name="Steps")


@pytest.fixture
def path(home, game, saved):
    folder = home / "levels" / game
    folder.mkdir(parents=True)
    (folder / "b.txt").write_text(evolve(saved, name="Other").to_text())
    (folder / "a.txt").write_text(saved.to_text())
    return folder / "a.txt"


@pytest.fixture
def mine(path, app, game):
    app.services.seeds.new_seed = lambda: 1
    user = Librarian(app, game)
    user.go_to("My Levels")
    return user


@pytest.fixture
def edited(mine, app, game, saved):
    """Change a saved level, go back to My Levels without saving, and return it as changed."""
    mine.press("Steps", "F5")
    change(app, game)
    app.press("Ctrl+L")
    assert app.tab.editor.level.identity() != saved.identity()
    return app.tab.editor.level


def change(app, game):
    app.tab.editor.page.stage.setFocus()
    if game == "noisettes":
        QGuiApplication.clipboard().setText("R00L-B22R-F10")
        app.press("Ctrl+V")
    else:
        app.press("PgUp", "Right")


def marks(user):
    return [button.accessibleName().split(", ")[:2] for button in user.buttons if button.tile.badge]


def pack(user, target):
    user.click("Make a pack")
    user.type(user.sheet.names.name, "Two")
    user.app.will_save_to(target)
    user.click("Prove and save")
    return open_document(target).value.levels[0] if target.exists() else None


def export(user, target):
    user.app.will_save_to(target)
    user.choose("Steps", "Export…")
    return open_document(target).value if target.exists() else None


def duplicate(user, target):
    user.press("Steps", "Ctrl+D")
    copies = [level for _, level in user.library.mine.levels() if level.name == "Steps (copy)"]
    return copies[0] if copies else None


def show_in_folder(user, target):
    opened = []
    user.app.monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    user.choose("Steps", "Show in Folder")
    return user.library.mine.levels()[0][1] if opened else None


@pytest.mark.parametrize("send", [pack, export, duplicate, show_in_folder])
@pytest.mark.parametrize("answer", ["save", "without", "cancel"])
def test_whatever_copies_the_file_asks_first(mine, edited, saved, send, answer, tmp_path):
    asked = mine.app.will_answer(answer)
    sent = send(mine, tmp_path / "sent.txt")
    expected = {"save": edited.identity(), "without": saved.identity(), "cancel": None}
    assert asked == [QUESTION]
    assert (sent and sent.identity()) == expected[answer]
    assert mine.app.tab.editor.level.identity() == edited.identity()
    assert mine.app.tab.has_unsaved_work() == (answer != "save")


def test_the_tile_is_marked_in_words_until_the_level_is_saved(mine, edited):
    assert marks(mine) == [["Steps", "Unsaved"]]
    marked = mine.tile("Steps").grab().toImage()
    mine.app.press("Ctrl+S")
    assert marks(mine) == []
    assert mine.tile("Steps").grab().toImage() != marked


def test_other_levels_are_sent_without_a_question(mine, edited, tmp_path):
    asked = mine.app.will_answer("cancel")
    mine.press("Other", "Ctrl+D")
    mine.click("Make a pack")
    assert mine.sheet.title_of(0) == "Steps (unsaved changes)"
    mine.sheet.levels.setFocus()
    mine.app.press("Home", "Space")
    mine.type(mine.sheet.names.name, "Two")
    mine.app.will_save_to(tmp_path / "two.pack")
    mine.click("Prove and save")
    levels = open_document(tmp_path / "two.pack").value.levels
    assert ([level.name for level in levels], asked) == (["Other", "Other (copy)"], [])


def test_a_pack_takes_a_level_that_was_saved_after_its_sheet_opened(mine, edited, tmp_path):
    mine.click("Make a pack")
    mine.app.press("Ctrl+S")
    mine.type(mine.sheet.names.name, "Two")
    mine.app.will_save_to(tmp_path / "two.pack")
    mine.click("Prove and save")
    assert open_document(tmp_path / "two.pack").value.levels[0].identity() == edited.identity()


def test_a_level_that_has_gone_stops_the_pack(mine, path, tmp_path):
    mine.click("Make a pack")
    path.unlink()
    mine.app.will_save_to(tmp_path / "two.pack")
    mine.type(mine.sheet.names.name, "Two")
    mine.click("Prove and save")
    assert mine.sheet.status.text() == "Steps can't be read now. Leave it out."


@pytest.mark.parametrize("game", ["gravity"])
def test_edits_that_unmake_a_level_stop_the_pack(mine, app, tmp_path):
    mine.press("Steps", "F5")
    app.press("PgUp", "Delete", "Ctrl+L")
    app.will_answer("save")
    assert pack(mine, tmp_path / "two.pack") is None
    assert mine.sheet.status.text().startswith("Steps is unfinished: ")


def test_only_the_level_from_before_the_edits_is_asked_about(app, edited, saved):
    asked = app.will_answer("cancel")
    assert app.services.shell.may_send(edited)
    assert app.services.shell.may_send(evolve(saved, name="Other"))
    assert not asked
    assert not app.services.shell.may_send(saved)
    assert asked == [f"{QUESTION} This is the level as it was before them."]


def test_the_editor_copies_the_level_with_its_edits(mine, app, edited):
    mine.press("Steps", "F5")
    app.press("Esc", "Ctrl+C")
    copied = app.tab.editor.read(QGuiApplication.clipboard().text()).value.level
    assert copied.identity() == edited.identity()


def test_questions_and_notices_name_the_level(mine, app, edited, path):
    asked = app.will_answer("cancel")
    assert not app.tab.may_close()
    assert asked == [QUESTION]

    asked = app.will_answer("keep")
    path.write_text(path.read_text() + "# theirs\n")
    app.tab.editor.file.look_at_disk()
    assert asked == ["Steps has changed on disk, and you have unsaved edits here."]
    assert app.notice == "Steps has changed on disk, and your edits are kept."

    asked = app.will_answer("cancel")
    app.press("Ctrl+S")
    assert asked == ["Steps has changed on disk since you began on it."]

    path.unlink()
    app.tab.editor.file.look_at_disk()
    assert app.notice == "Steps has been deleted or moved. Save, to keep it."
    assert not app.tab.may_close()
    assert asked[-1] == "Steps is no longer on disk."


def test_recovered_work_is_named_and_marked(app, edited, launch, game):
    file = app.tab.editor.file
    file.keep_copy()
    file.recovery._lock.unlock()  # as a crash does
    again = launch()
    user = Librarian(again, game)
    assert "Your unsaved work on Steps has been recovered" in again.notice
    again.press("Ctrl+L")
    assert marks(user) == [["Steps", "Unsaved"]]


def test_the_old_level_is_not_exported_from_the_stage_unasked(mine, app, edited):
    mine.click("Steps")
    app.hold("Down")
    app.run(0.1)
    app.release("Down")
    asked = app.will_answer("cancel")
    app.press("Ctrl+Shift+E")
    assert asked == [f"{QUESTION} This is the level as it was before them."]
    assert app.controller._exporter is None


@pytest.mark.parametrize("game", ["noisettes"])
@pytest.mark.parametrize("answer", ["without", "cancel"])
def test_the_old_puzzles_code_and_runs_are_not_sent_unasked(mine, edited, saved, answer, tmp_path):
    app = mine.app
    mine.click("Steps")
    asked = app.will_answer(answer)
    app.press("Ctrl+C")
    assert (QGuiApplication.clipboard().text() == saved.identity()) == (answer == "without")
    app.press("Left", "Space", "Up", "Up")
    mine.go_to("My Levels")
    app.will_save_to(tmp_path / "best.replay")
    mine.choose("Steps", "Send My Best Run…")
    assert (tmp_path / "best.replay").exists() == (answer == "without")
    assert len(asked) == 2
