"""The WebM export format."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import Transparency, VideoFormat

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource


class WebmFormat(VideoFormat):
    """A VP9 video, which can be transparent."""

    title = "WebM"
    suffix = ".webm"
    transparency = Transparency.FULL
    keyframe_interval = 128  # libvpx's own

    def purpose(self, source: FrameSource) -> str:
        if not source.HAS_BACKGROUND:
            return tr("A small video, for web pages.")
        return tr("A small video that can be transparent, for web pages.")

    def write(self, span: ExportRange, path: Path) -> None:
        from funfair.views.export.encoders.video import VideoEncoder

        encoder = VideoEncoder(
            container="webm",
            container_options={},
            codec="libvpx-vp9",
            codec_options={
                "b": "0",
                "cpu-used": "5",
                "row-mt": "1",
                "lag-in-frames": "0",
            },
            usual_crf=24,
            crf_a_point=0.49,
            audio_codec="libopus",
            needs_even_sides=False,
        )
        encoder.write(span, path)
