"""A small export format, which the manual shows and `test_formats.py` adds to the app."""

# --8<-- [start:format]
from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr, translatable
from funfair.views.export.export_format import ExportFormat, PlaybackMode, Transparency

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource


class BmpFormat(ExportFormat):
    """One frame, as uncompressed pixels."""

    title = translatable("Bitmap")
    suffix = ".bmp"
    playback = PlaybackMode.STILL
    transparency = Transparency.NONE

    def purpose(self, source: FrameSource) -> str:
        return tr("One frame, for old programs.")

    def write(self, span: ExportRange, path: Path) -> None:
        span.seek(span.first)
        span.picture().save(path, "BMP")
        # --8<-- [end:format]
