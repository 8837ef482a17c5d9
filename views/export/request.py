"""A request to export, the checks that it must pass, and the one way to carry it out."""

import math
from collections.abc import Callable
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QSize

from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.film_scenes import FilmScene
from funfair.models.documents.formats import ExportError
from funfair.models.export.frame_rate import LEAST_FPS, MOST_FPS
from funfair.models.export.quality import BEST_QUALITY, LEAST_QUALITY
from funfair.models.i18n.translation import local_number, tr
from funfair.models.storage.files import replacing
from funfair.views.export.export_format import MAX_SIDE, ExportFormat, Transparency, VideoFormat
from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource

_SECONDS_A_YEAR = 365 * 24 * 60 * 60
_MOST_YEARS = 10  # every format holds a long wait as many short ones, and each takes time to write
_SECONDS_AN_HOUR = 60 * 60
_MOST_HOURS_OF_SOUND = 6  # even silence is written sample by sample


@frozen
class ExportRequest:
    """What to export: frames `first` to `last`, in a format and at a scale.

    Attributes:
        scene: The scene to show alone. `first` and `last` are frames of the film all the same.
        fps: The frame rate, or None for the film's.
        quality: From 1 to 100, or None for the format's default.
    """

    format: ExportFormat
    first: int
    last: int
    scale: float = 1
    transparent: bool = False
    once: bool = False
    scene: FilmScene | None = None
    fps: float | None = None
    quality: int | None = None

    @property
    def frames(self) -> int:
        """The number of frames that are asked for."""
        return self.last - self.first + 1

    def size(self, source: FrameSource) -> QSize:
        """Return the size in pixels. Any side over the limit comes out as just over it."""
        width, height = source.size
        return QSize(self._scaled(width), self._scaled(height))

    def file_fps(self, source: FrameSource) -> float:
        """Return the file's frame rate. Only a video goes above the film's, by repeating frames."""
        if self.fps is None:
            return source.fps
        if isinstance(self.format, VideoFormat):
            return self.fps
        return min(self.fps, source.fps)

    def check(self, source: FrameSource) -> None:
        """Raise `ExportError` if the request can't be met."""
        obstacle = (
            self.fault(source) or self.format.missing_requirement() or self.duration_fault(source)
        )
        if obstacle:
            raise ExportError(obstacle)

    def span(self, source: FrameSource, progress: Callable[[float], None]) -> ExportRange:
        """Return what the format's writer is given. Raises `ExportError`."""
        self.check(source)
        return ExportRange(
            self.prepared(source),
            self.first,
            self.last,
            self.size(source),
            progress,
            once=self.once,
            other_fps=self.file_fps(source),
            quality=self.quality or self.format.default_quality,
        )

    def prepared(self, source: FrameSource) -> FrameSource:
        """Return what to draw, for a source that is new: any scene alone, on its `background`."""
        if self.scene is not None:
            source = source.alone(self.scene)
        source.background = self.background(source)
        return source

    def background_opacity(self, source: FrameSource) -> Opacity:
        """Return how much the background of the scene hides, or else that of the whole film."""
        return (self.scene or source).background_opacity

    def background(self, source: FrameSource) -> Background:
        """Return what becomes of a film's background: it is see-through wherever it can be."""
        if not self.format.has_alpha:
            return Background.OVER_WHITE
        keeps_alpha = self.format.transparency is Transparency.FULL
        if self.background_opacity(source) is Opacity.PARTIAL and keeps_alpha:
            return Background.SEE_THROUGH
        if self.transparent or self.background_opacity(source) is Opacity.CLEAR:
            return Background.LEFT_OUT
        return Background.OVER_WHITE

    def fault(self, source: FrameSource) -> str:
        """Return why the request makes no sense for a source, or "" if it does."""
        if source_fault := self.format.source_fault(source):
            return source_fault
        if self.transparent and not self.format.has_alpha:
            return tr("{} can't be transparent; WebM and WebP can").format(tr(self.format.title))
        if self.transparent and not source.HAS_BACKGROUND:
            return tr("only an animation has a background to leave out")
        if self.once and self.format.once_fault():
            return self.format.once_fault()
        for frame in (self.first, self.last):
            if not 1 <= frame <= source.frames:
                message = tr("there is no frame {}: the frames are 1 to {}")
                return message.format(frame, source.frames)
        if self.first > self.last:
            return tr("the first frame comes after the last")
        if not self.scale > 0:  # unlike `<= 0`, this catches NaN
            return tr("the scale must be a number above 0")
        return self._fps_fault(source) or self._quality_fault() or self._size_fault(source)

    def duration_fault(self, source: FrameSource) -> str:
        """Return why these frames last too long to be written, or "" if they don't."""
        hours = self.frames / source.fps / _SECONDS_AN_HOUR
        if self.format.carries_sound and hours > _MOST_HOURS_OF_SOUND and source.cues():
            message = tr("a video with sound may last up to {} hours: export fewer frames")
            return message.format(_MOST_HOURS_OF_SOUND)
        years = self.frames / source.fps / _SECONDS_A_YEAR
        if self.format.is_still or years <= _MOST_YEARS:
            return ""
        message = tr("it would last {:,.0f} years or more, and the limit is {}: raise its speed")
        return message.format(years, _MOST_YEARS)

    def sound_warning(self, source: FrameSource) -> str:
        """Return a line that says that a sound of these frames is left out, or "" if none is."""
        if self.format.carries_sound or self.format.is_still:
            return ""
        for cue in source.cues():
            if cue.frames.start <= self.last and self.first < cue.frames.stop:
                message = tr("the sound is left out, as {} can't carry it; MP4 and WebM can")
                return message.format(tr(self.format.title))
        return ""

    def _fps_fault(self, source: FrameSource) -> str:
        if self.fps is None:
            return ""
        if not self.format.has_frame_rate:
            message = tr("--fps doesn't apply to {}, which moves smoothly between keyframes")
            return message.format(tr(self.format.title))
        if self.fps != source.fps and not LEAST_FPS <= self.fps <= MOST_FPS:
            message = tr("the frame rate must be a number from {} to {}")
            return message.format(local_number(LEAST_FPS), MOST_FPS)
        return ""

    def _quality_fault(self) -> str:
        if self.quality is None:
            return ""
        if self.format.default_quality is None:
            message = tr("--quality doesn't apply to {}, only to WebP and video")
            return message.format(tr(self.format.title))
        if self.quality not in range(LEAST_QUALITY, BEST_QUALITY + 1):
            message = tr("the quality must be a whole number from {} to {}")
            return message.format(LEAST_QUALITY, BEST_QUALITY)
        return ""

    def _scaled(self, side: int) -> int:
        scaled = min(side * self.scale, MAX_SIDE + 1)
        return max(int(scaled + 0.5), 1)

    def _size_fault(self, source: FrameSource) -> str:
        size = self.size(source)
        longest_side = max(size.width(), size.height())
        pixels = size.width() * size.height()
        if longest_side <= self.format.max_side and pixels <= self.format.max_pixels:
            return ""
        limit_by_side = self.format.max_side / max(source.size)
        limit_by_pixels = math.sqrt(self.format.max_pixels / math.prod(source.size))
        largest_scale = math.floor(min(limit_by_side, limit_by_pixels) * 100) / 100
        message = tr("the picture is too large for {0}: the largest scale is {1:g} ({1:.0%})")
        return message.format(tr(self.format.title), largest_scale)


def export_film(
    source: FrameSource,
    request: ExportRequest,
    path: Path,
    progress: Callable[[float], None] = lambda _: None,
) -> None:
    """Write a file wholly or not at all. To cancel, raise from `progress`.

    Raises:
        ExportError: The request can't be met.
        OSError: The file can't be written.
    """
    span = request.span(source, progress)
    with replacing(path) as scratch:
        write_span(request.format, span, scratch)
        progress(1)  # the last chance to cancel with the old file still there


def write_span(export_format: ExportFormat, span: ExportRange, path: Path) -> None:
    """Have a format write a scratch file. Raises `ExportError` or `OSError`."""
    try:
        export_format.write(span, path)
    except MemoryError:
        raise ExportError(tr("there is not enough memory; try a smaller scale")) from None
