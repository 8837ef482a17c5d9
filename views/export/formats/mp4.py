"""The MP4 export format."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import Transparency, VideoFormat

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource


class Mp4Format(VideoFormat):
    """An H.264 video."""

    title = "MP4"
    suffix = ".mp4"
    transparency = Transparency.NONE
    keyframe_interval = 250  # libx264's own

    def purpose(self, source: FrameSource) -> str:
        return tr("A small video, for phones, chats and slides.")

    def write(self, span: ExportRange, path: Path) -> None:
        from funfair.views.export.encoders.video import VideoEncoder

        encoder = VideoEncoder(
            container="mp4",
            container_options={"movflags": "+faststart"},
            codec="libx264",
            # Without reordered frames ("bf"), the duration is right even with only one or two.
            codec_options={"preset": "veryfast", "bf": "0"},
            usual_crf=18,
            crf_a_point=0.3,
            audio_codec="aac",
            needs_even_sides=True,
        )
        encoder.write(span, path)
