"""A picture goes wherever its `Image` goes: through the clipboard, a save and a crash."""

import shutil
import subprocess
import sys

import pytest
from film_folders import HEADER, edit, files_in, new_film, write
from pictures import saved, square
from PIL import Image
from PySide6.QtGui import QGuiApplication, QImage
from studio_driver import Studio, opens_menus, put_on_clipboard

from funfair.models.animation.arriving import media_copies, media_parcel
from funfair.views.animation.mime_types import MEDIA_TYPE
from funfair.views.shell import dialogs

pytestmark = opens_menus
CAT = "\nImage\nfile: art/cat.png // ours\nwidth: 50\n"
RED = saved(Image.new("RGB", (8, 8), "red"))
BLUE = saved(Image.new("RGB", (8, 8), "blue"))


def shown(studio):
    """The bytes of each Image's picture, by the name that it gives."""
    shapes = [element.shape for element in studio.edits.animation.elements]
    return {
        shape.file: shape.picture and shape.picture.data
        for shape in shapes
        if shape.word() == "Image"
    }


def parcel_of(name, data):
    put_on_clipboard(f"Image\nfile: {name}\n", {MEDIA_TYPE: media_parcel.pack({name: data})})


@pytest.mark.parametrize("paste_in", ["stage", "editor"])
@pytest.mark.parametrize("cut_in", ["stage", "editor"])
def test_a_picture_comes_too_after_its_file_has_gone_and_replaces_none(
    app, tmp_path, cut_in, paste_in
):
    studio = edit(app, tmp_path / "a", HEADER + CAT, **{"art/cat.png": RED})
    getattr(studio, cut_in).setFocus()
    studio.press("Ctrl+A", "Ctrl+X")
    assert CAT.strip() in QGuiApplication.clipboard().text()
    app.will_answer("discard")
    studio = edit(app, tmp_path / "b", **{"cat.png": BLUE})
    shutil.rmtree(tmp_path / "a")
    getattr(studio, paste_in).setFocus()
    if paste_in == "editor":
        studio.press("Ctrl+A")
    studio.press("Ctrl+V")
    assert shown(studio) == {"cat2.png": RED}
    assert "file: cat2.png // ours\n" in studio.text
    assert files_in(tmp_path / "b") == {
        "film.txt": HEADER.encode(),
        "cat.png": BLUE,
        "cat2.png": RED,
    }
    studio.press("Ctrl+Z")
    assert studio.text == HEADER


def test_pasting_in_the_same_film_copies_no_file(app, tmp_path):
    studio = edit(app, tmp_path / "a", HEADER + CAT, **{"art/cat.png": RED})
    before = files_in(tmp_path / "a")
    studio.press("Ctrl+A", "Ctrl+C", "Ctrl+V")
    assert studio.shape().x == 20
    studio.press("Ctrl+A", "Ctrl+X", "Ctrl+V")
    assert len(studio.selected) == 2 and shown(studio) == {"art/cat.png": RED}
    assert files_in(tmp_path / "a") == before


def test_a_lessons_picture_reaches_an_unsaved_film_in_another_window_and_its_save(
    launch, tmp_path, home
):
    first = launch()
    first.controller.opener.open_example("23-pixel-art.txt", "lessons")
    first.finish_opening()
    first.tab.set_editing(True)
    lesson = Studio(first)
    pictures = shown(lesson)
    lesson.stage.setFocus()
    lesson.press("Ctrl+A", "Ctrl+C")
    first.press("Ctrl+Q")
    studio = new_film(launch())
    studio.press("Ctrl+V")
    assert shown(studio) == pictures and all(pictures.values())
    (tmp_path / "b").mkdir()
    studio.app.will_save_to(tmp_path / "b" / "film.txt")
    studio.press("Ctrl+S", "Ctrl+Q")
    assert files_in(tmp_path / "b") == {**pictures, "film.txt": studio.text.encode()}
    assert not list((home / "recovery").iterdir())


