"""The stretch of a film that is being written as vectors."""

from collections.abc import Iterable, Reversible, Sequence

from attrs import define

from funfair.models.animation.animation import Animation
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.emoji import as_letters_and_emoji, is_recolored_with_emoji
from funfair.models.animation.vector.node import Artwork, VectorNode
from funfair.models.animation.vector.sight.culler import Culler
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

    Its nodes hold only what those frames show, so no writer can give away anything else.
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
        self._nodes: dict[int, VectorNode] = {}
        self._members_first: list[VectorNode] = []
        self._written: set[VectorNode] = set()
        self._keyframes = 0
        self.backdrops = [
            VectorNode(Element(rect), self.artwork, [], None) for rect in self._backdrops()
        ]
        viewer = Viewer(self.animation, self.first, self.last, lambda: self.progress(0))
        culler = Culler(viewer, max(self.scale), stops_at_last=self.once or self.first == self.last)
        roots = culler.prune(
            [self._node(index) for index in self.animation.tree.drawn_members(None)]
        )
        self.roots = [*self.backdrops, *roots]
        self._holders_first = _holders_first(self.roots, [*self.backdrops, *self._members_first])
        self.set_ends([self.last + 1] * len(self.roots))
        culler.blank_unseen_pixels(self._holders_first)
        for node in self._holders_first:
            cut_off_undrawn_end(node)

    @property
    def scale(self) -> Point:
        """How much larger than the canvas it is, across and down."""
        width, height = self.size
        own_width, own_height = self.animation.size
        return width / own_width, height / own_height

    def set_ends(self, ends: Sequence[float]) -> None:
        """Work out each node's windows and zoom, given where the window of each root ends."""
        for node in self._holders_first:
            node.windows = []
        for root, end in zip(self.roots, ends, strict=True):
            _need(root, [(self.first, end)], max(self.scale))
        for node in self._holders_first:
            node.windows = _merged(node.windows)
            for member in node.members:
                _need(member, node.windows, node.inner_zoom)
            if node.source:
                delays = {delay for _, _, delay in node.instances()}
                windows = (
                    (start - delay, end - delay) for start, end in node.windows for delay in delays
                )
                _need(node.source, windows, node.inner_zoom)

    def note_node(self, node: VectorNode) -> None:
        """Count a node that is about to be written."""
        self._written.add(node)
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

    def _node(self, index: int) -> VectorNode:
        if index not in self._nodes:
            element = self.animation.elements[index]
            members = [self._node(it) for it in self.animation.tree.drawn_members(index)]
            has_copies = element.source is not None and element.shape.initial("count")
            source = self._node(element.source or 0) if has_copies else None
            node = VectorNode(element, self.artwork, members, source)
            if is_recolored_with_emoji(node):
                node = as_letters_and_emoji(node)
                self._members_first += node.members
            self._members_first.append(node)
            self._nodes[index] = node
        return self._nodes[index]

    def _backdrops(self) -> list[Rect]:
        width, height = self.animation.size
        paints = self.animation.backdrops(self.background)
        return [Rect(width=width, length=height, color=paint) for paint in paints]


def _holders_first(
    roots: Sequence[VectorNode], members_first: Reversible[VectorNode]
) -> list[VectorNode]:
    """Return some roots and all that they hold, each node before its members and its source."""
    needed = set(roots)
    nodes = []
    for node in reversed(members_first):
        if node in needed:
            nodes.append(node)
            needed.update(node.members, [node.source] if node.source else [])
    return nodes


def _need(node: VectorNode, windows: Iterable[Window], zoom: float) -> None:
    node.windows += windows
    node.zoom = max(node.zoom, zoom)


def _merged(windows: Iterable[Window]) -> list[Window]:
    """Return the same times in order, with the windows that touch made one."""
    merged: list[Window] = []
    for start, end in sorted(windows):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
