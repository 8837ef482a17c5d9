"""A sound file's contents, decoded."""

from attrs import field, frozen

from funfair.models.media_error import MediaError

SAMPLE_RATE = 48_000
CHANNELS = 2
BYTES_A_SAMPLE = 2
BYTES_A_PAIR = CHANNELS * BYTES_A_SAMPLE
BYTES_A_SECOND = SAMPLE_RATE * BYTES_A_PAIR


class SoundError(MediaError):
    """A sound can't be played. The message follows its name: "is damaged", say."""


class TooLongError(Exception):
    """A sound lasts longer than it may.

    Attributes:
        seconds: How long it lasts, at least.
    """

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


@frozen
class Recording:
    """A sound, in the one form that the player, the waveform and the exports all take.

    Attributes:
        samples: Signed 16-bit samples at `SAMPLE_RATE`, left and right in turn, little-endian.
        data: The bytes of the file that it was decoded from.
    """

    samples: bytes = field(repr=False)
    data: bytes = field(default=b"", eq=False, repr=False)

    def __hash__(self) -> int:
        """To hash all the samples of a long sound would stall every thread."""
        return len(self.samples)

    @property
    def seconds(self) -> float:
        """How long the sound lasts."""
        return len(self.samples) / BYTES_A_SECOND
