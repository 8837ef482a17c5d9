"""The kinds of file that a film can become, and the one way to write them."""

import math
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QSize

from funfair.models.documents.formats import ExportError
from funfair.models.storage.files import replacing
from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.gif import write_gif
from funfair.views.export.stills import write_png, write_svg
from funfair.views.export.video import install_advice, write_mp4, write_webm
from funfair.views.i18n import tr

MAX_SIDE = 16384
_SECONDS_A_YEAR = 365 * 24 * 60 * 60
_MOST_YEARS = 10  # every format holds a long wait as many short ones, and each takes time to write
_MAX_PIXELS = 8192 * 8192
_MAX_VIDEO_PIXELS = 4096 * 4096  # an encoder holds a dozen pictures or more


@frozen
class ExportFormat:
    """One kind of exported file."""

    title: str
    write: Callable[[ExportRange, Path], None]
    is_still: bool = False
    is_video: bool = False
    max_pixels: float = _MAX_PIXELS

    @property
    def suffix(self) -> str:
        """Its extension, with the dot."""
        return f".{self.title.lower()}"

    def lack(self) -> str:
        """Return what must be installed first, or nothing."""
        return install_advice() if self.is_video and find_spec("av") is None else ""


EXPORT_FORMATS = {
    kind.suffix: kind
    for kind in (
        ExportFormat("GIF", write_gif),
        ExportFormat("MP4", write_mp4, is_video=True, max_pixels=_MAX_VIDEO_PIXELS),
        ExportFormat("WebM", write_webm, is_video=True, max_pixels=_MAX_VIDEO_PIXELS),
        ExportFormat("PNG", write_png, is_still=True),
        ExportFormat("SVG", write_svg, is_still=True, max_pixels=math.inf),
    )
}


@frozen
class ExportRequest:
    """What to export: a kind of file, of frames `first` to `last`, at a scale."""

    kind: ExportFormat
    first: int
    last: int
    scale: float = 1

    def size(self, source: FrameSource) -> QSize:
        """Return the size in pixels. Any side over the limit comes out as just over it."""
        sides = (min(side * self.scale, MAX_SIDE + 1) for side in source.size)
        width, height = (max(int(side + 0.5), 1) for side in sides)
        return QSize(width, height)

    def fault(self, source: FrameSource) -> str:
        """Return why this can't be asked of a film, or nothing."""
        for frame in (self.first, self.last):
            if not 1 <= frame <= source.frames:
                return tr("there is no frame {}: the frames are 1 to {}").format(
                    frame, source.frames
                )
        if self.first > self.last:
            return tr("the first frame comes after the last")
        if not self.scale > 0:  # unlike `<= 0`, this catches NaN
            return tr("the scale must be a number above 0")
        size = self.size(source)
        width, height = size.width(), size.height()
        if max(width, height) > MAX_SIDE or width * height > self.kind.max_pixels:
            most = min(MAX_SIDE / max(source.size), self._scale_for_most_pixels(source))
            message = tr("the picture is too large for {0}: the largest scale is {1:g} ({1:.0%})")
            return message.format(self.kind.title, math.floor(most * 100) / 100)
        return ""

    def overlong(self, source: FrameSource) -> str:
        """Return why these frames last too long to be written, or nothing."""
        years = (self.last - self.first + 1) / source.fps / _SECONDS_A_YEAR
        if self.kind.is_still or years <= _MOST_YEARS:
            return ""
        message = tr("it would last {:,.0f} years or more, and the limit is {}: raise its speed")
        return message.format(years, _MOST_YEARS)

    def _scale_for_most_pixels(self, source: FrameSource) -> float:
        return math.sqrt(self.kind.max_pixels / math.prod(source.size))


def export_film(
    source: FrameSource,
    request: ExportRequest,
    path: Path,
    progress: Callable[[float], None] = lambda _: None,
) -> None:
    """Write a file wholly or not at all. To cancel, raise from `progress`.

    Raises:
        ExportError: The order can't be met.
        OSError: The file can't be written.
    """
    if obstacle := request.fault(source) or request.kind.lack() or request.overlong(source):
        raise ExportError(obstacle)
    with replacing(path) as scratch:
        try:
            request.kind.write(
                ExportRange(source, request.first, request.last, request.size(source), progress),
                scratch,
            )
        except MemoryError:
            raise ExportError(tr("there is not enough memory; try a smaller scale")) from None
        progress(1)  # the last chance to cancel with the old file still there
