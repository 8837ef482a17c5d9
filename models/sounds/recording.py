"""A sound file's contents, decoded."""

from attrs import field, frozen

SAMPLE_RATE = 48_000
CHANNELS = 2
BYTES_A_SAMPLE = 2
BYTES_A_SECOND = SAMPLE_RATE * CHANNELS * BYTES_A_SAMPLE


@frozen(cache_hash=True)
class Recording:
    """A sound, in the one form that the player, the waveform and the exports all take.

    Attributes:
        samples: Signed 16-bit samples at `SAMPLE_RATE`, left and right in turn, little-endian.
    """

    samples: bytes = field(repr=False)

    @property
    def seconds(self) -> float:
        """How long the sound lasts."""
        return len(self.samples) / BYTES_A_SECOND
