"""How far a shape's paint may reach, with its pen and its morphs."""

import math

from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.vector.boxes import box_round, grown, union
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.text_node import TextNode
from funfair.models.animation.vector.track_ranges import outlines_between

_EMOJI_OVERHANG = 1 / 4  # of the text's size


def morphs(node: VectorNode) -> bool:
    """Return whether a node's outline ever changes."""
    return "morphed" in node.element.tracks


def outline_at(node: VectorNode, time: float) -> Outline:
    """Return a node's outline at a time of its own."""
    return node.track("morphed").at(time) if morphs(node) else node.outline


def reach_of(node: VectorNode) -> float:
    """Return how far a node's border may stand out from the box round its outline."""
    shape = node.shape
    if not isinstance(shape, OutlinedShape):
        return 0
    if shape.PRIMITIVE.is_convex and shape.cap != "square" and not morphs(node):
        return node.border / 2  # even a rectangle's miters keep to that
    return shape.pen.reach


def box_of(subpath: Subpath) -> Bounds:
    """Return the box round a subpath's controls, which its curves never leave."""
    return box_round((point.real, point.imag) for curve in subpath.curves for point in curve)


def ink_box(node: VectorNode, start: float = -math.inf, end: float = math.inf) -> Bounds:
    """Return a box that holds all that a shape paints between two times of its own."""
    if isinstance(node, TextNode):
        if node.outline.subpaths:
            return node.outline.box
        return grown(node.box, node.shape.size * _EMOJI_OVERHANG)
    box = node.box
    if morphs(node):
        outlines = outlines_between(node.track("morphed"), start, end)
        box = union(box_of(subpath) for outline in outlines for subpath in outline.subpaths)
    return grown(box, reach_of(node))
