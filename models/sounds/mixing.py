"""Adds sounds together with SDL, for the speaker and the exports. This is slow to import."""

import ctypes
import math
import warnings
from collections.abc import Iterable, Mapping

from funfair.models.sounds.recording import BYTES_A_PAIR
from funfair.models.sounds.sync import PlacedSound, excerpts

warnings.filterwarnings("ignore", "Using SDL2 binaries from pysdl2-dll")
import sdl2  # noqa: E402 - it announces itself as it is imported


def mixed(sounds: Iterable[PlacedSound], recordings: Mapping[int, bytes], stretch: range) -> bytes:
    """Return a stretch of a film's sound, given the samples of each recording by its number."""
    together = bytearray(len(stretch) * BYTES_A_PAIR)
    for excerpt in excerpts(sounds, stretch):
        start = excerpt.samples.start * BYTES_A_PAIR
        stop = excerpt.samples.stop * BYTES_A_PAIR
        samples = recordings[excerpt.number][start:stop]
        mix_into(together, excerpt.offset * BYTES_A_PAIR, samples, excerpt.volume)
    return bytes(together)


def mix_into(target: bytearray, offset: int, source: bytes, volume: float) -> None:
    """Add 16-bit samples to those of `target`, from the byte at `offset`, clipping the sums."""
    samples = ctypes.c_uint8 * len(source)
    sdl2.SDL_MixAudioFormat(
        samples.from_buffer(target, offset),
        samples.from_buffer_copy(source),
        sdl2.AUDIO_S16LSB,
        len(source),
        volume_steps(volume),
    )


def volume_steps(volume: float) -> int:
    """Return a volume as SDL counts it, rounded up so that a quiet sound isn't lost."""
    return math.ceil(volume * int(sdl2.SDL_MIX_MAXVOLUME))
