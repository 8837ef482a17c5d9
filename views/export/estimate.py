"""Works out how large an export will be, by giving samples to the format's own writer."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from funfair.models.export.quality import USUAL_QUALITY, sound_bits_a_second
from funfair.models.export.sampling import SamplePlan, extrapolated_size
from funfair.models.progress import Progress
from funfair.views.export.export_format import ExportFormat
from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest, write_span

_MOST_PIXELS = 1280 * 960  # larger pictures are slow to write, and can't be cancelled meanwhile
_BITS_A_BYTE = 8
_NEAR_ENOUGH = 1.1


class _Excerpts(FrameSource):
    """Some frames of a source, end to end and with no sound.

    Attributes:
        kept: The pictures of the frames `to_keep`, once they have been drawn.
    """

    def __init__(
        self,
        span: ExportRange,
        shown: Sequence[int],
        to_keep: Sequence[int],
        kept: dict[int, QImage],
    ) -> None:
        super().__init__(span.source.size, len(shown), span.fps)
        self.background = span.source.background
        self.kept = kept
        self._span = span
        self._shown = shown
        self._to_keep = to_keep

    def paint(self, painter: QPainter) -> None:
        self._span.seek(self._shown[self.frame - 1])
        self._span.source.paint(painter)

    def image(self, size: QSize) -> QImage:
        frame = self._shown[self.frame - 1]
        if frame in self.kept:
            return self.kept[frame]
        self._span.seek(frame)
        image = self._span.source.image(size)
        if frame in self._to_keep:
            self.kept[frame] = image.copy()
        return image


def estimate_size(source: FrameSource, request: ExportRequest, progress: Progress) -> int:
    """Return about how many bytes a request's file will have. To cancel, raise from `progress`.

    Raises:
        ExportError: The request can't be met.
        OSError: The samples can't be written.
    """
    span = request.span(source, lambda _: progress(0))
    pixels = span.size.width() * span.size.height()
    if request.format.keeps_shapes or pixels <= _MOST_PIXELS:
        size = _size_of_pictures(request.format, span)
    else:
        enlargement = math.sqrt(pixels / _MOST_PIXELS)
        smaller = (span.size / enlargement).expandedTo(QSize(2, 2))
        size = extrapolated_size(
            _size_of_pictures(request.format, evolve(span, size=smaller / 2)),
            _size_of_pictures(request.format, evolve(span, size=smaller)),
            enlargement,
        )
    if request.format.carries_sound:
        size += _size_of_sound(span)
    return size


def _size_of_pictures(export_format: ExportFormat, span: ExportRange) -> int:
    if export_format.is_still or export_format.keeps_shapes:
        return _written_size(export_format, span)
    resampling = span.resampling
    plan = SamplePlan(resampling.pictures, *export_format.sample_runs)

    def frames_of(pictures: Iterable[int]) -> list[int]:
        return [span.first + resampling.frame_of(picture) for picture in pictures]

    kept: dict[int, QImage] = {}

    def size_of(frames: Sequence[int], to_keep: Sequence[int] = ()) -> int:
        excerpts = _Excerpts(span, frames, to_keep, kept)
        sample = evolve(span, source=excerpts, first=1, last=len(frames), other_fps=None)
        return _written_size(export_format, sample)

    if not plan.is_worthwhile:
        return size_of(frames_of(range(plan.pictures)))
    starts = frames_of(plan.starts)
    runs_size = size_of(frames_of(plan.sampled), to_keep=starts)
    starts_size = size_of(starts)
    fresh = max(math.ceil(plan.pictures / export_format.keyframe_interval), 1)

    def whole_size(one: int) -> int:
        return plan.whole_size(runs=runs_size, starts=starts_size, one=one, fresh_pictures=fresh)

    # One picture's size is between two that are known, and is measured only if it matters which.
    least = whole_size(starts_size // plan.runs)
    if whole_size(starts_size) < least * _NEAR_ENOUGH:
        return least
    return whole_size(size_of([starts[plan.runs // 2]]))


def _size_of_sound(span: ExportRange) -> int:
    """Return the bytes of the stretches in which a sound is heard. Silence takes next to none."""
    heard = 0
    counted_to = span.first
    for cue in sorted(span.source.cues(), key=lambda cue: cue.frames.start):
        stretch = range(max(cue.frames.start, counted_to), min(cue.frames.stop, span.last + 1))
        heard += len(stretch)
        counted_to = max(counted_to, stretch.stop)
    bits_a_second = sound_bits_a_second(span.quality or USUAL_QUALITY)
    return round(heard / span.source.fps * bits_a_second / _BITS_A_BYTE)


def _written_size(export_format: ExportFormat, span: ExportRange) -> int:
    with TemporaryDirectory(prefix="funfair-") as folder:
        path = Path(folder, "sample")
        write_span(export_format, span, path)
        return path.stat().st_size
