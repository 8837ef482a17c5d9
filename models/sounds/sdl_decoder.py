"""Decodes a sound with SDL_mixer. Only `decoder_process` imports this.

SDL_mixer resamples a compressed sound in small pieces, and drops part of a sample from each: the
sound is distorted, and gains 30 ms a minute. So it is decoded at its own rate and resampled here.
"""

import ctypes
import warnings

from funfair.models.sounds.flac_frames import fewest_samples
from funfair.models.sounds.recording import (
    BYTES_A_PAIR,
    BYTES_A_SECOND,
    CHANNELS,
    SAMPLE_RATE,
    SoundError,
    TooLongError,
)
from funfair.models.sounds.sound_stream import SoundStream

warnings.filterwarnings("ignore", "Using SDL2 binaries from pysdl2-dll")
import sdl2  # noqa: E402 - it announces itself as it is imported
from sdl2 import sdlmixer  # noqa: E402

_FORMAT = sdl2.AUDIO_S16LSB
_BUFFER_SAMPLES = 512
_SECONDS_A_BLOCK = 30
_MOST_SECONDS_MISSING = 0.1  # an encoder's padding may be counted in the length that a file gives


def decode(stream: SoundStream, most_seconds: float) -> bytes:
    """Return the samples of a `Recording`.

    Raises `TooLongError`; or `SoundError`, with SDL's own words or none.
    """
    rate = stream.rate
    while rate > SAMPLE_RATE and rate % 2 == 0:  # halving drops nothing, and saves memory
        rate //= 2
    sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO)
    try:
        if sdlmixer.Mix_OpenAudioDevice(rate, _FORMAT, CHANNELS, _BUFFER_SAMPLES, None, 0) < 0:
            raise _failure()
        promised_seconds = _promised_seconds(stream.data)
        least_seconds = promised_seconds
        if promised_seconds <= 0:
            least_seconds = fewest_samples(stream.data) / stream.rate
        if least_seconds > most_seconds:
            raise TooLongError(least_seconds)
        samples = _samples(stream.data)
    finally:
        sdlmixer.Mix_CloseAudio()
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
    seconds = len(samples) / BYTES_A_PAIR / rate
    if seconds > most_seconds:
        raise TooLongError(seconds)
    if seconds < promised_seconds - _MOST_SECONDS_MISSING:
        raise SoundError
    samples = samples[stream.delay * BYTES_A_PAIR :]
    return samples if rate == SAMPLE_RATE else _resampled(samples, rate)


def _promised_seconds(data: bytes) -> float:
    """Return the length that a file gives, without decoding it; or 0 or less, if it gives none."""
    music = sdlmixer.Mix_LoadMUS_RW(sdl2.SDL_RWFromConstMem(data, len(data)), 1)
    if not music:
        return 0
    seconds: float = sdlmixer.Mix_MusicDuration(music)
    sdlmixer.Mix_FreeMusic(music)
    return seconds


def _samples(data: bytes) -> bytes:
    chunk = sdlmixer.Mix_LoadWAV_RW(sdl2.SDL_RWFromConstMem(data, len(data)), 1)
    if not chunk:
        raise _failure()
    samples = ctypes.string_at(chunk.contents.abuf, chunk.contents.alen)
    sdlmixer.Mix_FreeChunk(chunk)
    return samples


def _resampled(samples: bytes, rate: int) -> bytes:
    """Resample in blocks of whole seconds, each with the second before and the second after."""
    second = rate * BYTES_A_PAIR
    blocks = []
    for start in range(0, len(samples), _SECONDS_A_BLOCK * second):
        seconds_before = min(start // second, 1)
        stop = start + (_SECONDS_A_BLOCK + 1) * second
        block = _resampled_block(samples[start - seconds_before * second : stop], rate)
        skipped = seconds_before * BYTES_A_SECOND
        blocks.append(block[skipped : skipped + _SECONDS_A_BLOCK * BYTES_A_SECOND])
    return b"".join(blocks)


def _resampled_block(samples: bytes, rate: int) -> bytes:
    converter = sdl2.SDL_AudioCVT()
    sdl2.SDL_BuildAudioCVT(converter, _FORMAT, CHANNELS, rate, _FORMAT, CHANNELS, SAMPLE_RATE)
    buffer = (ctypes.c_uint8 * (len(samples) * converter.len_mult))()
    ctypes.memmove(buffer, samples, len(samples))
    converter.buf = buffer  # `ctypes.cast` would keep each block until a garbage collection
    converter.len = len(samples)
    if sdl2.SDL_ConvertAudio(converter) < 0:
        raise _failure()
    return ctypes.string_at(buffer, converter.len_cvt)


def _failure() -> SoundError:
    return SoundError(sdl2.SDL_GetError().decode(errors="replace"))
