"""The PNG export format."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import ExportFormat, PlaybackMode, Transparency

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource


class PngFormat(ExportFormat):
    """One frame, as pixels."""

    title = "PNG"
    suffix = ".png"
    playback = PlaybackMode.STILL
    transparency = Transparency.FULL
    offers_copy = True

    def purpose(self, source: FrameSource) -> str:
        return tr("One frame, as pixels.")

    def write(self, span: ExportRange, path: Path) -> None:
        span.seek(span.first)
        span.picture().save(path, "PNG")
