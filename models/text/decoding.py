"""Bytes to text and back, for files saved by any editor."""

import codecs
import re
import stat
from pathlib import Path

from attrs import frozen

from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.problems import ReadError

MAX_FILE_MEGABYTES = 50
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

_SAMPLE_SIZE = 4096
_MAX_CONTROL_SHARE = 0.1
_MOST_STRAY_NULS = 4
_SIGNATURES = {
    b"{\\rtf": translatable("an RTF document; save it as plain text"),
    b"PK\x03\x04": translatable("a Word document or other zip archive; save it as plain text"),
    b"\xd0\xcf\x11\xe0": translatable("a Word or other Office document; save it as plain text"),
    b"%PDF-": translatable("a PDF document"),
    b"\x89PNG": translatable("a PNG picture"),
    b"\xff\xd8\xff": translatable("a JPEG picture"),
    b"GIF87a": translatable("a GIF picture"),
    b"GIF89a": translatable("a GIF picture"),
    b"SQLite format 3": translatable("a database"),
}
_BINARY = translatable("this seems to be a binary file, not text")
# How rare each is. Latin-1 is for the five bytes that mean nothing in Windows-1252.
_RARITY = {"utf_8": 0, "cp1252": 1, "latin_1": 2}
_RARITY |= dict.fromkeys(("utf_16", "utf_16_le", "utf_16_be", "utf_32"), 3)
# The library says `utf_16` for either byte order, and saving has to keep the one that it was.
_BY_MARK = {
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
    codecs.BOM_UTF32_LE: "utf_32_le",
    codecs.BOM_UTF32_BE: "utf_32_be",
}
# CR CR LF is what a Windows file becomes when it is converted to Windows line ends again.
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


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


def without_controls(text: str) -> str:
    """Drop the control codes that come along in pasted text, and would make a file binary."""
    return _CONTROL.sub("", text)


def decode(data: bytes) -> TextFile:
    """Decode a file's bytes, or raise a `ReadError` that says what they seem to be."""
    _check_size(len(data))
    for signature, description in _SIGNATURES.items():
        if data.startswith(signature):
            raise ReadError(tr("this seems to be {}").format(tr(description)))
    text, encoding, mark = _decode_bytes(data)
    text = text.rstrip("\x00\x1a")  # padding, and the end mark of DOS editors
    sample = text[:_SAMPLE_SIZE]
    control_share = len(_CONTROL.findall(sample)) / max(len(sample), 1)
    if sample.count("\x00") > _MOST_STRAY_NULS or control_share > _MAX_CONTROL_SHARE:
        raise ReadError(tr(_BINARY))
    first_end = _LINE_END.search(text)
    style = TextStyle(encoding, mark, first_end.group() if first_end else "\n")
    return TextFile(with_plain_newlines(text), style)


def read_text_file(path: Path) -> TextFile:
    """Read and decode a file, or raise a `ReadError` that says why not."""
    try:
        details = path.stat()
        if stat.S_ISDIR(details.st_mode):
            raise ReadError(tr("this is a folder, not a file"))
        _check_size(details.st_size)
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)  # a pipe or device has no size to check
    except FileNotFoundError:
        raise ReadError(tr("there is no such file")) from None
    except (OSError, ValueError) as error:
        reason = tr(getattr(error, "strerror", None) or str(error))
        raise ReadError(tr("the file can't be read: {}").format(reason)) from None
    return decode(data)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ReadError(tr("the file is larger than the limit of {} MB").format(MAX_FILE_MEGABYTES))


def _decode_bytes(data: bytes) -> tuple[str, str, bytes]:
    from charset_normalizer import from_bytes, utils  # slow to import, and start-up needs no file

    matches = from_bytes(data, threshold=2, cp_isolation=[*_RARITY], preemptive_behaviour=False)
    # Not `best()`: in a short file, a few odd signs make it prefer a rarer encoding.
    match = min(matches, key=lambda each: _RARITY[each.encoding], default=None)
    mark = utils.identify_sig_or_bom(data)[1]
    encoding = _BY_MARK.get(mark, match.encoding if match else "")
    if not encoding:
        raise ReadError(tr(_BINARY))
    return data.removeprefix(mark).decode(encoding, "replace"), codecs.lookup(encoding).name, mark
