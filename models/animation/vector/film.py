"""The stretch of a film that is being written as vectors."""

from collections.abc import Iterable, Reversible, Sequence

from attrs import define

from funfair.models.animation.animation import Animation
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.emoji import as_letters_and_emoji, is_recolored_with_emoji
from funfair.models.animation.vector.part import Artwork, Part
from funfair.models.animation.vector.sight.survey import Survey
from funfair.models.animation.vector.sight.undrawn import cut_off_undrawn_end
from funfair.models.animation.vector.sight.viewer import Viewer
from funfair.models.documents.background import Background
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.models.progress import Progress
from funfair.models.text.values import Point

MOST_KEYFRAMES = 1_000_000


@define(slots=False, kw_only=True)
class VectorFilm:
    """Frames `first` to `last` of an animation, to be written at a size in pixels.

    Its parts hold only what those frames show, so no writer can give away anything else.
    """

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
        self._members_first: list[Part] = []
        self._written: set[Part] = set()
        self._keyframes = 0
        self.backdrops = [Part(Element(rect), self.artwork, [], None) for rect in self._backdrops()]
        viewer = Viewer(self.animation, self.first, self.last, lambda: self.progress(0))
        survey = Survey(viewer, max(self.scale), stops_at_last=self.once or self.first == self.last)
        roots = survey.prune(
            [self._part(index) for index in self.animation.tree.drawn_members(None)]
        )
        self.roots = [*self.backdrops, *roots]
        self._holders_first = _holders_first(self.roots, [*self.backdrops, *self._members_first])
        self.set_ends([self.last + 1] * len(self.roots))
        survey.blank_unseen_pixels(self._holders_first)
        for part in self._holders_first:
            cut_off_undrawn_end(part)

    @property
    def scale(self) -> Point:
        """How much larger than the canvas it is, across and down."""
        width, height = self.size
        own_width, own_height = self.animation.size
        return width / own_width, height / own_height

    def set_ends(self, ends: Sequence[float]) -> None:
        """Work out each part's windows and zoom, given where the window of each root ends."""
        for part in self._holders_first:
            part.windows = []
        for root, end in zip(self.roots, ends, strict=True):
            _need(root, [(self.first, end)], max(self.scale))
        for part in self._holders_first:
            part.windows = _merged(part.windows)
            for member in part.members:
                _need(member, part.windows, part.inner_zoom)
            if part.source:
                delays = {delay for _, _, delay in part.instances()}
                windows = (
                    (start - delay, end - delay) for start, end in part.windows for delay in delays
                )
                _need(part.source, windows, part.inner_zoom)

    def note_part(self, part: Part) -> None:
        """Count a part that is about to be written."""
        self._written.add(part)
        self.report()

    def report(self) -> None:
        """Report progress. This is where a cancelled export stops."""
        self.progress(len(self._written) / max(len(self._holders_first), 1))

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
            part = Part(element, self.artwork, members, source)
            if is_recolored_with_emoji(part):
                part = as_letters_and_emoji(part)
                self._members_first += part.members
            self._members_first.append(part)
            self._parts[index] = part
        return self._parts[index]

    def _backdrops(self) -> list[Rect]:
        width, height = self.animation.size
        paints = self.animation.backdrops(self.background)
        return [Rect(width=width, length=height, color=paint) for paint in paints]


def _holders_first(roots: Sequence[Part], members_first: Reversible[Part]) -> list[Part]:
    """Return some roots and all that they hold, each part before its members and its source."""
    needed = set(roots)
    parts = []
    for part in reversed(members_first):
        if part in needed:
            parts.append(part)
            needed.update(part.members, [part.source] if part.source else [])
    return parts


def _need(part: Part, windows: Iterable[Window], zoom: float) -> None:
    part.windows += windows
    part.zoom = max(part.zoom, zoom)


def _merged(windows: Iterable[Window]) -> list[Window]:
    """Return the same times in order, with the windows that touch made one."""
    merged: list[Window] = []
    for start, end in sorted(windows):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
