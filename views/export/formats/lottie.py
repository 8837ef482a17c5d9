"""The Lottie export format."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import PlaybackMode, VectorFormat

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource
    from funfair.views.export.vector_source import VectorSource


class LottieFormat(VectorFormat):
    """Shapes and keyframes, as JSON."""

    title = "Lottie"
    suffix = ".json"
    suffix_note = "Lottie"
    playback = PlaybackMode.PLAYER_DECIDES

    def purpose(self, source: FrameSource) -> str:
        return tr("Shapes and keyframes, tiny and sharp at any size: for apps and web pages.")

    def encode(self, source: VectorSource, span: ExportRange) -> bytes:
        return compact_json(source.as_lottie(span))


def compact_json(value: object) -> bytes:
    """Return a value as JSON, with no spaces."""
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()
