"""A class's table in the window: filling it, sorting it, watching a run, and saving it."""

import csv
import sqlite3
from contextlib import closing

import pytest
from attrs import evolve
from classroom import GAMES, Lesson
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication
from teacher import Teacher
from virtual_pad import VirtualPad

from funfair.app.cli import main
from funfair.controllers.play.screens import Screen
from funfair.views.library.sheets import PackSheet
from funfair.views.shell import dialogs


@pytest.fixture
def first_tab():
    return "gravity"


@pytest.fixture
def lesson():
    return Lesson()


@pytest.fixture
def inbox(tmp_path, lesson):
    """Bo is quickest at the first level, and Ann hasn't won it. Only Cy has won every level."""
    folder = tmp_path / "inbox"
    lesson.write_results(folder, "Ann", [lesson.run(1)])
    lesson.write_results(folder, "Bo", [lesson.run(0, speed=0.5, helped="hints")])
    lesson.write_results(folder, "Cy", [lesson.run(index, wait=30) for index in range(3)])
    return folder


@pytest.fixture
def teacher(app, lesson, tmp_path):
    """A teacher who has the pack's sheet open."""
    teacher = Teacher(app, "gravity")
    teacher.open(lesson.write_pack(tmp_path))
    return teacher


def kept_in(app):
    """Return all that the player's store holds, and the names of their levels and packs."""
    app.services.store.flush()
    folder = app.services.files.folder
    with closing(sqlite3.connect(folder / "progress.sqlite3")) as database:
        return list(database.iterdump()), [*folder.rglob("*.txt"), *folder.rglob("*.pack")]


@pytest.mark.every_version
@pytest.mark.parametrize("game", GAMES)
def test_runs_are_shown_and_watched_and_never_become_the_teachers(launch, tmp_path, game):
    lesson = Lesson(game, 2)
    app = launch(game)
    teacher = Teacher(app, game)
    teacher.open(lesson.write_pack(tmp_path))
    before = kept_in(app)
    replay = lesson.write_replay(tmp_path, lesson.run(1, "<b>Bo</b>"))
    teacher.drop(lesson.write_results(tmp_path, "Ann"), replay)
    assert teacher.names() == ["<b>Bo</b>", "Ann"]
    assert teacher.cells("Ann")[0].startswith("2 of 2")
    assert teacher.cells("<b>Bo</b>")[1] == "not won"
    tip = teacher.table.model().index(0, 2).data(Qt.ItemDataRole.ToolTipRole)
    assert tip.startswith("<qt>&lt;b&gt;Bo")
    assert teacher.sheet.proviso.isVisible()
    assert "not who played it" in teacher.sheet.proviso.text()

    teacher.click_cell("<b>Bo</b>", 2)
    viewer = teacher.viewer
    assert viewer.bar.caption.isVisible()
    assert viewer.bar.caption.text().startswith("<b>Bo</b> · 2. ")
    assert viewer.replay.inputs == lesson.run(1).inputs
    app.qtbot.waitUntil(lambda: not viewer.checker.busy, timeout=30_000)
    viewer.seek(viewer.timeline.length - 1)
    app.run(3, step=0.1)
    assert app.card.text == "This game was won."
    app.click("Back to the table")
    assert teacher.sees_table
    assert not teacher.player.screens.is_watching
    assert kept_in(app) == before


def test_marks_are_pictures_with_words(teacher, inbox):
    teacher.drop(inbox)
    assert "hints · 50% speed" in teacher.cells("Bo")[1]
    cells = teacher.table.cells
    assert cells.cell_at(cells.index(1, 1)).marks == ["icons/hint", "icons/slow"]
    assert cells.cell_at(cells.index(2, 1)).marks == []


def test_sorting_by_mouse_and_keyboard_outlasts_a_late_file(app, teacher, lesson, inbox):
    teacher.drop(inbox)
    teacher.click_heading(1)
    assert teacher.names() == ["Bo", "Cy", "Ann"]
    app.press("Space")
    assert teacher.names() == ["Cy", "Bo", "Ann"]
    teacher.drop(lesson.write_results(inbox, "Di", [lesson.run(0, wait=1200)]))
    assert teacher.names() == ["Di", "Cy", "Bo", "Ann"]
    teacher.click("Player")
    assert teacher.names() == ["Ann", "Bo", "Cy", "Di"]
    teacher.sheet.reverse.setFocus()
    app.press("Space")
    assert teacher.names() == ["Di", "Cy", "Bo", "Ann"]
    teacher.sheet.sort_box.setFocus()
    app.press("Down")
    assert teacher.names()[0] == "Cy"


