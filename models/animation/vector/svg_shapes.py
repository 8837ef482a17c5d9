"""Writes a node's outline and paints as SVG."""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from funfair.models.animation.vector.artwork import Bitmap
from funfair.models.animation.vector.inking import Inking, can_cut_dashes
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_attributes import (
    AnimatedAttributes,
    AttributeWriter,
    merged,
)
from funfair.models.animation.vector.svg_edges import measures
from funfair.models.animation.vector.svg_keys import tag
from funfair.models.animation.vector.svg_paints import PaintWriter
from funfair.models.animation.vector.svg_strokes import StrokeWriter
from funfair.models.animation.vector.svg_words import words_markup


@frozen
class ShapeWriter(AttributeWriter):
    """Writes one node that is no group, for one window of time.

    Attributes:
        define: Puts an element in the file's `defs`, and returns its id.
    """

    node: VectorNode
    define: Callable[[str], str]

    def markup(self) -> str:
        """Return the shape, measured from its anchor."""
        node = self.node
        if node.bitmap:
            return self._image(node.bitmap) + self._words()
        if not (node.outline.subpaths or node.is_morphed):
            return self._words()
        return self._fill_and_border() + self._words()

    def _fill_and_border(self) -> str:
        node = self.node
        # The mask that uncovers a pattern of dashes would show one early where a line crosses it.
        cuts_dashes = node.has_moving_ink and can_cut_dashes(node)
        inking = Inking(node, self.animator.film.report, cuts_dashes)
        paints = PaintWriter(self.window, self.animator, node, self.define)
        lines = StrokeWriter(self.window, self.animator, node, self.define)
        rule = AnimatedAttributes({"fill-rule": "evenodd"} if node.fills_even_odd else {})
        fills = [merged([paints.paint(fill, "fill"), rule]) for fill in node.fills()]
        if not inking.is_along_edge:
            elements = [lines.outline(inking.edge, fill) for fill in fills]
            for stroke in node.strokes():
                elements.append(lines.ink(inking, partial(paints.paint, stroke)))
            return "".join(elements)
        strokes = [
            merged([paints.paint(stroke, "stroke"), lines.solid_pen()]) for stroke in node.strokes()
        ]
        if len(fills) == len(strokes) == 1:  # one element can have both
            return lines.outline(inking.edge, merged(strokes + fills))
        return "".join(lines.outline(inking.edge, style) for style in fills + strokes)

    def _image(self, bitmap: Bitmap) -> str:
        left, top, right, bottom = bitmap.box
        box = measures(x=left, y=top, width=right - left, height=bottom - top)
        if bitmap.is_pixelated:  # in SVG's own word, and in that of browsers
            box |= {"image-rendering": "optimizeSpeed", "style": "image-rendering:pixelated"}
        image = tag("image", box | {"preserveAspectRatio": "none", "href": bitmap.address})
        return tag("use", {"href": f"#{self.define(image)}"})

    def _words(self) -> str:
        """Letters are drawn as outlines; over them lies the text, unseen, to be found and read."""
        return words_markup(self.node.rows, self.node.shape.initial("size"))
