"""A node as it is at one time of its own."""

from funfair.models.animation.elements import PLACING
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.vector.node import VectorNode


def placement_at(node: VectorNode, time: float) -> Affine:
    """Return the transform from a node's own coordinates to its group's."""
    x, y, angle, across, down = (node.track(name).at(time) for name in PLACING)
    return Affine.placing((x, y), angle, (across, down), node.pivot)


def outline_at(node: VectorNode, time: float) -> Outline:
    """Return a node's outline, as any morph has left it."""
    return node.track("morphed").at(time) if node.is_morphed else node.outline
