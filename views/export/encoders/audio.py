"""Writes a film's sound into a video, a little at a time."""

from fractions import Fraction
from typing import Any

from funfair.models.export.quality import USUAL_QUALITY, sound_bits_a_second
from funfair.models.sounds.cue import samples_of
from funfair.models.sounds.mixing import mixed
from funfair.models.sounds.recording import SAMPLE_RATE
from funfair.models.sounds.sync import PlacedSound
from funfair.views.export.export_range import ExportRange

_BLOCK_SAMPLES = SAMPLE_RATE // 2


class AudioTrack:
    """The audio stream of a video that PyAV is writing. It lasts as long as the frames do."""

    def __init__(self, av: Any, output: Any, codec: str, span: ExportRange) -> None:
        self._av = av
        self._output = output
        self._span = span
        self._stream = output.add_stream(codec, SAMPLE_RATE)  # which is stereo
        self._stream.codec_context.bit_rate = sound_bits_a_second(span.quality or USUAL_QUALITY)
        self._stream.codec_context.time_base = Fraction(1, SAMPLE_RATE)
        self._recordings: dict[int, bytes] = {}
        self._sounds: list[PlacedSound] = []
        for number, cue in enumerate(span.source.cues()):
            samples = samples_of(cue.frames, span.source.fps)
            self._recordings[number] = cue.recording.samples
            self._sounds.append(PlacedSound(number=number, samples=samples, volume=cue.volume))
        self._samples = self._samples_of_first(span.frames)
        self._written = 0

    def catch_up(self, frames: int) -> None:
        """Write the whole blocks of sound that go with some frames from the start of the export."""
        due = len(self._samples_of_first(frames))
        while self._written + _BLOCK_SAMPLES <= due:
            self._span.reached(frames - 1)
            self._write(_BLOCK_SAMPLES)

    def finish(self) -> None:
        """Write the rest, and what the encoder still holds."""
        self.catch_up(self._span.frames)
        if rest := len(self._samples) - self._written:
            self._write(rest)
        self._output.mux(self._stream.encode(None))

    def _samples_of_first(self, frames: int) -> range:
        first = self._span.first
        return samples_of(range(first, first + frames), self._span.source.fps)

    def _write(self, count: int) -> None:
        stretch = self._samples[self._written : self._written + count]
        block = self._av.AudioFrame("s16", "stereo", count)
        (plane,) = block.planes
        samples = mixed(self._sounds, self._recordings, stretch)
        plane.update(samples.ljust(plane.buffer_size, b"\0"))
        block.sample_rate = SAMPLE_RATE
        block.time_base = Fraction(1, SAMPLE_RATE)
        block.pts = self._written
        self._output.mux(self._stream.encode(block))
        self._written += count
