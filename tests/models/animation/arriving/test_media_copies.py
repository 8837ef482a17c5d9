"""Pictures reach a folder under safe names, and the text follows them."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pictures import saved, square
from PIL import Image

from funfair.models.animation.arriving import media_parcel
from funfair.models.animation.arriving.additions import image_of, pasted_elements
from funfair.models.animation.arriving.media_copies import MediaCopies
from funfair.models.animation.arriving.media_names import media_names_in, with_media_renamed
from funfair.models.animation.editing.script import Script
from funfair.models.animation.values import pictures
from funfair.models.text.problems import ReadError

RED = saved(Image.new("RGB", (8, 8), "red"))
BLUE = saved(Image.new("RGB", (8, 8), "blue"))
PHOTO = saved(Image.new("RGB", (8, 8), "red"), "JPEG")


def copied(folder, files, **options):
    copies = MediaCopies(folder, files, **options)
    copies.write()
    for name, data in files.items():
        assert (folder / copies.names[name]).read_bytes() == data
    return list(copies.names.values())


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("cat.png", RED, "cat.png"),
        ("été (2).JPEG", PHOTO, "été (2).JPEG"),
        ("art/cat.png", PHOTO, "cat.jpg"),
        ("../../cat.png", RED, "cat.png"),
        ("C:\\Windows\\cat.png", RED, "cat.png"),
        ("/etc/cat", square("red"), "cat.svg"),
        (".bashrc", RED, "bashrc.png"),
        ("film.txt", RED, "film.png"),
        ("..", RED, "picture.png"),
        ("NUL.png", RED, "picture.png"),
        ("a\0b\nx: 1 # c.png", RED, "a-b-x- 1 - c.png"),
        ("x" * 999 + ".png", RED, "x" * 50 + ".png"),
    ],
)
def test_a_name_from_outside_is_made_plain(tmp_path, name, data, expected):
    assert copied(tmp_path, {name: data}) == [expected]


@given(name=st.text() | st.text("./\\ #:'a\0\ud800", max_size=12))
def test_any_name_ends_in_the_folder_as_one_that_the_text_can_give(tmp_path, name):
    (new_name,) = MediaCopies(tmp_path, {name: RED}).names.values()
    assert (tmp_path / new_name).parent == tmp_path and new_name.endswith(".png")
    assert media_names_in(f"file: {new_name}") == [new_name]


def test_no_file_is_replaced_and_none_is_copied_twice(tmp_path):
    (tmp_path / "cat.png").write_bytes(b"another")
    (tmp_path / "cat2.png").mkdir()
    files = {"cat.png": RED, "a/CAT3.png": BLUE, "b/cat.png": RED}
    assert copied(tmp_path, files) == ["cat3.png", "CAT32.png", "cat3.png"]
    assert copied(tmp_path, {"cat.png": RED}) == ["cat3.png"]
    assert (tmp_path / "cat.png").read_bytes() == b"another"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
@pytest.mark.parametrize("is_trusted", [False, True])
def test_a_link_is_neither_written_through_nor_taken_for_the_picture(tmp_path, is_trusted):
    folder = tmp_path / "film"
    outside = tmp_path / "outside"
    folder.mkdir()
    outside.mkdir()
    (outside / "a.png").write_bytes(RED)
    (folder / "a.png").symlink_to(outside / "a.png")
    (folder / "b.png").symlink_to(outside / "b.png")
    (folder / "art").symlink_to(outside)
    files = dict.fromkeys(("a.png", "b.png", "art/c.png"), RED)
    assert copied(folder, files, is_trusted=is_trusted) == ["a2.png", "b2.png", "c.png"]
    assert [path.name for path in outside.iterdir()] == ["a.png"]


def test_a_film_that_moves_keeps_its_subfolders_where_it_can(tmp_path):
    (tmp_path / "notes").write_text("a file")
    files = {"art/a.png": RED, "notes/b.png": BLUE}
    assert copied(tmp_path, files, is_trusted=True) == ["art/a.png", "b.png"]


def test_renaming_changes_only_the_names_and_all_at_once():
    text = (
        'file: a.png // a.png\n  File = "art\\b.png"\n# file: a.png\ntext: file: a.png\n'
        "file: a\u200b.png\nfile: /c.png\nfile: d.png"
    )
    assert media_names_in(text) == ["a.png", "art/b.png", "d.png"]
    assert with_media_renamed(text, {"a.png": "b.png", "art/b.png": "a.png"}) == (
        'file: b.png // a.png\n  File = "a.png"\n# file: a.png\ntext: file: a.png\n'
        "file: b.png\nfile: /c.png\nfile: d.png"
    )


@given(st.dictionaries(st.text(), st.binary()))
def test_a_parcel_gives_back_what_was_packed(files):
    assert media_parcel.unpack(media_parcel.pack(files)) == files


@pytest.mark.parametrize(
    "parcel",
    [b"", b"\xff", b"[1]", b"[" * 99_999, b'{"a": 9}\nab', b'{"a": -1}', b'{"a": "1"}\na'],
    ids=range(7),
)
def test_a_damaged_parcel_is_refused(parcel):
    with pytest.raises(ReadError, match="damaged"):
        media_parcel.unpack(parcel)


def test_only_the_files_that_a_pasted_text_names_are_taken():
    addition = pasted_elements("Image\nfile: a.png\nImage\nfile: c.png", {"a.png": RED, "b": b""})
    assert addition.media == {"a.png": RED}


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [
        ("MAX_PICTURE_MEGABYTES", 0, "over the limit"),
        ("MAX_MEGABYTES_IN_ALL", 0, "MB in all"),
        ("MAX_PIXELS_IN_ALL", 100, "pixels in all"),
    ],
)
def test_pasted_pictures_have_the_limits_of_any_others(monkeypatch, limit, value, reason):
    monkeypatch.setattr(pictures, limit, value)
    with pytest.raises(ReadError, match=reason):
        pasted_elements("file: a.png\nfile: b.png", {"a.png": RED, "b.png": BLUE})


def test_a_pasted_svg_may_show_no_other_file():
    drawing = b'<svg viewBox="0 0 9 9"><image href="other.png"/></svg>'
    with pytest.raises(ReadError, match="links to another file"):
        pasted_elements("file: a.svg", {"a.svg": drawing})


def test_an_image_is_centred_and_named_after_its_file(tmp_path):
    picture = pictures.PictureFolder(None).check("a", RED)
    patch = image_of(picture, "my #1.png", (100, 4)).patch(Script("frames: 1\n"), tmp_path)
    (edit,) = patch.edits()
    assert edit.lines == ("", "Image", "x: 48", "y: 0", "file: my -1.png", "width: 4")
    assert (tmp_path / "my -1.png").read_bytes() == RED


def test_what_would_take_a_film_past_a_limit_copies_no_picture(tmp_path):
    film = Script("frames: 1\nRect\nname: a\nCopy\nof: a\ncount: 60000\n")
    text = "Image\nname: b\nfile: a.png\nCopy\nof: b\ncount: 60000\n"
    with pytest.raises(ReadError, match="limit") as refusal:
        pasted_elements(text, {"a.png": RED}).patch(film, tmp_path)
    assert refusal.value.line is None and not list(tmp_path.iterdir())
