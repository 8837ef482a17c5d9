import codecs

import pytest
from builder import Builder
from librarian import Librarian
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from funfair.views.animation.studio.text.loader import CHUNK_CHARACTERS

RUSSIAN = "frames: 5\r\nText\r\ntext: Привет\r\n".encode("cp1251")
ROOM = b"Start\r\nx: 100\ny: 300\r\nOrb\nx: 700\ny: 300\r\n"
LEVEL = b"game: gravity\r\nversion: 1\nname: A\r\nauthor: \xc7\xee\xff\n# \x81 \x01\xa0\n" + ROOM


def type_at_the_top(app, path, data, typed):
    path.write_bytes(data)
    app.open(path)
    app.tab.set_editing(True)
    app.qtbot.waitUntil(lambda: not app.tab.studio.editor.loading)
    QGuiApplication.clipboard().setText(typed)
    app.press("Ctrl+Home", "End", "Ctrl+V")


@pytest.mark.parametrize(
    "data",
    [
        RUSSIAN,
        b"frames: 5\r\nRect\n\n# \x81\x01\xa0\tx\rCircle\r\n\x1a",
        "frames: 5\n# a\u00a0b\u2028# c\u2029# \ufffc\x0b\x0c\x85Rect".encode(),
        codecs.BOM_UTF8 * 2 + b"frames: 5\nRect\n",
        ("frames: 5\n#".ljust(CHUNK_CHARACTERS - 1) + "\n\ufeffRect\n").encode(),
    ],
    ids=["1251", "mixed", "separators", "two marks", "a mark further on"],
)
def test_the_studio_alters_only_what_was_typed(app, tmp_path, data):
    asked = app.will_answer("cancel")
    type_at_the_top(app, tmp_path / "a.txt", data, "0")
    app.press("Ctrl+S")
    assert (tmp_path / "a.txt").read_bytes() == data.replace(b"frames: 5", b"frames: 50")
    assert not asked


def test_a_sign_that_the_encoding_lacks_asks_before_the_file_is_converted(app, tmp_path):
    path = tmp_path / "a.txt"
    type_at_the_top(app, path, RUSSIAN, " # →")
    asked = app.will_answer("cancel")
    app.press("Ctrl+S")
    assert path.read_bytes() == RUSSIAN and app.tab.file.modified
    assert "Windows-1252, which has no '→'" in asked[0]
    assert "Line 3 reads 'text: Ïðèâåò'" in asked[0]

    asked = app.will_answer("rewrite")
    app.press("Ctrl+S", "Space", "Backspace", "Ctrl+S")
    assert path.read_bytes() == "frames: 5 # →\r\nText\r\ntext: Ïðèâåò\r\n".encode()
    assert len(asked) == 1


def test_a_character_that_qt_cannot_hold_is_asked_about(app, tmp_path):
    data = "frames: 5\n# a\ufdd0b\n".encode()
    type_at_the_top(app, tmp_path / "a.txt", data, "0")
    asked = app.will_answer("cancel")
    app.press("Ctrl+S")
    assert (tmp_path / "a.txt").read_bytes() == data
    assert "even in lines that you haven't changed" in asked[0]


@pytest.mark.parametrize(("typed", "is_saved"), [("0", True), ("0 # →", False)])
def test_recovered_work_is_saved_as_carefully(app, launch, tmp_path, typed, is_saved):
    path = tmp_path / "a.txt"
    data = RUSSIAN + b"Rect\n# \x81\n"
    type_at_the_top(app, path, data, typed)
    app.tab.file.keep_copy()
    app.tab.file.recovery._lock.unlock()  # as a crash does
    again = launch()
    again.will_answer("cancel")
    again.press("Ctrl+S")
    assert path.read_bytes() == (data.replace(b": 5", b": 50") if is_saved else data)


@pytest.fixture
def level_path(home):
    path = home / "levels" / "gravity" / "a.txt"
    path.parent.mkdir(parents=True)
    path.write_bytes(LEVEL)
    return path


@pytest.fixture
def mine(level_path, app):
    user = Librarian(app, "gravity")
    user.go_to("My Levels")
    return user


def test_the_sandbox_warns_and_alters_only_what_was_typed(app, mine, level_path):
    builder = Builder(app, "gravity")
    app.open(level_path)
    assert "line 4: this file is not Unicode" in app.notice
    with builder.endless_search():
        app.click("Text")
        field = builder.page.sheet.card.body.editor
        field.setFocus()
        app.press("Ctrl+Home", "Down", "Down", "End")
        QTest.keyClicks(field, "B")
        app.press("Ctrl+S")
    lines = level_path.read_bytes().splitlines(keepends=True)
    without_proof = b"".join(line for line in lines if not line.startswith(b"proof"))
    assert without_proof == LEVEL.replace(b"name: A", b"name: AB")


def test_renaming_duplicating_and_exporting_keep_the_other_bytes(app, mine, level_path, tmp_path):
    mine.press("A", "F2")
    mine.type(mine.sheet.name, "Z")
    app.press("Return")
    assert level_path.read_bytes() == LEVEL.replace(b"name: A", b"name: Z")
    app.will_save_to(tmp_path / "sent.txt")
    mine.choose("Z", "Export…")
    assert (tmp_path / "sent.txt").read_bytes() == level_path.read_bytes()
    mine.press("Z", "Ctrl+D")
    copy = level_path.with_name("gravity-z-copy.txt")
    assert copy.read_bytes() == LEVEL.replace(b"name: A", b"name: Z (copy)")


def test_a_new_name_that_the_encoding_lacks_asks_first(app, mine, level_path):
    mine.press("A", "F2")
    mine.sheet.name.setText("→")
    asked = app.will_answer("cancel")
    app.press("Return")
    assert level_path.read_bytes() == LEVEL
    assert asked[0].startswith("A was read as Windows-1252")


def test_a_received_level_is_kept_byte_for_byte(app, home, tmp_path):
    (tmp_path / "sent.txt").write_bytes(LEVEL)
    app.open(tmp_path / "sent.txt")
    app.click("Add to My Levels")
    assert (home / "levels" / "gravity" / "gravity-a.txt").read_bytes() == LEVEL


def test_the_studio_keeps_the_warning_until_the_file_is_utf8(app, tmp_path):
    def warned_lines():
        app.qtbot.waitUntil(lambda: not app.tab.preview.busy)
        return [problem.line for problem in app.tab.preview.problems if "1252" in problem.message]

    type_at_the_top(app, tmp_path / "a.txt", RUSSIAN, "\n# →")
    assert warned_lines() == [4]
    app.will_answer("rewrite")
    app.press("Ctrl+S")
    assert warned_lines() == []


def test_a_pack_is_kept_byte_for_byte(app, home, tmp_path):
    data = b"pack: gravity\r\nname: \xc7\xee\xff\nLevel\n" + ROOM
    (tmp_path / "a.pack").write_bytes(data)
    user = Librarian(app, "gravity")
    user.open(tmp_path / "a.pack")
    user.click("Add to Packs")
    assert [path.read_bytes() for path in home.rglob("*.pack")] == [data]
