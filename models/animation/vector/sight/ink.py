"""How far a shape's paint may reach, with its pen and its morphs."""

import math

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.vector.boxes import box_round, grown, union
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.text_node import TextNode
from funfair.models.animation.vector.track_ranges import outlines_between


def box_of(subpath: Subpath) -> Bounds:
    """Return the box round a subpath's controls, which its curves never leave."""
    return box_round((point.real, point.imag) for curve in subpath.curves for point in curve)


def ink_box(node: VectorNode, start: float = -math.inf, end: float = math.inf) -> Bounds:
    """Return a box that holds all that a shape paints between two times of its own."""
    if isinstance(node, TextNode):
        if node.outline.subpaths:
            return node.outline.box
        return node.painted_box
    box = node.box
    if node.is_morphed:
        outlines = outlines_between(node.track("morphed"), start, end)
        box = union(box_of(subpath) for outline in outlines for subpath in outline.subpaths)
    return grown(box, node.pen_reach)
