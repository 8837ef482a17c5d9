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
_SEMITONES_AN_OCTAVE = 12
_SLICES_KEPT = 600  # more than any piece has, so each is worked out once
_ENVELOPES_KEPT = 100  # likewise


@frozen
class Overtone:
    """One sine wave in the sound of a note.

    Attributes:
        multiple: The wave's frequency, as a multiple of the note's.
        strength: The wave's amplitude at the start of the note.
        decay: How fast the wave dies away: each second divides it by `e ** decay`.
    """

    multiple: float
    strength: float
    decay: float


@frozen
class Instrument:
    """The sound of an instrument.

    Attributes:
        overtones: The sine waves that are added up to make a note.
        attack: The seconds over which a note swells. A note that started at once would click.
        release: The seconds over which a note fades, once it is let go.
    """

    overtones: tuple[Overtone, ...]
    attack: float
    release: float


INSTRUMENTS = {
    "bass": Instrument(
        (Overtone(1, 1, 1.2), Overtone(2, 0.35, 2), Overtone(3, 0.1, 3)), attack=0.02, release=0.3
    ),
    "bell": Instrument(
        (Overtone(1, 0.9, 1.6), Overtone(2, 0.22, 2.6), Overtone(4, 0.07, 5)),
        attack=0.006,
        release=1.4,
    ),
    "flute": Instrument(
        (Overtone(1, 0.6, 0.25), Overtone(2, 0.12, 0.3), Overtone(3, 0.04, 0.5)),
        attack=0.07,
        release=0.25,
    ),
    "harp": Instrument(
        (Overtone(1, 1, 2.6), Overtone(2, 0.35, 4), Overtone(3, 0.12, 6)), attack=0.008, release=0.7
    ),
    "marimba": Instrument((Overtone(1, 1.2, 5), Overtone(4, 0.2, 18)), attack=0.006, release=0.4),
    # Two overtones that are nearly in tune beat slowly, as a choir does.
    "pad": Instrument(
        (Overtone(1, 0.6, 0), Overtone(1.004, 0.4, 0), Overtone(2, 0.1, 0)), attack=0.7, release=0.9
    ),
}


@lru_cache(maxsize=_SLICES_KEPT)
def note_slice(name: str, pitch: int, level: float, held: int, span: range) -> "array[float]":
    """Return a span of the samples of a MIDI pitch that is held for `held` samples."""
    instrument = INSTRUMENTS[name]
    hertz = _A4_HERTZ * 2 ** ((pitch - _A4_NUMBER) / _SEMITONES_AN_OCTAVE)
    waves = [
        _dying_sine(hertz * overtone.multiple, level * overtone.strength, overtone.decay, span)
        for overtone in instrument.overtones
        if hertz * overtone.multiple < _HIGHEST_HERTZ
    ]
    # There are 22,050 samples a second, and `map` goes through them much faster than a loop.
    samples = map(sum, zip(*waves, strict=True))
    is_at_full_loudness = instrument.attack * RATE <= span.start and span.stop <= held
    if is_at_full_loudness:
        return array("f", samples)
    return array("f", map(mul, samples, _envelope(instrument, held, span)))


@lru_cache(maxsize=_ENVELOPES_KEPT)
def _envelope(instrument: Instrument, held: int, span: range) -> "array[float]":
    """Return a note's loudness over a span, as it swells and fades. The pitch doesn't matter."""
    attack = instrument.attack * RATE
    release = instrument.release * RATE
    shares = (min(index / attack, (held + release - index) / release) for index in span)
    return array("d", map(_smoothstep, shares))


def _dying_sine(hertz: float, strength: float, decay: float, span: range) -> Iterator[float]:
    """Yield the samples of a sine wave that dies away.

    The wave is the height of a point that spirals inwards in the complex plane. One multiplication
    takes the point from a sample to the next, which is far quicker than `sin` and `exp`.
    """
    exponent = complex(-decay, math.tau * hertz) / RATE
    first_point = strength * cmath.exp(exponent * span.start)
    factors = repeat(cmath.exp(exponent), len(span) - 1)
    points = accumulate(factors, mul, initial=first_point)
    return map(attrgetter("imag"), points)


def _smoothstep(share: float) -> float:
    if share >= 1:
        return 1
    if share <= 0:
        return 0
    return share * share * (3 - 2 * share)
