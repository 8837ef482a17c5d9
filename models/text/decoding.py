"""Bytes to text and back, for files saved by any editor."""

import codecs
import re
import stat
from pathlib import Path

from attrs import frozen

from funfair.models.text.problems import ReadError

MAX_FILE_MEGABYTES = 50
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

_SAMPLE_SIZE = 4096
_MAX_CONTROL_SHARE = 0.1
_SAVE_AS_TEXT = "; save it as plain text"
_SIGNATURES = {
    b"{\\rtf": "an RTF document" + _SAVE_AS_TEXT,
    b"PK\x03\x04": "a Word document or other zip archive" + _SAVE_AS_TEXT,
    b"\xd0\xcf\x11\xe0": "a Word or other Office document" + _SAVE_AS_TEXT,
    b"%PDF-": "a PDF document",
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF87a": "a GIF picture",
    b"GIF89a": "a GIF picture",
    b"SQLite format 3": "a database",
}
# UTF-32 comes first, since its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# CR CR LF is what a Windows file becomes when it is converted to Windows line ends again.
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1b-\x1f]")


@frozen
class TextStyle:
    """How a file stores its text, so that saving can keep it that way."""

    encoding: str = "utf-8"
    mark: bytes = b""
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        """Return the file's bytes; in UTF-8 if the text no longer fits its encoding."""
        text = text.replace("\n", self.line_end)
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode("utf-8", errors="replace")


@frozen
class TextFile:
    """A file's text, with plain newlines, and the way it was stored."""

    text: str
    style: TextStyle = TextStyle()


def with_plain_newlines(text: str) -> str:
    """Turn every kind of line end into a newline."""
    if text.isascii() and "\r" not in text:
        return text
    return _LINE_END.sub("\n", text)


def decode(data: bytes) -> TextFile:
    """Decode a file's bytes, or raise a `ReadError` that says what they seem to be."""
    _check_size(len(data))
    for signature, description in _SIGNATURES.items():
        if data.startswith(signature):
            raise ReadError(f"this seems to be {description}")
    text, encoding, mark = _decode_bytes(data)
    text = text.rstrip("\x00\x1a")  # padding, and the end mark of DOS editors
    sample = text[:_SAMPLE_SIZE]
    if "\x00" in sample or len(_CONTROL.findall(sample)) > len(sample) * _MAX_CONTROL_SHARE:
        raise ReadError("this seems to be a binary file, not text")
    first_end = _LINE_END.search(text)
    style = TextStyle(encoding, mark, first_end.group() if first_end else "\n")
    return TextFile(with_plain_newlines(text), style)


def read_text_file(path: Path) -> TextFile:
    """Read and decode a file, or raise a `ReadError` that says why not."""
    try:
        details = path.stat()
        if stat.S_ISDIR(details.st_mode):
            raise ReadError("this is a folder, not a file")
        _check_size(details.st_size)
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)  # a pipe or device has no size to check
    except FileNotFoundError:
        raise ReadError("there is no such file") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ReadError(f"the file can't be read: {reason}") from None
    return decode(data)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ReadError(f"the file is larger than the limit of {MAX_FILE_MEGABYTES} MB")


def _decode_bytes(data: bytes) -> tuple[str, str, bytes]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data[len(mark) :].decode(encoding, errors="replace"), encoding, mark
    for encoding in (*_unmarked_utf16(data), "utf-8", "cp1252"):
        try:
            return data.decode(encoding), encoding, b""
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1"), "latin-1", b""  # five bytes mean nothing in Windows-1252


def _unmarked_utf16(data: bytes) -> list[str]:
    """Recognise UTF-16 without a mark: in mostly Latin text, every other byte is zero."""
    sample = data[:_SAMPLE_SIZE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= len(sample) // 4:
        return []
    return ["utf-16-le" if odd > even else "utf-16-be"]
