import shutil

from builder import LEFT, Builder
from permissions import public_folder, read_only
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from funfair.controllers.services.notices import Topic
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.solids import Wall
from funfair.models.text.fields import write_block
from funfair.views.stage.stage import Layer


def test_a_level_travels_through_the_clipboard(app, easy):
    level = easy.level
    app.click("Text")
    app.click("Copy")
    app.press("Esc", "Ctrl+A", "Delete")
    assert not easy.level.items
    easy.place_obstacle()
    app.click("Text")
    asked = app.will_answer("cancel")
    app.click("Paste a level")
    assert (len(asked), len(easy.level.items)) == (1, 1)
    app.will_answer("discard")
    app.click("Paste a level")
    assert (easy.level, easy.editor.file.modified) == (level, True)


def test_text_that_is_no_level_of_this_game_is_refused(app, easy):
    level = easy.level
    for text in ("", "Dear Sam,\nhello", "game: noisettes", f"game: {easy.game}\nversion: 99"):
        app.services.notices.withdraw(Topic.LEVEL_EDITOR)
        QGuiApplication.clipboard().setText(text)
        app.press("Ctrl+V")
        assert "can't be used" in app.notice
        assert easy.level == level


def test_the_text_is_saved_where_the_user_says(app, easy, tmp_path):
    app.will_save_to(path := tmp_path / "for a friend.txt")
    app.click("Text")
    app.click("Save as")
    assert easy.level.read(path.read_text()).value == easy.level


def test_comments_and_unreadable_lines_outlast_an_edit(app, easy, home):
    app.press("Ctrl+S")
    path = easy.editor.file.path
    text = "# by me\n" + easy.editor.text().replace("Start\n", "Start // here\n") + "sparkle: 7\n"
    path.write_text(text)
    app.open(path)
    assert "'sparkle' is not a key" in app.notice
    easy.place_obstacle()
    app.press("Ctrl+S")
    assert path.read_text() == f"{text}\n{write_block(easy.last)}"


def test_unsaved_work_is_asked_about(app, easy):
    level, asked = easy.level, app.will_answer("cancel")
    app.click("New")
    app.click("Empty map")
    assert not app.window.close()
    assert len(asked) == 2
    assert easy.level == level


def test_a_name_that_is_still_being_typed_is_unsaved_work(app, maker):
    asked = app.will_answer("cancel")
    maker.rename("Half typed", enter=False)
    assert not app.window.close()
    assert len(asked) == 1


def test_unsaved_work_is_recovered_after_a_crash(app, easy, launch, home):
    def copies():
        return list((home / "recovery").glob("*.json"))

    app.qtbot.waitUntil(lambda: any(easy.last.word() in path.read_text() for path in copies()))
    # A crash leaves a copy that no living window has locked.
    shutil.copy(copies()[0], home / "recovery" / f"{easy.game}-crashed.json")
    again = launch()
    assert again.go_to(easy.game).current is again.tab.editor
    assert again.tab.editor.level == easy.level
    assert again.tab.editor.file.modified
    assert "recovered" in again.notice


def test_a_changed_level_does_not_inherit_its_records(app, easy):
    app.press("Ctrl+S")
    (unplayed,) = (button.tile.caption for button in easy.my_levels())
    app.open(easy.editor.file.path)
    easy.win()
    (record,) = (button.tile.caption for button in easy.my_levels())
    assert record != unplayed
    app.press("F5")
    easy.rename("Only renamed")
    app.press("Ctrl+S")
    assert [button.tile.caption for button in easy.my_levels()] == [record]
    app.press("F5")
    easy.place_obstacle()
    app.press("Ctrl+S")
    assert [button.tile.caption for button in easy.my_levels()] == [unplayed]


def test_a_name_is_never_markup_or_a_path(app, easy, home):
    name = "../../<b>Up</b> & a\\b // c"
    easy.rename(name)
    app.press("Ctrl+S")
    assert easy.editor.file.path.parent == home / "levels" / easy.game
    assert [button.tile.title for button in easy.my_levels()] == [name]
    app.open(easy.editor.file.path)
    assert easy.player.levels.level.name == name
    for label in app.window.findChildren(QLabel):
        assert name not in label.text() or label.textFormat() == Qt.TextFormat.PlainText


def test_an_unfinished_level_reopens_from_my_levels(app, maker, launch):
    maker.place_obstacle()
    app.press("Ctrl+S")
    later = Builder(launch(), maker.game)
    (button,) = later.my_levels()
    assert button.tile.caption == "Unfinished"
    QTest.mouseClick(button, LEFT)
    assert later.editing
    assert (later.level, later.editor.file.path) == (maker.level, maker.editor.file.path)


def test_an_unfinished_level_opens_in_the_editor_from_any_folder(app, maker, tmp_path):
    maker.place_obstacle()
    level = maker.level
    app.will_save_to(path := tmp_path / "unfinished.txt")
    app.press("Ctrl+Shift+S")
    app.click("New")
    app.click("Empty map")
    app.open(path)
    assert maker.editing
    assert maker.level == level


def type_on_the_sheet(app, text):
    app.click("Text")
    editor = app.tab.page.sheet.card.body.editor
    editor.setFocus()
    app.press("Ctrl+End")
    QTest.keyClicks(editor, text)
    return editor


