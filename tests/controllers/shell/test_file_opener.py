"""Each file that is opened is shown, or the user is told by name why not."""

import sys
import threading

import pytest
from builder import Builder
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QDialog

from funfair.app.cli import main
from funfair.controllers.shell import file_opener
from funfair.controllers.shell.opening_report import OpeningReport
from funfair.views.shell.commands import Command
from funfair.views.widgets.report_dialog import ReportDialog

LEVEL = "game: gravity\nname: {}\nStart\nx: 100\ny: 300\nOrb\nx: 400\ny: 300\n"
TEXTS = {
    "film.txt": "frames: 10\nspeed: 10\n\nCircle\nx: 5\ny: 5\nr: 5\n",
    "nuts.txt": "game: noisettes\nposition: R11L-G22U-F21\n",
    "a.txt": LEVEL.format("A"),
    "b.txt": LEVEL.format("B"),
    "c.txt": LEVEL.format("C"),
    "cut.replay": "replay: gravity\n",
}
CUT = "Can't open cut.replay: the replay has no usable 'inputs'."


@pytest.fixture
def files(tmp_path):
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text)
    return lambda *names: [tmp_path / name for name in names]


@pytest.fixture
def film_may_finish(app):
    """Hold up the reading of the film, until the event that this returns is set."""
    event = threading.Event()
    read = app.services.files.read_document

    def read_slowly(file, path):
        if path.name == "film.txt":
            event.wait()
        return read(file, path)

    app.services.files.read_document = read_slowly
    yield event
    event.set()


def finish(app):
    app.qtbot.waitUntil(lambda: not app.controller.opener.waiting, timeout=30_000)


def opened(app):
    """Return the names of the files that were shown, in order."""
    recent = reversed(app.services.preferences.recent_files)
    return [name.replace("\\", "/").rpartition("/")[2] for name in recent]


def drop(app, paths, others=()):
    data = QMimeData()
    data.setUrls([*map(QUrl.fromLocalFile, map(str, paths)), *map(QUrl, others)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))
    finish(app)


def test_files_dropped_together_each_go_to_their_tab(app, files):
    drop(app, files("film.txt", "nuts.txt", "a.txt"))
    assert opened(app) == ["film.txt", "nuts.txt", "a.txt"]
    assert (app.tab, app.notice) == (app.controller.tabs["gravity"], "")


def test_those_that_are_not_on_show_are_named_after_the_last(app, files):
    drop(app, files("cut.replay", "a.txt", "b.txt", "c.txt", "nuts.txt"), ["smb://host/d.txt"])
    assert app.notice == (
        f"Can't open smb://host/d.txt: it is not on this computer. {CUT} "
        "A tab shows one file at a time, so c.txt took the place of a.txt, b.txt."
    )


def test_a_file_does_not_replace_itself_nor_one_that_was_opened_before(app, files):
    drop(app, files("a.txt"))
    drop(app, files("b.txt", "b.txt"))
    assert app.notice == ""


def test_a_level_chosen_just_after_a_slow_film_follows_it(app, files, film_may_finish):
    for path in files("film.txt", "a.txt"):
        app.monkeypatch.setattr(file_opener.dialogs, "choose_file_to_open", lambda *_, p=path: p)
        app.press("Ctrl+O")
    film_may_finish.set()
    finish(app)
    assert opened(app) == ["film.txt", "a.txt"]


def test_a_read_that_hangs_is_named_and_holds_up_no_other(app, files, film_may_finish):
    app.monkeypatch.setattr(file_opener, "_READ_TIMEOUT_MILLISECONDS", 10)
    drop(app, files("film.txt", "a.txt"))
    assert opened(app) == ["a.txt"]
    assert app.notice.startswith("Can't open film.txt: it is slow to read")


