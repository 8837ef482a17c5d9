"""Writes MP4 and WebM with PyAV, which comes with the `video` extra."""

import math
from collections.abc import Mapping
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import frozen
from PIL import Image

from funfair.models.documents.formats import ExportError
from funfair.models.export.quality import USUAL_QUALITY
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason
from funfair.views.export.export_range import ExportRange
from funfair.views.export.video_extra import install_advice

if TYPE_CHECKING:
    from funfair.views.export.encoders.audio import AudioTrack

_PIXELS = "yuv420p"  # the one layout that every player takes
_WITH_ALPHA = "yuva420p"
# The matrix by which PyAV converts. Left untagged, players guess another for large pictures.
_COLOR_TAGS = {"colorspace": "smpte170m", "color_range": "tv"}
_LARGEST_DENOMINATOR = 65535
_LONGEST_FRAME_SECONDS = 65535  # MP4 can't count much further, so a longer frame is repeated
_MILLISECONDS = 1000
_FINE_TICK = Fraction(1, 90_000)


@frozen(kw_only=True)
class VideoEncoder:
    """Writes one kind of video, at a constant frame rate.

    Attributes:
        usual_crf: The codec's constant rate factor at the usual quality. A lower one looks better.
        crf_a_point: How much that factor falls for each point of quality.
    """

    container: str
    container_options: Mapping[str, str]
    codec: str
    codec_options: Mapping[str, str]
    usual_crf: int
    crf_a_point: float
    audio_codec: str
    needs_even_sides: bool

    def write(self, span: ExportRange, path: Path) -> None:
        """Write the frames. Raises `ExportError`."""
        try:
            av = import_module("av")
        except ImportError:
            raise ExportError(install_advice()) from None
        if self.codec not in av.codecs_available:
            raise ExportError(tr("this build of PyAV has no {} encoder").format(self.codec))
        options = dict(self.container_options)
        try:
            with av.open(str(path), "w", self.container, container_options=options) as output:
                self._encode(av, span, output)
        except av.FFmpegError as error:
            raise ExportError(reason(error)) from None

    def _encode(self, av: Any, span: ExportRange, output: Any) -> None:
        repeats = math.ceil(1 / span.fps / _LONGEST_FRAME_SECONDS)
        rate = _as_fraction(span.fps * repeats)
        points = (span.quality or USUAL_QUALITY) - USUAL_QUALITY
        crf = round(self.usual_crf - points * self.crf_a_point)
        options = {**_COLOR_TAGS, **self.codec_options, "crf": str(crf)}
        stream = output.add_stream(self.codec, rate, options=options)
        width = span.size.width()
        height = span.size.height()
        if self.needs_even_sides:
            width += width % 2
            height += height % 2
        codec = stream.codec_context
        pixels = _WITH_ALPHA if span.source.transparent else _PIXELS
        codec.width = width
        codec.height = height
        codec.pix_fmt = pixels
        audio = self._audio_track(av, span, output)
        resampling = span.resampling

        def mux(packets: list[Any]) -> None:
            for packet in packets:
                is_last = round(packet.pts * packet.time_base * rate) == resampling.pictures - 1
                if is_last and span.fps != span.source.fps:
                    _end_at(packet, span.frames / span.source.fps)
                output.mux(packet)

        for hold in span.holds():
            picture = _padded(span.picture(), (width, height))
            frame = _frame_of(av, picture).reformat(format=pixels)
            frame.time_base = 1 / rate
            for number in range(hold.start * repeats, hold.stop * repeats):
                frames_done = resampling.frame_of(number // repeats)
                span.reached(frames_done)
                frame.pts = number
                mux(stream.encode(frame))
                if audio is not None:
                    audio.catch_up(frames_done + 1)
        mux(stream.encode(None))  # the frames that the encoder still holds
        if audio is not None:
            audio.finish()

    def _audio_track(self, av: Any, span: ExportRange, output: Any) -> "AudioTrack | None":
        """Add an audio stream if the film has a sound, even one outside the exported frames."""
        if not span.source.cues():
            return None
        if self.audio_codec not in av.codecs_available:
            raise ExportError(tr("this build of PyAV has no {} encoder").format(self.audio_codec))
        from funfair.views.export.encoders.audio import AudioTrack  # slow to import

        return AudioTrack(av, output, self.audio_codec, span)


def _frame_of(av: Any, picture: Image.Image) -> Any:
    """Return a picture as a video frame. PyAV's own `from_image` would drop the alpha."""
    frame = av.VideoFrame(*picture.size, "rgba" if picture.mode == "RGBA" else "rgb24")
    (plane,) = frame.planes
    plane.update(picture.tobytes("raw", picture.mode, plane.line_size))
    return frame


def _end_at(packet: Any, seconds: float) -> None:
    """Make the last picture end when the film does, which may be between two of its ticks."""
    start = round(packet.pts * packet.time_base / _FINE_TICK)
    packet.time_base = _FINE_TICK
    packet.pts = start
    packet.dts = start
    packet.duration = max(round(seconds / _FINE_TICK) - start, 1)


def _as_fraction(fps: float) -> Fraction:
    if fps >= 1:
        return Fraction(fps).limit_denominator(_LARGEST_DENOMINATOR)
    return 1 / Fraction(1 / fps).limit_denominator(_MILLISECONDS)


def _padded(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Grow a picture by a pixel right or down, repeating its edge so that no line shows."""
    if picture.size == size:
        return picture
    padded = Image.new("RGB", size)
    spare_x = size[0] - picture.width
    spare_y = size[1] - picture.height
    for corner in ((spare_x, spare_y), (spare_x, 0), (0, spare_y), (0, 0)):
        padded.paste(picture, corner)
    return padded
