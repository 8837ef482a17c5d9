"""Bytes to text, for files saved by any editor."""

import re
import stat
from pathlib import Path

from attrs import field, frozen

from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.problems import ReadError
from funfair.models.text.text_style import WINDOWS_1252, TextStyle

MAX_FILE_MEGABYTES = 50
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
PADDING = "\x00\x1a"
"""The characters that may follow a file's text: NULs, and the end mark of DOS editors."""
BAD_BYTE = "\N{REPLACEMENT CHARACTER}"
"""The character that replaces a byte that means nothing in its encoding."""

_SAMPLE_SIZE = 4096
_MAX_CONTROL_SHARE = 0.1
_MAX_STRAY_CONTROLS = 4
_SIGNATURES = {
    b"{\\rtf": translatable("an RTF document; save it as plain text"),
    b"PK\x03\x04": translatable("a Word document or other zip archive; save it as plain text"),
    b"\xd0\xcf\x11\xe0": translatable("a Word or other Office document; save it as plain text"),
    b"\x1f\x8b\x08": translatable("a compressed file"),
    b"%PDF-": translatable("a PDF document"),
    b"\x89PNG": translatable("a PNG picture"),
    b"\xff\xd8\xff": translatable("a JPEG picture"),
    b"GIF87a": translatable("a GIF picture"),
    b"GIF89a": translatable("a GIF picture"),
    b"SQLite format 3": translatable("a database"),
}
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", WINDOWS_1252]
# CR CR LF is what a Windows file becomes when it is converted to Windows line ends again.
LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_USUAL_LINE_END = re.compile("\r\r\n|\r\n|[\r\n]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


@frozen
class TextFile:
    """A file's text, with plain newlines, and the way it was stored.

    Attributes:
        data: The file's bytes; empty for a text that was never in a file.
    """

    text: str
    style: TextStyle = field(factory=TextStyle)
    data: bytes = field(default=b"", eq=False, repr=False)


def with_plain_newlines(text: str) -> str:
    """Turn every kind of line end into a newline."""
    if text.isascii() and "\r" not in text:
        return text
    return LINE_END.sub("\n", text)


def without_controls(text: str) -> str:
    """Drop the control codes that come along in pasted text, and would make a file binary."""
    return _CONTROL.sub("", text)


def decode(data: bytes) -> TextFile:
    """Decode a file's bytes, or raise a `ReadError` that says what they seem to be."""
    import chardet  # slow to import, and shipped files are read without it

    _check_size(len(data))
    _refuse_other_formats(data)
    unpadded_size = len(data.rstrip(PADDING.encode()))
    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=max(unpadded_size, 1))
    encoding = detected["encoding"] or WINDOWS_1252
    text = data.decode(encoding, "replace").rstrip(PADDING)
    _refuse_binary(text)
    first_end = _USUAL_LINE_END.search(text)
    line_end = first_end.group() if first_end else "\n"
    style = TextStyle.of(data, encoding, line_end)
    return TextFile(with_plain_newlines(text), style, data)


def read_text_file(path: Path) -> TextFile:
    """Read and decode a file, or raise a `ReadError` that says why not."""
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    """Read a file as far as just past the limit, or raise a `ReadError` that says why not."""
    try:
        details = path.stat()
        if stat.S_ISDIR(details.st_mode):
            raise ReadError(tr("this is a folder, not a file"))
        _check_size(details.st_size)
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)  # a pipe or device has no size to check
    except FileNotFoundError:
        raise ReadError(tr("there is no such file")) from None
    except (OSError, ValueError) as error:
        reason = tr(getattr(error, "strerror", None) or str(error))
        raise ReadError(tr("the file can't be read: {}").format(reason)) from None


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ReadError(tr("the file is larger than the limit of {} MB").format(MAX_FILE_MEGABYTES))


def _refuse_other_formats(data: bytes) -> None:
    for signature, description in _SIGNATURES.items():
        if data.startswith(signature):
            raise ReadError(tr("this seems to be {}").format(tr(description)))


def _refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE_SIZE]
    controls = len(_CONTROL.findall(sample))
    if (
        sample.count("\x00") > _MAX_STRAY_CONTROLS
        or controls > _MAX_CONTROL_SHARE * len(sample)
        or (controls > _MAX_STRAY_CONTROLS and BAD_BYTE in sample)
    ):
        raise ReadError(tr("this seems to be a binary file, not text"))
