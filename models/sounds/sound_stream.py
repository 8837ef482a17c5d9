"""Checks that a file is a whole sound, and reads the few facts that the decoder keeps to itself."""

import re
import struct

from attrs import field, frozen

from funfair.models.i18n.translation import tr
from funfair.models.sounds.recording import SoundError
from funfair.models.sounds.signatures import (
    FLAC_SUFFIXES,
    MP3_SUFFIXES,
    OGG_PAGE,
    OGG_SUFFIXES,
    WAV_SUFFIXES,
    end_of_tags,
    suffixes_of_sound,
)
from funfair.models.sounds.wav_chunks import plain_wav

LOWEST_RATE = 1_000
HIGHEST_RATE = 384_000

_OGG_HEADER_BYTES = 27
_OGG_LONGEST_PAGE = 65_307
_VORBIS_START = b"\x01vorbis"
_OPUS_RATE = 48_000
# SDL_mixer decodes Vorbis 5.1 as full-scale noise, and mixes up the channels of smaller layouts.
_MOST_VORBIS_CHANNELS = 2
_MP3_INFO = re.compile(rb".{13,38}(Xing|Info)", re.DOTALL)  # a first frame that gives the delay
_MP3_LATER_INFO = re.compile(rb"\0{9}(Xing|Info)\0\0\0")
_MP3_USUAL_DELAY = 1105
_MP3_FRAME_SAMPLES = 1152
_MP3_RATES = (44_100, 48_000, 32_000)
_MP3_RATE_DIVISORS = {3: 1, 2: 2, 0: 4}  # by the number that stands for MPEG 1, 2 or 2.5
_OTHER_FORMATS = {
    "M4A/MP4": re.compile(rb"....ftyp", re.DOTALL),
    "AAC": re.compile(rb"\xff[\xf0\xf1\xf8\xf9]"),
    "AIFF": re.compile(rb"FORM"),
    "MIDI": re.compile(rb"MThd"),
    "RF64": re.compile(rb"RF64"),
    "WebM": re.compile(rb"\x1a\x45\xdf\xa3"),
    "WMA": re.compile(rb"\x30\x26\xb2\x75"),
}
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|<svg|<\?xml", re.DOTALL)


@frozen
class SoundStream:
    """A sound file, ready for the decoder.

    Attributes:
        data: Its bytes, without any ID3 tags before them.
        rate: Its samples a second.
        delay: How many samples the encoder put before the sound, which the decoder leaves in.
    """

    data: bytes = field(repr=False)
    rate: int
    delay: int


def read_stream(data: bytes) -> SoundStream:
    """Return a file's sound. Raises `SoundError` for any other file, or one that is cut short."""
    if not data:
        raise SoundError(tr("is empty"))
    suffixes = suffixes_of_sound(data)
    data = data[end_of_tags(data) :]
    try:
        if suffixes == WAV_SUFFIXES:
            data, rate = plain_wav(data)
        elif suffixes == OGG_SUFFIXES:
            rate = _ogg_rate(data)
        elif suffixes == FLAC_SUFFIXES:
            rate = _flac_rate(data, 0)
        elif suffixes == MP3_SUFFIXES:
            data = data.lstrip(b"\0")
            rate = _mp3_rate(data)
        else:
            raise _not_a_sound(data)
    except (struct.error, IndexError):
        raise damaged() from None
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        message = tr("has {rate:,} samples a second, which is not from {lowest:,} to {highest:,}")
        raise SoundError(message.format(rate=rate, lowest=LOWEST_RATE, highest=HIGHEST_RATE))
    return _mp3_stream(data, rate) if suffixes == MP3_SUFFIXES else SoundStream(data, rate, 0)


def damaged() -> SoundError:
    """Return the error for a sound that is not whole."""
    return SoundError(tr("is damaged or cut short: copy it or save it again"))


def _ogg_rate(data: bytes) -> int:
    if not _ends_in_a_whole_page(data):
        raise damaged()
    packet = _OGG_HEADER_BYTES + data[_OGG_HEADER_BYTES - 1]
    if data.startswith(b"OpusHead", packet):
        return _OPUS_RATE
    if data.startswith(b"\x7fFLAC", packet):
        return _flac_rate(data, packet + 9)
    if not data.startswith(_VORBIS_START, packet):
        raise SoundError(tr("is an Ogg file, but not a Vorbis or Opus sound"))
    if data.count(_VORBIS_START) > 1:  # SDL_mixer would stop after the first
        raise SoundError(tr("is several Vorbis sounds joined together: save it again as one"))
    channels, rate = struct.unpack_from("<BI", data, packet + 11)
    if channels > _MOST_VORBIS_CHANNELS:
        raise SoundError(tr("is Vorbis in surround sound: save it in stereo, or as Opus or FLAC"))
    return int(rate)


def _ends_in_a_whole_page(data: bytes) -> bool:
    """Return whether an Ogg file's final page is whole. Many recorders don't mark it as last."""
    page = data.rfind(OGG_PAGE, -2 * _OGG_LONGEST_PAGE)
    if page < 0:
        return False
    table = page + _OGG_HEADER_BYTES
    segments = data[table - 1]
    end = table + segments + sum(data[table : table + segments])
    return end <= len(data)


def _flac_rate(data: bytes, start: int) -> int:
    (bits,) = struct.unpack_from(">I", data, start + 18)
    return int(bits >> 12)


def _mp3_rate(data: bytes) -> int:
    version = data[1] >> 3 & 3
    rate_number = data[2] >> 2 & 3
    return _MP3_RATES[rate_number] // _MP3_RATE_DIVISORS[version]


def _mp3_stream(data: bytes, rate: int) -> SoundStream:
    info = _MP3_INFO.match(data)
    if info is None:
        return SoundStream(data, rate, _MP3_USUAL_DELAY)
    if _MP3_LATER_INFO.search(data, info.end()) is None:
        return SoundStream(data, rate, 0)
    # Several files were joined, and the decoder would stop at the length that the first one gives.
    # Without its name, the first frame is one of silence.
    unnamed = data[: info.start(1)] + bytes(len(info[1])) + data[info.end(1) :]
    frame_samples = _MP3_FRAME_SAMPLES if rate in _MP3_RATES else _MP3_FRAME_SAMPLES // 2
    return SoundStream(unnamed, rate, frame_samples + _MP3_USUAL_DELAY)


def _not_a_sound(data: bytes) -> SoundError:
    if not data:  # it ends within its tags
        return damaged()
    if _PICTURE.match(data):
        return SoundError(tr("is a picture, not a sound: show it with an Image"))
    for name, signature in _OTHER_FORMATS.items():
        if signature.match(data):
            return SoundError(tr("is in {} format: save it as WAV, Ogg, MP3 or FLAC").format(name))
    return SoundError(tr("is not a WAV, Ogg, MP3 or FLAC sound"))
