"""My Levels is shared. It says who made each level, and asks before a sibling's is changed."""

import pytest
from attrs import evolve
from librarian import Librarian

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.storage.own_levels import own_folder

OLD = GravityLevel(name="Old", items=(Start(x=100, y=300), Orb(x=700, y=300)))


@pytest.fixture
def bo(launch, switch):
    """Bo's window, on a computer where the first player made a level before there were players."""
    app = launch("gravity")
    folder = own_folder(app.services.files.folder, GravityLevel)
    folder.mkdir(parents=True)
    (folder / "old.txt").write_text(OLD.to_text())
    app.services.players.rename("Ada")
    librarian = Librarian(switch(app, "Bo", "gravity"), "gravity")
    librarian.old_file = folder / "old.txt"
    librarian.go_to("My Levels")
    return librarian


def makers(librarian):
    librarian.library.mine.show()
    tiles = [button.tile for button in librarian.buttons[1:]]
    return {tile.title: tile.maker and tile.maker.text for tile in tiles}


def save_and_leave(librarian, **changes):
    editor = librarian.app.tab.editor
    editor.change(evolve(editor.level, **changes))
    librarian.app.press("Ctrl+S", "Ctrl+L")


def test_tiles_name_makers_by_their_present_names_and_not_who_received_a_level(bo, tmp_path):
    bo.click("Make a level")
    save_and_leave(bo, name="New", items=OLD.items)
    bo.library.mine.add(evolve(OLD, name="Sent"))
    bo.library.mine.add(evolve(OLD, name="Signed", author="Zed"))
    bo.app.services.players.rename("Bob")
    assert makers(bo) == {
        "Old": "by Ada",
        "New": "by Bob",
        "Sent": "added by Bob",
        "Signed": "by Zed",
    }
    assert "by Ada" in bo.tile("Old").accessibleName()


def test_a_level_from_outside_is_not_claimed_by_saving_it(bo, tmp_path):
    (tmp_path / "sent.txt").write_text(evolve(OLD, name="Sent").to_text())
    bo.open(tmp_path / "sent.txt")
    bo.app.press("F5")
    save_and_leave(bo, hint="Roll")
    assert makers(bo)["Sent"] == "added by Bo"


@pytest.mark.parametrize(("author", "credit"), [("", "added by Bo"), ("Bo", "by Bo")])
def test_text_is_the_players_own_work_only_if_it_keeps_their_name(bo, author, credit):
    bo.click("Make a level")
    bo.app.click("Text")
    bo.app.tab.page.sheet.card.body.editor.selectAll()
    text = evolve(OLD, name="Typed", author=author).to_text()
    bo.app.tab.page.sheet.card.body.editor.insertPlainText(text)
    bo.app.press("Ctrl+S", "Ctrl+L")
    assert makers(bo)["Typed"] == credit


@pytest.mark.parametrize("key", ["Delete", "F2", "F5"])
def test_a_siblings_level_is_not_changed_unasked(bo, key):
    asked = bo.app.will_answer("NOTHING" if key == "F5" else "cancel")
    bo.press("Old", key)
    assert asked == ["Old belongs to Ada."]
    assert bo.app.tab.current is bo.player and bo.titles() == ["Old"]


def test_a_copy_of_a_siblings_level_is_the_players_own_to_change(bo):
    asked = bo.app.will_answer("A_COPY")
    bo.click("Old")
    bo.app.press("F5")
    save_and_leave(bo, name="Mine")
    bo.press("Old", "Ctrl+D")
    assert makers(bo) == {"Old": "by Ada", "Old (copy)": "Bo, after Ada", "Mine": "Bo, after Ada"}
    bo.press("Old (copy)", "Delete")
    assert len(asked) == 1 and bo.old_file.read_text() == OLD.to_text()


def test_a_siblings_level_stays_theirs_when_it_is_changed_or_brought_back(bo):
    bo.app.will_answer("THE_FILE")
    bo.press("Old", "F5")
    save_and_leave(bo, hint="Roll")
    assert "Roll" in bo.old_file.read_text() and makers(bo) == {"Old": "by Ada"}
    bo.app.will_answer("change")
    bo.press("Old", "Delete")
    bo.library.mine.undo_delete()
    assert makers(bo) == {"Old": "by Ada"}