def test_a_picture_pasted_in_a_lesson_joins_the_lessons_own(app):
    app.controller.opener.open_example("23-pixel-art.txt", "lessons")
    app.finish_opening()
    app.tab.set_editing(True)
    studio = Studio(app)
    before = shown(studio)
    studio.stage.setFocus()
    parcel_of("toadstool.png", RED)
    studio.press("Ctrl+V")
    assert shown(studio) == {**before, "toadstool2.png": RED}


@pytest.mark.parametrize("editing", [True, False])
def test_a_save_beside_another_file_of_the_same_name_renames_the_picture(app, tmp_path, editing):
    write(tmp_path, {"a/film.txt": HEADER + CAT, "a/art/cat.png": RED, "b/art/cat.png": BLUE})
    app.open(tmp_path / "a/film.txt")
    if editing:
        app.press("Ctrl+E")
    app.will_save_to(tmp_path / "b/film.txt")
    app.press("Ctrl+Shift+S")
    text = HEADER + CAT.replace("art/", "")
    assert files_in(tmp_path / "b") == {
        "art/cat.png": BLUE,
        "cat.png": RED,
        "film.txt": text.encode(),
    }
    assert app.tab.text() == text and not app.tab.file.modified
    assert "is now cat.png" in app.notice


def test_a_film_is_not_saved_without_its_pictures(app, tmp_path, monkeypatch):
    studio = new_film(app)
    parcel_of("cat.png", RED)
    studio.press("Ctrl+V")

    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(media_copies, "write_atomically", fail)
    app.will_save_to(tmp_path / "film.txt")
    studio.press("Ctrl+S")
    assert "No space left" in app.notice and not (tmp_path / "film.txt").exists()
    assert app.tab.file.modified and shown(studio) == {"cat.png": RED}
    text = studio.text
    parcel_of("dog.png", BLUE)
    studio.press("Ctrl+V")
    assert "Nothing was pasted" in app.notice and studio.text == text


def test_undo_after_the_first_save_brings_back_a_picture_that_was_left_aside(app, tmp_path):
    studio = new_film(app)
    parcel_of("cat.png", RED)
    studio.press("Ctrl+V", "Del")
    app.will_save_to(tmp_path / "film.txt")
    studio.press("Ctrl+S")
    assert not (tmp_path / "cat.png").exists()
    studio.press("Ctrl+Z")
    app.qtbot.waitUntil(lambda: shown(studio) == {"cat.png": RED})
    assert (tmp_path / "cat.png").read_bytes() == RED


@pytest.mark.parametrize("is_unsaved", [True, False])
def test_pictures_that_are_kept_aside_outlast_a_crash_if_the_work_does(
    launch, home, tmp_path, is_unsaved
):
    studio = new_film(launch())
    parcel_of("cat.png", RED)
    studio.press("Ctrl+V")
    if not is_unsaved:
        studio.press("Ctrl+Z")
    studio.tab.file.keep_copy()
    shutil.copytree(home / "recovery", tmp_path / "left", ignore=shutil.ignore_patterns("*.lock"))
    studio.app.will_answer("discard")
    studio.app.press("Ctrl+Q")
    shutil.copytree(tmp_path / "left", home / "recovery", dirs_exist_ok=True)
    app = launch()
    if is_unsaved:
        assert shown(Studio(app)) == {"cat.png": RED}
    else:
        assert not list((home / "recovery").iterdir())


def test_a_second_window_leaves_the_first_ones_pictures_alone(launch):
    studio = new_film(launch())
    parcel_of("cat.png", RED)
    studio.press("Ctrl+V", "Ctrl+Z")
    studio.tab.file.keep_copy()
    launch().press("Ctrl+Q")
    studio.app.activate()
    studio.editor.redo()
    studio.settle()
    assert shown(studio) == {"cat.png": RED}


