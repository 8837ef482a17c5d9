"""Finds a PNG that ends tidily but too soon. Pillow would give it black rows, without a word."""

import math
import struct
import zlib
from collections.abc import Iterator

_SIGNATURE_BYTES = 8
_CHUNK_HEAD = struct.Struct(">I4s")
_CHECKSUM_BYTES = 4
_HEADER = struct.Struct(">IIBB")
_CHANNELS_BY_COLOR_TYPE = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_BYTES_AT_A_TIME = 2**14  # which unpack to 17 MB at most


def has_all_its_rows(png: bytes) -> bool:
    """Return whether a PNG's data is long enough for its size. An interlaced one's is longer."""
    width, height, depth, color_type = _HEADER.unpack_from(next(_chunks(png, b"IHDR")))
    bytes_a_row = 1 + math.ceil(width * depth * _CHANNELS_BY_COLOR_TYPE[color_type] / 8)
    missing = height * bytes_a_row
    packed = b"".join(_chunks(png, b"IDAT"))
    unpacker = zlib.decompressobj()
    for start in range(0, len(packed), _BYTES_AT_A_TIME):
        missing -= len(unpacker.decompress(packed[start : start + _BYTES_AT_A_TIME]))
        if missing <= 0:
            return True
    return False


def _chunks(png: bytes, wanted: bytes) -> Iterator[bytes]:
    start = _SIGNATURE_BYTES
    while start + _CHUNK_HEAD.size <= len(png):
        length, name = _CHUNK_HEAD.unpack_from(png, start)
        start += _CHUNK_HEAD.size
        if name == wanted:
            yield png[start : start + length]
        start += length + _CHECKSUM_BYTES
