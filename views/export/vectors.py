"""Writes a film that is made of shapes as Lottie or as SVG."""

import json
import zipfile
from abc import abstractmethod
from pathlib import Path
from typing import Any

from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource

_ANIMATION_ID = "film"
_NO_DATE = (1980, 1, 1, 0, 0, 0)  # the same film makes the same bytes


class VectorSource(FrameSource):
    """A source that can also describe its motion, rather than paint each frame."""

    @abstractmethod
    def as_lottie(self, span: ExportRange) -> dict[str, Any]:
        """Return the JSON of a Lottie file. Raises `ExportError`."""

    @abstractmethod
    def as_svg(self, span: ExportRange) -> str:
        """Return the text of an SVG file, which moves if the range has several frames."""


def write_animated_svg(span: ExportRange, path: Path) -> None:
    """Write an SVG that plays by itself."""
    assert isinstance(span.source, VectorSource)
    path.write_bytes(span.source.as_svg(span).encode())


def write_lottie(span: ExportRange, path: Path) -> None:
    """Write Lottie's JSON."""
    path.write_bytes(_lottie(span))


def write_dotlottie(span: ExportRange, path: Path) -> None:
    """Write the same in a zip, with a manifest. Only older players heed its `loop`."""
    entry = {"id": _ANIMATION_ID, "autoplay": True, "loop": True}
    manifest = {"version": "1.0", "generator": "Funfair", "animations": [entry]}
    files = {"manifest.json": _compact(manifest), f"animations/{_ANIMATION_ID}.json": _lottie(span)}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name, _NO_DATE), data, zipfile.ZIP_DEFLATED)


def _lottie(span: ExportRange) -> bytes:
    assert isinstance(span.source, VectorSource)
    return _compact(span.source.as_lottie(span))


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()
