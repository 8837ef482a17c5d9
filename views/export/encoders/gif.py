"""Writes a GIF a picture at a time. Pillow's own writer would keep them all in memory."""

import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

from funfair.views.export.encoders.palette import Color, ColorCount, indexed
from funfair.views.export.export_range import ExportRange, changed_pixels, split_delay

_TICKS_A_SECOND = 100
_SHORTEST_DELAY = 2  # viewers slow down anything shorter
_LONGEST_DELAY = 0xFFFF
_CLEAR = 255  # the index that lets the last picture show
_HAS_256_COLORS = 0xF7
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_CONTROL = b"!\xf9\x04"
_LEAVE_IN_PLACE = 1
_WIPE = 2
_HAS_CLEAR_INDEX = 1
_TRAILER = b";"
_HALF_SOLID = 128
_COUNTING_SHARE = 0.35  # of the progress bar
# Where colours are rounded anyway, a pixel is left alone until it has drifted further than this.
_TOLERANCE = 1
_RUN_SHIFTS = (1, 2, 4)  # together they reach along eight pixels
# Tables for `Image.point`, which give the new value for each of the 256 old ones.
_ALL_OR_NOTHING = [0] * _HALF_SOLID + [255] * _HALF_SOLID
_ONLY_ZERO = [255] + [0] * 255


def write_gif(span: ExportRange, path: Path) -> None:
    """Count the film's colours, and then write what changes from each picture to the next."""
    count = ColorCount()
    for picture, ticks in _pictures(span.during(0, _COUNTING_SHARE)):
        count.add(picture, ticks)
    palette = count.palette(_CLEAR)
    span = span.during(_COUNTING_SHARE, 1)
    screen = struct.pack(
        "<HHBBB", span.size.width(), span.size.height(), _HAS_256_COLORS, _CLEAR, 0
    )
    color_table = b"".join(bytes(color) for color in palette).ljust(3 * (_CLEAR + 1), b"\0")
    tolerance = 0 if count.fit_in(_CLEAR) else _TOLERANCE
    with path.open("wb") as file:
        file.write(b"GIF89a" + screen + color_table)
        if not span.once:
            file.write(_LOOP_FOR_EVER)
        # A picture waits to be written until the next change, since its delay comes first.
        waiting = b""
        delay = 0
        for patch, ticks in _patches(span, palette, tolerance):
            if patch:
                _write(file, waiting, delay, span)
                waiting = patch
                delay = 0
            delay += ticks
        _write(file, waiting, delay, span)
        file.write(_TRAILER)


def _pictures(span: ExportRange) -> Iterator[tuple[Image.Image, int]]:
    for ticks in span.delays(_TICKS_A_SECOND, _SHORTEST_DELAY):
        picture = span.picture()
        if span.source.transparent:
            picture.putalpha(picture.getchannel("A").point(_ALL_OR_NOTHING))
        yield picture, ticks


def _patches(
    span: ExportRange, palette: Sequence[Color], tolerance: int
) -> Iterator[tuple[bytes, int]]:
    """Yield each picture, encoded, with its ticks; it is empty if nothing has changed."""
    pictures = _pictures(span)
    last, ticks = next(pictures)
    shown = _indexes(last, palette)
    yield _encoded(shown, (0, 0)), ticks
    for picture, ticks in pictures:
        mask = changed_pixels(last, picture, tolerance)
        patch = b""
        if box := mask.getbbox():
            last.paste(picture, mask=mask)
            # Each colour has to be looked up, so all that has not changed is made one colour.
            mask = mask.crop(box)
            old = shown.crop(box)
            fresh = Image.composite(picture.crop(box), Image.new(picture.mode, mask.size), mask)
            new = Image.composite(_indexes(fresh, palette), old, mask)
            shown.paste(new, box)
            difference = ImageChops.difference(new, old)
            if changed := difference.getbbox():
                if span.source.transparent:
                    patch = _whole(shown)
                else:
                    patch = _changes(new, difference, box, changed)
        yield patch, ticks


def _indexes(picture: Image.Image, palette: Sequence[Color]) -> Image.Image:
    indexes = indexed(picture, palette)
    if picture.mode == "RGBA":
        indexes.paste(_CLEAR, mask=picture.getchannel("A").point(_ONLY_ZERO))
    return indexes


def _whole(shown: Image.Image) -> bytes:
    """Encode all of a transparent picture, since a clear pixel can't erase the one under it."""
    box = ImageChops.invert(shown).getbbox() or (0, 0, 1, 1)
    return _encoded(shown.crop(box), box[:2])


def _changes(
    new: Image.Image,
    difference: Image.Image,
    box: Sequence[int],
    changed: tuple[int, int, int, int],
) -> bytes:
    """Encode the part of a picture that has changed, in the smaller of two ways.

    Making the unchanged pixels clear is mostly smaller, but not where it breaks up flat colour.
    """
    plain = new.crop(changed)
    corner = (box[0] + changed[0], box[1] + changed[1])
    cleared = plain.copy()
    unchanged = difference.crop(changed).point(_ONLY_ZERO)
    cleared.paste(_CLEAR, mask=_long_runs(unchanged))
    return min(_encoded(cleared, corner), _encoded(plain, corner), key=len)


def _long_runs(mask: Image.Image) -> Image.Image:
    """Return a mask's long horizontal runs. Clearing a short run costs more than it saves."""
    for shift in _RUN_SHIFTS:
        mask = ImageChops.darker(mask, ImageChops.offset(mask, -shift, 0))
    for shift in _RUN_SHIFTS:
        mask = ImageChops.lighter(mask, ImageChops.offset(mask, shift, 0))
    return mask


def _encoded(indexes: Image.Image, corner: tuple[int, int]) -> bytes:
    blocks = GifImagePlugin.getdata(indexes, corner, interlace=False)
    data = b"".join(blocks)
    blocks.clear()  # Pillow leaves the list in a cycle, where it would wait for the collector
    return data


def _write(file: BinaryIO, patch: bytes, delay: int, span: ExportRange) -> None:
    disposal = _WIPE if span.source.transparent else _LEAVE_IN_PLACE
    flags = disposal << 2 | _HAS_CLEAR_INDEX
    for number, ticks in enumerate(split_delay(delay, _SHORTEST_DELAY, _LONGEST_DELAY)):
        if number > 0:
            span.reached(span.source.frame - span.first)
            if disposal == _LEAVE_IN_PLACE:  # a longer wait goes on with one clear pixel
                patch = _encoded(Image.new("L", (1, 1), _CLEAR), (0, 0))
        file.write(_CONTROL + struct.pack("<BHBB", flags, ticks, _CLEAR, 0) + patch)
