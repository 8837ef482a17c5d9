"""A node as it is at one time of its own."""

from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.vector.node import VectorNode


def placement_at(node: VectorNode, time: float) -> Affine:
    """Return the transform from a node's own coordinates to its group's."""
    place = node.track("x").at(time), node.track("y").at(time)
    scale = node.track("scale_x").at(time), node.track("scale_y").at(time)
    return Affine.placing(place, node.track("angle").at(time), scale, node.pivot)


def outline_at(node: VectorNode, time: float) -> Outline:
    """Return a node's outline, as any morph has left it."""
    return node.track("morphed").at(time) if node.is_morphed else node.outline
