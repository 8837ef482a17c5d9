"""The frames of a film that are being exported as vectors, as a tree of nodes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise

from attrs import define

from funfair.models.animation.animation import Animation
from funfair.models.animation.vector.artwork import Artwork
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.gate_node import GateNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.node_order import holders_first
from funfair.models.animation.vector.shots.montage import Montage
from funfair.models.animation.vector.sight.culler import Culler
from funfair.models.animation.vector.sight.undrawn import drop_unseen_changes
from funfair.models.animation.vector.sight.viewer import Viewer
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, value_range
from funfair.models.documents.background import Background
from funfair.models.documents.formats import ExportError
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.models.progress import Progress

MOST_KEYFRAMES = 1_000_000

_VANISHING_AT_0 = ("visible", "opacity", "scale_x", "scale_y")


@define(slots=False, kw_only=True)
class VectorFilm:
    """Frames `first` to `last` of an animation, to be written at a size in pixels.

    Its nodes hold only what those frames show, so no writer can give away anything else.

    Attributes:
        backdrops: The rectangles that paint the backgrounds.
        roots: The backdrops, and then the nodes that are in no group, from the bottom up.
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
        self._written: set[VectorNode] = set()
        self._keyframes = 0

        frames = range(self.first, self.last + 1)
        montage = Montage(self.animation, self.artwork, frames, self.background)
        self.backdrops = set(montage.backdrops)
        viewer = Viewer(self.animation, self.first, self.last, lambda: self.progress(0))
        stops_at_last = self.once or self.first == self.last
        culler = Culler(viewer, max(self.scale), stops_at_last)
        self.roots = montage.roots(culler.prune)
        self._holders_first = holders_first(self.roots)

        self.set_ends([self.last + 1] * len(self.roots))
        culler.blank_unseen_pixels(self._holders_first)
        self._find_shown_windows()
        for node in self._holders_first:
            drop_unseen_changes(node, stops_at_last)

    @property
    def frames(self) -> int:
        """How many frames are exported."""
        return self.last + 1 - self.first

    @property
    def scale(self) -> Point:
        """How much larger than the canvas the export is, across and down."""
        width, height = self.size
        own_width, own_height = self.animation.size
        return width / own_width, height / own_height

    def set_ends(self, ends: Sequence[float]) -> None:
        """Work out each node's windows and zoom, given where the window of each root ends."""
        for node in self._holders_first:
            node.windows = []
        for root, end in zip(self.roots, ends, strict=True):
            _add_use(root, [(self.first, end)], max(self.scale))
        for node in self._holders_first:
            node.windows = _merged(node.windows)
            inner = node.open_windows() if isinstance(node, GateNode) else node.windows
            for held in node.undelayed:
                _add_use(held, inner, node.inner_zoom)
                held.is_turned |= node.is_turned
            if node.source:
                _add_use(node.source, _windows_of_source(node, node.windows), node.inner_zoom)
                is_fanned = any(step.angle for step in node.copy_steps())
                node.source.is_turned |= node.is_turned or is_fanned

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

    def _find_shown_windows(self) -> None:
        for root in self.roots:
            root.shown_windows = list(root.windows)
        for node in self._holders_first:
            node.shown_windows = _while_visible(node, _merged(node.shown_windows))
            for held in node.undelayed:
                held.shown_windows += node.shown_windows
            if node.source:
                node.source.shown_windows += _windows_of_source(node, node.shown_windows)


def _add_use(node: VectorNode, windows: Iterable[Window], zoom: float) -> None:
    """Note that a node is drawn in some windows, at a zoom."""
    node.windows += windows
    node.zoom = max(node.zoom, zoom)


def _windows_of_source(copy: VectorNode, windows: Sequence[Window]) -> list[Window]:
    """Return the times of its source that a copy shows in some windows: earlier by each delay."""
    delays = {step.delay for step in copy.copy_steps()}
    return [(start - delay, end - delay) for start, end in windows for delay in delays]


def _while_visible(node: VectorNode, windows: Iterable[Window]) -> list[Window]:
    """Return the parts of some windows in which a node is not hidden, faded out or of no size."""
    tracks = [node.track(name) for name in _VANISHING_AT_0]
    changes = [change for track in tracks for change in track.changes]
    switches = sorted({time for change in changes for time in (change.start, change.finish)})
    parts = []
    for start, end in windows:
        between = switches[bisect_right(switches, start) : bisect_left(switches, end)]
        for begin, stop in pairwise([start, *between, end]):
            ranges = (value_range(track, begin, stop - JUST_BEFORE) for track in tracks)
            if (0, 0) not in ranges:
                parts.append((begin, stop))
    return _merged(parts)


def _merged(windows: Iterable[Window]) -> list[Window]:
    """Return the same times in order, with the windows that touch made one."""
    merged: list[Window] = []
    for start, end in sorted(windows):
        if merged:
            last_start, last_end = merged[-1]
            if start <= last_end:
                merged[-1] = (last_start, max(last_end, end))
                continue
        merged.append((start, end))
    return merged
