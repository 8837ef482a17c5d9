"""The pieces in `resources/music.toml`, whose opening comment explains the notation."""

import math
import re
import tomllib
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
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
_PAD_TONES = (0, 1, 2)  # the whole triad
# The lowest root that a part may play, as a MIDI pitch.
_LOWEST_BASS_ROOT = 41
_LOWEST_BACKING_ROOT = 52
# How loud each part is, as a share of full scale.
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
        silence = array("f", [0]) * count
        parts = [silence]
        for note in self.notes:
            age = (step - note.start) % self.steps
            release_steps = math.ceil(INSTRUMENTS[note.instrument].release * RATE / count)
            if age < note.length + release_steps and age <= step:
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
            chord, _bar_line, *tune = bar.split()
            for name, start, length in _played_notes(tune):
                notes.append(Note(lead, _pitch(name), step + start, length, _TUNE_LEVEL))
            for digit, start, length in _played_notes(score["backing"].split()):
                pitch = _chord_tone(chord, int(digit), _LOWEST_BACKING_ROOT)
                notes.append(Note(score["backer"], pitch, step + start, length, _BACKING_LEVEL))
            for digit, start, length in _played_notes(score["bass"].split()):
                pitch = _chord_tone(chord, int(digit), _LOWEST_BASS_ROOT)
                notes.append(Note("bass", pitch, step + start, length, _BASS_LEVEL))
            if score["pad"]:
                for tone in _PAD_TONES:
                    pitch = _chord_tone(chord, tone, _LOWEST_BACKING_ROOT)
                    notes.append(Note("pad", pitch, step, len(tune), _PAD_LEVEL))
            step += len(tune)
    step_samples = round(RATE * 60 / score["steps_a_minute"])
    return Piece(tuple(notes), step, step_samples)


def _played_notes(words: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    """Yield the word, the start and the length of each note in a bar."""
    for start, word in enumerate(words):
        if word not in (_HOLD, _REST):
            end = start + 1
            while end < len(words) and words[end] == _HOLD:
                end += 1
            yield word, start, end - start


def _split_name(name: str) -> tuple[int, str]:
    """Return the semitones above C of a name such as `F#5` or `Bbm`, and the rest of it."""
    found = _NAME.fullmatch(name)
    assert found is not None, name
    return _LETTERS[found[1]] + _ACCIDENTALS[found[2]], found[3]


def _pitch(name: str) -> int:
    """Return the MIDI pitch of a note's name, such as `F#5`."""
    semitones, octave = _split_name(name)
    return (int(octave) + 1) * _OCTAVE + semitones


def _chord_tone(chord: str, tone: int, lowest_root: int) -> int:
    """Return the MIDI pitch of a chord's tone. Tones count up from the root, which is 0."""
    semitones, quality = _split_name(chord)
    root = lowest_root + (semitones - lowest_root) % _OCTAVE
    triad = _TRIADS[quality]
    octaves, place = divmod(tone, len(triad))
    return root + octaves * _OCTAVE + triad[place]
