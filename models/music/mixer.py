"""Plays one piece after another without a click: every change of loudness is a glide."""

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
        return not (self._volume or self._wanted_volume)

    def want(self, name: str, volume: float) -> None:
        """Ask for a piece at a volume from 0 to 1. No name is silence."""
        self._wanted = name
        self._wanted_volume = volume if name else 0

    def take(self) -> bytes:
        """Return the next step. It must not be silent."""
        if self._playing != self._wanted and not self._volume:
            self._playing = self._wanted
            self._step = 0
        samples = pieces()[self._playing].samples(self._step)
        start = self._volume
        end = self._wanted_volume if self._playing == self._wanted else 0
        self._step = self._step + 1
        self._volume = end
        slope = (end - start) / len(samples)
        levelled = (it * (start + slope * index) * FULL_SCALE for index, it in enumerate(samples))
        return array("h", map(round, levelled)).tobytes()
