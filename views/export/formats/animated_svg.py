"""The animated SVG export format."""

from __future__ import annotations

from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr, translatable
from funfair.views.export.export_format import PlaybackMode, VectorFormat

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource
    from funfair.views.export.vector_source import VectorSource


class AnimatedSvgFormat(VectorFormat):
    """An SVG that plays by itself."""

    title = translatable("Animated SVG")
    suffix = ".svg"
    name = "animated.svg"  # the still SVG has the same suffix
    playback = PlaybackMode.LOOP_OR_ONCE

    def purpose(self, source: FrameSource) -> str:
        return tr("Tiny, sharp at any size, and plays in a browser or a README by itself.")

    def encode(self, source: VectorSource, span: ExportRange) -> bytes:
        return source.as_svg(span).encode()