def test_the_editor_and_the_game_both_have_the_level_as_it_was_saved(app, easy):
    app.press("Ctrl+S")
    app.click("Back to the game")
    app.open(easy.editor.file.path)
    app.press("F5")
    easy.place_obstacle()
    app.press("Ctrl+S")
    saved = easy.level
    app.click("Back to the game")
    assert easy.player.levels.level == saved
    app.press("F5")
    assert (easy.level, easy.editor.file.modified) == (saved, False)


def test_typing_on_the_sheet_outlasts_esc_and_can_be_undone(app, easy):
    before = easy.editor.text()
    type_on_the_sheet(app, "# typed")
    app.press("Esc")
    assert (app.tab.page.sheet.card, easy.editor.text()) == (None, before + "# typed")
    app.press("Ctrl+Z")
    assert easy.editor.text() == before


def test_typing_that_is_no_level_is_never_saved_and_never_dropped_unasked(app, easy):
    app.press("Ctrl+S")
    saved = easy.editor.file.path.read_text()
    editor = type_on_the_sheet(app, "")
    app.press("Ctrl+A")
    QTest.keyClicks(editor, "Dear Sam")
    app.press("Ctrl+S")
    assert "can't be used" in app.notice
    asked = app.will_answer("cancel")
    app.press("Esc")
    assert not app.window.close()
    assert (len(asked), easy.editor.text()) == (2, "Dear Sam")
    assert easy.editor.file.path.read_text() == saved


def test_a_friends_level_is_saved_to_my_levels(app, easy, tmp_path):
    (download := tmp_path / "download.txt").write_text(text := easy.editor.text())
    app.will_answer("discard")
    app.open(download)
    easy.rename("Mine now")
    app.press("Ctrl+S")
    assert download.read_text() == text
    assert [button.tile.title for button in easy.my_levels()] == ["Mine now"]


def test_a_pasted_nul_never_reaches_the_file(app, easy):
    easy.rename("", enter=False)
    QGuiApplication.clipboard().setText("a\0\0\0\0\0b")
    app.press("Ctrl+V", "Ctrl+S")
    assert b"name: ab\n" in easy.editor.file.path.read_bytes()


def test_a_read_only_home_is_named_as_the_cause(launch, monkeypatch):
    with public_folder() as home:
        monkeypatch.setenv("FUNFAIR_HOME", str(home))
        app = launch()
        Builder(app, "gravity").place_obstacle()
        with read_only(home):
            app.press("Ctrl+S")
        assert "was not saved: Permission denied" in app.notice
        app.controller.close_services()


def test_recovery_is_offered_at_the_start_whichever_tab_is_showing(app, easy, launch, home):
    easy.editor.file.keep_copy()
    (copy,) = (home / "recovery").glob("*.json")
    shutil.copy(copy, copy.with_name(f"{easy.game}-crashed.json"))
    app.go_to("get_home")
    again = launch()
    assert "recovered" in again.notice
    again.click("Show")
    assert again.tab.current.level == easy.level


def test_a_crash_keeps_both_unreadable_typing_and_the_level_under_it(app, easy, launch, home):
    editor = type_on_the_sheet(app, "")
    app.press("Ctrl+A")
    QTest.keyClicks(editor, "g")
    easy.editor.file.keep_copy()
    (copy,) = (home / "recovery").glob("*.json")
    shutil.copy(copy, copy.with_name(f"{easy.game}-crashed.json"))
    later = launch().go_to(easy.game).editor
    assert (later.text(), later.level) == ("g", easy.level)


def test_a_refused_value_is_not_called_saved(app, easy):
    easy.rename("Timed")
    easy.type("gold", "1,500", enter=False)
    app.press("Ctrl+S")
    assert "ambiguous" in app.notice
    assert easy.editor.file.path is None


def test_a_save_that_fails_on_the_way_out_says_why_from_any_tab(app, easy, home):
    (home / "levels").touch()
    app.go_to("get_home")
    app.will_answer("save")
    assert not app.window.close()
    assert app.tab is easy.tab
    assert "was not saved" in app.notice


def test_a_huge_item_repaints_no_more_than_the_level(gravity, monkeypatch):
    gravity.tab.edit(GravityLevel(items=(Wall(width=20_000, height=20_000),)))
    asked = []
    monkeypatch.setattr(Layer, "update", lambda _, *area: asked.extend(area))
    gravity.app.press("Ctrl+A", "Down")
    assert asked
    assert all(map(gravity.editor.scene.sceneRect().contains, asked))


def test_going_back_after_a_try_finds_the_level_as_it_is_now(app, easy):
    app.press("F5")
    app.press("F5")
    easy.place_obstacle()
    app.click("Back to the game")
    assert easy.player.levels.level == easy.level


def test_going_back_to_an_unchanged_try_finds_it_where_it_was(app, easy):
    app.press("F5", "Left")
    app.run(0.25)
    game = easy.player.play.game
    app.press("F5")
    app.click("Back to the game")
    assert game.tick > 0 and easy.player.play.game is game


def test_the_levels_key_goes_from_the_sandbox_to_my_levels(app, easy):
    easy.rename("Mine")
    app.click("Save")
    app.press("Ctrl+L")
    picker = easy.player.page.sheet.card.body
    assert not easy.editing
    assert (picker.group, picker.buttons[1].tile.title) == ("My Levels", "Mine")
    QTest.mouseClick(picker.buttons[1], LEFT)
    app.qtbot.waitUntil(lambda: easy.player.levels.level.name == "Mine")
    app.press("Ctrl+L")
    assert easy.player.page.sheet.card.body.group == "My Levels"
