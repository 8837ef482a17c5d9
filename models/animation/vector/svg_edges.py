"""Writes outlines as SVG's `circle`, `ellipse`, `rect` and `path`."""

import re
from collections.abc import Sequence

from attrs import frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.values.path_data import path_data_of
from funfair.models.animation.vector.edges import Edge, MovingEdge, StillEdge, written_primitive
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_attributes import (
    AnimatedAttributes,
    Attributes,
    AttributeWriter,
    merged,
)
from funfair.models.animation.vector.svg_keys import number, tag

_SPACED_LETTER = re.compile(" ?([MLCZ]) ?")


@frozen
class EdgeWriter(AttributeWriter):
    """Writes the elements that follow the edges of one node."""

    node: VectorNode

    def outline(self, edge: Edge, style: AnimatedAttributes) -> str:
        """Return an element for all of the node's outline, in the fewest words."""
        node = self.node
        left, top, right, bottom = node.box
        width = right - left
        height = bottom - top
        centre = measures(cx=(left + right) / 2, cy=(top + bottom) / 2)
        match written_primitive(node):
            case Primitive.CIRCLE:
                name = "circle"
                geometry = centre | measures(r=width / 2)
            case Primitive.ELLIPSE:
                name = "ellipse"
                geometry = centre | measures(rx=width / 2, ry=height / 2)
            case Primitive.RECTANGLE:
                name = "rect"
                geometry = measures(x=left, y=top, width=width, height=height)
                geometry |= measures(rx=node.shape.corner_radius)
            case _:
                return self.path(edge, style)
        return tag(name, geometry | style.attributes, style.animations)

    def path(self, edge: Edge, style: AnimatedAttributes) -> str:
        """Return a `path` for any edge."""
        attributes, animations = merged([self._data(edge), style])
        return tag("path", attributes, animations)

    def _data(self, edge: Edge) -> AnimatedAttributes:
        if isinstance(edge, StillEdge):
            return AnimatedAttributes({"d": self._text(edge.subpaths)})

        def as_text(coordinates: Values) -> str:
            """Only path data with the same commands can be blended."""
            subpaths = edge.subpaths_of(coordinates)
            return self._text(subpaths, only_curves=isinstance(edge, MovingEdge))

        return self.attribute("d", edge.channel, as_text)

    def _text(self, subpaths: Sequence[Subpath], only_curves: bool = False) -> str:
        return _SPACED_LETTER.sub(r"\1", path_data_of(subpaths, self.node.decimals, only_curves))


def measures(**values: float) -> Attributes:
    """Return numbers as attributes, without those that are 0, which is the default."""
    return {name: number(value) for name, value in values.items() if value}