def test_insert_image_needs_no_save_first(app, tmp_path, monkeypatch):
    write(tmp_path, {"a.svg": square("red")})
    monkeypatch.setattr(dialogs, "choose_file_to_open", lambda *_: tmp_path / "a.svg")
    studio = new_film(app)
    studio.button("Insert")
    studio.choose("Image")
    assert shown(studio) == {"a.svg": square("red")} and app.tab.file.path is None


def test_a_name_from_the_clipboard_leads_nowhere_else(app, tmp_path):
    studio = edit(app, tmp_path / "a")
    parcel_of("../setup.py", RED)
    studio.press("Ctrl+V")
    assert shown(studio) == {"setup.png": RED} and not (tmp_path / "setup.py").exists()


@pytest.mark.parametrize(
    ("parcel", "reason"),
    [(b"nonsense", "damaged"), (media_parcel.pack({"a.png": b"words"}), "is not a PNG")],
)
def test_a_bad_picture_on_the_clipboard_changes_nothing(app, tmp_path, parcel, reason):
    studio = edit(app, tmp_path / "a")
    put_on_clipboard("Image\nfile: a.png\n", {MEDIA_TYPE: parcel})
    studio.press("Ctrl+V")
    assert "Nothing was pasted" in app.notice and reason in app.notice
    assert studio.text == HEADER and list(files_in(tmp_path / "a")) == ["film.txt"]


def test_dropped_photographs_are_centred_and_shrunk_to_fit(app, tmp_path):
    wide = saved(Image.new("RGB", (800, 200), "red"), "JPEG")
    write(tmp_path, {"sea #1 dawn.jpeg": wide})
    studio = edit(app, tmp_path / "a", **{"art/cat.png": RED})
    assert app.drop(tmp_path / "sea #1 dawn.jpeg", tmp_path / "a/art/cat.png", on=studio.editor)
    studio.settle()
    assert shown(studio) == {"sea -1 dawn.jpeg": wide, "art/cat.png": RED}
    shapes = [element.shape for element in studio.edits.animation.elements]
    assert [(shape.x, shape.y, shape.width) for shape in shapes] == [(0, 25, 200), (96, 46, 8)]


def test_pasted_pixels_become_an_image_but_in_the_text_words_come_first(app):
    studio = new_film(app)
    put_on_clipboard("# words", image=QImage.fromData(RED))
    studio.press("Ctrl+V")
    assert studio.shape().file == "picture.png" and studio.shape().picture.size == (8, 8)
    studio.editor.setFocus()
    studio.press("Ctrl+End", "Ctrl+V")
    assert studio.text.endswith("# words") and len(shown(studio)) == 1


def test_the_program_ends_cleanly_with_pictures_on_the_clipboard():
    program = (
        "from PySide6.QtGui import QGuiApplication\n"
        "from funfair.views.animation.mime_types import new_mime_data\n"
        "application = QGuiApplication([])\n"
        "application.clipboard().setMimeData(new_mime_data())\n"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("member", [CAT, "\nRect\nwidth: 50\nheight: 50\n"])
def test_a_member_is_pasted_in_its_group_or_else_where_it_was_seen(app, tmp_path, member):
    text = f"{HEADER}\nGroup\nname: g\nx: 100\nscale: 2\n{member}in: g\nx: -40\n"
    studio = edit(app, tmp_path / "a", text, **{"art/cat.png": RED})
    studio.press("Ctrl+A", "Return", "Ctrl+A", "Ctrl+X", "Ctrl+V")
    assert studio.edits.animation.elements[1].shape.x == -40
    app.will_answer("discard")
    studio = edit(app, tmp_path / "b")
    studio.press("Ctrl+V")
    app.qtbot.waitUntil(lambda: len(studio.edits.animation.elements) == 1)
    placement = studio.edits.animation.elements[0].shape.placement()
    assert [placement.map(corner) for corner in ((0, 0), (50, 50))] == [(20, 0), (120, 100)]