def test_going_back_finds_the_same_cell_scroll_and_sort(launch, tmp_path):
    lesson = Lesson(levels=14)
    app = launch("gravity", QSize(1024, 620))
    teacher = Teacher(app, "gravity")
    run = lesson.run(12)
    for number in range(20):
        lesson.write_results(tmp_path / "inbox", f"Pupil {number:02}", [run])
    lesson.write_pack(tmp_path / "inbox")
    teacher.drop(tmp_path / "inbox", on=app.tab.page.stage)
    teacher.click("Player")
    teacher.table.setFocus()
    app.press("Ctrl+End", "Left", "Up")
    place = teacher.table.place
    assert (place.label, place.column) == ("Pupil 01", 13)
    assert place.scrolled_across > 0
    assert place.scrolled_down > 0
    app.press("Return")
    teacher.settle()
    assert teacher.player.screens.screen is Screen.WATCHING
    app.press("Esc")
    teacher.settle()
    assert teacher.table.hasFocus()
    assert teacher.table.place == place
    assert teacher.names()[0] == "Pupil 19"


def test_an_arrow_at_the_edge_leaves_the_table(app, teacher, inbox):
    teacher.drop(inbox)
    app.press("Down", "Down")
    assert teacher.table.hasFocus()
    app.press("Down")
    assert QApplication.focusWidget() in teacher.player.page.sheet.buttons
    app.press("Up")
    assert teacher.table.hasFocus()


def test_a_gamepad_sorts_and_watches(app, teacher, inbox):
    teacher.drop(inbox)
    app.controller.start_listening()
    app.qtbot.waitUntil(lambda: not app.controller.pads.loader.busy, timeout=30_000)
    pad = VirtualPad(app.services.controls.gamepads.poll)
    pad.press("U")
    assert teacher.sheet.reverse.hasFocus()
    pad.press("A", "D", "U", "A")
    teacher.settle()
    assert teacher.viewer.bar.caption.text().startswith("Bo · 1. Drop 1")
    pad.press("B")
    assert teacher.names() == ["Cy", "Bo", "Ann"]
    pad.unplug()


def test_a_run_whose_file_has_gone_keeps_its_cell_and_says_so(app, teacher, lesson, inbox):
    late = lesson.write_results(inbox.parent, "Di")
    teacher.drop(late)
    late.unlink()
    teacher.drop(inbox)
    teacher.click_cell("Di", 1)
    assert teacher.sees_table
    assert "changed or moved" in app.notice


def test_the_buttons_fill_and_clear_the_table(app, teacher, lesson, inbox):
    teacher.click("Class results")
    assert teacher.sheet.invitation.isVisible()
    assert app.button("Add files").hasFocus()
    assert not app.button("Save as CSV").isEnabled()
    late = lesson.write_results(inbox.parent, "Di")
    app.monkeypatch.setattr(dialogs, "choose_files", lambda *_: [late])
    app.monkeypatch.setattr(dialogs, "choose_folder", lambda *_: inbox)
    teacher.click("Add files")
    teacher.click("Add a folder")
    assert teacher.names() == ["Ann", "Bo", "Cy", "Di"]
    teacher.click("Back")
    teacher.click("Class results")
    assert len(teacher.names()) == 4
    teacher.click("Clear")
    assert teacher.sheet.invitation.isVisible()
    teacher.drop(late)
    assert teacher.names() == ["Di"]


def test_the_csv_is_in_the_order_shown_and_replaces_no_work(app, teacher, inbox, tmp_path):
    notes = inbox / "notes.csv"
    notes.write_text("Ann was away")
    teacher.drop(inbox)
    teacher.click_heading(0)
    app.will_save_to(tmp_path / "marks.csv")
    teacher.click("Save as CSV")
    rows = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [row[0] for row in rows] == ["Player", *teacher.names()]
    assert teacher.names()[0] == "Cy"
    for path in (tmp_path / "week.pack", next(inbox.glob("*.results")), notes):
        before = path.read_bytes()
        app.will_save_to(path)
        teacher.click("Save as CSV")
        assert path.read_bytes() == before
        assert "would be lost" in app.notice


def test_after_late_files_the_window_and_the_command_agree(app, teacher, lesson, inbox, tmp_path):
    teacher.drop(inbox)
    sent = lesson.results("Cy", [lesson.run(2)])
    renamed = evolve(sent, runs=(evolve(sent.runs[0], played_as="Cyril"),))
    (inbox / sent.file_name()).write_text(renamed.to_text())
    lesson.write_results(inbox, "Di")
    teacher.drop(inbox)
    assert teacher.cells("Cy")[0].startswith("1 of 3")
    cells = teacher.table.cells
    assert cells.cell_at(cells.index(2, 3)).detail == "played as Cyril"
    app.will_save_to(tmp_path / "window.csv")
    teacher.click("Save as CSV")
    printed = tmp_path / "command.csv"
    assert main(["results", str(tmp_path / "week.pack"), str(inbox), "--csv", str(printed)]) == 0
    assert (tmp_path / "window.csv").read_bytes() == printed.read_bytes()


