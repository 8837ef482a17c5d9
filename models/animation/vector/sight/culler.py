"""Looks at every shape of a film, and takes out of its nodes whatever is never seen."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.vector.artwork import Bitmap
from funfair.models.animation.vector.boxes import union
from funfair.models.animation.vector.clips.clip_node import ClipNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.sight.blanking import blank_outside
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.pieces import Pieces, pieces_of
from funfair.models.animation.vector.sight.viewer import Viewer


class _Use(NamedTuple):
    """A node as its `holder` draws it; or, without one, as a root."""

    node: VectorNode
    holder: VectorNode | None = None


class Culler:
    """Keeps of some nodes only what a viewer sees."""

    def __init__(self, viewer: Viewer, scale: float, stops_at_last: bool) -> None:
        """Take the scale of the export, and whether it stops as its last frame begins."""
        self._viewer = viewer
        self._scale = scale
        # A loop moves on through its last frame. No element may first come into sight only then,
        # but one that is in sight must not run out of letters or pixels.
        self._end_tick = viewer.last_tick if stops_at_last else viewer.closing_tick
        self._seen_uses: set[_Use] = set()
        self._pieces: dict[VectorNode, Pieces] = {}
        self._is_kept: dict[VectorNode, bool] = {}

    def prune(self, roots: Sequence[VectorNode]) -> list[VectorNode]:
        """Return the roots that are seen, holding only the members, sources and edges that are."""
        for root in reversed(roots):
            for instance in Instance(root, None).shapes():
                self._look_at(instance)
        return self._seen_among(roots, None)

    def blank_unseen_pixels(self, nodes: Iterable[VectorNode]) -> None:
        """Blank what no use of a picture shows. The nodes' zooms must be known by now."""
        uses_by_address: defaultdict[str, list[tuple[VectorNode, Bitmap]]] = defaultdict(list)
        for node in nodes:
            if node.bitmap is not None:
                uses_by_address[node.bitmap.address].append((node, node.bitmap))
        for address, uses in uses_by_address.items():
            if all(self._pieces[node].unseen for node, _ in uses):
                shown = [(bitmap, box) for node, bitmap in uses for box in self._pieces[node].seen]
                blanked = blank_outside(address, shown)
                for node, bitmap in uses:
                    node.bitmap = evolve(bitmap, address=blanked)

    def _look_at(self, instance: Instance) -> None:
        if instance.node not in self._pieces:
            self._pieces[instance.node] = pieces_of(instance.node, self._scale)
        pieces = self._pieces[instance.node]
        uses = {_use_of(link) for link in instance.chain}
        if pieces.unseen or not uses.issubset(self._seen_uses):
            start = self._viewer.time_of(0) - instance.delay
            end = self._viewer.time_of(self._end_tick) - instance.delay
            box = pieces.box_between(start, end)
            tick = self._viewer.first_sight(instance, box, 0, self._viewer.last_tick)
            if tick is not None:
                self._seen_uses.update(uses)
                pieces.look(self._viewer, instance, tick, self._end_tick)
        # Only an instance that will be exported can hide another.
        if uses.issubset(self._seen_uses) and not instance.is_in_mask:
            self._viewer.occluders.add(instance)

    def _seen_among(
        self, nodes: Iterable[VectorNode], holder: VectorNode | None
    ) -> list[VectorNode]:
        return [node for node in nodes if self._keeps(_Use(node, holder))]

    def _keeps(self, use: _Use) -> bool:
        """Return whether a use of a node is seen. If it is, the node is pruned, once."""
        if use not in self._seen_uses:
            return False
        node = use.node
        if node not in self._is_kept:
            if node.is_group:
                self._is_kept[node] = self._prune_group(node)
            else:
                self._is_kept[node] = self._prune_shape(node)
        return self._is_kept[node]

    def _prune_group(self, group: VectorNode) -> bool:
        """Take out the members and the source that are unseen; return whether any is left."""
        group.members = self._seen_among(group.members, group)
        if isinstance(group, ClipNode) and not self._keeps(_Use(group.mask, group)):
            return False
        if group.source and not self._keeps(_Use(group.source, group)):
            group.source = None
        return bool(group.members or group.source)

    def _prune_shape(self, node: VectorNode) -> bool:
        """Take out the pieces that are unseen; return whether any is left."""
        pieces = self._pieces[node]
        if pieces.unseen:
            pieces.leave_out_unseen()
        if pieces.seen:
            node.seen_box = union(pieces.seen)
        return bool(pieces.seen)


def _use_of(instance: Instance) -> _Use:
    holder = instance.holder
    return _Use(instance.node, None if holder is None else holder.node)
