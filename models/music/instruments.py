"""How each instrument sounds: a few overtones that swell and die away."""

import cmath
import math
from array import array
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, repeat
from operator import attrgetter, mul

from attrs import frozen

RATE = 22_050
"""Samples a second."""

_A4_NUMBER = 69
_A4_HERTZ = 440
_HIGHEST_HERTZ = 6000  # anything above would only be shrill
_SLICES_KEPT = 600  # more than any piece has, so each is worked out once
_ENVELOPES_KEPT = 100  # likewise


@frozen
class Instrument:
    """A voice.

    Attributes:
        overtones: Each one's multiple of the pitch, its strength, and how fast it dies away.
        attack: The seconds over which a note swells. One that started at once would click.
        release: The seconds over which it fades, once it is let go.
    """

    overtones: tuple[tuple[float, float, float], ...]
    attack: float
    release: float


INSTRUMENTS = {
    "bass": Instrument(((1, 1, 1.2), (2, 0.35, 2), (3, 0.1, 3)), 0.02, 0.3),
    "bell": Instrument(((1, 0.9, 1.6), (2, 0.22, 2.6), (4, 0.07, 5)), 0.006, 1.4),
    "flute": Instrument(((1, 0.6, 0.25), (2, 0.12, 0.3), (3, 0.04, 0.5)), 0.07, 0.25),
    "harp": Instrument(((1, 1, 2.6), (2, 0.35, 4), (3, 0.12, 6)), 0.008, 0.7),
    "marimba": Instrument(((1, 1.2, 5), (4, 0.2, 18)), 0.006, 0.4),
    # Two overtones that are nearly in tune beat slowly, as a choir does.
    "pad": Instrument(((1, 0.6, 0), (1.004, 0.4, 0), (2, 0.1, 0)), 0.7, 0.9),
}


@lru_cache(maxsize=_SLICES_KEPT)
def note_slice(name: str, pitch: int, level: float, held: int, span: range) -> "array[float]":
    """Return a span of the samples of a MIDI pitch that is held for `held` samples."""
    instrument = INSTRUMENTS[name]
    hertz = _A4_HERTZ * 2 ** ((pitch - _A4_NUMBER) / 12)
    overtones = (
        _overtone(hertz * multiple, level * strength, decay, span)
        for multiple, strength, decay in instrument.overtones
        if hertz * multiple < _HIGHEST_HERTZ
    )
    samples = map(sum, zip(*overtones, strict=True))
    if instrument.attack * RATE <= span.start and span.stop <= held:
        return array("f", samples)
    return array("f", map(mul, samples, _envelope(instrument, held, span)))


@lru_cache(maxsize=_ENVELOPES_KEPT)
def _envelope(instrument: Instrument, held: int, span: range) -> "array[float]":
    """Return a note's loudness over a span, as it swells and fades. Every pitch has the same."""
    attack = instrument.attack * RATE
    release = instrument.release * RATE
    shares = (min(index / attack, (held + release - index) / release) for index in span)
    return array("d", map(_eased, shares))


def _overtone(hertz: float, strength: float, decay: float, span: range) -> Iterator[float]:
    """Yield a dying sine wave: the height of a point that spirals inwards, a turn at a time."""
    rate = complex(-decay, math.tau * hertz) / RATE
    first = strength * cmath.exp(rate * span.start)
    points = accumulate(repeat(cmath.exp(rate), len(span) - 1), mul, initial=first)
    return map(attrgetter("imag"), points)


def _eased(share: float) -> float:
    return 1 if share >= 1 else 0 if share <= 0 else share * share * (3 - 2 * share)
