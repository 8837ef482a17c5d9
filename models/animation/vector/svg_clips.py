"""Writes a clip as an SVG `clipPath` or `mask`."""

import math

from attrs import frozen

from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.boxes import grown
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.clips.clip_node import (
    STIRRING_A_FRAME,
    AlphaMaskNode,
    ClipNode,
)
from funfair.models.animation.vector.edges import StillEdge
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.moments import outline_at, placement_at
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_attributes import (
    AnimatedAttributes,
    Attributes,
    AttributeWriter,
)
from funfair.models.animation.vector.svg_edges import EdgeWriter
from funfair.models.animation.vector.svg_keys import number, numbers, tag
from funfair.models.animation.vector.track_ranges import still_until

_MARGIN = 2  # in exported pixels, for smoothed edges


@frozen
class ClipWriter(AttributeWriter):
    """Writes the definition of one node's clip, for one window of time."""

    node: ClipNode

    def still_shapes(self) -> str | None:
        """Return the shapes of a `clipPath`; None if the clip changes, or has copies or clips."""
        if isinstance(self.node.mask, AlphaMaskNode):
            return None
        return self._still_shapes(self.node.mask, Affine())

    def mask(self, shapes: str) -> str:
        """Return the clip as a `mask`, given the markup of the shapes in it."""
        film = self.animator.film
        if film.frames > 1 and self.node.mask.needs_stirring:
            shapes += _turning_speck(film)
        style = "mask-type:alpha" if isinstance(self.node.mask, AlphaMaskNode) else ""
        return tag("mask", _region(self.node.mask) | {"style": style}, shapes)

    def _still_shapes(self, node: VectorNode, outer: Affine) -> str | None:
        """A `clipPath` can hold no group, so each shape is given its groups' transforms."""
        start, _ = self.window
        if isinstance(node, ClipNode) or node.source or _changes_in(node, self.window):
            return None
        if not node.track("visible").at(start):
            return ""
        placement = placement_at(node, start).within(outer)
        if not node.is_group:
            return self._still_shape(node, placement)
        shapes = []
        for member in node.members:
            shape = self._still_shapes(member, placement)
            if shape is None:
                return None
            shapes.append(shape)
        return "".join(shapes)

    def _still_shape(self, node: VectorNode, placement: Affine) -> str:
        start, _ = self.window
        attributes: Attributes = {
            "transform": "" if placement == Affine() else f"matrix({numbers(placement)})",
            "clip-rule": "evenodd" if node.fills_even_odd else "",
        }
        edge = StillEdge(outline_at(node, start).subpaths)
        edges = EdgeWriter(self.window, self.animator, node)
        return edges.outline(edge, AnimatedAttributes(attributes))


def _turning_speck(film: VectorFilm) -> str:
    turning = {
        "attributeName": "transform",
        "type": "rotate",
        "values": f"0;{number(film.frames * STIRRING_A_FRAME)}",
        "dur": f"{number(film.frames / film.animation.fps)}s",
        "repeatCount": "" if film.once else "indefinite",
    }
    return tag("rect", {"width": 1, "height": 1, "opacity": 0}, tag("animateTransform", turning))


def _region(mask: VectorNode) -> Attributes:
    """Return the area of a `mask`. Left out, it would be too small for a thick, straight line."""
    left, top, right, bottom = grown(mask.painted_box, _MARGIN / mask.inner_zoom)
    x = math.floor(left)
    y = math.floor(top)
    size = {"width": math.ceil(right) - x, "height": math.ceil(bottom) - y}
    return {"maskUnits": "userSpaceOnUse", "x": x, "y": y, **size}


def _changes_in(node: VectorNode, window: Window) -> bool:
    start, end = window
    tracks = node.element.tracks.values()
    return start < end and any(still_until(track, start) < end for track in tracks)
