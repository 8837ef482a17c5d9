"""A sound file's contents, decoded."""

from attrs import field, frozen

from funfair.models.media_error import MediaError

SAMPLE_RATE = 48_000
CHANNELS = 2
BYTES_A_SAMPLE = 2
BYTES_A_SECOND = SAMPLE_RATE * CHANNELS * BYTES_A_SAMPLE


class SoundError(MediaError):
    """A sound can't be played. The message follows its name: "is damaged", say."""


class TooLongError(Exception):
    """A sound lasts longer than it may.

    Attributes:
        seconds: How long it lasts.
    """

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


@frozen(cache_hash=True)
class Recording:
    """A sound, in the one form that the player, the waveform and the exports all take.

    Attributes:
        samples: Signed 16-bit samples at `SAMPLE_RATE`, left and right in turn, little-endian.
        data: The bytes of the file that it was decoded from.
    """

    samples: bytes = field(repr=False)
    data: bytes = field(default=b"", eq=False, repr=False)

    @property
    def seconds(self) -> float:
        """How long the sound lasts."""
        return len(self.samples) / BYTES_A_SECOND