def test_many_remarks_leave_room_for_the_table(app, teacher, inbox):
    for number in range(500):
        (inbox / f"{number}.results").write_text("oops")
    teacher.drop(inbox)
    assert len(teacher.remarks()) == 500
    assert teacher.remarks()[0].startswith("0.results: ")
    assert teacher.table.height() > 3 * teacher.sheet.remarks.height()
    teacher.click("500 files to check")
    assert teacher.sheet.remarks.height() > teacher.sheet.height() / 2
    teacher.click("500 files to check")
    assert teacher.table.isVisible()


def test_cancel_leaves_what_was_there(app, teacher, lesson, inbox):
    teacher.drop(lesson.write_results(inbox.parent, "Di"))
    teacher.classroom.tables[0].add([inbox])
    assert teacher.sheet.progress.isVisible()
    teacher.sheet.cancel.click()
    assert not teacher.classroom.busy
    assert not teacher.sheet.progress.isVisible()
    assert teacher.names() == ["Di"]
    teacher.drop(inbox)
    assert len(teacher.names()) == 4


def test_a_lost_process_is_reported(app, teacher, inbox):
    teacher.click("Class results")
    table = teacher.classroom.tables[0]
    table.add([inbox])
    table.marker.worker.process.waitForStarted()
    table.marker.worker.process.kill()
    teacher.settle()
    assert "nothing was added" in app.notice


def test_marking_goes_on_behind_another_pack_and_stops_with_the_window(
    app, teacher, inbox, tmp_path
):
    teacher.click("Class results")
    table = teacher.classroom.tables[0]
    table.add([inbox])
    teacher.open(Lesson(levels=2, name="Week 2").write_pack(tmp_path, "other.pack"))
    assert isinstance(teacher.sheet, PackSheet)
    teacher.click("Class results")
    assert teacher.names() == []
    assert len(table.marker.gradebook.rows) == 3
    teacher.classroom.tables[1].add([inbox])
    assert app.controller.switch_player(app.services.players.current)
    assert not teacher.classroom.busy


def test_files_dropped_on_a_packs_tile_join_its_table(teacher, lesson, tmp_path):
    replay = lesson.write_replay(tmp_path, lesson.run(0, "Bo"))
    teacher.click("Back")
    teacher.drop(replay, on=teacher.tile("Week 1"))
    assert teacher.names() == ["Bo"]
    teacher.click("Back")
    teacher.click("Add to Packs")
    teacher.click("Back")
    teacher.drop(lesson.write_replay(tmp_path, lesson.run(0, "Cy")), on=teacher.tile("Week 1"))
    assert teacher.names() == ["Bo", "Cy"]


def test_other_drops_open_as_usual(app, teacher, lesson, tmp_path):
    teacher.drop(Lesson(levels=2, name="Week 2").write_pack(tmp_path, "other.pack"))
    assert teacher.player.page.sheet.card.title == "Week 2"
    level = tmp_path / "level.txt"
    level.write_text(lesson.pack.levels[1].to_text())
    teacher.drop(level)
    assert teacher.player.level.name == "Drop 2"
    teacher.go_to("Packs")
    teacher.drop(lesson.write_replay(tmp_path, lesson.run(0, "Bo")), on=teacher.buttons[0])
    assert teacher.player.screens.in_front is Screen.OFFER


def test_a_pack_dropped_with_its_results_goes_to_its_own_tab(app, teacher, tmp_path):
    puzzles = Lesson("noisettes", 2, name="Nuts")
    teacher.drop(puzzles.write_results(tmp_path, "Ann"), puzzles.write_pack(tmp_path, "nuts.pack"))
    assert app.tab is app.controller.tabs["noisettes"]
    teacher = Teacher(app, "noisettes")
    teacher.settle()
    assert "3 stars" in teacher.cells("Ann")[1]


def test_results_by_themselves_find_an_added_pack(launch, app, teacher, inbox):
    teacher.click("Add to Packs")
    app.window.close()
    app = launch("crab")
    for path in inbox.iterdir():
        app.controller.opener.open_file(path)
    app.finish_opening()
    assert app.tab is app.controller.tabs["gravity"]
    teacher = Teacher(app, "gravity")
    teacher.settle()
    assert teacher.names() == ["Ann", "Bo", "Cy"]
    assert app.notice == ""


def test_results_without_their_pack_name_it_and_wait_for_it(app, lesson, inbox, tmp_path):
    teacher = Teacher(app, "gravity")
    teacher.open(lesson.write_results(tmp_path, "Di"))
    assert "Week 1" in app.notice
    teacher.drop(inbox, on=app.tab.page.stage)
    assert not teacher.sees_table
    teacher.open(lesson.write_pack(tmp_path))
    assert teacher.names() == ["Ann", "Bo", "Cy", "Di"]


def test_a_damaged_file_counts_once(teacher, inbox, lesson):
    text = lesson.results("Cleo").to_text()
    (inbox / "cut.results").write_text(text[: text.index("level:") + 5])
    teacher.drop(inbox)
    assert len(teacher.remarks()) > 1 and "ask 'Cleo'" in teacher.remarks()[0]
    assert teacher.sheet.all_remarks.text() == "1 file to check"
