"""Looks at every shape of a film, and takes out of its nodes whatever is never seen."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from attrs import evolve

from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.vector.boxes import union
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.sight.blanking import blanked_but_for
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.pieces import Pieces, pieces_of
from funfair.models.animation.vector.sight.viewer import Viewer

_Link = tuple[VectorNode, VectorNode | None]
"""A node, and the copy that draws it as its source; None where it is drawn in its own place."""


class Culler:
    """What a viewer sees of some nodes."""

    def __init__(self, viewer: Viewer, scale: float, stops_at_last: bool) -> None:
        """Take the scale of the export, and whether it stops as its last frame begins."""
        self._viewer = viewer
        self._scale = scale
        # A loop moves on through its last frame. No element may first come into sight only then,
        # but one that is in sight must not run out of letters or pixels.
        self._end = viewer.last_tick if stops_at_last else viewer.closing_tick
        self._links: set[_Link] = set()
        self._pieces: dict[VectorNode, Pieces] = {}
        self._is_kept: dict[VectorNode, bool] = {}

    def prune(self, roots: Sequence[VectorNode]) -> list[VectorNode]:
        """Return the roots that are seen, holding only the members, sources and edges that are."""
        for root in reversed(roots):
            for instance in Instance(root, None).shapes():
                self._look_at(instance)
        return self._seen_among(roots)

    def blank_unseen_pixels(self, nodes: Iterable[VectorNode]) -> None:
        """Blank what no use of a picture shows. The nodes' zooms must be known by now."""
        users = defaultdict(list)
        for node in nodes:
            if node.bitmap is not None:
                users[node.bitmap.address].append((node, node.bitmap))
        for address, uses in users.items():
            if all(self._pieces[node].unseen for node, _ in uses):
                shown = [(bitmap, box) for node, bitmap in uses for box in self._pieces[node].seen]
                blanked = blanked_but_for(address, shown)
                for node, bitmap in uses:
                    node.bitmap = evolve(bitmap, address=blanked)

    def _look_at(self, instance: Instance) -> None:
        if instance.node not in self._pieces:
            self._pieces[instance.node] = pieces_of(instance.node, self._scale)
        pieces = self._pieces[instance.node]
        links = set(map(_link_of, instance.chain))
        if pieces.unseen or not links <= self._links:
            tick = self._viewer.first_sight(instance, pieces.box, 0, self._viewer.last_tick)
            if tick is not None:
                self._links |= links
                pieces.look(self._viewer, instance, tick, self._end)
        if links <= self._links:
            self._viewer.occluders.add(instance)

    def _seen_among(self, nodes: Iterable[VectorNode]) -> list[VectorNode]:
        return [node for node in nodes if (node, None) in self._links and self._keeps(node)]

    def _keeps(self, node: VectorNode) -> bool:
        """Prune a node, once, and return whether anything is left of it."""
        if node in self._is_kept:
            return self._is_kept[node]
        if isinstance(node.element.shape, Group):
            node.members = self._seen_among(node.members)
            source = node.source
            if source and not ((source, node) in self._links and self._keeps(source)):
                node.source = None
            self._is_kept[node] = bool(node.members or node.source)
        else:
            pieces = self._pieces[node]
            if pieces.unseen:
                pieces.leave_out_unseen()
            if pieces.seen:
                node.seen_box = union(pieces.seen)
            self._is_kept[node] = bool(pieces.seen)
        return self._is_kept[node]


def _link_of(instance: Instance) -> _Link:
    if instance.holder is None or instance.step is None:
        return instance.node, None
    return instance.node, instance.holder.node
