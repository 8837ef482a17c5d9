"""No output replaces one of its inputs: from the command line, from Python or in the window."""

import os
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from funfair.app import ExportError, export_animation, load_animation, load_animation_from_string
from funfair.app import animation as blocks
from funfair.app.cli import main
from funfair.views.shell import dialogs

HEADER = "frames: 2\nspeed: 1\nsize: 30, 30\n"
LOGO = "Image\nfile: logo.png\n"
LEVELS = Path(__file__).resolve().parents[2] / "levels"


@pytest.fixture(autouse=True)
def logo(tmp_path, monkeypatch, qapp):
    """Yield a picture that `logo.txt` shows, and see afterwards that it is as it was."""
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (8, 8), "red").save("logo.png")
    Path("logo.txt").write_text(HEADER + LOGO)
    path = tmp_path / "logo.png"
    before = path.read_bytes()
    yield path
    assert path.read_bytes() == before


def link(make, name):
    try:
        make("logo.png", name)
    except OSError:
        pytest.skip("links can't be made here")
    if not Path(name).exists():
        pytest.skip("this system made no link")


@pytest.mark.parametrize("out", ["logo.png", "./inner/../logo.png", "missing/../logo.png"])
def test_an_export_does_not_replace_a_picture_that_the_film_shows(out, capsys):
    Path("inner").mkdir()
    assert main(["export", "logo.txt", out]) == 2
    assert "is one of the inputs" in capsys.readouterr().err


@pytest.mark.parametrize("make", [os.symlink, os.link])
def test_a_link_to_the_picture_is_the_picture(make):
    link(make, "other.png")
    assert main(["export", "logo.txt", "other.png"]) == 2
    Path("other.txt").write_text(HEADER + "Image\nfile: other.png\n")
    assert main(["export", "other.txt", "logo.png"]) == 2


def test_another_case_is_the_picture_only_where_the_disk_says_so():
    ignores_case = Path("LOGO.PNG").exists()
    assert main(["export", "logo.txt", "LOGO.PNG"]) == (2 if ignores_case else 0)


@pytest.mark.parametrize(
    "body",
    [
        "Image|file: logo.png|Hide: 1",
        "Image|file: logo.png|template: yes",
        'Image|file: ".\\logo.png"  // ours',
        "Image|file: first.png|file: logo.png",
        "Image|file: {folder}/logo.png",
        "Image|src: logo.png",
        "Circle||Imgae|file: logo.png",
        "Circle|Image: logo.png",
    ],
)
def test_a_picture_that_is_named_but_not_drawn_is_an_input_too(body, tmp_path):
    Path("film.txt").write_text(HEADER + body.replace("|", "\n").format(folder=tmp_path))
    assert main(["export", "film.txt", "logo.png"]) == 2


def test_a_picture_outside_the_films_folder_is_an_input_too():
    Path("inner").mkdir()
    Path("inner/film.txt").write_text(HEADER + "Image\nfile: ../logo.png\n")
    assert main(["export", "inner/film.txt", "logo.png"]) == 2


@pytest.mark.parametrize("name", ["damaged.png", "damaged.svg", "unsupported.gif"])
def test_a_picture_that_cannot_be_read_is_an_input_too(name):
    Path(name).write_bytes(b"\x89 half a picture")
    Path("film.txt").write_text(f"{HEADER}Image\nfile: {name}\n")
    assert main(["export", "film.txt", name]) == 2
    assert Path(name).read_bytes() == b"\x89 half a picture"


def test_an_earlier_export_is_replaced_even_if_a_text_mentions_it():
    Path("film.txt").write_text(f"{HEADER}{LOGO}Text\ntext: out.png\nImage\nfile: a\0b.png\n")
    Path("out.png").write_text("old")
    assert main(["export", "film.txt", "out.png"]) == 0
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")


def test_the_film_is_kept_when_its_path_goes_through_a_missing_folder():
    Path("film.svg").write_text(HEADER + LOGO)
    assert main(["export", "film.svg", "missing/../film.svg"]) == 2
    assert Path("film.svg").read_text() == HEADER + LOGO


def test_python_keeps_the_pictures_wherever_it_has_gone_since(logo, monkeypatch):
    builder = blocks.AnimationBuilder(frames=1)
    builder.add(blocks.Image(file="logo.png"))
    films = [
        load_animation("logo.txt").value,
        load_animation_from_string(HEADER + LOGO, ".").value,
        builder.build("."),
    ]
    monkeypatch.chdir(logo.parent.parent)
    for film in films:
        with pytest.raises(ExportError, match="is one of the inputs"):
            export_animation(film, logo)
    with pytest.raises(ValueError, match="one of the animation's pictures"):
        builder.save(logo)


def test_python_keeps_the_films_own_file_though_it_no_longer_reads():
    Path("film.svg").write_text(HEADER + LOGO)
    film = load_animation("film.svg").value
    Path("film.svg").write_text("# being rewritten")
    with pytest.raises(ExportError, match="is one of the inputs"):
        export_animation(film, "film.svg")


@pytest.mark.parametrize(
    ("stray", "call"),
    [("replay", "solve level.txt --replay level.txt"), ("pack", "pack level.txt level.txt")],
)
def test_a_level_is_kept_though_a_stray_line_makes_it_look_like_the_output(stray, call, capsys):
    text = f"{stray}: to do\n" + (LEVELS / "noisettes" / "01.txt").read_text("utf-8")
    Path("level.txt").write_text(text, "utf-8")
    assert main(call.split()) == 2
    assert "is one of the inputs" in capsys.readouterr().err
    assert Path("level.txt").read_text("utf-8") == text


def test_the_dialog_suggests_another_name_and_refuses_the_picture(app, logo, monkeypatch):
    suggested = []

    def choose(parent, title, path):
        suggested.append(path)
        return logo

    Path("logo-2.png").write_text(HEADER + "Circle")
    app.open(logo.with_suffix(".txt"))
    app.press("Ctrl+Shift+E")
    dialog = app.controller.exporter.dialog
    monkeypatch.setattr(dialogs, "choose_file_to_save", choose)
    for name in (".gif", ".png"):
        dialog.choose_format(name)
        QTest.mouseClick(dialog.export_button, Qt.MouseButton.LeftButton)
    assert suggested == [logo.with_name("logo.gif"), logo.with_name("logo-3.png")]
    assert "logo.png is one of the files in use" in dialog.status.text()
    dialog.reject()


def test_save_as_does_not_replace_the_films_picture(app, logo):
    app.open(logo.with_suffix(".txt"))
    app.will_save_to(logo)
    app.press("Ctrl+Shift+S")
    assert "logo.png is one of the files in use" in app.notice


def test_nothing_is_saved_over_the_stored_progress(app):
    app.services.store.save("crab", "slot", "kept")
    app.services.store.flush()
    store = app.services.files.folder / "progress.sqlite3"
    before = store.read_bytes()
    app.will_save_to(store)
    assert app.services.files.save_as("Save Replay", "a.replay", "replay: crab", "replay") is None
    assert store.read_bytes() == before
