import pytest
from attrs import evolve
from classroom import GAMES, Lesson
from librarian import Librarian
from teacher import Teacher

from funfair.app.documents import open_document
from funfair.views.shell import dialogs


@pytest.fixture
def game():
    return "gravity"


@pytest.fixture
def first_tab(game):
    return game


@pytest.fixture
def lesson(game):
    return Lesson(game, 2)


@pytest.fixture
def user(app, game, tmp_path):
    app.services.players.rename("Ms Reed")
    app.will_save_to(tmp_path / "new.pack")
    return Librarian(app, game)


@pytest.fixture
def made(user, home):
    """A pack of the first two of three levels in My Levels, made a moment ago."""
    for level in Lesson("gravity", 3).pack.levels:
        user.library.mine.add(level)
    user.go_to("My Levels")
    user.click("Make a pack")
    user.type(user.sheet.names.name, "Week 1")
    user.sheet.levels.setFocus()
    user.app.press("End", "Return")
    user.click("Prove and save")
    return home / "levels" / "gravity"


def offered(user):
    sheet = user.sheet
    return [sheet.title_of(number) for number in sheet.ticked()], sheet.levels.count()


def saved(folder):
    return open_document(folder / "new.pack").value


@pytest.mark.parametrize("game", GAMES)
def test_on_another_computer_the_packs_own_levels_are_reordered(user, lesson, tmp_path):
    user.open(lesson.write_pack(tmp_path))
    user.click("New edition")
    user.click("Move down")
    user.click("Prove and save")
    pack = saved(tmp_path)
    assert (pack.name, pack.author, pack.proven) == ("Week 1", "Ms Reed", (True, True))
    old = [level.identity() for level in lesson.pack.levels]
    assert [level.identity() for level in pack.levels] == old[::-1]


def test_a_made_pack_is_kept_and_its_edition_follows_edits_and_deletions(user, made, tmp_path):
    first, second = saved(tmp_path).levels
    (made / "gravity-drop-1.txt").write_text(evolve(first, name="Uno", gravity=700).to_text())
    (made / "gravity-drop-2.txt").unlink()
    user.click("Back")
    user.choose("Week 1", "New Edition…")
    assert offered(user) == (["Uno (edited since)", "Drop 2 (the pack's copy)"], 4)
    user.app.press("End", "Space", "Ctrl+Up")
    user.click("Prove and save")
    pack = saved(tmp_path)
    assert [level.name for level in pack.levels] == ["Uno", "Drop 3", "Drop 2"]
    assert pack.levels[2] == second
    user.click("Back")
    assert user.captions()[1:] == ["0 of 3 won"]


def test_make_a_pack_never_makes_an_edition_unawares(user, made, tmp_path):
    user.go_to("My Levels")
    user.click("Make a pack")
    assert user.sheet.names.name.text() == ""
    user.type(user.sheet.names.name, "week 1")
    asked = user.app.will_answer("edition")
    user.click("Prove and save")
    assert "already has Week 1, with 2 levels" in asked[0]
    assert offered(user) == (["Drop 1", "Drop 2"], 3) and len(saved(tmp_path).levels) == 2


def test_someone_elses_pack_is_not_reissued_in_their_name_unawares(user, lesson, tmp_path):
    user.app.services.players.rename("Bo")
    user.open(lesson.write_pack(tmp_path))
    user.click("New edition")
    asked = user.app.will_answer("own")
    user.click("Prove and save")
    assert not (tmp_path / "new.pack").exists()
    user.click("Prove and save")
    assert len(asked) == 1 and saved(tmp_path).author == "Bo"


def test_an_edition_says_what_it_replaces_and_the_earlier_one_is_still_marked(
    user, made, tmp_path, monkeypatch
):
    teacher = Teacher(user.app, "gravity")
    results = Lesson("gravity", saved(tmp_path).levels).write_results(tmp_path, "Bo")
    (tmp_path / "new.pack").rename(tmp_path / "gravity-week-1.pack")
    monkeypatch.setattr(dialogs, "choose_file_to_save", lambda _window, _title, path: path)
    user.click("New edition")
    assert "will replace" in user.sheet.status.text()
    user.app.press("Space")
    user.click("Prove and save")
    assert "gravity-week-1-2.pack" in user.app.notice and "It replaces" in user.app.notice
    user.click("Back")
    teacher.open(results)
    assert teacher.cells("Bo")[0].startswith("2 of 2") and teacher.remarks() == []
    user.open(tmp_path / "gravity-week-1-2.pack")
    user.click("Earlier edition")
    assert user.sheet.facts.text().startswith("An earlier edition · by Ms Reed · 2 levels")
