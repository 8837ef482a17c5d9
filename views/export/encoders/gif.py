"""Writes a GIF a picture at a time. Pillow's own writer would keep them all in memory."""

import math
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from attrs import evolve
from PIL import GifImagePlugin, Image, ImageChops

from funfair.models.progress import Progress
from funfair.views.export.encoders.color_table import CLEAR, ColorTable, hard_edged, sampled_table
from funfair.views.export.export_range import ExportRange, changed_pixels, split_delay

_TICKS_A_SECOND = 100
_SHORTEST_DELAY = 2  # viewers slow down anything shorter
_LONGEST_DELAY = 0xFFFF
_HAS_256_COLORS = 0xF7
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_CONTROL = b"!\xf9\x04"
_LEAVE_IN_PLACE = 1
_WIPE = 2
_HAS_CLEAR_INDEX = 1
_TRAILER = b";"
_SAMPLING_SHARE = 0.1  # of the progress bar
_SHORT_RUN = 2
_LONG_RUN = 8
# Once clearing has made a patch this much smaller, the next few are encoded in the same way.
_CLEAR_WIN = 0.8
_UNCOMPARED_PATCHES = 11
# A table for `Image.point`, which gives the new value for each of the 256 old ones.
_ONLY_ZERO = [255] + [0] * 255


def write_gif(span: ExportRange, path: Path) -> None:
    """Choose colours from a sample of the film, and write what changes in each picture.

    If the film turns out to have many colours that the sample missed, it is written again.
    """
    table = sampled_table(span.during(0, _SAMPLING_SHARE))
    bar = _FirstPassBar(span.progress, table)
    _write_film(evolve(span, progress=bar.advance), table, path)
    if table.falls_short:
        _write_film(span.during(bar.shown, 1), table.improved(), path)


class _FirstPassBar:
    """Reports progress that never goes back, though a second pass may turn out to be needed.

    Attributes:
        shown: The share of the bar that is filled.
    """

    def __init__(self, progress: Progress, table: ColorTable) -> None:
        self.shown = _SAMPLING_SHARE
        self._progress = progress
        self._table = table
        self._share_written = 0.0

    def advance(self, share_written: float) -> None:
        """Fill as much of the rest of the bar as this step is of the rest of the work."""
        passes = 2 if self._table.falls_short else 1
        work_left = passes - self._share_written
        step = share_written - self._share_written
        if step > 0:
            self.shown += (1 - self.shown) * step / work_left
        self._share_written = share_written
        self._progress(self.shown)


def _write_film(span: ExportRange, table: ColorTable, path: Path) -> None:
    screen = struct.pack("<HHBBB", span.size.width(), span.size.height(), _HAS_256_COLORS, CLEAR, 0)
    header = b"GIF89a" + screen
    with path.open("wb") as file:
        file.write(header + table.to_bytes())
        if not span.once:
            file.write(_LOOP_FOR_EVER)
        # A picture waits to be written until the next change, since its delay comes first.
        waiting = b""
        delay = 0
        for patch, ticks in _patches(span, table):
            if patch:
                _write(file, waiting, delay, span)
                waiting = patch
                delay = 0
            delay += ticks
        _write(file, waiting, delay, span)
        file.write(_TRAILER)
        file.seek(len(header))  # the table has gained colours on the way
        file.write(table.to_bytes())


def _patches(span: ExportRange, table: ColorTable) -> Iterator[tuple[bytes, int]]:
    """Yield each picture, encoded, with its ticks; it is empty if nothing has changed."""
    delays = span.delays(_TICKS_A_SECOND, _SHORTEST_DELAY)
    ticks = next(delays)
    last = hard_edged(span.picture())
    everything = Image.new("1", last.size, 1)
    shown = table.indexes(last, (0, 0, *last.size), everything, _frames_in(ticks, span))
    yield _encoded(shown, (0, 0)), ticks
    encoder = _ChangeEncoder()
    for ticks in delays:
        picture = hard_edged(span.picture())
        mask = changed_pixels(last, picture, table.tolerance)
        patch = b""
        if box := mask.getbbox():
            # Pillow pastes much faster through a mask of one bit.
            mask = mask.crop(box).convert("1", dither=Image.Dither.NONE)
            last.paste(picture.crop(box), box, mask)
            old = shown.crop(box)
            fresh = table.indexes(picture, box, mask, _frames_in(ticks, span))
            new = Image.composite(fresh, old, mask)
            shown.paste(new, box)
            difference = ImageChops.difference(new, old)
            if changed := difference.getbbox():
                if span.source.transparent:
                    patch = _whole(shown)
                else:
                    corner = (box[0] + changed[0], box[1] + changed[1])
                    patch = encoder.encode(new.crop(changed), difference.crop(changed), corner)
        yield patch, ticks


def _frames_in(ticks: int, span: ExportRange) -> int:
    frames = min(ticks * span.source.fps / _TICKS_A_SECOND, span.frames)
    return max(round(frames), 1)


def _whole(shown: Image.Image) -> bytes:
    """Encode all of a transparent picture, since a clear pixel can't erase the one under it."""
    box = ImageChops.invert(shown).getbbox() or (0, 0, 1, 1)
    return _encoded(shown.crop(box), box[:2])


class _ChangeEncoder:
    """Encodes the part of each picture that has changed, in the smallest of three ways.

    Making runs of unchanged pixels clear is mostly smaller, but not where it breaks up flat
    colour. So the runs that are cleared are nearly all of them, or only long ones, or none.
    """

    def __init__(self) -> None:
        self._best_run = _SHORT_RUN
        self._uncompared_left = 0

    def encode(self, new: Image.Image, difference: Image.Image, corner: tuple[int, int]) -> bytes:
        """Return a patch of new indexes, given how they differ from the old ones."""
        unchanged = difference.point(_ONLY_ZERO, "1")

        def cleared(shortest_run: int) -> bytes:
            holed = new.copy()
            holed.paste(CLEAR, mask=_runs(unchanged, shortest_run))
            return _encoded(holed, corner)

        if self._uncompared_left:
            self._uncompared_left -= 1
            return cleared(self._best_run)
        patches = {run: cleared(run) for run in (_SHORT_RUN, _LONG_RUN)}
        self._best_run = min(patches, key=lambda run: len(patches[run]))
        best = patches[self._best_run]
        plain = _encoded(new, corner)
        if len(best) < _CLEAR_WIN * len(plain):
            self._uncompared_left = _UNCOMPARED_PATCHES
        return min(best, plain, key=len)


def _runs(mask: Image.Image, shortest: int) -> Image.Image:
    """Return a mask's horizontal runs of at least some length, which is a power of two."""
    shifts = [2**power for power in range(int(math.log2(shortest)))]
    for shift in shifts:
        mask = ImageChops.darker(mask, _shifted(mask, -shift))
    for shift in shifts:
        mask = ImageChops.lighter(mask, _shifted(mask, shift))
    return mask


def _shifted(mask: Image.Image, right: int) -> Image.Image:
    return mask.crop((-right, 0, mask.width - right, mask.height))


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
                patch = _encoded(Image.new("L", (1, 1), CLEAR), (0, 0))
        file.write(_CONTROL + struct.pack("<BHBB", flags, ticks, CLEAR, 0) + patch)
