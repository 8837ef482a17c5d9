"""The kinds of file that a film can become, and the one way to write them."""

import math
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QSize

from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr, translatable
from funfair.models.storage.files import replacing
from funfair.views.export import webp
from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.gif import write_gif
from funfair.views.export.stills import write_png, write_svg
from funfair.views.export.vectors import (
    VectorSource,
    write_animated_svg,
    write_dotlottie,
    write_lottie,
)
from funfair.views.export.video import install_advice, write_mp4, write_webm

MAX_SIDE = 16384
_SECONDS_A_YEAR = 365 * 24 * 60 * 60
_MOST_YEARS = 10  # every format holds a long wait as many short ones, and each takes time to write
_MAX_PIXELS = 8192 * 8192
_MAX_VIDEO_PIXELS = 4096 * 4096  # an encoder holds a dozen pictures or more


@frozen(kw_only=True)
class ExportFormat:
    """One kind of exported file.

    Attributes:
        is_vector: Whether it holds motion as keyframes, which only a `VectorSource` has.
        loops: Whether the file itself says if it plays once or for ever. A video plays once, and
            a Lottie player goes by its own settings, whatever a dotLottie's manifest says.
        has_hard_edges: Whether each pixel is either solid or clear.
    """

    title: str
    suffix: str
    write: Callable[[ExportRange, Path], None]
    is_still: bool = False
    is_video: bool = False
    is_vector: bool = False
    loops: bool = False
    has_alpha: bool = True
    has_hard_edges: bool = False
    max_pixels: float = _MAX_PIXELS
    max_side: int = MAX_SIDE

    def lack(self) -> str:
        """Return what must be installed first, or nothing."""
        return install_advice() if self.is_video and find_spec("av") is None else ""

    def suits(self, source: FrameSource) -> bool:
        """Return whether it can hold a source's pictures."""
        return isinstance(source, VectorSource) or not self.is_vector


ANIMATED_SVG = "animated.svg"

_video = partial(ExportFormat, is_video=True, max_pixels=_MAX_VIDEO_PIXELS)
_vector = partial(ExportFormat, is_vector=True, max_pixels=math.inf)

EXPORT_FORMATS = {
    ".gif": ExportFormat(
        title="GIF", suffix=".gif", write=write_gif, loops=True, has_hard_edges=True
    ),
    ".webp": ExportFormat(
        title="WebP", suffix=".webp", write=webp.write_webp, loops=True, max_side=webp.MAX_SIDE
    ),
    ".mp4": _video(title="MP4", suffix=".mp4", write=write_mp4, has_alpha=False),
    ".webm": _video(title="WebM", suffix=".webm", write=write_webm),
    ".json": _vector(title="Lottie", suffix=".json", write=write_lottie),
    ".lottie": _vector(title="dotLottie", suffix=".lottie", write=write_dotlottie),
    ANIMATED_SVG: _vector(
        title=translatable("Animated SVG"), suffix=".svg", write=write_animated_svg, loops=True
    ),
    ".png": ExportFormat(title="PNG", suffix=".png", write=write_png, is_still=True),
    ".svg": ExportFormat(
        title="SVG", suffix=".svg", write=write_svg, is_still=True, max_pixels=math.inf
    ),
}
"""By name, which is the extension wherever that is enough."""


@frozen
class ExportRequest:
    """What to export: a kind of file, of frames `first` to `last`, at a scale."""

    kind: ExportFormat
    first: int
    last: int
    scale: float = 1
    transparent: bool = False
    once: bool = False

    def size(self, source: FrameSource) -> QSize:
        """Return the size in pixels. Any side over the limit comes out as just over it."""
        sides = (min(side * self.scale, MAX_SIDE + 1) for side in source.size)
        width, height = (max(int(side + 0.5), 1) for side in sides)
        return QSize(width, height)

    def background(self, source: FrameSource) -> Background:
        """Return what becomes of a film's background: it is see-through wherever it can be."""
        if not self.kind.has_alpha:
            return Background.OVER_WHITE
        if source.background_opacity is Opacity.PARTIAL and not self.kind.has_hard_edges:
            return Background.SEE_THROUGH
        if self.transparent or source.background_opacity is Opacity.CLEAR:
            return Background.LEFT_OUT
        return Background.OVER_WHITE

    def fault(self, source: FrameSource) -> str:
        """Return why this can't be asked of a film, or nothing."""
        if not self.kind.suits(source):
            return tr("only an animation can be written as {}").format(tr(self.kind.title))
        if self.transparent and not self.kind.has_alpha:
            return tr("{} can't be transparent; WebM and WebP can").format(self.kind.title)
        if self.transparent and not source.HAS_BACKGROUND:
            return tr("only an animation has a background to leave out")
        if self.once and self.kind.suffix == ".lottie":  # it has a setting, which players ignore
            refusal = tr("a {} file can't ask to be played once: turn off 'loop' in its player")
            return refusal.format(self.kind.title)
        for frame in (self.first, self.last):
            if not 1 <= frame <= source.frames:
                return tr("there is no frame {}: the frames are 1 to {}").format(
                    frame, source.frames
                )
        if self.first > self.last:
            return tr("the first frame comes after the last")
        if not self.scale > 0:  # unlike `<= 0`, this catches NaN
            return tr("the scale must be a number above 0")
        size = self.size(source)
        width = size.width()
        height = size.height()
        if max(width, height) > self.kind.max_side or width * height > self.kind.max_pixels:
            most = min(self.kind.max_side / max(source.size), self._scale_for_most_pixels(source))
            message = tr("the picture is too large for {0}: the largest scale is {1:g} ({1:.0%})")
            return message.format(self.kind.title, math.floor(most * 100) / 100)
        return ""

    def overlong(self, source: FrameSource) -> str:
        """Return why these frames last too long to be written, or nothing."""
        years = (self.last - self.first + 1) / source.fps / _SECONDS_A_YEAR
        if self.kind.is_still or years <= _MOST_YEARS:
            return ""
        message = tr("it would last {:,.0f} years or more, and the limit is {}: raise its speed")
        return message.format(years, _MOST_YEARS)

    def _scale_for_most_pixels(self, source: FrameSource) -> float:
        return math.sqrt(self.kind.max_pixels / math.prod(source.size))


def export_film(
    source: FrameSource,
    request: ExportRequest,
    path: Path,
    progress: Callable[[float], None] = lambda _: None,
) -> None:
    """Write a file wholly or not at all. To cancel, raise from `progress`.

    Raises:
        ExportError: The request can't be met.
        OSError: The file can't be written.
    """
    if obstacle := request.fault(source) or request.kind.lack() or request.overlong(source):
        raise ExportError(obstacle)
    source.background = request.background(source)
    span = ExportRange(
        source, request.first, request.last, request.size(source), progress, request.once
    )
    with replacing(path) as scratch:
        try:
            request.kind.write(span, scratch)
        except MemoryError:
            raise ExportError(tr("there is not enough memory; try a smaller scale")) from None
        progress(1)  # the last chance to cancel with the old file still there
