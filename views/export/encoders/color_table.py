"""A GIF's table of colours: chosen from a sample of the film, and checked against each picture."""

import math
from random import Random
from typing import Any, NamedTuple

from PIL import Image, ImageChops

from funfair.views.export.encoders.nearest_color import Color
from funfair.views.export.encoders.palette import ColorCount
from funfair.views.export.export_range import ExportRange, changed_pixels

CLEAR = 255
"""The index that lets the last picture show. Those below it are colours."""

_FRAMES_A_SAMPLE = 30
_FEWEST_SAMPLES = 24
_MOST_SAMPLES = 120
_SPARE_PLACES = 4
_MOST_SPARE_PLACES = 96
# A picture is poorly shown if its mean squared error is this many times the sample's, and more.
_POOR_FACTOR = 2
_POOR_MARGIN = 0.25
_COARSE_ERROR = 0.5  # from this squared error on, a palette hides a drift of two levels
_LEVELS = 256
_HALF_SOLID = 128
# A table for `Image.point`, which gives the new value for each of the 256 old ones.
_ALL_OR_NOTHING = [0] * _HALF_SOLID + [255] * _HALF_SOLID


class _Limit(NamedTuple):
    """When a wrongly shown colour stands out.

    Attributes:
        levels: The colour is wrong by more than this in a channel.
        harm: The squared errors of its pixels add up to this.
    """

    levels: int
    harm: int


_ANY_ERROR = _Limit(0, 1)
_WRONG_DOT = _Limit(24, 10_000)  # one pixel that is 100 levels off, or 16 that are 25 off
_WRONG_PATCH = _Limit(8, 200_000)  # 30 × 30 pixels that are 15 levels off


def hard_edged(picture: Image.Image) -> Image.Image:
    """Make each pixel of a picture either solid or clear, and return the picture."""
    if picture.mode == "RGBA":
        picture.putalpha(picture.getchannel("A").point(_ALL_OR_NOTHING))
    return picture


def sampled_table(span: ExportRange) -> "ColorTable":
    """Cut a film into equal stretches, and make a table for one frame of each."""
    samples = min(max(span.frames // _FRAMES_A_SAMPLE, _FEWEST_SAMPLES), _MOST_SAMPLES, span.frames)
    chance = Random(0)  # evenly spaced frames could all catch a loop at the same moment
    count = ColorCount()
    for number in range(samples):
        start = span.frames * number // samples
        stop = span.frames * (number + 1) // samples
        span.seek(span.first + chance.randrange(start, stop))
        count.add(hard_edged(span.picture()), stop - start)
    spare_places = 0 if count.fit_in(CLEAR) else _SPARE_PLACES
    return ColorTable(count, span.frames // samples, spare_places)


class ColorTable:
    """Gives pixels their indexes, and notices the colours that the count has missed.

    A missed colour that stands out takes a spare place. No index ever changes its colour.

    Attributes:
        tolerance: How far a pixel may drift in a channel before it is given a new index.
        falls_short: Whether a picture was poorly shown, so that `improved` would do better.
    """

    def __init__(self, count: ColorCount, stretch: int, spare_places: int) -> None:
        """Take a count, the frames that each of its samples stands for, and the places to keep.

        With no places to keep, the counted colours must fit, and every colour is to be exact.
        """
        self._count = count
        self._stretch = stretch
        self._is_exact = spare_places == 0
        self._counted_last_picture = False
        palette = count.palette(CLEAR - spare_places)
        self._colors = palette.colors
        self._make_indexer = palette.make_indexer
        self._indexer = palette.make_indexer(palette.colors)
        self._poor_error = _POOR_FACTOR * palette.error + _POOR_MARGIN
        self._left_out: set[Color] = set()
        self.falls_short = False
        self.tolerance = self._tolerance_for(palette.error)

    def improved(self) -> "ColorTable":
        """Return a table for the same film, which knows the pictures that were shown poorly."""
        spare_places = min(_SPARE_PLACES + len(self._left_out), _MOST_SPARE_PLACES)
        return ColorTable(self._count, self._stretch, spare_places)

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
        colors_before = len(self._colors)
        indexes, is_poor = self._checked_indexes(part, mask, picture.width * picture.height)
        if is_poor:
            self.falls_short = True
        is_news = is_poor or len(self._colors) > colors_before
        if is_poor and not self._counted_last_picture:
            frames = max(frames, self._stretch)  # a new scene may stay, with few pixels changing
        if is_news:
            self._count.add(picture, frames)
        self._counted_last_picture = is_news
        if clear is not None:
            indexes.paste(CLEAR, mask=clear)
        return indexes

    def _tolerance_for(self, error: float) -> int:
        """Return how far a pixel may drift. Where colours are rounded, a little doesn't show."""
        if self._is_exact:
            return 0
        return 1 if error < _COARSE_ERROR else 2

    def _checked_indexes(
        self, part: Image.Image, mask: Image.Image, picture_area: int
    ) -> tuple[Image.Image, bool]:
        """Return the indexes of some pixels, and whether they show the picture poorly."""
        indexes = self._indexer(part)
        errors = self._error_counts(part, indexes, mask)
        has_room = True
        for limit in self._limits_passed(errors):
            wrong = changed_pixels(part, self._as_shown(indexes), limit.levels)
            wrong = ImageChops.darker(wrong, mask.convert("L"))
            missed = self._standing_out(part, wrong, limit)
            if missed:
                has_room = self._add(missed, limit) and has_room
                indexes = self._indexer(part)
                errors = self._error_counts(part, indexes, mask)
        squares = sum(count * error**2 for error, count in enumerate(errors))
        is_poor = not has_room or squares / (3 * picture_area) > self._poor_error
        return indexes, is_poor

    def _limits_passed(self, errors: list[int]) -> list[_Limit]:
        """Return the limits that some colour may pass. Finding that colour takes longer."""
        harms = [count * error**2 for error, count in enumerate(errors)]
        if self._is_exact:
            return [_ANY_ERROR] if any(harms) else []
        limits = []
        if sum(harms[_WRONG_DOT.levels + 1 :]) >= _WRONG_DOT.harm:
            limits.append(_WRONG_DOT)
        # The edges of shapes have many such errors, but a patch has many that are equal.
        if max(harms[_WRONG_PATCH.levels + 1 :]) >= _WRONG_PATCH.harm:
            limits.append(_WRONG_PATCH)
        return limits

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

    def _standing_out(self, part: Image.Image, wrong: Image.Image, limit: _Limit) -> list[Color]:
        """Return the colours of wrongly shown pixels that need a place, the neediest first."""
        box = wrong.getbbox()
        if box is None:
            return []
        part = part.crop(box)
        marked = Image.new("RGBA", part.size)
        marked.paste(part, mask=wrong.crop(box))
        found: Any = marked.getcolors(wrong.histogram()[255] + 1)
        counts = {color[:3]: count for count, color in found if color[3]}
        strip = Image.frombytes("RGB", (len(counts), 1), b"".join(map(bytes, counts)))
        harms = {}
        for color, index in zip(counts, self._indexer(strip).tobytes(), strict=True):
            harm = counts[color] * math.dist(color, self._colors[index]) ** 2
            if harm >= limit.harm:
                harms[color] = harm
        return sorted(harms, key=harms.__getitem__, reverse=True)

    def _add(self, missed: list[Color], limit: _Limit) -> bool:
        """Give colours the spare places, and return whether there were enough."""
        added: list[Color] = []
        for color in missed:
            if all(math.dist(color, other) > limit.levels for other in added):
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
