"""Plays one piece after another without a click: every change of loudness is a fade."""

from array import array

from funfair.models.music.score import pieces

FULL_SCALE = 32_767


class Mixer:
    """Hands out 16-bit mono samples, a step of the music at a time.

    A piece that is silenced and then wanted again goes on from where it was.
    """

    def __init__(self) -> None:
        self._wanted = ""
        self._wanted_volume = 0.0
        self._playing = ""
        self._volume = 0.0
        self._step = 0

    @property
    def is_silent(self) -> bool:
        """Whether there is nothing to hand out."""
        return self._volume == 0 and self._wanted_volume == 0

    def want(self, name: str, volume: float) -> None:
        """Ask for a piece at a volume from 0 to 1. An empty name asks for silence."""
        self._wanted = name
        self._wanted_volume = volume if name else 0

    def cut(self) -> None:
        """Note that the sound has been cut off, so that the next step fades in."""
        self._volume = 0

    def take(self) -> bytes:
        """Return the samples of the next step. Don't call this while `is_silent`."""
        if self._playing != self._wanted and self._volume == 0:  # the old piece has faded out
            self._playing = self._wanted
            self._step = 0
        samples = pieces()[self._playing].samples(self._step)
        start_volume = self._volume
        end_volume = self._wanted_volume if self._playing == self._wanted else 0
        self._step += 1
        self._volume = end_volume
        slope = (end_volume - start_volume) / len(samples)
        scaled = [
            round(sample * (start_volume + slope * index) * FULL_SCALE)
            for index, sample in enumerate(samples)
        ]
        return array("h", scaled).tobytes()
