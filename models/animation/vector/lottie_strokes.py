"""Writes a pen as Lottie's strokes, and a `Draw` or an `Erase` as its trims `tm`.

Players differ on a trim over several subpaths, and on a dash pattern of more than two lengths. So
each subpath has a trim of its own, and each dash of a pattern has a stroke of its own. A trim needs
a stroke of its own too: rlottie forgets one that is at rest, if a path that shares it is not.
"""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from funfair.models.animation.values.outlines import Curve, Subpath, evenly_paced
from funfair.models.animation.values.pens import Pen
from funfair.models.animation.vector.edges import Edge, StillEdge
from funfair.models.animation.vector.inking import can_cut_dashes
from funfair.models.animation.vector.lottie_edges import path_items
from funfair.models.animation.vector.lottie_groups import PERCENT, group
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still, tidy
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.ruler import dashes_between
from funfair.models.animation.vector.strands import Form, InkSpan, Strand, Trim

# Lottie's numbers for its options.
_CAPS = {"butt": 1, "round": 2, "square": 3}
_JOINS = {"miter": 1, "round": 2, "bevel": 3}
_TRIM_EACH_PATH = 1


class Dash(NamedTuple):
    """One dash of a pattern, and the `distance` into the pattern at which it begins."""

    length: float
    distance: float


@frozen
class StrokeWriter:
    """Writes the lines of one node.

    Attributes:
        paints: The stroke items that hold its paints, but not yet its pen.
    """

    node: VectorNode
    pen: Pen
    keys: KeyWriter
    paints: Sequence[Json]

    def form(self, form: Form) -> Json:
        """Return a group that strokes a form."""
        groups = []
        for strand in form.strands:
            edge = _for_dashes(strand.edge) if self.pen.dash else strand.edge
            items = path_items(edge, self.keys, self.node.decimals)
            if strand.trim:
                items.append(self._trim(strand.trim))
            groups.append(items + self._strokes(strand))
        opacity = self.keys.property(form.presence(PERCENT))
        if len(groups) == 1:
            return group(groups[0], opacity=opacity)
        return group([group(items) for items in groups], opacity=opacity)

    def solid(self) -> list[Json]:
        """Return the stroke items, without any dashes."""
        style = {
            "w": still(self.pen.width),
            "lc": _CAPS[self.pen.cap],
            "lj": _JOINS[self.pen.join],
            "ml": self.pen.miter_limit,
        }
        return [paint | style for paint in self.paints]

    def _strokes(self, strand: Strand) -> list[Json]:
        if not self.pen.dash:
            return self.solid()
        patterns = [self._pattern(dash, strand) for dash in self._dashes()]
        return [stroke | {"d": pattern} for stroke in self.solid() for pattern in patterns]

    def _dashes(self) -> list[Dash]:
        """Return the dashes of the pattern that show."""
        period = sum(self.pen.dash)
        dot = min(self.node.dot_length, period / 2)
        dashes = dashes_between(evolve(self.pen, dash_offset=0), 0, period)
        return [Dash(end - begin or dot, begin) for begin, end in dashes]

    def _pattern(self, dash: Dash, strand: Strand) -> list[Json]:
        pen = self.pen
        period = sum(pen.dash)
        offset = (pen.dash_offset + strand.distance - dash.distance) % period
        keyed_offset = still(tidy(offset))
        # A player dashes what is left after the trim, so the offset goes along with its start.
        if trim := strand.trim:
            channel = trim.channel(
                trim.first_tracks,
                lambda span: (offset + span.first * span.length,),
                self.node.inner_tolerance,
            )
            keyed_offset = self.keys.property(channel)
        return [  # lottie-web fails unless each has a name of its own
            {"n": "d", "nm": "dash", "v": still(tidy(dash.length))},
            {"n": "g", "nm": "gap", "v": still(tidy(period - dash.length))},
            {"n": "o", "nm": "offset", "v": keyed_offset},
        ]

    def _trim(self, trim: Trim) -> Json:
        def first(span: InkSpan) -> tuple[float]:
            return (span.first * PERCENT,)

        def last(span: InkSpan) -> tuple[float]:
            return (span.last * PERCENT,)

        tolerance = PERCENT * self.node.inner_tolerance / trim.longest
        return {
            "ty": "tm",
            "s": self.keys.property(trim.channel(trim.first_tracks, first, tolerance)),
            "e": self.keys.property(trim.channel(trim.last_tracks, last, tolerance)),
            "o": still(0),
            "m": _TRIM_EACH_PATH,
        }


def should_cut_dashes(node: VectorNode) -> bool:
    """Return whether a node's dashes are better written one by one.

    rlottie takes a slanting line for up to 7% longer than it is, so there its own dashes drift.
    """
    if not can_cut_dashes(node):
        return False
    curves = (curve for subpath in node.outline.subpaths for curve in subpath.curves)
    return node.is_turned or not all(_is_level_or_upright(curve) for curve in curves)


def _for_dashes(edge: Edge) -> Edge:
    """lottie-web draws every line as a curve."""
    if not isinstance(edge, StillEdge):
        return edge
    subpaths = (Subpath(tuple(map(evenly_paced, subpath.curves))) for subpath in edge.subpaths)
    return StillEdge(tuple(subpaths))


def _is_level_or_upright(curve: Curve) -> bool:
    start = curve[0]
    is_level = all(point.imag == start.imag for point in curve)
    return is_level or all(point.real == start.real for point in curve)
