"""The still SVG export format."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import ExportFormat, PlaybackMode, Transparency

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource


class SvgFormat(ExportFormat):
    """One frame, as shapes. A source that has no shapes of its own is painted into the file."""

    title = "SVG"
    suffix = ".svg"
    playback = PlaybackMode.STILL
    transparency = Transparency.FULL
    max_pixels = math.inf
    keeps_shapes = True

    def purpose(self, source: FrameSource) -> str:
        from funfair.views.export.vector_source import VectorSource

        if isinstance(source, VectorSource):
            return tr("One frame, as shapes that stay sharp at any size.")
        return tr("One frame, for a drawing program. Artwork in it stays pixels.")

    def write(self, span: ExportRange, path: Path) -> None:
        from funfair.views.export.encoders.painted_svg import painted_svg
        from funfair.views.export.vector_source import VectorSource

        if isinstance(span.source, VectorSource):
            text = span.source.as_svg(evolve(span, last=span.first))
        else:
            text = painted_svg(span)
        path.write_bytes(text.encode())
