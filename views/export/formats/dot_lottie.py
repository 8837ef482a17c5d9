"""The dotLottie export format."""

from __future__ import annotations

import io
import zipfile
from typing import TYPE_CHECKING

from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import PlaybackMode, VectorFormat
from funfair.views.export.formats.lottie import compact_json

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource
    from funfair.views.export.vector_source import VectorSource

_ANIMATION_ID = "film"
_NO_DATE = (1980, 1, 1, 0, 0, 0)  # the same film makes the same bytes


class DotLottieFormat(VectorFormat):
    """Lottie's JSON in a zip, with a manifest. Only older players heed the manifest's `loop`."""

    title = "dotLottie"
    suffix = ".lottie"
    playback = PlaybackMode.PLAYER_DECIDES

    def purpose(self, source: FrameSource) -> str:
        return tr("The same as Lottie, zipped to a fraction of the size.")

    def once_fault(self) -> str:
        refusal = tr("a {} file can't ask to be played once: turn off 'loop' in its player")
        return refusal.format(self.title)

    def encode(self, source: VectorSource, span: ExportRange) -> bytes:
        entry = {"id": _ANIMATION_ID, "autoplay": True, "loop": True}
        manifest = {"version": "1.0", "generator": "Funfair", "animations": [entry]}
        files = {
            "manifest.json": compact_json(manifest),
            f"animations/{_ANIMATION_ID}.json": compact_json(source.as_lottie(span)),
        }
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w") as archive:
            for name, data in files.items():
                archive.writestr(zipfile.ZipInfo(name, _NO_DATE), data, zipfile.ZIP_DEFLATED)
        return zipped.getvalue()
