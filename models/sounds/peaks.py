"""How loud a recording is in each stretch of time, for drawing its waveform at any zoom."""

import math
from weakref import WeakKeyDictionary

from funfair.models.sounds.recording import BYTES_A_SAMPLE, CHANNELS, SAMPLE_RATE, Recording

# A waveform is a few pixels high, so the upper byte of a sample says enough.
_LOUDEST = 128
_MAGNITUDES = bytes(min(byte, 256 - byte) for byte in range(256))
_SAMPLES_A_SECOND = SAMPLE_RATE * CHANNELS
_BLOCK = 16  # how many values of a level make one of the next
_SAMPLES_AT_A_TIME = _BLOCK**5
_FEWEST_IN_A_COLUMN = 8  # so that a peak strays into the next column by an eighth at most

_known: WeakKeyDictionary[Recording, "Peaks"] = WeakKeyDictionary()


def peaks_of(recording: Recording) -> "Peaks":
    """Return a recording's peaks, which are worked out once for as long as it is in use."""
    if recording not in _known:
        _known[recording] = Peaks(recording.samples)
    return _known[recording]


class Peaks:
    """A pyramid: each level holds the peak of every block of the level below."""

    def __init__(self, samples: bytes) -> None:
        self._samples = samples
        starts = range(0, len(samples) // BYTES_A_SAMPLE, _SAMPLES_AT_A_TIME)
        level = b"".join(
            _block_peaks(self._magnitudes(start, start + _SAMPLES_AT_A_TIME)) for start in starts
        )
        self._levels = [level]
        while len(level) > 1:
            level = _block_peaks(level)
            self._levels.append(level)

    def columns(self, start: float, seconds_each: float, count: int) -> list[float]:
        """Return the peak, from 0 to 1, of each of some equal stretches from a time in seconds."""
        samples_each = seconds_each * _SAMPLES_A_SECOND
        height = 0  # in the pyramid, whose foot is the samples themselves
        while height < len(self._levels):
            if samples_each / _BLOCK ** (height + 1) < _FEWEST_IN_A_COLUMN:
                break
            height += 1
        values_a_second = _SAMPLES_A_SECOND / _BLOCK**height
        peaks = []
        for column in range(count):
            begin = math.floor((start + column * seconds_each) * values_a_second)
            end = math.ceil((start + (column + 1) * seconds_each) * values_a_second)
            values = self._values(height, max(begin, 0), max(end, 0))
            peaks.append(max(values, default=0) / _LOUDEST)
        return peaks

    def _values(self, height: int, begin: int, end: int) -> bytes:
        return self._levels[height - 1][begin:end] if height else self._magnitudes(begin, end)

    def _magnitudes(self, begin: int, end: int) -> bytes:
        upper_bytes = self._samples[begin * BYTES_A_SAMPLE + 1 : end * BYTES_A_SAMPLE : 2]
        return upper_bytes.translate(_MAGNITUDES)


def _block_peaks(values: bytes) -> bytes:
    """Return the greatest of each block of values. Pillow compares them, as pixels, in C."""
    from PIL import Image, ImageChops  # slow to import, and most films have no sound

    count = math.ceil(len(values) / _BLOCK)
    padded = values.ljust(count * _BLOCK, b"\0")
    peaks = Image.new("L", (count, 1))
    for place in range(_BLOCK):
        peaks = ImageChops.lighter(peaks, Image.frombytes("L", (count, 1), padded[place::_BLOCK]))
    return peaks.tobytes()
