"""Finds the length of a FLAC that doesn't give it, as one that was written to a pipe doesn't."""

import re
import struct
from collections import Counter

from funfair.models.sounds.signatures import FLAC_MARK

# Every frame begins with two fixed bytes, and then one that stands for its size and its rate.
_FRAME_START = re.compile(rb"\xff[\xf8\xf9][\x10-\xff]")
_MARK_WITHIN = 64  # in an Ogg file, a page's header comes before the mark
_SMALLEST_FRAME_PLACE = 8
_TRUE_SHARE = 0.99  # now and then, the samples happen to look like the start of a frame


def fewest_samples(data: bytes) -> int:
    """Return how many samples a FLAC holds at least, by counting its frames; or 0, if not FLAC."""
    mark = data.find(FLAC_MARK, 0, _MARK_WITHIN)
    if mark < 0:
        return 0
    starts = Counter(match[0] for match in _FRAME_START.finditer(data))
    frames = max(starts.values(), default=1) - 1  # the last one may be short
    (frame_samples,) = struct.unpack_from(">H", data, mark + _SMALLEST_FRAME_PLACE)
    return int(frames * _TRUE_SHARE * frame_samples)
