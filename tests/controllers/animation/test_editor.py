import shutil
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from funfair.controllers.animation import text_reader
from funfair.models.animation.editing.timeline.bars import Bar
from funfair.models.animation.editing.timeline.retiming import Grip, Retiming
from funfair.views.shell import dialogs

TEXT = "frames: 50\nspeed: 10\n\n# café\nCircle\nx: 100 // here\ny: 80\nr: 20\nHide: 30\n"


def settle(app):
    app.qtbot.waitUntil(lambda: not app.tab.preview.busy and not app.tab.studio.editor.loading)


def type_at_end(app, text):
    app.tab.studio.editor.setFocus()
    app.press("Ctrl+End")
    QTest.keyClicks(app.tab.studio.editor, text)
    app.press("Escape")
    settle(app)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "work" / "ball.txt"
    path.parent.mkdir()
    path.write_bytes(TEXT.replace("\n", "\r\n").encode("cp1252"))
    return path


@pytest.fixture
def studio(app, path):
    app.open(path)
    app.press("Space", "Ctrl+E")
    settle(app)
    return app


def test_the_preview_follows_typing_and_keeps_its_frame(studio):
    studio.tab.transport_controller.stop_at(17)
    type_at_end(studio, "border: 7")
    assert studio.tab.playback.scene.renderer.figures[0].border == 7
    assert studio.tab.playback.frame == 17
    assert studio.window.windowTitle().startswith("ball.txt •")


def test_the_text_is_read_away_from_the_gui_thread(studio, monkeypatch):
    threads, script = [], text_reader.Script
    monkeypatch.setattr(
        text_reader,
        "Script",
        lambda *args: threads.append(threading.current_thread()) or script(*args),
    )
    type_at_end(studio, "#")
    assert threads
    assert threading.main_thread() not in threads


def test_a_click_on_a_problem_goes_to_its_line(studio, qtbot):
    type_at_end(studio, "bordr: 7")
    studio.press("Ctrl+Home")
    problems = studio.tab.page.problems
    assert "did you mean 'border'" in problems.item(0).text()
    place = problems.visualItemRect(problems.item(0)).center()
    qtbot.mouseClick(problems.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert studio.tab.studio.editor.current_line() == 10


def test_dragging_a_shape_is_one_undo_step(studio):
    studio.click_scene(100, 80)
    assert studio.tab.studio.editor.textCursor().block().text() == "Circle"
    assert not studio.tab.file.modified
    studio.click("Grid")
    studio.drag_scene((100, 80), (120, 90), (151, 119))
    settle(studio)
    assert studio.tab.text() == TEXT.replace("100", "150").replace("y: 80", "y: 120")
    studio.press("Ctrl+Z")
    assert (studio.tab.text(), studio.tab.file.modified) == (TEXT, False)


def test_a_moved_mark_an_insert_and_a_colour_all_edit_the_text(studio, monkeypatch):
    lanes = studio.tab.studio.timeline.lanes
    lanes.choose_bars([Bar(0, 0)])
    lanes.retimed.emit(Retiming(lanes.chosen, Grip.WHOLE, step=-18))
    settle(studio)
    assert studio.tab.text() == TEXT.replace("30", "12")
    next(
        a for a in studio.tab.studio.script_panel.insert_menu.actions() if a.text() == "Text"
    ).trigger()
    settle(studio)
    monkeypatch.setattr(dialogs, "choose_color", lambda *_: (1, 2, 3))
    studio.click("Colour")
    settle(studio)
    added = studio.tab.preview.state.text.script.animation.elements[1].shape
    assert (added.text, added.color) == ("Hello", (1, 2, 3))


def test_saving_keeps_line_ends_and_the_encoding_while_it_fits(studio, path):
    type_at_end(studio, "#")
    studio.press("Ctrl+S")
    assert path.read_bytes() == (TEXT + "#").replace("\n", "\r\n").encode("cp1252")
    studio.tab.studio.editor.insertPlainText("日")
    asked = studio.will_answer("rewrite")
    studio.press("Ctrl+S")
    assert len(asked) == 1
    assert path.read_bytes() == (TEXT + "#日").replace("\n", "\r\n").encode()


def test_a_failed_save_says_why_and_keeps_the_window_open(studio, path):
    type_at_end(studio, "#")
    shutil.rmtree(path.parent)
    studio.will_answer("save")
    assert not studio.window.close()
    assert "was not saved: its folder doesn't exist" in studio.notice
    assert studio.tab.file.modified


@pytest.mark.parametrize(("answer", "kept"), [("cancel", True), ("discard", False)])
def test_new_asks_before_edits_are_lost(studio, path, answer, kept):
    type_at_end(studio, "#")
    asked = studio.will_answer(answer)
    studio.press("Ctrl+N")
    assert len(asked) == 1
    assert (studio.tab.text() == TEXT + "#") is kept


def test_a_file_replaced_on_disk_reloads_each_time(studio, path, qtbot):
    for radius in (33, 44):
        other = path.with_suffix(".new")
        other.write_text(f"frames: 5\nCircle\nr: {radius}")
        other.replace(path)
        scene = studio.tab.playback.scene
        qtbot.waitUntil(lambda r=radius, s=scene: s.renderer.figures[0].shape.r == r)
    assert not studio.tab.file.modified


@pytest.mark.parametrize(("answer", "text"), [("keep", TEXT + "#"), ("reload", "Rect")])
def test_a_change_on_disk_asks_if_there_are_edits(studio, path, qtbot, answer, text):
    type_at_end(studio, "#")
    asked = studio.will_answer(answer)
    path.write_text("Rect")
    qtbot.waitUntil(lambda: bool(asked))
    assert studio.tab.text() == text


def test_unsaved_text_is_recovered_after_a_crash_but_not_from_a_live_window(
    studio, launch, home, qtbot, path
):
    type_at_end(studio, "#")
    qtbot.waitUntil(lambda: any(home.glob("recovery/*.json")), timeout=3000)
    assert not launch().tab.file.modified
    # What a crash leaves: the copy, with no living owner.
    shutil.copy(next(home.glob("recovery/*.json")), home / "recovery" / "animation-dead.json")
    after = launch()
    assert (after.tab.text(), after.tab.file.path) == (TEXT + "#", path)
    assert "recovered" in after.notice
    after.press("Ctrl+S")
    assert not (home / "recovery" / "animation-dead.json").exists()


def test_the_players_hint_comes_back_when_the_studio_closes(app):
    hint = app.tab.page.hint
    players_hint = hint.text()
    for _ in range(2):
        app.press("Ctrl+E")
        assert hint.text().startswith("Click a shape")
        app.click("Draw a star")
        app.press("Ctrl+E")
        assert hint.text() == players_hint
