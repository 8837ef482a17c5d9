"""Writes an animated WebP a picture at a time. Pillow encodes each picture."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from attrs import frozen
from PIL import Image

from funfair.models.documents.formats import ExportError
from funfair.models.export.quality import BEST_QUALITY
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
_EXTENDED_HEADER = 18  # the VP8X chunk, which a lossy picture with alpha begins with
_LOSSLESS_EFFORT = {"quality": 25, "method": 1}
_LOSSY_METHOD = 2
_BLOCK = 16  # the side of the squares in which a lossy picture is encoded
_TOLERANCE = 2  # of 255: where there is loss anyway, a block waits until it has drifted further
_FLAT_COLORS = 2048
_PLAY_ONCE = 1
_LOOP_FOR_EVER = 0


@frozen
class _WebpFrame:
    """A picture, its top left corner, and whether it blends with what is there or replaces it."""

    picture: Image.Image
    corner: tuple[int, int]
    blending: int


def write_webp(span: ExportRange, path: Path) -> None:
    """Write the frames; each holds only the pixels that changed."""
    canvas_size = _three_byte_numbers(span.size.width() - 1, span.size.height() - 1)
    canvas = struct.pack("<I", _ANIMATED_WITH_ALPHA) + canvas_size
    loop_count = _PLAY_ONCE if span.once else _LOOP_FOR_EVER
    with path.open("wb") as file:
        file.write(_chunk(b"RIFF", b"WEBP") + _chunk(b"VP8X", canvas))
        file.write(_chunk(b"ANIM", struct.pack("<IH", 0, loop_count)))
        for frame, delay in _frames(span):
            for part in split_delay(delay, _SHORTEST_DELAY, _LONGEST_DELAY):
                span.reached(span.source.frame - span.first)
                _write(file, frame, part, span.quality or BEST_QUALITY)
                # A longer wait goes on with one clear pixel.
                frame = _WebpFrame(Image.new("RGBA", (1, 1)), (0, 0), _BLEND)
        # The header holds the length of all that follows it, which is known only now.
        size = file.tell()
        file.seek(len(b"RIFF"))
        file.write(struct.pack("<I", size - file.tell() - struct.calcsize("<I")))


def _frames(span: ExportRange) -> Iterator[tuple[_WebpFrame, int]]:
    """Yield each change of picture, with the milliseconds until the next."""
    delays = span.delays(_MILLISECONDS, _SHORTEST_DELAY)
    delay = next(delays)
    shown = span.picture()
    frame = _WebpFrame(shown, (0, 0), _REPLACE)
    is_lossy = (span.quality or BEST_QUALITY) < BEST_QUALITY
    for ticks in delays:
        picture = span.picture()
        mask = changed_pixels(shown, picture, _TOLERANCE if is_lossy else 0)
        if is_lossy:
            mask = _whole_blocks(mask)
        if box := mask.getbbox():
            yield frame, delay
            left, top, right, bottom = box
            left -= left % 2  # WebP counts a corner in twos
            top -= top % 2
            box = (left, top, right, bottom)
            delay = 0
            changed = picture.crop(box)
            shown = Image.composite(picture, shown, mask) if is_lossy else picture
            if span.source.transparent:
                frame = _WebpFrame(changed, (left, top), _REPLACE)
            else:
                changed.putalpha(mask.crop(box))
                frame = _WebpFrame(changed, (left, top), _BLEND)
        delay += ticks
    yield frame, delay


def _whole_blocks(mask: Image.Image) -> Image.Image:
    """Grow a mask to whole blocks. A ragged one would cost more than it saves, and leave specks."""
    blocks = mask.reduce(_BLOCK).point(lambda share: 255 if share else 0)
    grown_size = (blocks.width * _BLOCK, blocks.height * _BLOCK)
    return blocks.resize(grown_size, Image.Resampling.NEAREST).crop((0, 0, *mask.size))


def _write(file: BinaryIO, frame: _WebpFrame, delay: int, quality: int) -> None:
    picture = frame.picture
    x, y = frame.corner
    place = _three_byte_numbers(x // 2, y // 2, picture.width - 1, picture.height - 1, delay)
    file.write(_chunk(b"ANMF", place + bytes([frame.blending]) + _encoded(picture, quality)))
    if file.tell() > _LARGEST_FILE:
        raise ExportError(tr("a WebP file holds 4 GB at most; export fewer frames"))


def _encoded(picture: Image.Image, quality: int) -> bytes:
    """Return a picture's chunks. Flat colour is often smaller with no loss, so that is tried."""
    ways = []
    if quality == BEST_QUALITY or picture.getcolors(_FLAT_COLORS) is not None:
        ways.append(_still_chunks(picture, lossless=True, **_LOSSLESS_EFFORT))
    if quality < BEST_QUALITY:
        ways.append(_still_chunks(picture, quality=quality, method=_LOSSY_METHOD))
    return min(ways, key=len)


def _still_chunks(picture: Image.Image, **options: int) -> bytes:
    still = io.BytesIO()
    picture.save(still, "WEBP", **options)
    chunks = still.getvalue()[_RIFF_HEADER:]
    return chunks[_EXTENDED_HEADER:] if chunks.startswith(b"VP8X") else chunks


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + struct.pack("<I", len(data)) + data + b"\0" * (len(data) % 2)


def _three_byte_numbers(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
