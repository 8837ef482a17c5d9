"""Writes a GIF a picture at a time. Pillow's own writer would keep them all in memory."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

from funfair.views.export.export_range import ExportRange

_TICKS_A_SECOND = 100
_MS_A_TICK = 10
_SHORTEST_DELAY = 2  # viewers slow down anything shorter
_LONGEST_DELAY = 0xFFFF
_EIGHT_BIT_COLORS = 0x70
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_LEAVE_IN_PLACE = 1
_TRAILER = b";"


def write_gif(span: ExportRange, path: Path) -> None:
    """Write a looping GIF, in which each picture holds only the box that changed."""
    screen = struct.pack("<HHBBB", span.size.width(), span.size.height(), _EIGHT_BIT_COLORS, 0, 0)
    with path.open("wb") as file:
        file.write(b"GIF89a" + screen + _LOOP_FOR_EVER)
        pictures = _timed_pictures(span)
        shown, delay = next(pictures)
        patch, corner = shown, (0, 0)
        for picture, ticks in pictures:
            if box := ImageChops.difference(shown, picture).getbbox():
                _write_patch(file, patch, corner, delay, span)
                shown, patch, corner, delay = picture, picture.crop(box), box[:2], 0
            delay += ticks
        _write_patch(file, patch, corner, delay, span)
        file.write(_TRAILER)


def _timed_pictures(span: ExportRange) -> Iterator[tuple[Image.Image, int]]:
    """Yield pictures with their delays. One too brief to show gives its time to the next."""

    def tick_of(frame: int) -> int:
        # Moments are rounded, never delays, so that the errors can't add up.
        return int(frame * _TICKS_A_SECOND / span.source.fps + 0.5)

    now, total = 0, tick_of(span.frames)
    for hold in span.holds():
        if hold.stop == span.frames:
            end = max(total, _SHORTEST_DELAY)
        else:
            end = min(tick_of(hold.stop), total - _SHORTEST_DELAY)  # keep room for the last
        if end - now >= _SHORTEST_DELAY:
            yield span.picture(), end - now
            now = end


def _write_patch(
    file: BinaryIO, patch: Image.Image, corner: tuple[int, int], delay: int, span: ExportRange
) -> None:
    # No dithering: flat colours stay flat, and match from one patch to the next.
    indexed = patch.quantize(method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    while delay:
        ticks = delay if delay <= _LONGEST_DELAY else _LONGEST_DELAY - _SHORTEST_DELAY
        blocks = GifImagePlugin.getdata(
            indexed,
            corner,
            duration=ticks * _MS_A_TICK,
            disposal=_LEAVE_IN_PLACE,
            include_color_table=True,
        )
        file.writelines(blocks)
        blocks.clear()  # Pillow leaves the list in a cycle, where it would wait for the collector
        delay -= ticks
        if delay:
            span.reached(span.source.frame - span.first)
        indexed = indexed.crop((0, 0, 1, 1))  # a longer wait goes on by repeating one pixel
