"""Nothing saved earlier is lost, and the user is told.

The store's own troubles (damage, a read-only folder, two windows) are in `models/test_store.py`
and `controllers/test_window.py`.
"""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from builder import Builder
from permissions import public_folder, read_only
from PySide6.QtTest import QTest

from funfair.models.storage.store import Result

resource = pytest.importorskip("resource", reason="needs POSIX limits and signals")

EARLIER = Result("get_home", "easy", 3)
LATER = Result("get_home", "easy", 5, replay="R" * 200_000)
TEXT = "frames: 50\nCircle\nx: 100\ny: 80\nr: 20\n"

# The system ends a process in the very write that passes its size limit, with no tidying up.
DIE_IN_A_WRITE = """
import resource, signal, sys
from pathlib import Path

def die_after(size):
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
"""
SAVE_A_RESULT = """
from funfair.models.storage.store import Result, Store

store = Store(Path(sys.argv[1]), print)
die_after(int(sys.argv[2]))
store.add(Result("get_home", "easy", 5, replay="R" * 200_000))
"""
SAVE_AN_ANIMATION = """
from funfair.app.display import start_qt
from funfair.app.documents import open_file_or_code
from funfair.app.gui import create_window

application = start_qt()
controller = create_window()
controller.show(open_file_or_code(sys.argv[1]))
from funfair.controllers.editing.edited_file import EditedFile
from funfair.views.shell.commands import Command

controller.window.commands[Command.EDIT].trigger()
while controller.current.studio.editor.loading:
    application.processEvents()
controller.current.studio.editor.appendPlainText("# unsaved")
for file in controller.findChildren(EditedFile):
    file.keep_copy()
controller.services.preferences.settings.sync()
die_after(10)
controller.window.commands[Command.SAVE].trigger()
"""


def die_in(script, *arguments):
    command = [sys.executable, "-B", "-c", DIE_IN_A_WRITE + script, *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert run.returncode == -signal.SIGXFSZ, run.stderr


@contextmanager
def full_disk(room=10):
    """Fail any write that goes past a file's first few bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def edit_an_animation(app, path):
    app.open(path)
    app.press("Ctrl+E")
    editor = app.tab.studio.editor
    app.qtbot.waitUntil(lambda: not editor.loading)
    editor.setFocus()
    app.press("Ctrl+End")
    QTest.keyClicks(editor, "# edited")


@pytest.fixture
def animation():
    with public_folder() as folder:
        (folder / "ball.txt").write_text(TEXT)
        yield folder / "ball.txt"


@pytest.mark.parametrize("written", [600, 5_000, 30_000, 150_000])
def test_death_while_saving_progress_keeps_what_was_there(launch, written):
    store = launch().services.store
    store.add(EARLIER)
    die_in(SAVE_A_RESULT, store.path, written)
    assert store.path.with_name(f"{store.path.name}-journal").exists()  # it died half way
    again = launch()
    assert again.services.store.results("get_home") == [EARLIER]
    assert not again.notice
    again.services.store.add(LATER)
    assert launch().services.store.results("get_home") == [EARLIER, LATER]


def test_death_while_saving_a_file_keeps_both_it_and_the_edits(launch, animation):
    die_in(SAVE_AN_ANIMATION, animation)
    assert [part.stat().st_size for part in animation.parent.glob("*.part")] == [10]
    assert animation.read_text() == TEXT
    app = launch()
    assert "recovered" in app.notice
    app.press("Ctrl+S")
    assert animation.read_text() == f"{TEXT}\n# unsaved"


def test_progress_waits_for_room_on_a_full_disk(launch):
    app = launch()
    app.services.store.add(EARLIER)
    with full_disk():
        app.services.store.add(LATER)
    assert "can't save" in app.notice
    assert launch().services.store.results("get_home") == [EARLIER]
    app.window.close()
    assert launch().services.store.results("get_home") == [EARLIER, LATER]


@pytest.mark.parametrize("trouble", [lambda _: full_disk(), read_only], ids=["full", "read-only"])
def test_an_animation_that_cannot_be_saved_is_unharmed(app, animation, trouble):
    edit_an_animation(app, animation)
    with trouble(animation.parent):
        app.press("Ctrl+S")
    assert "was not saved" in app.notice
    assert animation.read_text() == TEXT
    assert list(animation.parent.iterdir()) == [animation]
    app.press("Ctrl+S")
    assert animation.read_text() == f"{TEXT}# edited"


@pytest.mark.parametrize("game", ["crab", "gravity"])
def test_a_level_is_unharmed_by_a_full_disk(app, game):
    maker = Builder(app, game)
    maker.build_easy_level()
    app.press("Ctrl+S")
    path = maker.editor.file.path
    before = path.read_bytes()
    maker.place_obstacle()
    with full_disk():
        app.press("Ctrl+S")
    assert "was not saved" in app.notice
    assert path.read_bytes() == before
    assert maker.editor.file.modified


def test_a_save_in_one_window_does_not_take_the_edits_of_another(launch, animation, qtbot):
    first = launch()
    edit_an_animation(first, animation)
    asked = first.will_answer("keep")
    second = launch()
    edit_an_animation(second, animation)
    QTest.keyClicks(second.tab.studio.editor, " again")
    second.press("Ctrl+S")
    qtbot.waitUntil(lambda: bool(asked))
    assert "changed on disk" in asked[0]
    assert first.tab.studio.editor.toPlainText() == f"{TEXT}# edited"
    assert animation.read_text() == f"{TEXT}# edited again"


def test_a_linked_file_is_followed_through_a_slow_save(app, animation, tmp_path):
    (link := tmp_path / "link.txt").symlink_to(animation)
    app.open(link)
    for number in range(2):
        animation.rename(animation.with_suffix(".old"))
        app.qtbot.waitUntil(lambda: "deleted" in app.notice)
        animation.write_text(text := f"{TEXT}# {number}")
        app.qtbot.waitUntil(lambda text=text: app.tab.text() == text)
        assert not (app.notice or app.tab.file.modified)


def test_the_window_never_exports_over_an_animation(app, tmp_path):
    (source := tmp_path / "ball.gif").write_text(TEXT)
    app.open(source)
    app.press("Ctrl+Shift+E")
    app.will_save_to(source)
    dialog = app.controller.exporter.dialog
    dialog.export_button.click()
    assert "holds an animation" in dialog.status.text()
    assert source.read_text() == TEXT


def test_what_a_killed_export_left_is_gone_after_the_next_start(app, launch, tmp_path):
    app.services.preferences.last_folder = str(tmp_path)
    (leftover := tmp_path / ".funfair-0123456789ab.part").touch()
    launch()
    assert not leftover.exists()
