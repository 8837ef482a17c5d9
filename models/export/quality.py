"""The scale of quality that WebP and video share."""

LEAST_QUALITY = 1

BEST_QUALITY = 100
"""At this quality, a WebP loses nothing."""

USUAL_QUALITY = 80
"""A video's quality unless another is asked for, and what the dialog offers first."""

_SOUND_BITS_A_SECOND = {60: 160_000, 40: 96_000, LEAST_QUALITY: 64_000}  # from each quality up


def sound_bits_a_second(quality: int) -> int:
    """Return the bit rate of a video's sound."""
    return next(bits for least, bits in _SOUND_BITS_A_SECOND.items() if quality >= least)
