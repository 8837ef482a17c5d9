import codecs

import pytest

from funfair.models.text.decoding import decode
from funfair.models.text.saving import (
    MOST_LINES_COMPARED,
    EncodingOutgrownError,
    WouldAlterError,
    edited,
    rewritten,
)

RUSSIAN = "frames: 5\r\nText\r\ntext: Привет\r\n".encode("cp1251")


def saved(data, *replacements):
    file = decode(data)
    text = file.text
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return edited(file, text).data


@pytest.mark.parametrize(
    "data",
    [
        RUSSIAN,
        b"# a\r\nframes: 5\r\n\nRect\n\r\nRect\rCircle\r\r\n",
        "# a\u2028frames: 5\n# b\u2029# c\x85Rect".encode(),
        b"frames: 5\r\n# \x81\x8d\x8f\x90\x9d caf\xe9\r\n",
        b"frames: 5\r\nRect\r\n\x1a\x00\x00",
        "frames: 5\n# “Größe”\n".encode() + b"# \xe9\n",
        codecs.BOM_UTF8 + "frames: 5\n# Größe\n".encode() + b"# \xe9\n",
        codecs.BOM_UTF8 * 2 + b"frames: 5\nRect\r\n",
        "frames: 5\n# Größe".encode() + b"\xc3",
    ],
)
def test_an_edit_alters_nothing_else(data):
    assert saved(data, ("frames: 5", "frames: 60")) == data.replace(b"frames: 5", b"frames: 60")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_marked_file_keeps_its_byte_order_and_its_mixed_line_ends(encoding):
    text = "\ufeffframes: 5\r\nRect\nCircle\r\n"
    assert saved(text.encode(encoding), ("5", "6")) == text.replace("5", "6").encode(encoding)


def test_lines_between_edits_keep_their_ends_and_new_lines_get_the_first_kind():
    data = b"a\r\nb\nc\n\nd\r\ne\nf"
    assert saved(data, ("b\n", ""), ("d\n", "d\nnew\n"), ("f", "f\nlast")) == (
        b"a\r\nc\n\nd\r\nnew\r\ne\nf\r\nlast"
    )


def test_a_pasted_line_separator_is_not_the_files_line_end():
    assert saved("a\u2028b\r\n".encode(), ("b\n", "b\nc\n")) == "a\u2028b\r\nc\r\n".encode()


@pytest.mark.parametrize("typed", ["é", "→"])
def test_an_ascii_file_is_saved_as_utf8(typed):
    assert saved(b"frames: 5\r\n", ("5", f"5 # {typed}")) == f"frames: 5 # {typed}\r\n".encode()


@pytest.mark.parametrize("where", ["frames: 5", "text: "])
def test_a_letter_that_windows_1252_lacks_never_converts_the_others(where):
    with pytest.raises(EncodingOutgrownError) as refusal:
        saved(RUSSIAN, (where, f"{where}→"))
    assert (refusal.value.character, refusal.value.line) == ("→", 3)


def test_once_the_misread_words_are_retyped_the_file_becomes_utf8():
    assert saved(RUSSIAN, ("Ïðèâåò", "Привет")) == RUSSIAN.decode("cp1251").encode()


def test_rewriting_keeps_the_text_and_the_line_end():
    file = decode(RUSSIAN)
    assert rewritten(file, "é\n→\n").data == "é\r\n→\r\n".encode()


@pytest.mark.parametrize(
    ("data", "replacements"),
    [
        (b"a\rb\n\nc\n", [("b\n", "")]),
        ("frames: 5\n".encode("utf-16") + b"x", [("5", "6")]),
        (b"a\r\n" + b"-\n" * MOST_LINES_COMPARED + b"b\n", [("a", "A"), ("b", "B")]),
    ],
    ids=["two ends would join", "half a character", "too many lines to compare"],
)
def test_what_cannot_be_kept_is_refused(data, replacements):
    with pytest.raises(WouldAlterError):
        saved(data, *replacements)
