"""How a file stores its text, so that saving can keep it that way."""

import codecs
from typing import Self

from attrs import frozen

WINDOWS_1252 = "cp1252"

# These codecs read a byte-order mark, and write one of their own. Saving must write the file's.
_WRITTEN_AS = {
    "utf-8-sig": {codecs.BOM_UTF8: "utf-8"},
    "utf-16": {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"},
    "utf-32": {codecs.BOM_UTF32_LE: "utf-32-le", codecs.BOM_UTF32_BE: "utf-32-be"},
}


@frozen
class TextStyle:
    """The encoding, byte-order mark and line end in which a file is written."""

    encoding: str = "utf-8"
    mark: bytes = b""
    line_end: str = "\n"

    @classmethod
    def of(cls, data: bytes, read_as: str, line_end: str) -> Self:
        """Return the style in which to write bytes that were read with some encoding."""
        encoding = codecs.lookup(read_as).name
        if encoding == WINDOWS_1252 and data.isascii():
            return cls("utf-8", b"", line_end)  # the same bytes, with room for any letter
        for mark, written_as in _WRITTEN_AS.get(encoding, {}).items():
            if data.startswith(mark):
                return cls(written_as, mark, line_end)
        return cls(encoding, b"", line_end)

    @property
    def is_unicode(self) -> bool:
        """Whether the encoding has every character, and so was not a guess among code pages."""
        return self.encoding.startswith("utf")

    def encode(self, text: str) -> bytes:
        """Return the bytes of a file that holds a text. Raises `UnicodeEncodeError`."""
        return self.mark + text.replace("\n", self.line_end).encode(self.encoding)
