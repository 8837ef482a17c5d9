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


@frozen(kw_only=True)
class VideoEncoder:
    """Writes one kind of video, at the film's own constant frame rate."""

    container: str
    container_options: Mapping[str, str]
    codec: str
    codec_options: Mapping[str, str]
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
        repeats = math.ceil(1 / span.source.fps / _LONGEST_FRAME_SECONDS)
        rate = _as_fraction(span.source.fps * repeats)
        stream = output.add_stream(self.codec, rate, options={**_COLOR_TAGS, **self.codec_options})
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
        for hold in span.holds():
            picture = _padded(span.picture(), (width, height))
            frame = _frame_of(av, picture).reformat(format=pixels)
            frame.time_base = 1 / rate
            for number in range(hold.start * repeats, hold.stop * repeats):
                span.reached(number // repeats)
                frame.pts = number
                output.mux(stream.encode(frame))
                if audio is not None:
                    audio.catch_up(number // repeats + 1)
        output.mux(stream.encode(None))  # the frames that the encoder still holds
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
