"""Writes an animated WebP a picture at a time, with no loss. Pillow encodes each picture."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.views.export.export_range import ExportRange, changed_pixels, split_delay

_MILLISECONDS = 1000
_SHORTEST_DELAY = 11  # browsers slow down anything shorter
_LONGEST_DELAY = 0xFFFFFF
_LARGEST_FILE = 2**32 - 16
_ANIMATED_WITH_ALPHA = 0x12
_BLEND = 0
_REPLACE = 2
_RIFF_HEADER = 12
_EFFORT = {"quality": 25, "method": 1}

_Patch = tuple[Image.Image, tuple[int, int], int]
"""A picture, its corner, and whether it blends with what is there or replaces it."""


def write_webp(span: ExportRange, path: Path) -> None:
    """Write the frames; each holds only the pixels that changed."""
    canvas = struct.pack("<I", _ANIMATED_WITH_ALPHA) + _triples(
        span.size.width() - 1, span.size.height() - 1
    )
    with path.open("wb") as file:
        file.write(_chunk(b"RIFF", b"WEBP") + _chunk(b"VP8X", canvas))
        file.write(_chunk(b"ANIM", struct.pack("<IH", 0, span.once)))  # 0 loops are endless
        for patch, delay in _patches(span):
            for part in split_delay(delay, _SHORTEST_DELAY, _LONGEST_DELAY):
                span.reached(span.source.frame - span.first)
                _write(file, patch, part)
                patch = Image.new("RGBA", (1, 1)), (0, 0), _BLEND
        size = file.tell()
        file.seek(len(b"RIFF"))
        file.write(struct.pack("<I", size - file.tell() - struct.calcsize("<I")))


def _patches(span: ExportRange) -> Iterator[tuple[_Patch, int]]:
    delays = span.delays(_MILLISECONDS, _SHORTEST_DELAY)
    delay = next(delays)
    shown = span.picture()
    patch: _Patch = shown, (0, 0), _REPLACE
    for ticks in delays:
        picture = span.picture()
        mask = changed_pixels(shown, picture)
        if box := mask.getbbox():
            yield patch, delay
            box = box[0] // 2 * 2, box[1] // 2 * 2, *box[2:]  # a corner is counted in twos
            shown = picture
            delay = 0
            changed = picture.crop(box)
            if not span.source.transparent:
                changed.putalpha(mask.crop(box))
            patch = changed, box[:2], _REPLACE if span.source.transparent else _BLEND
        delay += ticks
    yield patch, delay


def _write(file: BinaryIO, patch: _Patch, delay: int) -> None:
    picture, (x, y), blending = patch
    still = io.BytesIO()
    picture.save(still, "WEBP", lossless=True, **_EFFORT)
    place = _triples(x // 2, y // 2, picture.width - 1, picture.height - 1, delay)
    file.write(_chunk(b"ANMF", place + bytes([blending]) + still.getvalue()[_RIFF_HEADER:]))
    if file.tell() > _LARGEST_FILE:
        raise ExportError(tr("a WebP file holds 4 GB at most; export fewer frames"))


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + struct.pack("<I", len(data)) + data + b"\0" * (len(data) % 2)


def _triples(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
