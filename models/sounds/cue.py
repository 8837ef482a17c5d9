"""A recording's place among a film's frames."""

from attrs import frozen

from funfair.models.sounds.recording import SAMPLE_RATE, Recording


@frozen(kw_only=True)
class SoundCue:
    """A recording, which begins as the first of its frames does.

    Attributes:
        index: The index of the `Sound`.
        frames: The frames in which it is heard. The end of its scene or film cuts it short.
    """

    index: int
    recording: Recording
    frames: range
    volume: float


def samples_of(frames: range, fps: float) -> range:
    """Return the samples of a film's sound that some of its frames span."""
    start = round((frames.start - 1) / fps * SAMPLE_RATE)
    stop = round((frames.stop - 1) / fps * SAMPLE_RATE)
    return range(start, stop)
