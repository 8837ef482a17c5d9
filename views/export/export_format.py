"""The base classes of the export formats.

`funfair export --help` lists the formats, even on a machine that can't load Qt. So neither this
module nor one in `formats/` imports Qt or Pillow at its top.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from enum import Enum, auto
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.models.export.fitting import SizeModel
from funfair.models.export.quality import USUAL_QUALITY
from funfair.models.i18n.translation import tr
from funfair.views.export.video_extra import install_advice

if TYPE_CHECKING:
    from funfair.views.export.export_range import ExportRange
    from funfair.views.export.frame_source import FrameSource
    from funfair.views.export.vector_source import VectorSource

MAX_SIDE = 16384
"""The longest side of an exported picture, in pixels."""


class PlaybackMode(Enum):
    """How a file plays. This decides which of the frame and loop options apply to it."""

    STILL = auto()
    """The file holds one frame."""

    LOOP_OR_ONCE = auto()
    """The file records whether it loops, so the user can choose."""

    ALWAYS_ONCE = auto()
    """The file plays once, as a video does."""

    PLAYER_DECIDES = auto()
    """The file loops if its player is set to."""


class Transparency(Enum):
    """What a file's pixels can be. This decides whether the background can be left out."""

    NONE = auto()
    """Every pixel is solid."""

    HARD_EDGES = auto()
    """Each pixel is either solid or clear."""

    FULL = auto()
    """A pixel may be partly clear."""


class ExportFormat(ABC):
    """One kind of exported file: all that the dialog, the command line and the API know of it.

    A subclass gives each abstract property as a plain class attribute, such as `suffix = ".gif"`.

    Attributes:
        max_side: The longest side that it can hold, in pixels.
        max_pixels: The most pixels that one frame may have.
        suffix_note: What `--help` adds in brackets, if the suffix doesn't name the format.
        offers_copy: Whether the dialog also offers to put the frame on the clipboard.
        keeps_shapes: Whether an animation's shapes are written as shapes.
        carries_sound: Whether a film's sound is written too.
        default_quality: The quality if none is asked for, or None if the format has no quality.
        size_model: Roughly how the size follows the settings, which guides the search for a fit.
        sample_runs: How many runs of pictures an estimate of the size writes, and their length.
        keyframe_interval: How many frames apart the writer stores a whole picture.
    """

    max_side: int = MAX_SIDE
    max_pixels: float = 8192 * 8192
    suffix_note: str = ""
    offers_copy: bool = False
    keeps_shapes: bool = False
    carries_sound: bool = False
    default_quality: int | None = None
    size_model: SizeModel = SizeModel()
    sample_runs: tuple[int, int] = (12, 3)
    keyframe_interval: float = math.inf

    @property
    @abstractmethod
    def title(self) -> str:
        """The name that users read, in English. It is given to `tr` when it is shown."""

    @property
    @abstractmethod
    def suffix(self) -> str:
        """The file's extension, in lower case and with its dot.

        One still format and one that moves may share a suffix: `--animate` chooses between them.
        """

    @property
    @abstractmethod
    def playback(self) -> PlaybackMode:
        """Whether the file moves, and what decides if it loops."""

    @property
    @abstractmethod
    def transparency(self) -> Transparency:
        """How transparent the file's pixels can be."""

    @abstractmethod
    def purpose(self, source: FrameSource) -> str:
        """Return the dialog's line on what the format is good for, true of this source."""

    @abstractmethod
    def write(self, span: ExportRange, path: Path) -> None:
        """Write the frames to a scratch file. Raises `ExportError` or `OSError`."""

    @property
    def name(self) -> str:
        """The format's key in `EXPORT_FORMATS`. Override this if another format has the suffix."""
        return self.suffix

    @property
    def is_still(self) -> bool:
        """Whether the file holds one frame."""
        return self.playback is PlaybackMode.STILL

    @property
    def has_alpha(self) -> bool:
        """Whether any of the file's pixels can be clear."""
        return self.transparency is not Transparency.NONE

    @property
    def has_frame_rate(self) -> bool:
        """Whether the file is a series of pictures, which may come at another rate."""
        return not self.is_still and not self.keeps_shapes

    def source_fault(self, source: FrameSource) -> str:
        """Return why the format can't hold a source's pictures, or "" if it can."""
        return ""

    def once_fault(self) -> str:
        """Return why the format refuses `--once`, or "" if it accepts it."""
        return ""

    def missing_requirement(self) -> str:
        """Return how to install a library that the format needs, or "" if none is missing."""
        return ""


class VideoFormat(ExportFormat):
    """A format that PyAV writes."""

    playback = PlaybackMode.ALWAYS_ONCE
    max_pixels = 4096 * 4096  # an encoder holds a dozen pictures or more
    carries_sound = True
    default_quality = USUAL_QUALITY
    size_model = SizeModel(fps_exponent=0.4, quality_to_double=22)
    sample_runs = (8, 10)

    def missing_requirement(self) -> str:
        if find_spec("av") is None:
            return install_advice()
        return ""


class VectorFormat(ExportFormat):
    """A format that holds motion as shapes and keyframes, which only a `VectorSource` has."""

    transparency = Transparency.FULL
    max_pixels = math.inf
    keeps_shapes = True

    @abstractmethod
    def encode(self, source: VectorSource, span: ExportRange) -> bytes:
        """Return the whole file. Raises `ExportError`."""

    def source_fault(self, source: FrameSource) -> str:
        from funfair.views.export.vector_source import VectorSource

        if isinstance(source, VectorSource):
            return ""
        return tr("only an animation can be written as {}").format(tr(self.title))

    def write(self, span: ExportRange, path: Path) -> None:
        from funfair.views.export.vector_source import VectorSource

        assert isinstance(span.source, VectorSource)
        path.write_bytes(self.encode(span.source, span))
