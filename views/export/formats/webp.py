"""The WebP export format."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from funfair.models.export.fitting import SizeModel
from funfair.models.export.quality import BEST_QUALITY
from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import ExportFormat, PlaybackMode, Transparency

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource


class WebpFormat(ExportFormat):
    """A film of pixels, with no loss at the best quality."""

    title = "WebP"
    suffix = ".webp"
    playback = PlaybackMode.LOOP_OR_ONCE
    transparency = Transparency.FULL
    max_side = 16383
    default_quality = BEST_QUALITY
    size_model = SizeModel(lossless_factor=2.5)
    sample_runs = (20, 2)

    def purpose(self, source: FrameSource) -> str:
        if not source.HAS_BACKGROUND:
            return tr("Like a GIF, but with every colour: for web pages.")
        return tr("Like a GIF, but with every colour and soft transparent edges: for web pages.")

    def write(self, span: ExportRange, path: Path) -> None:
        from funfair.views.export.encoders.webp import write_webp

        write_webp(span, path)
