"""Tells an SVG drawing from any other text, without reading it."""

import codecs
import re
from pathlib import Path

from funfair.models.animation.values.pictures import DRAWING_SUFFIXES

_OPENING_CHARACTERS = 100_000
_GZIP = b"\x1f\x8b"
_MARKUP = re.compile(r"[\s\ufeff]*<")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
# Only an element's name follows its bracket at once: declarations begin `<?` or `<!`.
_ELEMENT = re.compile(r"<(?:[\w.-]+:)?([\w.-]+)")
_DECLARED_ENCODING = re.compile(r"""\A(<\?xml\s[^>]{0,40}?)encoding\s*=\s*["'][\w.-]*["']""")


def is_drawing(data: bytes, path: Path) -> bool:
    """Return whether a file is meant as a drawing, even if it turns out to be damaged."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data[:_OPENING_CHARACTERS].decode("utf-16" if is_wide else "utf-8", "replace")
    if path.suffix.lower() in DRAWING_SUFFIXES:
        return data.startswith(_GZIP) or _MARKUP.match(text) is not None
    return is_svg_markup(text)


def is_svg_markup(text: str) -> bool:
    """Return whether a text is markup whose first element is `svg`."""
    if not _MARKUP.match(text):
        return False
    first = _ELEMENT.search(_COMMENT.sub("", text[:_OPENING_CHARACTERS]))
    return first is not None and first[1] == "svg"


def markup_as_bytes(text: str) -> bytes:
    """Return pasted markup in UTF-8, whatever encoding it still declares from its file."""
    markup = _DECLARED_ENCODING.sub(r"\1", text.lstrip("\ufeff \t\r\n").rstrip("\0"))
    return markup.encode(errors="replace")
