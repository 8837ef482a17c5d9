"""The pictures and sounds that go on the clipboard with the text that names them.

A parcel is one line of JSON, which gives each file's size in bytes by its name, and then those
bytes. Any program can fill the clipboard, so a parcel is checked as a file is.
"""

import json
from collections.abc import Mapping

from funfair.models.i18n.translation import tr
from funfair.models.text.problems import ReadError


def pack(media: Mapping[str, bytes]) -> bytes:
    """Return the parcel of some files."""
    sizes = {name: len(data) for name, data in media.items()}
    return b"".join([json.dumps(sizes).encode(), b"\n", *media.values()])


def unpack(parcel: bytes) -> dict[str, bytes]:
    """Return the files in a parcel, by name. Raises `ReadError`."""
    contents, _, files = parcel.partition(b"\n")
    try:
        sizes = json.loads(contents)
    except (ValueError, RecursionError):
        raise _damaged() from None
    if not isinstance(sizes, dict):
        raise _damaged()
    media = {}
    start = 0
    for name, size in sizes.items():
        if not isinstance(size, int) or not 0 <= size <= len(files) - start:
            raise _damaged()
        media[name] = files[start : start + size]
        start += size
    return media


def _damaged() -> ReadError:
    return ReadError(tr("the pictures or sounds on the clipboard are damaged"))
