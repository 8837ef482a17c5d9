"""A GIF's table of colours: chosen from a sample of the film, and checked against each picture."""

import math
from random import Random
from typing import Any

from PIL import Image, ImageChops

from funfair.views.export.encoders.nearest_color import Color, quick_indexer
from funfair.views.export.encoders.palette import ColorCount
from funfair.views.export.export_range import ExportRange, changed_pixels

CLEAR = 255
"""The index that lets the last picture show. Those below it are colours."""

_FRAMES_A_SAMPLE = 30
_FEWEST_SAMPLES = 24
_MOST_SAMPLES = 120
_SPARE_PLACES = 6
_MOST_SPARE_PLACES = 96
# A colour stands out if it is shown wrong by more than `_FAR` levels in a channel, and the squared
# errors of its pixels add up to `_NOTICEABLE`: nine pixels just that far off, or one far worse.
_FAR = 24
_NOTICEABLE = 9 * _FAR**2
# A picture is poorly shown if its mean squared error is this many times the sample's, and more.
_POOR_FACTOR = 2
_POOR_MARGIN = 0.25
_LEVELS = 256
_HALF_SOLID = 128
# A table for `Image.point`, which gives the new value for each of the 256 old ones.
_ALL_OR_NOTHING = [0] * _HALF_SOLID + [255] * _HALF_SOLID


def hard_edged(picture: Image.Image) -> Image.Image:
    """Make each pixel of a picture either solid or clear, and return the picture."""
    if picture.mode == "RGBA":
        picture.putalpha(picture.getchannel("A").point(_ALL_OR_NOTHING))
    return picture


def sampled_colors(span: ExportRange) -> ColorCount:
    """Cut a film into equal stretches, and count the colours of one frame from each."""
    samples = min(max(span.frames // _FRAMES_A_SAMPLE, _FEWEST_SAMPLES), _MOST_SAMPLES, span.frames)
    chance = Random(0)  # evenly spaced frames could all catch a loop at the same moment
    count = ColorCount()
    for number in range(samples):
        start = span.frames * number // samples
        stop = span.frames * (number + 1) // samples
        span.seek(span.first + chance.randrange(start, stop))
        count.add(hard_edged(span.picture()), stop - start)
    return count


class ColorTable:
    """Gives pixels their indexes, and notices the colours that the count has missed.

    A missed colour that stands out takes a spare place. No index ever changes its colour.

    Attributes:
        tolerance: How far a pixel may drift in a channel before it is given a new index.
        falls_short: Whether a picture was poorly shown, so that `improved` would do better.
    """

    def __init__(self, count: ColorCount, spare_places: int = _SPARE_PLACES) -> None:
        self._count = count
        self._is_exact = count.fit_in(CLEAR)
        palette = count.palette(CLEAR if self._is_exact else CLEAR - spare_places)
        self._colors = palette.colors
        self._make_indexer = palette.make_indexer
        self._indexer = palette.make_indexer(palette.colors)
        self._poor_error = _POOR_FACTOR * palette.error + _POOR_MARGIN
        self._left_out: set[Color] = set()
        self.falls_short = False
        if self._is_exact:
            self.tolerance = 0
        else:  # colours are rounded anyway
            self.tolerance = 2 if palette.make_indexer is quick_indexer else 1

    def improved(self) -> "ColorTable":
        """Return a table for the same film, which knows the pictures that this one showed poorly."""
        spare_places = min(_SPARE_PLACES + len(self._left_out), _MOST_SPARE_PLACES)
        return ColorTable(self._count, spare_places)

    def to_bytes(self) -> bytes:
        """Return the table as a GIF holds it."""
        return b"".join(bytes(color) for color in self._colors).ljust(3 * (CLEAR + 1), b"\0")

    def indexes(
        self, picture: Image.Image, box: tuple[int, int, int, int], mask: Image.Image, frames: int
    ) -> Image.Image:
        """Return a grey image of the indexes for a box of a picture that lasts some frames.

        Only the pixels under the mask, which is the size of the box, are checked.
        """
        part = picture.crop(box)
        clear = None
        if part.mode == "RGBA":
            solid = part.getchannel("A").point(_ALL_OR_NOTHING, "1")
            clear = ImageChops.invert(solid)
            mask = ImageChops.logical_and(mask, solid)
            part = part.convert("RGB")
        indexes, is_poor = self._checked_indexes(part, mask, picture.width * picture.height)
        if is_poor:
            self.falls_short = True
            self._count.add(picture, frames)
        if clear is not None:
            indexes.paste(CLEAR, mask=clear)
        return indexes

    def _checked_indexes(
        self, part: Image.Image, mask: Image.Image, picture_area: int
    ) -> tuple[Image.Image, bool]:
        """Return the indexes of some pixels, and whether they show the picture poorly."""
        indexes = self._indexer(part)
        errors = self._error_counts(part, indexes, mask)
        far = 0 if self._is_exact else _FAR
        has_room = True
        if any(errors[far + 1 :]):
            wrong = changed_pixels(part, self._as_shown(indexes), far)
            missed = self._standing_out(part, ImageChops.darker(wrong, mask.convert("L")))
            if missed:
                has_room = self._add(missed)
                indexes = self._indexer(part)
                errors = self._error_counts(part, indexes, mask)
        squares = sum(count * error**2 for error, count in enumerate(errors))
        is_poor = not has_room or squares / (3 * picture_area) > self._poor_error
        return indexes, is_poor

    def _as_shown(self, indexes: Image.Image) -> Image.Image:
        shown = indexes.copy()
        shown.putpalette(self.to_bytes())
        return shown.convert("RGB")

    def _error_counts(
        self, part: Image.Image, indexes: Image.Image, mask: Image.Image
    ) -> list[int]:
        """Return how many channels of the masked pixels are wrong by 0 levels, by 1, and so on."""
        histogram = ImageChops.difference(part, self._as_shown(indexes)).histogram(mask)
        return [sum(histogram[error::_LEVELS]) for error in range(_LEVELS)]

    def _standing_out(self, part: Image.Image, wrong: Image.Image) -> list[Color]:
        """Return the colours of wrongly shown pixels that need a place, the neediest first."""
        box = wrong.getbbox()
        part = part.crop(box)
        marked = Image.new("RGBA", part.size)
        marked.paste(part, mask=wrong.crop(box))
        found: Any = marked.getcolors(wrong.histogram()[255] + 1)
        counts = {color[:3]: count for count, color in found if color[3]}
        strip = Image.frombytes("RGB", (len(counts), 1), b"".join(map(bytes, counts)))
        harms = {}
        for color, index in zip(counts, self._indexer(strip).tobytes(), strict=True):
            harm = counts[color] * math.dist(color, self._colors[index]) ** 2
            if self._is_exact or harm >= _NOTICEABLE:
                harms[color] = harm
        return sorted(harms, key=harms.__getitem__, reverse=True)

    def _add(self, missed: list[Color]) -> bool:
        """Give colours the spare places, and return whether there were enough."""
        added: list[Color] = []
        for color in missed:
            if self._is_exact or all(math.dist(color, other) > _FAR for other in added):
                added.append(color)
                if len(added) > CLEAR:
                    break
        room = CLEAR - len(self._colors)
        if room:
            self._colors += added[:room]
            self._indexer = self._make_indexer(self._colors)
        if not self._is_exact and len(self._left_out) < _MOST_SPARE_PLACES:
            self._left_out.update(added[room:])
        return len(added) <= room
