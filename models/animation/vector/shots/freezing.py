"""Makes nodes that stay as others are in one frame, and that share with them what never changes."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import groupby

from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.vector.artwork import Artwork
from funfair.models.animation.vector.clips.aspects import Aspect, as_one
from funfair.models.animation.vector.clips.clip_node import ClipNode, MaskNode
from funfair.models.animation.vector.clips.hoisting import Nodes
from funfair.models.animation.vector.image_node import ImageNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.shots.camera_rig import CameraNode
from funfair.models.animation.vector.text_node import TextNode


def drawn_again(source: VectorNode) -> VectorNode:
    """Return a copy of a node. Both formats write a copy's source only once."""
    return VectorNode(Element(Copy()), source=source)


class Freezer:
    """Freezes the nodes of one export."""

    def __init__(self, artwork: Artwork) -> None:
        self._artwork = artwork
        self._ready: set[VectorNode] = set()
        # This cache lasts only as long as the freezer does.
        self._frozen = cache(self._new_frozen)

    def sharing(self, nodes: Sequence[VectorNode]) -> Nodes:
        """Return nodes that are to be frozen, with each run that never changes made a copy."""
        shared: list[VectorNode] = []
        for is_still, run in groupby(nodes, key=_is_still):
            if is_still:
                shared.append(drawn_again(as_one(list(run))))
            else:
                shared += [self._with_members_shared(node) for node in run]
        return tuple(shared)

    def frozen(self, node: VectorNode, frame: float) -> VectorNode:
        """Return a node that is always as another is in a frame."""
        if _is_still(node):
            return node
        if node.cycle.period == 1:  # then all frames from when it comes to rest are alike
            frame = min(frame, node.cycle.start)
        return self._frozen(node, frame)

    def _with_members_shared(self, node: VectorNode) -> VectorNode:
        if node not in self._ready:
            self._ready.add(node)
            node.members = list(self.sharing(node.members))
            if node.source and not _is_still(node.source):
                self._with_members_shared(node.source)
        return node

    def _new_frozen(self, node: VectorNode, frame: float) -> VectorNode:
        tracks = {name: Track(name, track.at(frame)) for name, track in node.element.tracks.items()}
        element = Aspect(node.shape, tracks=tracks)
        if isinstance(node, TextNode | ImageNode):
            return type(node)(element, self._artwork)
        members = [self.frozen(member, frame) for member in node.members]
        if isinstance(node, CameraNode):
            return CameraNode(element, members, node.view_box, node.placed_view_box)
        if isinstance(node, MaskNode):
            return MaskNode(members)
        if isinstance(node, ClipNode):
            mask = self.frozen(node.mask, frame)
            assert isinstance(mask, MaskNode)
            return ClipNode(members, mask)
        if node.source is None:
            return VectorNode(element, members)
        steps = list(node.copy_steps())
        sources = [self.frozen(node.source, frame - step.delay) for step in steps]
        if len(set(sources)) == 1:
            return VectorNode(element, members, sources[0])
        copies = []
        for step, source in zip(steps, sources, strict=True):
            copy = Copy(x=step.placement.e, y=step.placement.f, angle=step.angle)
            copies.append(VectorNode(Element(copy), source=source))
        return VectorNode(element, [*copies, *members])


def _is_still(node: VectorNode) -> bool:
    return node.cycle.start == -math.inf
