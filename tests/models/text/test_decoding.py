import codecs
import gzip
import random

import pytest

from funfair.models.text.decoding import MAX_FILE_BYTES, decode, read_text_file
from funfair.models.text.lines import scan
from funfair.models.text.problems import ReadError
from funfair.models.text.saving import edited

pytestmark = pytest.mark.every_version

TEXT = "# café – 5 €\nframes: 12\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_every_encoding_reads_alike_and_saves_as_it_was(mark, encoding, line_end):
    data = mark + TEXT.replace("\n", line_end).encode(encoding)
    file = decode(data)
    assert file.text == TEXT
    assert file.style.encode(file.text) == data


@pytest.mark.parametrize("padding", [b"\x1a", b"\x1a\x00", b"\x00" * 4, b"\x00" * 512])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["frames: 12\n", "frames: 5\nText\ntext: Café\n", "text: Café"])
def test_padding_and_a_dos_end_mark_are_dropped(text, encoding, padding):
    assert decode(text.encode(encoding) + padding).text == text


@pytest.mark.parametrize("data", [b"", b"\x00", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
def test_an_empty_file_has_no_text(data):
    assert decode(data).text == ""


def test_a_letter_far_down_a_long_file_decides_its_encoding():
    text = "Circle\n" * 50_000 + "# café\n"
    assert decode(text.encode()).text == decode(text.encode("cp1252")).text == text


@pytest.mark.parametrize(
    ("data", "seems"),
    [
        (b"{\\rtf1\\ansi frames: 12}", "RTF"),
        (b"PK\x03\x04rest", "Word"),
        (b"\xd0\xcf\x11\xe0rest", "Word"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "PNG"),
        (gzip.compress(b"frames: 12\n", mtime=0), "compressed"),
        (bytes(range(256)), "binary"),
        *((random.Random(seed).randbytes(300), "binary") for seed in range(8)),
    ],
)
def test_other_files_are_named(data, seems):
    with pytest.raises(ReadError, match=seems):
        decode(data)


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.txt", "no such file"), (".", "folder"), ("a\0b", "can't be read")]
)
def test_an_unreadable_path_says_why(tmp_path, name, cause):
    with pytest.raises(ReadError, match=cause):
        read_text_file(tmp_path / name)


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(ReadError, match="50 MB"):
        read_text_file(tmp_path / "big.txt")


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("name: café \u200b\nposition: R11L\n".encode(), "name: café \u200b\nposition: R11L\n"),
        (b"# caf\xe9 \x81\nCircle\n", "# café \ufffd\nCircle\n"),
        (b"frames: 5\n# \x1b[0m\nRect\n", "frames: 5\n# \x1b[0m\nRect\n"),
        (b"game: crab\nname: a\0b\n", "game: crab\nname: a\0b\n"),
        (codecs.BOM_UTF32_BE + "Rect".encode("utf-32-be"), "Rect"),
    ],
)
def test_odd_files_open_and_are_saved_as_they_were(data, text):
    file = decode(data)
    assert (file.text, edited(file, text).data) == (text, data)


def test_one_bad_byte_does_not_hide_the_first_line_of_a_marked_file():
    file = decode(codecs.BOM_UTF8 + b"game: crab\n# caf\xe9\n")
    assert [(line.name, line.value) for line in scan(file.text)] == [("game", "crab")]
