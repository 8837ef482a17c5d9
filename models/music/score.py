"""The pieces in `resources/music.toml`, whose opening comment explains the notation."""

import math
import re
import tomllib
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from importlib.resources import files
from typing import Any

from attrs import frozen

from funfair.models.music.instruments import INSTRUMENTS, RATE, note_slice

_HOLD = "-"
_REST = "."
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_NAME = re.compile(r"([A-G])([#b]?)(.*)")
_OCTAVE = 12
_TRIADS = {"": (0, 4, 7), "m": (0, 3, 7)}
# Each part's lowest root, as a MIDI pitch, and how loud it is as a share of full scale.
_BASS_FROM = 41
_BACKING_FROM = 52
_TUNE_LEVEL = 0.15
_BACKING_LEVEL = 0.065
_BASS_LEVEL = 0.1
_PAD_LEVEL = 0.022


@frozen
class Note:
    """One note. Its start and its length are in steps, and its pitch is MIDI's."""

    instrument: str
    pitch: int
    start: int
    length: int
    level: float


@frozen
class Piece:
    """A loop of notes, `steps` long, with `step_samples` samples in each step."""

    notes: tuple[Note, ...]
    steps: int
    step_samples: int

    def samples(self, step: int) -> list[float]:
        """Return the sound of a step. The last notes ring on into the next time round."""
        count = self.step_samples
        parts = [array("f", [0]) * count]
        for note in self.notes:
            age = (step - note.start) % self.steps
            ring = math.ceil(INSTRUMENTS[note.instrument].release * RATE / count)
            if age < note.length + ring and age <= step:
                span = range(age * count, (age + 1) * count)
                held = note.length * count
                parts.append(note_slice(note.instrument, note.pitch, note.level, held, span))
        return list(map(sum, zip(*parts, strict=True)))


@cache
def pieces() -> dict[str, Piece]:
    """Return every piece by its name."""
    text = files("funfair.resources").joinpath("music.toml").read_text(encoding="utf-8")
    return {name: _piece(score) for name, score in tomllib.loads(text).items()}


def _piece(score: dict[str, Any]) -> Piece:
    notes: list[Note] = []
    step = 0
    for lead in score["leads"]:
        for bar in score["bars"].splitlines():
            chord, _, *tune = bar.split()
            parts = (
                (lead, _TUNE_LEVEL, tune, _pitch),
                (score["backer"], _BACKING_LEVEL, score["backing"].split(), _tones(chord)),
                ("bass", _BASS_LEVEL, score["bass"].split(), _tones(chord, _BASS_FROM)),
            )
            for instrument, level, words, pitch_of in parts:
                notes += (
                    Note(instrument, pitch_of(word), step + start, length, level)
                    for word, start, length in _struck(words)
                )
            if score["pad"]:
                pitches = map(_tones(chord), "012")
                notes += (Note("pad", it, step, len(tune), _PAD_LEVEL) for it in pitches)
            step += len(tune)
    return Piece(tuple(notes), step, round(RATE * 60 / score["steps_a_minute"]))


def _struck(words: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    """Yield each note's word, start and length."""
    for start, word in enumerate(words):
        if word not in (_HOLD, _REST):
            ends = (end for end in range(start + 1, len(words)) if words[end] != _HOLD)
            yield word, start, next(ends, len(words)) - start


def _split(name: str) -> tuple[int, str]:
    """Return the semitones above C of a name such as `F#5` or `Bbm`, and the rest of it."""
    found = _NAME.fullmatch(name)
    assert found is not None, name
    return _LETTERS[found[1]] + _ACCIDENTALS[found[2]], found[3]


def _pitch(name: str) -> int:
    semitones, octave = _split(name)
    return (int(octave) + 1) * _OCTAVE + semitones


def _tones(chord: str, lowest: int = _BACKING_FROM) -> Callable[[str], int]:
    """Return a function from a digit to that tone of a chord, counting up from its root."""
    semitones, kind = _split(chord)
    return partial(_tone, lowest + (semitones - lowest) % _OCTAVE, _TRIADS[kind])


def _tone(root: int, triad: Sequence[int], digit: str) -> int:
    octaves, place = divmod(int(digit), len(triad))
    return root + octaves * _OCTAVE + triad[place]
