"""Checks that a WAV file is whole, and rewrites the two kinds that SDL can't read as they are."""

import struct
from array import array

from funfair.models.i18n.translation import tr
from funfair.models.sounds.recording import SoundError

_RIFF_HEADER_BYTES = 12
_CHUNK_HEADER = struct.Struct("<4sI")
_FORMAT = struct.Struct("<HHIIHH")
_FLOAT = 3
_EXTENSIBLE = 0xFFFE  # the real encoding is then further on in the chunk
_REAL_ENCODING_PLACE = 24
_MOST_CHUNKS = 1000
# A program that writes to a pipe can't know the size, and gives about the largest there is.
_UNKNOWN_SIZE = 0x7FFF_0000


def plain_wav(data: bytes) -> tuple[bytes, int]:
    """Return a WAV with only its format and its samples, and its rate.

    Its sizes are true, and its floats have 32 bits.

    Raises `SoundError` if it is empty, or `struct.error` if it is damaged.
    """
    format_chunk, samples = _format_and_samples(data)
    if not samples:  # which would crash SDL
        raise SoundError(tr("is empty"))
    encoding, channels, rate, _, _, bits = _FORMAT.unpack_from(format_chunk)
    if encoding == _EXTENSIBLE:
        (encoding,) = struct.unpack_from("<H", format_chunk, _REAL_ENCODING_PLACE)
    if encoding == _FLOAT and bits == 64:
        doubles = samples[: len(samples) // 8 * 8].cast("d")
        samples = memoryview(array("f", doubles).tobytes())
        format_chunk = _FORMAT.pack(_FLOAT, channels, rate, 4 * channels * rate, 4 * channels, 32)
    chunks = [
        _CHUNK_HEADER.pack(b"fmt ", len(format_chunk)),
        format_chunk + bytes(len(format_chunk) % 2),
        _CHUNK_HEADER.pack(b"data", len(samples)),
    ]
    size = len(b"WAVE") + sum(len(chunk) for chunk in chunks) + len(samples)
    return b"".join([_CHUNK_HEADER.pack(b"RIFF", size), b"WAVE", *chunks, samples]), rate


def _is_unfinished(data: bytes) -> bool:
    """Return whether a WAV's sizes were never filled in. A recorder may leave them at 0."""
    _, size = _CHUNK_HEADER.unpack_from(data)
    return bool(_CHUNK_HEADER.size + size != len(data))


def _format_and_samples(data: bytes) -> tuple[bytes, memoryview]:
    format_chunk = b""
    place = _RIFF_HEADER_BYTES
    for _ in range(_MOST_CHUNKS):
        name, size = _CHUNK_HEADER.unpack_from(data, place)
        place += _CHUNK_HEADER.size
        if name == b"data" and size == 0 and _is_unfinished(data):
            size = len(data) - place
        if len(data) - place < size < _UNKNOWN_SIZE:
            break
        if name == b"fmt ":
            format_chunk = data[place : place + size]
        if name == b"data":
            return format_chunk, memoryview(data)[place : place + size]
        place += size + size % 2
    raise struct.error("the samples are missing, or cut short")
