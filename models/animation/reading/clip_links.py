"""Finds what each `clip` names, and keeps clips finite before any is drawn."""

from collections.abc import Iterator, Sequence

from funfair.models.animation.reading.links import MAX_DEPTH, Links
from funfair.models.animation.shapes.line import Line
from funfair.models.i18n.translation import tr
from funfair.models.text.draft import Draft
from funfair.models.text.problems import ReadError, Warnings, quoted
from funfair.models.text.reader import MAX_BLOCKS, too_many

# Groups nest `MAX_DEPTH` deep, and a clip at the bottom may nest as deep again.
_MAX_DEPTH_WITH_CLIPS = 2 * MAX_DEPTH


def find_clips(drafts: Sequence[Draft], links: Links, warnings: Warnings) -> dict[int, int]:
    """Return the index of each clipped element's clip. Raises `ReadError`."""
    return _ClipFinder(drafts, links, warnings).clips


class _ClipFinder:
    """To draw an element, its members, its source and its clip must all be drawn: its parts."""

    def __init__(self, drafts: Sequence[Draft], links: Links, warnings: Warnings) -> None:
        self._drafts = drafts
        self._links = links
        self._warnings = warnings
        self._sizes: dict[int, tuple[int, int]] = {}
        self.clips: dict[int, int] = {}
        for index, draft in enumerate(drafts):
            if "clip" in draft.values:
                self._take_clip(index, draft)
        if self.clips:
            self._break_circles()
            self._check_limits()

    def _take_clip(self, index: int, draft: Draft) -> None:
        clip = self._links.find(draft, "clip", tr("it is not clipped"))
        if clip is None:
            return
        if self._drafts[clip].block_type is Line:
            self._warn(index, tr("{} is a Line, which has no inside, so it clips nothing"))
        else:
            self.clips[index] = clip

    def _parts(self, index: int) -> Iterator[tuple[int, int]]:
        """Yield each part of an element, and how many times it is drawn."""
        yield from self._links.contents(index)
        if index in self.clips:
            yield self.clips[index], 1

    def _break_circles(self) -> None:
        """Drop each clip that can be drawn only by drawing what it clips."""
        graph = {
            index: [part for part, _ in self._parts(index)] for index in range(len(self._drafts))
        }
        circles = _circles_of(graph)
        for index, clip in list(self.clips.items()):
            if circles[index] == circles[clip]:
                del self.clips[index]
                self._warn(index, tr("{} holds this element or depends on it, so it can't clip it"))

    def _check_limits(self) -> None:
        total = 0
        for index, draft in enumerate(self._drafts):
            if index not in self._links.parents:
                elements, _ = self._measure(index, 0)
                total += elements
                if total > MAX_BLOCKS:
                    message = tr("{}, counting every copy and each use of a clip")
                    raise ReadError(message.format(too_many(MAX_BLOCKS, "elements")), draft.line)

    def _measure(self, index: int, depth_above: int) -> tuple[int, int]:
        """Return how many elements are drawn to draw this one, and how deep its parts nest."""
        elements, depth = self._sizes.get(index, (1, 0))
        if depth_above + depth > _MAX_DEPTH_WITH_CLIPS:
            message = tr("groups, copies and clips nest over the limit of {} deep")
            raise ReadError(message.format(_MAX_DEPTH_WITH_CLIPS), self._drafts[index].line)
        if index not in self._sizes:
            for part, times in self._parts(index):
                part_elements, part_depth = self._measure(part, depth_above + 1)
                elements += times * part_elements
                depth = max(depth, part_depth + 1)
            self._sizes[index] = (elements, depth)
        return elements, depth

    def _warn(self, index: int, message: str) -> None:
        draft = self._drafts[index]
        self._warnings.add(draft.lines["clip"], message.format(quoted(draft.values["clip"])))


def _circles_of(graph: dict[int, list[int]]) -> dict[int, int]:
    """Return a label for each node, shared by the nodes that can reach one another.

    This is Kosaraju's algorithm for strongly connected components, without recursion.
    """
    finished: list[int] = []
    visited: set[int] = set()
    for root in graph:
        stack = [(root, False)]
        while stack:
            node, is_done = stack.pop()
            if is_done:
                finished.append(node)
            elif node not in visited:
                visited.add(node)
                stack.append((node, True))
                stack += [(successor, False) for successor in graph[node]]
    predecessors: dict[int, list[int]] = {node: [] for node in graph}
    for node, successors in graph.items():
        for successor in successors:
            predecessors[successor].append(node)
    labels: dict[int, int] = {}
    for root in reversed(finished):
        reached = [root]
        while reached:
            node = reached.pop()
            if node not in labels:
                labels[node] = root
                reached += predecessors[node]
    return labels
