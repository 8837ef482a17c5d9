"""The stretch of a film that is being written as vectors."""

import math
from collections.abc import Sequence

from attrs import define

from funfair.models.animation.animation import Animation
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes import Rect
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.part import Artwork, Part
from funfair.models.documents.background import Background
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.models.progress import Progress
from funfair.models.text.values import Point

MOST_KEYFRAMES = 1_000_000


@define(slots=False, kw_only=True)
class VectorFilm:
    """Frames `first` to `last` of an animation, to be written at a size in pixels."""

    animation: Animation
    artwork: Artwork
    first: int
    last: int
    size: tuple[int, int]
    background: Background = Background.OVER_WHITE
    once: bool = False
    progress: Progress = lambda _: None

    def __attrs_post_init__(self) -> None:
        self._parts: dict[int, Part] = {}
        self._written: set[Part] = set()
        self._keyframes = 0
        self.roots = [self._part(index) for index in self.animation.tree.drawn_members(None)]
        self.roots[:0] = [Part(Element(it), self.artwork, [], None) for it in self._backdrops()]
        self.set_ends([self.last + 1] * len(self.roots))

    @property
    def scale(self) -> Point:
        """How much larger than the canvas it is, across and down."""
        (width, height), (own_width, own_height) = self.size, self.animation.size
        return width / own_width, height / own_height

    def set_ends(self, ends: Sequence[float]) -> None:
        """Work out each part's window and zoom, given where the window of each root ends."""
        for part in (*self.roots, *self._parts.values()):
            part.window = math.inf, -math.inf
        for root, end in zip(self.roots, ends, strict=True):
            _widen(root, (self.first, end), max(self.scale))
        for part in reversed(self._parts.values()):  # each before all that it holds
            start, end = part.window
            for member in part.members:
                _widen(member, part.window, part.inner_zoom)
            if part.source and (delays := [delay for _, _, delay in part.instances()]):
                _widen(part.source, (start - max(delays), end - min(delays)), part.inner_zoom)

    def note_part(self, part: Part) -> None:
        """Count a part that is about to be written."""
        self._written.add(part)
        self.report()

    def report(self) -> None:
        """Report progress. This is where a cancelled export stops."""
        self.progress(len(self._written) / (len(self._parts) + len(self.roots)))

    def note_keyframes(self, count: int) -> None:
        """Count keyframes that are about to be written. Raises `ExportError` at too many."""
        self._keyframes += count
        if self._keyframes > MOST_KEYFRAMES:
            raise ExportError(
                tr("it needs over {:,} keyframes: export fewer frames").format(MOST_KEYFRAMES)
            )

    def _part(self, index: int) -> Part:
        if index not in self._parts:
            element = self.animation.elements[index]
            members = [self._part(it) for it in self.animation.tree.drawn_members(index)]
            has_copies = element.source is not None and element.shape.initial("count")
            source = self._part(element.source or 0) if has_copies else None
            self._parts[index] = Part(element, self.artwork, members, source)
        return self._parts[index]

    def _backdrops(self) -> list[Rect]:
        width, height = self.animation.size
        paints = self.animation.backdrops(self.background)
        return [
            Rect(width=width, length=height, color=paint, name="background") for paint in paints
        ]


def _widen(part: Part, window: Window, zoom: float) -> None:
    part.window = min(part.window[0], window[0]), max(part.window[1], window[1])
    part.zoom = max(part.zoom, zoom)
