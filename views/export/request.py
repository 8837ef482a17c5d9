"""A request to export, the checks that it must pass, and the one way to carry it out."""

import math
from collections.abc import Callable
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QSize

from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import replacing
from funfair.views.export.export_format import MAX_SIDE, ExportFormat, Transparency
from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource

_SECONDS_A_YEAR = 365 * 24 * 60 * 60
_MOST_YEARS = 10  # every format holds a long wait as many short ones, and each takes time to write


@frozen
class ExportRequest:
    """What to export: frames `first` to `last`, in a format and at a scale."""

    format: ExportFormat
    first: int
    last: int
    scale: float = 1
    transparent: bool = False
    once: bool = False

    def size(self, source: FrameSource) -> QSize:
        """Return the size in pixels. Any side over the limit comes out as just over it."""
        sides = (min(side * self.scale, MAX_SIDE + 1) for side in source.size)
        width, height = (max(int(side + 0.5), 1) for side in sides)
        return QSize(width, height)

    def background(self, source: FrameSource) -> Background:
        """Return what becomes of a film's background: it is see-through wherever it can be."""
        if not self.format.has_alpha:
            return Background.OVER_WHITE
        keeps_alpha = self.format.transparency is Transparency.FULL
        if source.background_opacity is Opacity.PARTIAL and keeps_alpha:
            return Background.SEE_THROUGH
        if self.transparent or source.background_opacity is Opacity.CLEAR:
            return Background.LEFT_OUT
        return Background.OVER_WHITE

    def fault(self, source: FrameSource) -> str:
        """Return why this can't be asked of a film, or nothing."""
        if source_fault := self.format.source_fault(source):
            return source_fault
        if self.transparent and not self.format.has_alpha:
            return tr("{} can't be transparent; WebM and WebP can").format(self.format.title)
        if self.transparent and not source.HAS_BACKGROUND:
            return tr("only an animation has a background to leave out")
        if self.once and self.format.once_fault():
            return self.format.once_fault()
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
        width = size.width()
        height = size.height()
        if max(width, height) > self.format.max_side or width * height > self.format.max_pixels:
            most = min(self.format.max_side / max(source.size), self._scale_for_most_pixels(source))
            message = tr("the picture is too large for {0}: the largest scale is {1:g} ({1:.0%})")
            return message.format(self.format.title, math.floor(most * 100) / 100)
        return ""

    def overlong(self, source: FrameSource) -> str:
        """Return why these frames last too long to be written, or nothing."""
        years = (self.last - self.first + 1) / source.fps / _SECONDS_A_YEAR
        if self.format.is_still or years <= _MOST_YEARS:
            return ""
        message = tr("it would last {:,.0f} years or more, and the limit is {}: raise its speed")
        return message.format(years, _MOST_YEARS)

    def _scale_for_most_pixels(self, source: FrameSource) -> float:
        return math.sqrt(self.format.max_pixels / math.prod(source.size))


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
    obstacle = (
        request.fault(source) or request.format.missing_requirement() or request.overlong(source)
    )
    if obstacle:
        raise ExportError(obstacle)
    source.background = request.background(source)
    span = ExportRange(
        source, request.first, request.last, request.size(source), progress, request.once
    )
    with replacing(path) as scratch:
        try:
            request.format.write(span, scratch)
        except MemoryError:
            raise ExportError(tr("there is not enough memory; try a smaller scale")) from None
        progress(1)  # the last chance to cancel with the old file still there
