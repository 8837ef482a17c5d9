"""Tells a sound file's format by its first bytes."""

import re

WAV_SUFFIXES = (".wav",)
OGG_SUFFIXES = (".ogg", ".oga", ".opus")
FLAC_SUFFIXES = (".flac",)
MP3_SUFFIXES = (".mp3",)
FLAC_MARK = b"fLaC"
OGG_PAGE = b"OggS\0"

_ID3_HEADER_BYTES = 10
_MOST_TAGS = 8
_MP3_FRAME = re.compile(rb"\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")


def suffixes_of_sound(data: bytes) -> tuple[str, ...]:
    """Return the suffixes that suit some bytes, with the usual one first; none, if not a sound."""
    start = end_of_tags(data)
    if data.startswith(b"RIFF", start) and data.startswith(b"WAVE", start + 8):
        return WAV_SUFFIXES
    if data.startswith(OGG_PAGE, start):
        return OGG_SUFFIXES
    if data.startswith(FLAC_MARK, start):
        return FLAC_SUFFIXES
    return MP3_SUFFIXES if _MP3_FRAME.match(data, start) else ()


def end_of_tags(data: bytes) -> int:
    """Return where the ID3 tags end. A tag's size is written with seven bits a byte."""
    start = 0
    for _ in range(_MOST_TAGS):
        if not data.startswith(b"ID3", start):
            break
        size = 0
        for byte in data[start + 6 : start + _ID3_HEADER_BYTES]:
            size = size * 128 + byte
        start += _ID3_HEADER_BYTES + size
    return start
