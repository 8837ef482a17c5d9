"""Writes a node's outline and paints as Lottie's shapes.

Each item has a type `ty`: a group `gr` with its transform `tr`; an ellipse `el`, a rectangle `rc`
or a path `sh`; a fill `fl`, a stroke `st`, or either as a gradient, `gf` and `gs`; a trim `tm`.
In a list of items, the first is on top.
"""

from collections.abc import Sequence
from functools import cached_property

from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.vector.animated_paint import AnimatedPaint
from funfair.models.animation.vector.boxes import corners
from funfair.models.animation.vector.edges import StillEdge
from funfair.models.animation.vector.inking import Inking
from funfair.models.animation.vector.lottie_edges import edge_items, path_items
from funfair.models.animation.vector.lottie_groups import PERCENT, group
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still
from funfair.models.animation.vector.lottie_paints import paint_item, squashed
from funfair.models.animation.vector.lottie_strokes import StrokeWriter, should_cut_dashes
from funfair.models.animation.vector.node import VectorNode

# Lottie's numbers for its options.
_NONZERO = 1
_EVEN_ODD = 2

_WHITE = {"c": still(1, 1, 1, 1), "o": still(PERCENT)}


class ShapeItems:
    """Writes the items of one node that has an outline."""

    def __init__(self, node: VectorNode, keys: KeyWriter) -> None:
        self._node = node
        self._keys = keys
        self._inking = Inking(node, keys.film.report, should_cut_dashes(node))
        self._fills = node.fills()
        self._strokes = node.strokes()

    @property
    def overlaps_itself(self) -> bool:
        """Whether one item may be painted over another."""
        return len(self._fills + self._strokes) > 1 or self._ink_has_parts

    @property
    def needs_stencil(self) -> bool:
        """Whether the ink must be a `stencil` for a `wash`, so as not to darken at overlaps."""
        if any(stroke.is_oval for stroke in self._strokes):  # which only a fill can be
            return True
        return self._ink_has_parts and self._inking.is_see_through

    def whole(self, opacity: Json) -> list[Json]:
        """Return the border and the fill, each at an opacity."""
        if not self._strokes:
            return self.inside(opacity)
        paints = [self._paint(stroke, "gs" if stroke.kind else "st") for stroke in self._strokes]
        strokes = StrokeWriter(self._node, self._inking.pen, self._keys, paints)
        if self._inking.is_along_edge:
            return self._filled(self._edge, self._fills, self._rule, opacity, strokes.solid())
        items = [strokes.form(form) for form in self._inking.forms]
        for head in self._heads():
            items += self._filled(head, self._strokes, _NONZERO, still(PERCENT))
        return [group(items, opacity=opacity), *self.inside(opacity)]

    def inside(self, opacity: Json) -> list[Json]:
        """Return only the fill."""
        return self._filled(self._edge, self._fills, self._rule, opacity) if self._fills else []

    def stencil(self) -> list[Json]:
        """Return the lines and the heads, in solid white."""
        strokes = StrokeWriter(self._node, self._inking.pen, self._keys, [{"ty": "st", **_WHITE}])
        items = [strokes.form(form) for form in self._inking.forms]
        fill = {"ty": "fl", **_WHITE, "r": _NONZERO}
        return items + [group([*head, fill]) for head in self._heads()]

    def wash(self) -> list[Json]:
        """Return the border's paint, over all that the node may paint."""
        sheet = StillEdge((Subpath.through(corners(self._node.painted_box), is_closed=True),))
        paths = path_items(sheet, self._keys, self._node.decimals)
        return self._filled(paths, self._strokes, _NONZERO, still(PERCENT))

    @cached_property
    def _ink_has_parts(self) -> bool:
        """Whether more than one item paints the border at a time."""
        if not self._strokes:
            return False
        if self._inking.heads or len(self._inking.pen.dash[::2]) > 1:
            return True
        return any(len(form.strands) > 1 for form in self._inking.forms)

    @cached_property
    def _edge(self) -> list[Json]:
        return edge_items(self._node, self._inking.edge, self._keys)

    @property
    def _rule(self) -> int:
        return _EVEN_ODD if self._node.fills_even_odd else _NONZERO

    def _heads(self) -> list[list[Json]]:
        """Return the path of each head. They wind alike, but are kept apart, as the line is."""
        return [path_items(head, self._keys, self._node.decimals) for head in self._inking.heads]

    def _filled(
        self,
        edge: list[Json],
        paints: Sequence[AnimatedPaint],
        rule: int,
        opacity: Json,
        strokes: Sequence[Json] = (),
    ) -> list[Json]:
        """Return groups that fill an edge, under any strokes along it."""
        items = list(strokes)
        radial_groups = []
        for paint in paints:
            item = self._paint(paint, "gf" if paint.kind else "fl") | {"r": rule}
            if paint.kind is RadialGradient:
                radial_groups.append(squashed(paint, edge, item, self._keys, opacity))
            else:
                items.append(item)
        groups = [group([*edge, *items], opacity=opacity)] if items else []
        return groups + radial_groups if edge else []

    def _paint(self, paint: AnimatedPaint, item_type: str) -> Json:
        return paint_item(self._node, paint, self._keys, item_type)
