"""Sound files of every kind, each a silence and then a tone, and ways to measure what is heard."""

import io
import math
import struct
from array import array
from functools import cache

import pytest

TONE_HERTZ = 1000
ENCODERS = {
    "vorbis": ("ogg", "vorbis"),
    "opus": ("ogg", "libopus"),
    "mp3": ("mp3", "libmp3lame"),
    "flac": ("flac", "flac"),
    "ogg flac": ("ogg", "flac"),
    "m4a": ("ipod", "aac"),
    "aac": ("adts", "aac"),
}


def tone(rate=44100, seconds=1, silence=0.25):
    """Return the levels of a tone at half of full scale, after some seconds of silence."""
    start = round(silence * rate)
    count = round(seconds * rate) - start
    return [0.0] * start + [math.sin(math.tau * TONE_HERTZ * n / rate) / 2 for n in range(count)]


def wav(levels, rate=44100, bits=16, channels=1, is_float=False):
    """Return a WAV file with the same levels in every channel."""
    if is_float:
        samples = [struct.pack("<f" if bits == 32 else "<d", level) for level in levels]
    elif bits == 8:
        samples = [bytes([128 + round(level * 127)]) for level in levels]
    else:
        numbers = (round(level * (2 ** (bits - 1) - 1)) for level in levels)
        samples = [number.to_bytes(bits // 8, "little", signed=True) for number in numbers]
    data = b"".join(sample * channels for sample in samples)
    block = channels * bits // 8
    form = struct.pack("<HHIIHH", 3 if is_float else 1, channels, rate, rate * block, block, bits)
    body = b"WAVEfmt \x10\0\0\0" + form + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


@cache
def encoded(kind, rate=44100, **options):
    """Return a second of `tone` as a file of one of the `ENCODERS`, or as a WAV."""
    if kind == "wav":
        return wav(tone(rate), rate)
    av = pytest.importorskip("av")
    container, codec = ENCODERS[kind]
    if kind == "opus":
        rate = 48000
    file = io.BytesIO()
    with av.open(file, "w", container, container_options=options) as output:
        stream = output.add_stream(codec, rate, options={"strict": "experimental"})
        with av.open(io.BytesIO(wav(tone(rate), rate, channels=2))) as source:
            for frame in source.decode(audio=0):
                output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return file.getvalue()


def left_of(samples):
    """Return the levels of the left channel of 16-bit stereo samples."""
    return [number / 32768 for number in array("h", samples)[::2]]


def loud_span(levels, threshold=0.1):
    """Return the first and the last second at which some levels at 48 kHz are loud."""
    loud = [place for place, level in enumerate(levels) if abs(level) > threshold]
    return loud[0] / 48000, loud[-1] / 48000
