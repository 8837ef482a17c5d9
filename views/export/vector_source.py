"""What a tab provides so that its film can be exported as shapes and keyframes."""

from abc import abstractmethod
from typing import Any

from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource


class VectorSource(FrameSource):
    """A source that can also describe its motion, rather than paint each frame."""

    def has_pixels(self) -> bool:
        """Return whether any part has to be written as pixels."""
        return False

    @abstractmethod
    def as_lottie(self, span: ExportRange) -> dict[str, Any]:
        """Return the JSON of a Lottie file. Raises `ExportError`."""

    @abstractmethod
    def as_svg(self, span: ExportRange) -> str:
        """Return the text of an SVG file, which moves if the range has several frames."""
