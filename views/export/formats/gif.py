"""The GIF export format."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import ExportFormat, PlaybackMode, Transparency

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource


class GifFormat(ExportFormat):
    """A film in 255 colours."""

    title = "GIF"
    suffix = ".gif"
    playback = PlaybackMode.LOOP_OR_ONCE
    transparency = Transparency.HARD_EDGES

    def purpose(self, source: FrameSource) -> str:
        return tr("Plays almost anywhere, in 255 colours: for chats, mail and wikis.")

    def write(self, span: ExportRange, path: Path) -> None:
        from funfair.views.export.encoders.gif import write_gif

        write_gif(span, path)