def test_files_handed_over_one_by_one_are_reported_together(app, files):
    app.monkeypatch.setattr(file_opener, "_BATCH_MILLISECONDS", 600_000)
    for path in files("cut.replay", "a.txt", "b.txt"):
        app.controller.opener.receive(path)
        finish(app)
    assert app.notice.startswith(CUT) and app.notice.endswith("b.txt took the place of a.txt.")


def test_every_file_that_comes_under_a_dialog_waits_for_it(app, files):
    app.window.commands[Command.ABOUT].trigger()
    for path in files("nuts.txt", "a.txt"):
        app.controller.opener.receive(path)
    assert app.controller.opener.waiting == files("nuts.txt", "a.txt")
    app.window.findChild(QDialog).accept()
    finish(app)
    assert opened(app) == ["nuts.txt", "a.txt"]


def test_a_file_that_is_read_after_a_dialog_has_opened_waits_too(app, files, film_may_finish):
    app.controller.open_file(*files("film.txt"))
    app.window.commands[Command.ABOUT].trigger()
    film_may_finish.set()
    app.qtbot.waitUntil(lambda: not app.controller.opener.busy)
    assert opened(app) == []
    app.window.findChild(QDialog).accept()
    finish(app)
    assert opened(app) == ["film.txt"]


def test_a_file_that_the_user_would_not_make_way_for_is_named(app, files):
    app.monkeypatch.setattr(app.go_to("animation").file, "may_discard", lambda: False)
    drop(app, files("film.txt", "a.txt"))
    assert app.notice == "Not opened, to keep your changes: film.txt."


def test_a_fault_of_ours_with_one_file_loses_no_other(app, files):
    app.monkeypatch.setattr(app.go_to("animation"), "open", lambda document: 1 / 0)
    faults = []
    app.monkeypatch.setattr(sys, "excepthook", lambda kind, *_: faults.append(kind))
    drop(app, files("film.txt", "a.txt"))
    assert (faults, opened(app)) == ([ZeroDivisionError], ["a.txt"])
    assert app.notice == "Can't open film.txt: something went wrong in Funfair."


def test_a_long_report_has_a_window_of_its_own(app, files):
    names = [f"<b>gone-{number}.txt" for number in range(40)]
    drop(app, files(*names))
    dialog = app.window.findChild(ReportDialog)
    assert dialog.isVisible() and app.notice == ""
    assert all(name in dialog.report.toPlainText() for name in names)


@pytest.mark.parametrize("option", [[], ["--window"]])
def test_the_command_line_takes_several_files(monkeypatch, files, option):
    given = []
    monkeypatch.setattr("funfair.app.gui.run_window", lambda paths, *_: given.extend(paths))
    main([*option, *map(str, files("a.txt", "b.txt"))])
    assert given == files("a.txt", "b.txt")


def open_all(app, paths):
    app.controller.opener.open_files(paths)
    app.qtbot.waitUntil(lambda: not app.controller.opener.waiting, timeout=30_000)


def test_the_faults_of_an_earlier_file_are_not_passed_over(app, files):
    level, puzzle = files("a.txt", "nuts.txt")
    level.write_text(TEXTS["a.txt"] + "colour: red\n")
    open_all(app, [level, puzzle])
    assert app.notice == "a.txt has a fault on line 9; open it by itself to hear more."
    open_all(app, [level])
    assert app.notice.startswith("a.txt, line 9: ")


def test_unfinished_levels_that_the_user_declines_are_not_said_to_be_open(app, files):
    Builder(app, "gravity").build_easy_level()
    unfinished = files("a.txt", "b.txt")
    for path in unfinished:
        path.write_text("game: gravity\nStart\nx: 100\ny: 100\n")
    app.will_answer("cancel")
    open_all(app, unfinished)
    assert app.notice == "Not opened, to keep your changes: a.txt, b.txt."


def test_a_file_that_was_mended_is_no_longer_said_to_be_refused():
    report = OpeningReport()
    report.refused("a.txt", "here/a.txt", "it is empty")
    report.shown("a.txt", "here/a.txt", "gravity")
    assert report.sentences() == []
