"""Films with sounds that a test can recognise, sample by sample."""

import wave
from array import array

from funfair.models.sounds.recording import BYTES_A_SAMPLE, CHANNELS, SAMPLE_RATE


def steady(level, seconds):
    """Return samples that all have one value."""
    return (array("h", [level]) * (seconds * SAMPLE_RATE * CHANNELS)).tobytes()


def write_film(folder, text, sounds):
    """Write a film, and beside it a WAV file for each name in `sounds`. Return the film's path."""
    for name, samples in sounds.items():
        with wave.open(str(folder / name), "wb") as file:
            file.setparams((CHANNELS, BYTES_A_SAMPLE, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(samples)
    path = folder / "film.txt"
    path.write_text(text)
    return path
